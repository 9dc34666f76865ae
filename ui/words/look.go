package words

import (
	"cmp"
	"slices"

	"knell/game/view"
	"knell/levels/grid"
)

// Look describes all that the hero knows to be at p, the most pressing first.
func Look(v *view.View, p grid.Point) []Entry {
	var entries []Entry
	if p == v.Hero.At {
		entries = append(entries, describeHero(v))
	}
	if m := v.MonsterAt(p); m != nil {
		entries = append(entries, describeFoe(v, m))
	}
	if m := v.FollowerAt(p); m != nil {
		entries = append(entries, describeFollower(v, m))
	}
	if marks := describeMarks(v, p); len(marks.Body) > 0 {
		entries = append(entries, marks)
	}
	if i := slices.IndexFunc(v.Heard, func(h view.Heard) bool { return h.At == p }); i >= 0 {
		entries = append(entries, describeHeard(&v.Heard[i]))
	}
	if loot := v.LootAt(p); loot != nil {
		entries = append(entries, describeLoot(v, loot))
	}
	if trap := v.TrapAt(p); trap != nil {
		entries = append(entries, describeSpottedTrap(trap))
	}
	return append(entries, describeGround(v, p, len(entries) == 0)...)
}

func describeGround(v *view.View, p grid.Point, alone bool) []Entry {
	var entries []Entry
	tile := v.Map.At(p)
	if tile.Cloud != grid.Clear && v.Visible.Has(p) {
		entries = append(entries, DescribeCloud(tile.Cloud))
	}
	if !alone && tile.Terrain == grid.Floor {
		return entries
	}
	ground := describeTerrain(tile.Terrain)
	if tile.Dark {
		ground.add(Faint.Say("It is dark: things here are seen only from close by."))
	}
	if tile.Terrain != grid.Unknown && !v.Visible.Has(p) {
		ground.Title += " (remembered)"
	}
	return append(entries, ground)
}

// hitsToKill is how many blows of the given damage take away some health. It
// is zero if no number of them would.
func hitsToKill(health int, damage view.Range) view.Range {
	if damage.Max <= 0 {
		return view.Range{}
	}
	hits := func(each int) int { return (health + each - 1) / each }
	return view.Range{Min: hits(damage.Max), Max: hits(max(damage.Min, 1))}
}

func describeFoe(v *view.View, m *view.Monster) Entry {
	entry := newEntry(&m.Kind.Kind)
	mind := Mind(m)
	entry.add(append([]Phrase{Strong.Sayf("Health %d/%d,", m.Health, m.Max), mind.Tone.Say(mind.Text + ".")}, statusSentences(m.Statuses)...)...)
	if job := firstJob(v, func(j *view.Job) bool { return j.Who.ID == m.ID && j.Kind != view.StatusJob }); job != nil {
		next := JobDue(job)
		if job.Damage.Max > 0 {
			next += ", for " + Span(job.Damage)
		}
		if job.Threat {
			next += verdict(job.Damage, v.Hero.Health)
		}
		entry.add(Faint.Say("Next:"), JobTone(job).Say(next+"."))
	}
	if m.Deals.Max > 0 && v.Hero.Health > 0 {
		entry.add(Faint.Say("Its usual blow does"), Bad.Say(Span(m.Deals)+":"), Plain.Say(killsIn(v.Hero.Health, m.Deals)))
	}
	switch {
	case m.Takes.Max == 0:
	case m.Mind == view.Hunting:
		entry.add(Faint.Say("You hit for"), Good.Say(Span(m.Takes)+":"), Plain.Say(killsIn(m.Health, m.Takes)))
	default:
		entry.add(Faint.Say("Your ambush does"), Good.Say(Span(m.Takes)+verdict(m.Takes, m.Health)+"."))
	}
	switch {
	case m.Kind.Traits.Has(view.Deaf):
	case m.HearsSteps:
		entry.add(Warning.Say("It can hear your steps."))
	default:
		entry.add(Heard.Say("It cannot hear your steps."))
	}
	if m.Kind.Beats > 0 {
		entry.add(Time.Sayf("%s left to earn from it.", Count(m.Beats, "beat")))
	}
	if slices.ContainsFunc(answersOf(&v.Hero), func(answer *view.Move) bool { return answer.Rare }) {
		entry.add(Time.Sayf("It can set off %s.", Count(m.Rare, "more rare answer")))
	}
	// Its description says how to fight it, so that comes before the figures.
	entry.Body = append(entry.Body, nil, Plain.Text(m.Kind.Text), nil)
	if v.Hero.Armour > 0 && m.Deals.Max > 0 {
		entry.add(Faint.Sayf("Before your armour of %d:", v.Hero.Armour))
	}
	entry.addMonster(m.Kind, m.Force)
	return entry
}

