package words

import (
	"slices"
	"strconv"
	"strings"

	"knell/game/view"
)

// Narrator turns each step's events into a paragraph. The zero value is ready.
type Narrator struct {
	// lastHeard is the turn at which each sound last came from out of sight.
	lastHeard map[view.Sound]int
	region    string // the last one described
	// machines are the traps on this floor that are known to go off by the clock.
	machines []view.ID
	// tells are the wind-ups that have been described on this floor.
	tells []*view.Move
	// brief are the conditions that answers have given. They come and go too often for their ends to be news.
	brief []condition
}

type condition struct {
	bearer view.ID
	status view.Status
}

// Tell words the events of one step, given the view after it. Like blows are
// combined, a killing blow is one sentence, and the hero's death is the last. It may return nothing.
func (n *Narrator) Tell(v *view.View, events []view.Event) Text {
	var text, beats Text
	var told []int
	if death := slices.IndexFunc(events, func(e view.Event) bool { return e.Kind == view.Killed && e.Whom.Hero }); death >= 0 {
		events = slices.DeleteFunc(slices.Clone(events[:death+1]), func(e view.Event) bool { return e.Kind == view.Sounded })
	}
	for i := range events {
		if slices.Contains(told, i) || overtaken(events, i) || n.routine(v, &events[i]) || n.familiar(&events[i]) || n.lapses(&events[i]) {
			continue
		}
		e := &events[i]
		var phrase Phrase
		switch {
		case e.Kind == view.Answered:
			from := len(told)
			phrase, told = answers(events, i, told)
			n.noteBrief(events, told[from:])
		case e.Kind == view.Harmed || e.Kind == view.Ambushed:
			phrase, told = blows(events, i, told)
		case e.Kind == view.Edited:
			phrase, told = edits(v, events, i, told)
		case slices.ContainsFunc(events[i+1:], func(later view.Event) bool { return sameRecovery(e, &later) }):
			phrase, told = recoveries(events, i, told)
		default:
			phrase, told = chorus(v, events, i, told)
		}
		if e.Kind == view.Earned { // The rules may give a beat before they tell of its cause.
			beats = beats.Then(phrase)
			continue
		}
		text = text.Then(phrase)
		if e.Kind == view.Arrived && n.region != v.Region.ID {
			n.region, text = v.Region.ID, text.Then(Plain.Say(v.Region.Text))
		}
	}
	n.note(v, events)
	return text.Join(beats).Then(n.captions(v, events))
}

// routine reports whether an event is a known machine starting its stroke again,
// clear of the hero. The map and the timeline show that, beat after beat.
func (n *Narrator) routine(v *view.View, e *view.Event) bool {
	return e.Kind == view.Triggered && slices.Contains(n.machines, e.Who.ID) && !slices.Contains(e.Tiles, v.Hero.At)
}

// familiar reports whether an event is a quick wind-up that has been described already, by a monster
// in sight. Fights are full of those, and the map and the timeline show each.
func (n *Narrator) familiar(e *view.Event) bool {
	return e.Kind == view.WoundUp && e.Who.Kind != nil && slices.Contains(n.tells, e.Move)
}

func (n *Narrator) noteBrief(events []view.Event, results []int) {
	for _, i := range results {
		if e := &events[i]; e.Kind == view.Afflicted && e.Status != view.Turned {
			n.brief = append(n.brief, condition{e.Whom.ID, e.Status})
		}
	}
}

// lapses reports whether an event is the end of a brief condition, which it then forgets.
func (n *Narrator) lapses(e *view.Event) bool {
	before := len(n.brief)
	if e.Kind == view.Recovered {
		n.brief = slices.DeleteFunc(n.brief, func(c condition) bool { return c == condition{e.Whom.ID, e.Status} })
	}
	return len(n.brief) < before
}

