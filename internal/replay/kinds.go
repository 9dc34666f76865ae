package replay

import (
	"unicode"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// glossary is what a take has mentioned so far.
type glossary struct {
	texts    table[string]
	moves    table[*view.Move]
	kinds    table[*view.Kind]
	monsters table[*view.MonsterKind]
	items    table[*view.ItemKind]
	traps    table[*view.TrapKind]
}

// A place in one of these lists is part of the format.
var (
	hues = []view.Hue{
		view.White, view.Grey, view.Brown, view.Red, view.Orange, view.Yellow,
		view.Green, view.Teal, view.Cyan, view.Blue, view.Violet, view.Pink,
	}
	layers = []view.Layer{view.TrapLayer, view.ItemLayer, view.MonsterLayer, view.HeroLayer}
	aims   = []view.Aim{view.AimNowhere, view.AimTile, view.AimJob, view.AimTwoJobs}
)

func (c *coder) span(r *view.Range) { c.ints(&r.Min, &r.Max) }

func (c *coder) status(s *view.Status) { named(c, s, view.Statuses, view.NoStatus) }

func (c *coder) terrain(t *grid.Terrain) { named(c, t, grid.Terrains, grid.Floor) }

func (c *coder) cloud(cloud *grid.Cloud) { named(c, cloud, grid.Clouds, grid.Clear) }

func (c *coder) render(r *view.Render) {
	glyph, ascii := c.size(int(r.Glyph), unicode.MaxRune), c.size(int(r.ASCII), unicode.MaxASCII)
	if c.reading {
		r.Glyph, r.ASCII = words.PrintableRune(rune(glyph)), byte(words.PrintableRune(rune(ascii)))
	}
	listed(c, &r.Hue, hues)
	listed(c, &r.Layer, layers)
}

func (c *coder) effect(e *view.Effect) {
	text(c, &e.Op)
	c.span(&e.Amount)
	c.status(&e.Status)
	c.cloud(&e.Cloud)
	c.terrain(&e.Terrain)
	text(c, &e.Kind)
	c.bools(&e.OnSelf)
}

func (c *coder) moveFields(m *view.Move) {
	text(c, &m.Name)
	text(c, &m.Verb)
	text(c, &m.Tell)
	text(c, &m.Shape)
	c.ints(&m.Size, &m.MinRange, &m.Range, &m.Windup, &m.Time, &m.Cooldown, &m.Noise)
	c.bools(&m.Fragile)
	list(c, &m.Effects, (*coder).effect)
	text(c, &m.Sound)
	text(c, &m.When)
	text(c, &m.On)
}

func (c *coder) move(p **view.Move) { shared(c, &c.moves, p, (*coder).moveFields) }

func (c *coder) kindFields(k *view.Kind) {
	text(c, &k.ID)
	text(c, &k.Name)
	text(c, &k.Text)
	c.require(k.Name != "")
	c.render(&k.Render)
	list(c, &k.Traits, text)
	list(c, &k.Moves, (*coder).moveFields)
}

func (c *coder) monsterFields(k *view.MonsterKind) {
	c.kindFields(&k.Kind)
	c.ints(&k.Health, &k.Armour, &k.Pace, &k.Loudness)
	text(c, &k.Tread)
	text(c, &k.Voice)
}

func (c *coder) itemFields(k *view.ItemKind) {
	c.kindFields(&k.Kind)
	text(c, &k.Class)
	listed(c, &k.Aim, aims)
	c.ints(&k.Charges, &k.Reload, &k.Protection, &k.StepNoise, &k.StepTicks)
	c.move(&k.Thrown)
	c.bools(&k.Breaks)
}

func (c *coder) itemKind(p **view.ItemKind) { shared(c, &c.items, p, (*coder).itemFields) }

func (c *coder) trapFields(k *view.TrapKind) {
	c.kindFields(&k.Kind)
	c.require(len(k.Moves) > 0)
	list(c, &k.Triggers, text)
	c.ints(&k.Reset)
	text(c, &k.Device)
}
