package tactics

import (
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// assumedTicks is how long a status is taken to last when the timeline does not say.
const assumedTicks = 25

// read sets the present scene from the View.
func (p *Planner) read(v *view.View, fight *Fight) {
	has := func(trait view.Trait) bool { return auto.HeroHas(v, trait) }
	p.setting = setting{
		v: v, skills: p.Skills, horizon: shortHorizon, areas: p.setting.areas[:0],
		backstab: has(view.Backstab), counter: has(view.Counter), resonant: has(view.Resonant), sapper: has(view.Sapper),
		lightFoot: has(view.LightFoot), fireproof: has(view.Fireproof), bloodless: has(view.Bloodless), heavy: has(view.Heavy),
		stepNoise: auto.StepNoise(v), pace: view.StepTicks,
	}
	s := &p.present
	*s = scene{setting: &p.setting, toll: never, bodyCount: 1}
	s.bodies[hero] = body{id: v.Hero.ID, at: v.Hero.At, health: v.Hero.Health, max: v.Hero.Max, until: lasting(v.Hero.Statuses)}
	for i := range v.Hero.Pack {
		item := &v.Hero.Pack[i]
		if item.InUse {
			s.pace += item.Kind.StepTicks
		}
		if Healing(item) >= fullCure {
			s.cure, s.cures = &item.Kind.Moves[0], s.cures+item.Count
		}
	}
	for i := range min(len(v.Monsters), maxBodies-1) {
		p.readMonster(&v.Monsters[i], slices.Contains(fight.Quarry, v.Monsters[i].ID))
	}
	for i := range v.Timeline {
		s.readJob(&v.Timeline[i])
	}
	for _, st := range fight.Forecast {
		if st.Trap != nil {
			s.addStrike(strike{in: st.In, loose: true, cast: s.trapCast(st.Move, st.Trap.At, s.areaOf(st.Tiles))})
		}
	}
	s.readTraps()
}

func lasting(statuses view.StatusSet) (until [view.Statuses]int16) {
	for status := range view.Statuses {
		if statuses.Has(status) {
			until[status] = assumedTicks
		}
	}
	return until
}

func (p *Planner) readMonster(m *view.Monster, quarry bool) {
	s, known := &p.present, p.acquaint(m)
	b := body{
		profile: known.profile, id: m.ID, at: m.At, goal: m.At, health: m.Health, max: m.Max,
		next: m.Kind.Pace / 2, until: lasting(m.Statuses), mind: m.Mind, quarry: quarry,
	}
	for i, tick := range known.ready {
		b.ready[i] = int16(max(tick-s.v.Now, 0))
	}
	switch {
	case m.Mind == view.Asleep:
		b.next = never
	case m.Mind == view.Hunting && (!b.blind || grid.Distance(m.At, s.v.Hero.At) == 1), m.HearsSteps:
		b.goal, b.heard = s.v.Hero.At, s.v.Hero.Noise > 0
	}
	if b.ward && quarry {
		s.horizon, s.siege = longHorizon, true
	}
	s.bodies[s.bodyCount] = b
	s.bodyCount++
}

func (s *scene) readJob(job *view.Job) {
	who := slices.IndexFunc(s.bodies[:s.bodyCount], func(b body) bool { return b.id == job.Who.ID })
	switch {
	case job.Kind == view.TollJob:
		s.toll = job.In
	case job.Kind == view.QuietJob:
		s.drownedUntil = job.In
	case job.Kind == view.StatusJob && who != nobody:
		s.bodies[who].until[job.Status] = int16(min(job.In+1, never))
	case job.Kind == view.TurnJob && who != nobody:
		s.bodies[who].next, s.bodies[who].job = job.In, editable(job)
	case job.Kind != view.TurnJob && job.Move != nil:
		s.readStrike(job, who)
	}
}

func editable(job *view.Job) view.JobID {
	if job.Fixed {
		return 0
	}
	return job.ID
}

func (s *scene) readStrike(job *view.Job, doer int) {
	st := strike{in: job.In, job: editable(job), loose: doer <= hero || job.Move.On != ""}
	st.cast = cast{move: job.Move, doer: doer, target: hero, from: job.Who.At, aim: s.v.Hero.At, trap: job.Kind == view.FuseJob}
	if n := len(job.Tiles); n > 0 {
		st.tiles, st.aim = s.areaOf(job.Tiles), job.Tiles[n/2]
		if job.Move.Shape == view.Line || job.Move.Shape == view.Bolt {
			st.aim = job.Tiles[n-1]
		}
	} else if job.Move.Marks() {
		st.tiles = s.newArea()
	}
	if !st.loose {
		s.bodies[doer].next = never
	}
	s.addStrike(st)
}

func (s *scene) readTraps() {
	const near = 7
	for i := range s.v.Traps {
		trap := &s.v.Traps[i]
		if trap.Armed && grid.Distance(trap.At, s.v.Hero.At) <= near && s.snareCount < maxSnares-1 {
			weight := trap.Kind.SetOffBy(view.ByWeight)
			if weight || trap.Kind.SetOffBy(view.ByNoise) {
				s.snares[s.snareCount] = snare{trap.At, &trap.Kind.Moves[0], s.areaOf(trap.Tiles), weight, true}
				s.snareCount++
			}
		}
	}
}

// fullCure is the least percentage of health that makes a draught worth keeping for a crisis.
const fullCure = 30

// Healing is the percentage of full health that using an item is known to give at once.
func Healing(item *view.Item) int {
	if item.Count == 0 || !item.Known || !item.Kind.Class.Disguised() {
		return 0
	}
	heal, _ := item.Kind.Moves[0].Find(view.Heal)
	return heal.Amount.Min
}
