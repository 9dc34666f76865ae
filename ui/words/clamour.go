package words

import (
	"strconv"

	"knell/game/view"
)

// marks word what each mark of clamour does: beforehand, and as it acts.
var marks = [view.Marks]struct{ does, did string }{
	view.SealMark:   {"the prize seals", "the Bell has heard you: this floor's prize is sealed"},
	view.WakeMark:   {"sleepers wake", "your clamour wakes the sleepers!"},
	view.WardenMark: {"wardens come", "your clamour calls the wardens!"},
}

// NextMark says what more clamour will bring: "at 30 the prize seals".
func NextMark(c *view.Clamour) string {
	next := min(view.Mark(c.Passed), view.WardenMark) //nolint:gosec // It counts three marks.
	if c.Past(next) && c.Level >= c.Marks[next] {
		return "a warden at each toll"
	}
	return "at " + strconv.Itoa(c.Marks[next]) + " " + marks[next].does
}

// passing lists what the marks do that some more clamour would reach.
func passing(c *view.Clamour, more int) (deeds []string) {
	for mark := range view.Marks {
		if !c.Past(mark) && c.Level+more >= c.Marks[mark] {
			deeds = append(deeds, marks[mark].does)
		}
	}
	return deeds
}

// clamourChange says what a command would add to the meter or take from it, if anything.
func clamourChange(c *view.Clamour, by int) Phrase {
	switch deeds := passing(c, by); {
	case by == 0:
		return Phrase{}
	case by < 0:
		return Time.Sayf("Spends %d clamour.", -by)
	case len(deeds) > 0:
		return Bad.Sayf("Clamour +%d: %s.", by, List(deeds))
	default:
		return Time.Sayf("Clamour +%d.", by)
	}
}

// LootNote is what to add to the name of an item on the floor, if anything.
func LootNote(l *view.Loot) string {
	switch {
	case l.Sealed:
		return "sealed"
	case l.Prize:
		return "the prize"
	case l.Choice:
		return "a choice"
	default:
		return ""
	}
}

func describeLoot(v *view.View, l *view.Loot) Entry {
	entry, notes := DescribeItemFor(l.Item, &v.Hero), Entry{}
	switch {
	case l.Sealed:
		notes.add(Bad.Say(Refusal(view.SealedAway)))
	case l.Prize:
		notes.add(Loot.Sayf("This floor's prize. It seals itself at %d clamour.", v.Clamour.Marks[view.SealMark]))
	}
	if l.Choice && !l.Sealed {
		notes.add(Warning.Say("A choice: take it, and the others vanish."))
	}
	entry.Body = append(notes.Body, entry.Body...)
	return entry
}
