package format1

import (
	"unicode"

	"knell/game/view"
	"knell/levels/grid"
)

func (in *input) span(r *view.Range) { in.ints(&r.Min, &r.Max) }

func (in *input) status() view.Status { return named(in, view.Statuses, view.NoStatus) }

func (in *input) terrain() grid.Terrain { return named(in, grid.Terrains, grid.Floor) }

func (in *input) cloud() grid.Cloud { return named(in, grid.Clouds, grid.Clear) }

func (in *input) render(r *view.Render) {
	r.Glyph = view.PrintableRune(rune(in.size(unicode.MaxRune)))
	r.ASCII = byte(view.PrintableRune(rune(in.size(unicode.MaxASCII))))
	r.Hue = listed(in, view.White, view.Grey, view.Brown, view.Red, view.Orange, view.Yellow,
		view.Green, view.Teal, view.Cyan, view.Blue, view.Violet, view.Pink)
	r.Layer = listed(in, view.TrapLayer, view.ItemLayer, view.MonsterLayer, view.HeroLayer)
}

func (in *input) effect(e *view.Effect) {
	text(in, &e.Op)
	in.span(&e.Amount)
	e.Status, e.Cloud, e.Terrain = in.status(), in.cloud(), in.terrain()
	text(in, &e.Kind)
	in.bools(&e.OnSelf)
}

func (in *input) moveFields(m *view.Move) {
	in.strings(&m.Name, &m.Verb, &m.Tell)
	text(in, &m.Shape)
	in.ints(&m.Size, &m.MinRange, &m.Range, &m.Windup, &m.Time, &m.Cooldown, &m.Noise)
	in.bools(&m.Fragile)
	list(in, &m.Effects, (*input).effect)
	text(in, &m.Sound)
	text(in, &m.When)
	text(in, &m.On)
}

func (in *input) move() *view.Move { return shared(in, &in.moves, (*input).moveFields) }

func (in *input) kindFields(k *view.Kind) {
	in.strings(&k.ID, &k.Name, &k.Text)
	in.render(&k.Render)
	list(in, &k.Traits, text)
	list(in, &k.Moves, (*input).moveFields)
}

func (in *input) monsterFields(k *view.MonsterKind) {
	in.kindFields(&k.Kind)
	in.ints(&k.Health, &k.Armour, &k.Pace, &k.Loudness)
	text(in, &k.Tread)
	text(in, &k.Voice)
}

func (in *input) itemFields(k *view.ItemKind) {
	in.kindFields(&k.Kind)
	text(in, &k.Class)
	if k.Class == view.Instrument { // It had charges and a use, as only a tool has now.
		k.Class = view.Tool
	}
	k.Aim = listed(in, view.AimNowhere, view.AimTile, view.AimNowhere, view.AimNowhere) // The last two aimed at jobs.
	in.ints(&k.Charges, &k.Reload, &k.Protection, &k.StepNoise, &k.StepTicks)
	k.Thrown = in.move()
	in.bools(&k.Breaks)
}

func (in *input) itemKind() *view.ItemKind { return shared(in, &in.items, (*input).itemFields) }

func (in *input) trapFields(k *view.TrapKind) {
	in.kindFields(&k.Kind)
	list(in, &k.Triggers, text)
	in.ints(&k.Reset)
	text(in, &k.Device)
}
