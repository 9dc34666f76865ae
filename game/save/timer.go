package save

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/sched"
)

type timer struct {
	Now    int    `json:"now"`
	Issued uint32 `json:"issued"`
	Jobs   []job  `json:"jobs"`
}

type job struct {
	At       int    `json:"at"`
	Priority int    `json:"priority"`
	Handle   uint32 `json:"handle"`
	Kind     string `json:"kind"`
	Owner    uint32 `json:"owner,omitzero"`
	Move     move   `json:"move,omitzero"`
	Force    int    `json:"force,omitzero"`
	From     point  `json:"from,omitzero"`
	Aim      point  `json:"aim,omitzero"`
	Target   uint32 `json:"target,omitzero"`
	Status   string `json:"status,omitzero"`
	Loose    bool   `json:"loose,omitzero"`
	Stray    bool   `json:"stray,omitzero"`
	Braced   bool   `json:"braced,omitzero"`
	Jarring  bool   `json:"jarring,omitzero"`
	Over     bool   `json:"over,omitzero"`
	Early    int    `json:"early,omitzero"`
	Fixed    bool   `json:"fixed,omitzero"`
}

// move names an inscription, or else a kind by one of the next three fields and its move by one of the rest.
type move struct {
	Inscription string `json:"inscription,omitzero"`
	Monster     string `json:"monster,omitzero"`
	Item        string `json:"item,omitzero"`
	Trap        string `json:"trap,omitzero"` // which has only one move
	ID          string `json:"id,omitzero"`
	Name        string `json:"name,omitzero"` // in format 1 only
	Lunge       bool   `json:"lunge,omitzero"`
	Thrown      bool   `json:"thrown,omitzero"`
}

func describeTimer(w *world.World) timer {
	saved := timer{Now: w.Now(), Issued: uint32(w.Timer.Issued())}
	for entry := range w.Timer.All() {
		j := &entry.Job
		described := job{
			At: entry.At, Priority: entry.Priority, Handle: uint32(entry.Handle), Kind: j.Kind.String(),
			Owner: uint32(j.Owner), Move: describeMove(j.Ref), Force: j.Force, From: pointOf(j.From), Aim: pointOf(j.Aim),
			Target: uint32(j.Target), Stray: j.Stray, Braced: j.Braced,
			Jarring: j.Jarring, Over: j.Over, Early: j.Early, Loose: j.Loose, Fixed: j.Fixed,
		}
		if j.Status != view.NoStatus {
			described.Status = j.Status.String()
		}
		saved.Jobs = append(saved.Jobs, described)
	}
	return saved
}

// timer leaves out the jobs whose kind or move is gone.
func (r *reader) timer(saved *timer) sched.Timer[int, world.Job] {
	now, issued := r.within("time", saved.Now, 0, mostTicks), r.within("last job", int(saved.Issued), 0, mostTicks)
	var entries []world.Entry
	handles := map[uint32]bool{}
	for _, j := range saved.Jobs[:r.amount("number of jobs", len(saved.Jobs))] {
		r.require(j.Handle != 0 && j.Handle <= saved.Issued && !handles[j.Handle], "job %d was not issued once", j.Handle)
		handles[j.Handle] = true
		kind, kindKept := Find(j.Kind, view.JobKinds)
		ref, moveKept := r.move(j.Move)
		status, _ := Find(r.current(j.Status), view.Statuses)
		if kindKept && moveKept {
			cast := world.Cast{Owner: ecs.ID(j.Owner), Ref: ref, Force: r.amount("force", j.Force), From: r.tile(j.From), Aim: r.tile(j.Aim), Target: ecs.ID(j.Target), Stray: j.Stray, Braced: j.Braced}
			entries = append(entries, world.Entry{
				At: r.within("job's time", j.At, now, mostTicks), Priority: j.Priority, Handle: sched.Handle(j.Handle),
				Job: world.Job{Kind: kind, Cast: cast, Status: status, Jarring: j.Jarring, Over: j.Over, Early: r.amount("haste", j.Early), Loose: j.Loose, Fixed: j.Fixed},
			})
		}
	}
	return sched.Restore(now, sched.Handle(issued), entries)
}

func describeMove(ref content.MoveRef) move {
	var saved move
	switch ref.Table {
	case content.Bare:
		return saved
	case content.OfInscription:
		return move{Inscription: ref.Move().ID}
	case content.OfTrap:
		return move{Trap: ref.Owner().ID}
	case content.OfMonster:
		saved.Monster = ref.Owner().ID
	case content.OfItem:
		saved.Item = ref.Owner().ID
	}
	saved.Lunge, saved.Thrown = ref.Index == content.LungeIndex, ref.Index == content.ThrownIndex
	if ref.Index >= 0 {
		saved.ID = ref.Move().ID
	}
	return saved
}

func (r *reader) move(saved move) (ref content.MoveRef, kept bool) {
	switch {
	case saved.Inscription != "":
		id, ok := content.FindInscription(r.current(saved.Inscription))
		return id.Move(), ok
	case saved.Trap != "":
		kind, ok := content.FindTrap(r.current(saved.Trap))
		return kind.Move(), ok
	case saved.Monster != "":
		kind, ok := content.FindMonster(r.current(saved.Monster))
		if ref, kept = kind.Move(content.LungeIndex), ok; saved.Lunge {
			return ref, kept
		}
	case saved.Item != "":
		kind, ok := content.FindItem(r.current(saved.Item))
		if ref, kept = kind.Move(content.ThrownIndex), ok; saved.Thrown {
			return ref, kept
		}
	default:
		return ref, true
	}
	ref.Index = int8(slices.IndexFunc(ref.Owner().Moves, func(m view.Move) bool { return m.ID == saved.ID }))
	return ref, kept && ref.Index >= 0
}
