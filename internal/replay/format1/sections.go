package format1

import (
	"knell/game/save"
	"knell/game/view"
	"knell/levels/grid"
)

// sections are the parts of a View that are each kept as a change to the last frame's.
var sections = [...]func(*input, *view.View){
	func(in *input, v *view.View) { in.ints(&v.Turn, &v.Now) },
	(*input).visible, (*input).hero, (*input).situation, (*input).pack,
	func(in *input, v *view.View) { list(in, &v.Sprites, (*input).sprite) },
	func(in *input, v *view.View) { list(in, &v.Timeline, (*input).job) },
	func(in *input, v *view.View) { list(in, &v.Monsters, (*input).monster) },
	func(in *input, v *view.View) { list(in, &v.Heard, (*input).heard) },
	func(in *input, v *view.View) { list(in, &v.Items, (*input).loot) },
	func(in *input, v *view.View) { list(in, &v.Traps, (*input).trap) },
}

// asListed is the Force of what does its listed harm. Format 1 has none.
const asListed = 100

func (in *input) situation(v *view.View) {
	v.Outcome = named(in, view.Outcomes, view.Abandoned)
	in.strings(&v.Cause, &v.Kit, &v.Region.ID, &v.Region.Name, &v.Region.Text)
	v.Cause = save.CauseID(v.Cause)
	var tolls, limit int
	in.ints(&v.Depth, &tolls, &limit, &v.Peril)
	v.Clamour = clamour(tolls, limit)
	in.bools(&v.Drowned)
}

// clamour shows a count of tolls as a meter whose only mark ahead is the wardens'.
func clamour(tolls, limit int) view.Clamour {
	meter := view.Clamour{Level: tolls, Passed: int(view.WardenMark)}
	if meter.Marks[view.WardenMark] = limit; tolls >= limit {
		meter.Passed++
	}
	return meter
}

// visible reads runs of tiles in reading order: a gap, then a length.
func (in *input) visible(v *view.View) {
	v.Visible = grid.Set{}
	for at := 0; len(in.data) > 0; {
		at += in.size(grid.Area - at)
		for range in.size(grid.Area - at) {
			v.Visible.Add(grid.PointAt(at))
			at++
		}
	}
}

func (in *input) statuses() (set view.StatusSet) {
	for range in.size(mostStatuses) {
		if status := in.status(); status != view.NoStatus {
			set = set.With(status)
		}
	}
	return set
}

func (in *input) hero(v *view.View) {
	h := &v.Hero
	in.tile(&h.At)
	in.ints(&h.Noise, &h.Health, &h.Max, &h.Armour, &h.Honing, &h.Pace, &h.BlowTicks, &h.Keys, &h.Kills)
	word(in, &h.ID)
	h.Statuses, h.Blow = in.statuses(), in.move()
	in.span(&h.Damage)
}

func (in *input) item(it *view.Item) {
	if *it = (view.Item{Kind: in.itemKind()}); it.Kind != nil {
		it.Figures = it.Kind.Figures()
	}
	in.ints(&it.Count, &it.Charges)
	in.bools(&it.Known, &it.InUse)
}

func (in *input) pack(v *view.View) {
	for i := range in.size(longestList) {
		in.item(&v.Hero.Pack[min(i, view.PackSize-1)])
	}
	list(in, &v.Hero.Relics, func(in *input, relic **view.ItemKind) { *relic = in.itemKind() })
}

func (in *input) sprite(s *view.Sprite) {
	in.tile(&s.At)
	in.render(&s.Render)
}

func (in *input) job(j *view.Job) {
	word(in, &j.ID)
	in.ints(&j.In)
	j.Kind = named(in, view.JobKinds, view.PulseJob)
	word(in, &j.Who.ID)
	in.tile(&j.Who.At)
	j.Who.Kind = shared(in, &in.kinds, (*input).kindFields)
	text(in, &j.Who.Sound)
	j.Move, j.Status = in.move(), in.status()
	list(in, &j.Tiles, (*input).tile)
	in.span(&j.Damage)
	in.bools(&j.Who.Hero, &j.Threat, &j.Fixed)
}

func (in *input) monster(m *view.Monster) {
	word(in, &m.ID)
	in.tile(&m.At)
	m.Kind, m.Force = shared(in, &in.monsters, (*input).monsterFields), asListed
	in.ints(&m.Health, &m.Max)
	m.Mind, m.Statuses = named(in, view.Minds, view.Wandering), in.statuses()
	in.span(&m.Deals)
	in.span(&m.Takes)
	in.bools(&m.HearsSteps, &m.Fleeing)
}

func (in *input) heard(h *view.Heard) {
	in.tile(&h.At)
	text(in, &h.Sound)
	in.ints(&h.Age)
}

func (in *input) loot(l *view.Loot) {
	word(in, &l.ID)
	in.tile(&l.At)
	in.item(&l.Item)
	in.bools(&l.Wanted, &l.Choice)
}

func (in *input) trap(t *view.Trap) {
	word(in, &t.ID)
	in.tile(&t.At)
	t.Kind, t.Force = shared(in, &in.traps, (*input).trapFields), asListed
	in.bools(&t.Armed)
	list(in, &t.Tiles, (*input).tile)
	in.span(&t.Damage)
}
