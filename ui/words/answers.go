package words

import (
	"cmp"
	"slices"
	"strings"

	"knell/game/view"
)

// outcomes word what an answer does to its subject. An op that is not here is worded as on any card.
var outcomes = map[view.Op]string{
	view.Harm:    "takes # damage",
	view.Pierce:  "takes # damage through armour",
	view.Peal:    "takes # damage if it can hear",
	view.Shock:   "takes # damage, which runs through water",
	view.Chorus:  "takes # damage through armour, and as much again for each of your followers",
	view.Heal:    "heals #% of full health",
	view.Push:    "is pushed {tile}",
	view.Pull:    "is pulled {tile} nearer",
	view.Lull:    "falls asleep",
	view.Baffle:  "loses track of you",
	view.Fill:    "is wrapped in $ for {tick}",
	view.Cover:   "is left standing in $",
	view.Lay:     "treads on $",
	view.Conjure: "is joined by $ for {tick}",
	view.Delay:   "is delayed by {tick}",
	view.Rewind:  "is put back a few steps",
	view.Wind:    "adds # to your beats and to each tool's charges",
	view.Inspire: "gains {beat}",
	view.Give:    "finds $",
	view.Chart:   "charts the floor",
	view.Atone:   "sheds # clamour",
}

// onsets word the gaining of those statuses for which "is" will not do.
var onsets = map[view.Status]string{view.Burning: "catches fire", view.Turned: "changes sides"}

func onset(s view.Status) string { return cmp.Or(onsets[s], "is "+Status(s)) }

func outcome(e view.Effect) string {
	if e.Op == view.Afflict {
		return onset(e.Status) + " for " + spanOf(e.Amount, "tick")
	}
	if e.Op == view.Fill { // Its amount is in pulses.
		e.Amount = view.Range{Min: e.Amount.Min * view.StepTicks}
	}
	template, ok := outcomes[e.Op]
	if !ok {
		return "gets " + effect(e)
	}
	return strings.Replace(fill(template, e.Amount), "$", object(e), 1)
}

// predicates is what an answer does to its subject, in the third person.
func predicates(m *view.Move, force int) (list []string) {
	for i, e := range m.Effects {
		switch before := m.Effects[max(i-1, 0)]; {
		case e.Op == view.Spring && m.Does(view.Lay): // To tread on it is to set it off.
		case i > 0 && e.Op == view.Afflict && before.Op == view.Afflict && e.Amount == before.Amount:
			last := &list[len(list)-1]
			*last = strings.Replace(*last, " for ", " and "+strings.TrimPrefix(onset(e.Status), "is ")+" for ", 1)
		default:
			list = append(list, outcome(scaled(e, force)))
		}
	}
	return list
}

// subject is whom an answer acts on, and whether its verbs are those of a plural or of "you".
func subject(m *view.Move) (whom string, many bool) {
	target := heroCues[m.On].target
	fuse := "a fuse is lit under " + target + ". After " + Count(m.Windup, "tick")
	switch {
	case m.Shape == view.Self:
		return "you", true
	case m.Shape == view.Allies:
		return "each follower " + near(m.Size, "you"), false
	case m.Shape == view.Ring:
		return "each monster " + near(m.Size, "you"), false
	case m.Windup > 0 && m.Size == 0:
		return fuse + " whoever is there, even you,", false
	case m.Windup > 0:
		return fuse + " anyone within " + Count(m.Size, "tile") + ", even you,", false
	case m.Size > 0:
		return target + " and any monsters " + near(m.Size, "it"), true
	case m.Range < view.HeroSight:
		return "if " + target + " is " + near(m.Range, "you") + ", it", false
	default:
		return target, false
	}
}

func near(tiles int, whom string) string {
	switch tiles {
	case 1:
		return "beside " + whom
	case view.HeroSight:
		return "in sight"
	default:
		return "within " + Count(tiles, "tile") + " of " + whom
	}
}

func answerEffect(m *view.Move, force int) string {
	if m.Does(view.Spring) && !m.Does(view.Lay) {
		deed := "is set off"
		if m.Does(view.Rearm) {
			deed = "is rearmed and set off"
		}
		return "each trap " + near(m.Size, "you") + " " + deed
	}
	whom, many := subject(m)
	list := predicates(m, force)
	if len(list) == 2 && strings.HasPrefix(list[0], "is ") {
		list[1] = strings.TrimPrefix(list[1], "is ")
	}
	if len(list) == 2 && (strings.Contains(list[0], ",") || strings.Contains(list[0], " if ")) {
		list[0] += ","
	}
	for i := range list {
		if many {
			list[i] = bare(list[i])
		}
	}
	return whom + " " + List(list)
}

// describeAnswer says in a line when an answer comes, and what it does.
func describeAnswer(m *view.Move, force int, tone Tone) Text {
	text := Strong.Text(Capital(heroCues[m.On].when) + ":").Then(tone.Say(answerEffect(m, force) + "."))
	if m.Noise > 0 {
		text = text.Then(Faint.Sayf("Noise %d.", m.Noise))
	}
	if m.Rare {
		text = text.Then(Time.Say("Rare."))
	}
	return text
}

// answerForce is the percentage of their listed harm that a hero's answers do. The hero may be nil.
func answerForce(h *view.Hero) int {
	if h == nil {
		return asListed
	}
	return asListed + h.Honing
}

// glossary explains the terms in some answers.
func glossary(moves ...view.Move) (terms []Phrase) {
	for i := range moves {
		for _, e := range moves[i].Effects {
			if term := Faint.Say(DescribeStatus(e.Status)); e.Op == view.Afflict && !slices.Contains(terms, term) {
				terms = append(terms, term)
			}
		}
	}
	if slices.ContainsFunc(moves, func(m view.Move) bool { return m.Rare }) {
		terms = append(terms, Faint.Say(RareRule()))
	}
	return terms
}

// ChainRule says what bounds a chain of answers. The hero may be nil.
func ChainRule(h *view.Hero) string {
	times := 1
	if h != nil {
		for _, relic := range h.Relics {
			if relic.Traits.Has(view.Encore) {
				times++
			}
		}
	}
	return "One answer can set off another, but each comes only " + howOften(times) + " between two of your turns."
}

// RareRule says what bounds the answers that are Rare.
func RareRule() string {
	return "Rare: it needs a monster, and each can set off only " + Count(view.RareAnswers, "rare answer") + "."
}
