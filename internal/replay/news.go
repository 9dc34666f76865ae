package replay

import (
	"math"
	"slices"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// This file codes what is new in each frame, as against the sections that last.

// A place in one of these lists is part of the format.
var (
	keptEvents = []view.EventKind{
		view.Sounded, view.SoundStopped, view.Arrived, view.Tolled, view.Flew, view.Landed, view.Exploded, view.Smashed,
	}
	tones = []words.Tone{
		words.Plain, words.Faint, words.Strong, words.Good, words.Warning, words.Bad, words.Heard, words.Time, words.Loot, words.Accent,
	}
)

// Message is what the player was told at one turn.
type Message struct {
	Turn int
	Text words.Text
}

func (c *coder) news(f *Frame) {
	c.command(&f.Command, f.View.Hero.At)
	word(c, &f.Hash)
	list(c, &f.Events, (*coder).event)
	c.paragraph(&f.Message)
}

// command codes its tile as a step from the hero's new one, which repeats far more often.
func (c *coder) command(command *view.Command, hero grid.Point) {
	text(c, &command.Verb)
	step := command.At.Sub(hero)
	aimed, timed := command.At != grid.Point{}, command.Job != 0 || command.Other != 0
	if c.bools(&aimed, &timed); aimed {
		c.ints(&step.X, &step.Y)
		set(c, &command.At, hero.Add(step))
	}
	if c.ints(&command.Slot); timed {
		word(c, &command.Job)
		word(c, &command.Other)
	}
}

func (c *coder) event(e *view.Event) {
	switch listed(c, &e.Kind, keptEvents); e.Kind {
	case view.Sounded, view.SoundStopped:
		text(c, &e.Sound)
		c.ints(&e.Volume, &e.Pan)
		c.require(e.Volume >= 0 && e.Volume <= 100 && e.Pan >= -100 && e.Pan <= 100)
	case view.Arrived, view.Tolled:
	default:
		list(c, &e.Tiles, (*coder).tile)
		c.move(&e.Move)
		c.item(&e.Item)
	}
}

func appendKept(into, events []view.Event) []view.Event {
	for i := range events {
		if slices.Contains(keptEvents, events[i].Kind) {
			into = append(into, events[i])
		}
	}
	return into
}

func (c *coder) paragraph(p *words.Text) {
	list(c, p, func(c *coder, phrase *words.Phrase) {
		listed(c, &phrase.Tone, tones)
		c.prose(&phrase.Text)
	})
}

func (c *coder) message(m *Message) {
	c.ints(&m.Turn)
	c.paragraph(&m.Text)
}

// tiles codes the changes that turn one map into another, and makes them to the first.
// Each is the distance from the last and the new tile; a distance of 0 ends them.
func (c *coder) tiles(m, next *grid.Map) {
	last := -1
	if c.reading {
		for gap := c.size(0, grid.Area); gap > 0; gap = c.size(0, grid.Area-1-last) {
			last += gap
			c.tileFields(&m[last])
		}
		return
	}
	for row := 0; row < grid.Area; row += grid.Width {
		if *(*[grid.Width]grid.Tile)(m[row:]) == *(*[grid.Width]grid.Tile)(next[row:]) {
			continue
		}
		for i := row; i < row+grid.Width; i++ {
			if m[i] != next[i] {
				c.size(i-last, 0)
				m[i], last = next[i], i
				c.tileFields(&m[i])
			}
		}
	}
	c.size(0, 0)
}

func (c *coder) tileFields(t *grid.Tile) {
	c.terrain(&t.Terrain)
	cloudy := t.Cloud != grid.Clear || t.Life != 0
	if c.bools(&t.Dark, &cloudy); cloudy {
		c.cloud(&t.Cloud)
		set(c, &t.Life, uint8(c.size(int(t.Life), math.MaxUint8)))
	} else if c.reading {
		t.Cloud, t.Life = grid.Clear, 0
	}
}
