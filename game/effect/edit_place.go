package effect

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// This file has the edits that change where a blow lands, or how often.

// cueForce is the percentage of its usual harm that a cued blow does.
const cueForce = 180

// aimed reports whether a job is a blow at some place, which the hero can see.
func aimed(w *world.World, job *world.Job) bool {
	if !job.Strikes() || job.Move().Shape == view.Self || job.Move().Shape == view.Allies || job.Ref.Index < content.ThrownIndex {
		return false
	}
	return w.Seen(job.Owner) || Looms(w, job)
}

// strayed parts a cast from its doer. One that was following its target stays where that is now.
func strayed(w *world.World, c world.Cast) world.Cast {
	if c.Move().Shape == view.Single && !c.Stray && w.Alive(c.Target) {
		c.Aim = w.At(c.Target)
	}
	c.Stray = true
	return c
}

func repeat(w *world.World, e edit) {
	again := world.Job{Kind: e.entry.Job.Kind, Cast: strayed(w, e.entry.Job.Cast), Loose: true, Fixed: true}
	w.Schedule(e.entry.At-w.Now()+e.Amount.Min, again)
	e.shift(w, e.entry.Handle, e.entry.At)
}

func turnable(w *world.World, job *world.Job) bool {
	if !aimed(w, job) || job.Kind != view.WindupJob {
		return false
	}
	shape := job.Move().Shape
	return shape != view.Ring && shape != view.Halo && job.From != job.Aim
}

// Turned is a cast, swung as far towards a tile as it reaches.
func Turned(w *world.World, c world.Cast, towards grid.Point) world.Cast {
	reach := min(max(c.Move().Range, 1), grid.Distance(c.From, towards))
	if way := Flight(w, c.From, towards, reach); len(way) > 0 {
		c.Aim = way[len(way)-1]
		c.Target = w.CreatureAt(c.Aim)
	}
	return c
}

func turn(w *world.World, e edit) {
	job := &w.Timer.Find(e.entry.Handle).Job
	job.Cast = Turned(w, job.Cast, e.aim)
	job.Over = slices.Contains(Tiles(w, job.Cast), w.HeroAt()) && w.Hostile(job.Owner, w.Hero)
	e.shift(w, e.entry.Handle, e.entry.At)
}

func holdable(w *world.World, job *world.Job) bool { return aimed(w, job) && !w.Pack().Holds() }

// hold leaves the doer empty-handed, but free to begin again.
func hold(w *world.World, e edit) {
	job := &e.entry.Job
	w.Pack().Held = world.Cast{Ref: job.Ref, Force: job.Force}
	e.tell(w, job, 0)
	if job.Kind == view.WindupJob && !job.Loose {
		w.Timer.Cancel(e.entry.Handle)
		w.ScheduleTurn(job.Owner, 0)
	} else {
		withdraw(w, e.entry, 0)
	}
	e.provoke(w, job)
}

// HeldRange is how far off the blow in the hero's hand can be let go.
func HeldRange(w *world.World) int {
	const tossed = 4
	move := w.Pack().Held.Move()
	if move.Shape == view.Blast || move.Shape == view.Cross || move.Shape == view.Lane || move.Shape == view.Single {
		return max(move.Range, tossed)
	}
	return view.HeroSight // It starts from the hero, and needs only a direction.
}

// HeldCast is the blow in the hero's hand, aimed at a tile.
func HeldCast(w *world.World, at grid.Point) world.Cast {
	c := w.Pack().Held
	c.Owner, c.From, c.Aim, c.Stray = w.Hero, w.HeroAt(), at, true
	return c
}

// LetGo lands the blow in the hero's hand.
func LetGo(w *world.World, at grid.Point) {
	c := HeldCast(w, at)
	w.Pack().Held = world.Cast{}
	land(w, c)
}

// rewound is the oldest tile of a creature's trail that it could be put back on, in the hero's sight.
func rewound(w *world.World, id ecs.ID, inTheWay func(ecs.ID) bool) (grid.Point, bool) {
	if trail := w.Trails.Get(id); trail != nil && w.Seen(id) {
		for _, p := range trail {
			if w.Visible().Has(p) && w.Footing(id, w.Map.Terrain(p)) && !inTheWay(w.CreatureAt(p)) {
				return p, true
			}
		}
	}
	return grid.Point{}, false
}

func rewindable(w *world.World, job *world.Job) bool {
	_, ok := rewound(w, job.Owner, w.Seen)
	return ok && job.Awaited()
}

func heroRewindable(w *world.World) bool {
	_, ok := rewound(w, w.Hero, w.Seen)
	return ok
}

// rewind takes a wind-up back with its doer, marks and all.
func rewind(w *world.World, e edit) {
	id := e.entry.Job.Owner
	to, ok := rewound(w, id, w.Alive)
	if !ok { // Something unseen is in the way.
		to = w.At(id)
	}
	if entry := w.Timer.Find(e.entry.Handle); entry != nil && entry.Job.Strikes() {
		job := &entry.Job
		aim := job.Aim.Add(to.Sub(job.From))
		job.From, job.Aim, job.Over = to, grid.Pt(min(max(aim.X, 0), grid.Width-1), min(max(aim.Y, 0), grid.Height-1)), false
	}
	w.Tell(view.Event{Kind: view.Moved, Whom: w.Who(id), At: to, Op: e.Op})
	*w.Trails.Get(id) = world.Trail{}
	w.Put(id, to)
	e.shift(w, e.entry.Handle, e.entry.At)
	tread(w, id)
}

// Cued is the hero's blow at a tile or, beyond its reach, a throw of the first missile that
// would get there, with its slot. It reports false if there is neither.
func Cued(w *world.World, at grid.Point) (c world.Cast, missile *world.Item, ok bool) {
	from := w.HeroAt()
	if c = w.Blow(at); at == from || !w.Visible().Has(at) || w.Map.Terrain(at).Solid() {
		return c, nil, false
	}
	if w.Map.Reaches(from, at, c.Move().Range) {
		return c, nil, true
	}
	for i := range w.Pack().Slots {
		if item := &w.Pack().Slots[i]; item.Count > 0 && item.Kind.Kind().Class == view.Missile {
			if c = w.ItemCast(*item, content.ThrownIndex, at); w.Map.Reaches(from, at, c.Move().Range) {
				return c, item, true
			}
		}
	}
	return c, nil, false
}

func prepare(w *world.World, e edit) {
	c, missile, _ := Cued(w, e.aim)
	c.Force, c.Stray = view.Scale(c.Force, cueForce), true
	job := world.Job{Kind: view.WindupJob, Cast: c, Loose: true}
	w.Schedule(e.Amount.Min, job)
	e.tell(w, &job, e.Amount.Min)
	if missile != nil {
		ComeToRest(w, missile.TakeOne(), e.aim)
	}
}

func always(*world.World) bool { return true }
