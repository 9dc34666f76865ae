package view

// Job returns the job on the timeline with an ID, or nil.
func (v *View) Job(id JobID) *Job {
	return find(v.Timeline, func(j *Job) bool { return j.ID == id && id != 0 })
}

// HeardOf returns the last sound from an entity out of sight, or nil.
func (v *View) HeardOf(id ID) *Heard {
	return find(v.Heard, func(h *Heard) bool { return h.ID == id && id != 0 })
}

// Follows reports whether the job is a blow at the hero that marks no tile, and so cannot be sidestepped.
func (j *Job) Follows() bool {
	return j.Kind == WindupJob && j.Threat && len(j.Tiles) == 0 && j.Move != nil
}

// Reach is how far from its doer a Single move follows its target.
func (m *Move) Reach() int { return max(m.Range, m.Size) }