func killsIn(health int, damage view.Range) string {
	hits := hitsToKill(health, damage)
	if hits.Max == 1 {
		return "1 hit kills."
	}
	return Span(hits) + " hits kill."
}

func statusSentences(set view.StatusSet) []Phrase {
	var phrases []Phrase
	for s := range view.Statuses {
		if set.Has(s) {
			phrases = append(phrases, Warning.Say(DescribeStatus(s)))
		}
	}
	return phrases
}

func describeMarks(v *view.View, p grid.Point) Entry {
	entry := Entry{Title: "marked tile"}
	for i := range v.Timeline {
		if job := &v.Timeline[i]; slices.Contains(job.Tiles, p) {
			text := Capital(JobDeed(v, job)) + " here in " + Count(job.In, "tick")
			if job.Damage.Max > 0 {
				text += ", for " + Span(job.Damage)
			}
			entry.add(Warning.Say(text + "."))
		} else if slices.Contains(job.Covers, p) {
			entry.add(Good.Sayf("%s here in %s, on enemies only.", Capital(JobDeed(v, job)), Count(job.In, "tick")))
		} else if job.Follows() && p == v.Hero.At {
			entry.add(Job(v, job))
		}
	}
	return entry
}

func describeSpottedTrap(trap *view.Trap) Entry {
	entry := newEntry(&trap.Kind.Kind)
	switch {
	case !trap.Armed:
		entry.add(Good.Say("It is not armed now."))
	case trap.Damage.Max > 0 && trap.Damage != listedHarm(&trap.Kind.Moves[0], trap.Force):
		entry.add(Warning.Sayf("Armed. Of the damage below, you would take %s.", Span(trap.Damage)))
	default:
		entry.add(Warning.Say("Armed, against you and monsters alike."))
	}
	entry.addTrap(trap.Kind, trap.Force)
	return entry
}

// describeHero says how the hero stands.
func describeHero(v *view.View) Entry {
	h := &v.Hero
	entry := Entry{Title: "you"}
	entry.add(Strong.Sayf("Health %d/%d.", h.Health, h.Max), Plain.Sayf("Armour %d.", h.Armour),
		Plain.Sayf("A step takes %s.", Count(h.Pace, "tick")))
	entry.add(Plain.Sayf("Your %s does %s damage in %s.", Weapon(h), Span(h.Damage), Count(h.BlowTicks, "tick")))
	if h.MaxBeats > 0 {
		entry.add(Time.Sayf("Beats %d/%d.", h.Beats, h.MaxBeats), Time.Sayf("Clamour %d: %s.", v.Clamour.Level, NextMark(&v.Clamour)))
	}
	if h.Held != nil {
		entry.add(Good.Say(Holding(h)+"."), Plain.Sayf("You can let it go within %s.", Count(h.HeldRange, "tile")))
	}
	entry.add(statusSentences(h.Statuses)...)
	if h.Keys > 0 {
		entry.add(Loot.Sayf("You hold %s.", Count(h.Keys, "key")))
	}
	if h.Honing > 0 {
		entry.add(Plain.Sayf("Honing adds %d%% to your attacks and answers.", h.Honing))
	}
	return entry
}

// Weapon names what the hero strikes with.
func Weapon(h *view.Hero) string {
	var wielded string
	for i := range h.Pack {
		if item := &h.Pack[i]; item.Count > 0 && item.InUse && item.Kind.Class == view.Weapon {
			wielded = item.Kind.Name
		}
	}
	return cmp.Or(wielded, "fist")
}