// note remembers what need not be told again.
func (n *Narrator) note(v *view.View, events []view.Event) {
	for i := range events {
		e := &events[i]
		if e.Kind == view.Arrived {
			n.machines, n.tells = nil, nil
			n.brief = slices.DeleteFunc(n.brief, func(c condition) bool { return c.bearer != v.Hero.ID })
		}
		if e.Kind == view.WoundUp && e.Who.Kind != nil && e.Move != nil && e.Move.Cooldown == 0 && !n.familiar(e) {
			n.tells = append(n.tells, e.Move)
		}
		if e.Kind != view.Triggered || slices.Contains(n.machines, e.Who.ID) {
			continue
		}
		if trap := v.TrapAt(e.Who.At); trap != nil && trap.Kind.KeepsTime() {
			n.machines = append(n.machines, e.Who.ID)
		}
	}
}

func sameRecovery(a, b *view.Event) bool {
	return a.Kind == view.Recovered && b.Kind == view.Recovered && a.Whom.ID == b.Whom.ID && a.Status != b.Status &&
		a.Status != view.Turned && b.Status != view.Turned
}

// recoveries words the end of a condition together with that of the same
// creature's others, and adds those to told.
func recoveries(events []view.Event, i int, told []int) (Phrase, []int) {
	ended := []string{Status(events[i].Status)}
	for j := i + 1; j < len(events); j++ {
		if sameRecovery(&events[i], &events[j]) {
			told, ended = append(told, j), append(ended, Status(events[j].Status))
		}
	}
	return Plain.Say(sentence(does(events[i].Whom, "is") + " no longer " + join(ended, " or "))), told
}

// overtaken reports whether a later event makes old news of event i: a monster's stirring, or a miss that earns a beat.
func overtaken(events []view.Event, i int) bool {
	kind, id := events[i].Kind, events[i].Who.ID
	return slices.ContainsFunc(events[i:], func(e view.Event) bool {
		if kind == view.Missed {
			return e.Kind == view.Earned && e.Whom.ID == id && e.Amount > 0 && view.Feat(e.Cause) == view.Dodged
		}
		return kind == view.Roused && (e.Kind == view.Noticed && e.Who.ID == id || e.Kind == view.Killed && e.Whom.ID == id)
	})
}

// chorus words event i together with its like from others of the same kind of
// monster, and adds those to told.
func chorus(v *view.View, events []view.Event, i int, told []int) (Phrase, []int) {
	phrase, count := Event(v, &events[i]), 1
	if phrase.Text == "" {
		return phrase, told
	}
	for j := i + 1; j < len(events); j++ {
		if events[j].Kind == events[i].Kind && !slices.Contains(told, j) && Event(v, &events[j]) == phrase {
			told = append(told, j)
			if events[j].Who.ID != events[i].Who.ID || events[j].Whom.ID != events[i].Whom.ID {
				count++
			}
		}
	}
	if count > 1 {
		phrase.Text = several(phrase.Text, count, events[i].Who.Kind, events[i].Whom.Kind)
	}
	return phrase, told
}

// several makes a sentence speak of some number of subjects: with a
// plural, if its subject is of one of the given kinds.
func several(text string, count int, kinds ...*view.Kind) string {
	for _, kind := range kinds {
		if kind == nil || proper(kind.Name) {
			continue
		}
		for _, subject := range [...]string{The(kind.Name), A(kind.Name), "your " + kind.Name} {
			if rest, ok := strings.CutPrefix(text, Capital(subject)+" "); ok {
				last := len(rest) - 1
				deed := strings.NewReplacer(" its ", " their ", " his ", " their ", " her ", " their ", " itself ", " themselves ", "it fires", "they fire").Replace(bare(rest[:last]))
				if _, owned, ok := strings.Cut(deed, " their "); ok && !strings.Contains(owned, " ") {
					deed = plural(deed)
				}
				return Capital(group(view.Who{Kind: kind, Follower: strings.HasPrefix(subject, "your ")}, count)) + " " + deed + rest[last:]
			}
		}
	}
	last := len(text) - 1
	return text[:last] + " (x" + strconv.Itoa(count) + ")" + text[last:]
}
