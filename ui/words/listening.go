package words

import (
	"slices"

	"knell/game/view"
)

// HeardName names what made a sound, as far as the hero can tell: "a heavy tread", "a crypt rat, asleep".
func HeardName(h *view.Heard) string {
	switch {
	case h.Kind == nil:
		return Sound(h.Sound)
	case h.Asleep:
		return A(h.Kind.Name) + ", asleep"
	default:
		return A(h.Kind.Name)
	}
}

func describeHeard(h *view.Heard) Entry {
	switch {
	case h.Sound == view.Hum:
		return Entry{Title: "a hum", Body: []Text{Loot.Text("This floor's prize hums here. Clamour will seal it.")}}
	case h.Sound == view.WalledHum:
		return Entry{Title: "a hum in the wall", Body: []Text{Loot.Text("Treasure is walled up here. Rap beside the walls round it: a hidden door rings hollow.")}}
	case h.Kind == nil:
		return Entry{Title: "a sound", Body: []Text{{Heard.Sayf("You heard %s here, %s ago.", Sound(h.Sound), Count(h.Age, "tick"))}}}
	}
	entry := DescribeMonster(h.Kind)
	entry.Title += " (heard)"
	entry.Body = slices.Insert(entry.Body, 0, Text{Heard.Sayf("You heard it here %s ago, %s.", Count(h.Age, "tick"), wakefulness(h.Asleep))})
	return entry
}

func wakefulness(asleep bool) string {
	if asleep {
		return "asleep"
	}
	return "awake"
}

// harked tells what the hero has just listened for, like with like.
func harked(v *view.View, e *view.Event) Phrase {
	const few = 4
	type group struct {
		name, state string
	}
	var groups []group
	counts := map[group]int{}
	for i := range v.Heard {
		if h := &v.Heard[i]; h.Kind != nil && h.Age <= view.StepTicks {
			g := group{h.Kind.Name, wakefulness(h.Asleep) + " (" + Direction(v.Hero.At, h.At) + ")"}
			if counts[g]++; counts[g] == 1 {
				groups = append(groups, g)
			}
		}
	}
	var heard []string
	for _, g := range groups {
		who := A(g.name)
		if counts[g] > 1 {
			who = Count(counts[g], g.name)
		}
		heard = append(heard, who+" "+g.state)
	}
	switch {
	case e.Amount == 0:
		return Heard.Say("you listen: nothing breathes out of sight")
	case len(heard) == 0:
		return Heard.Say("you listen, and hear " + Count(e.Amount, "monster"))
	default:
		return Heard.Say("you listen: " + Some(heard, few))
	}
}

func hummed(v *view.View, e *view.Event) Phrase {
	where := " (" + Direction(v.Hero.At, e.At) + ")"
	if e.Sound == view.WalledHum {
		return Loot.Say("treasure hums inside the wall" + where)
	}
	return Loot.Say("this floor's prize hums" + where)
}
