package words

import (
	"slices"
	"strings"
	"unicode"

	"knell/game"
	"knell/game/view"
)

// OfferTitle names an offer in a few words.
func OfferTitle(o *view.Offer) string {
	switch {
	case o.Deepens != nil:
		return "deepen " + InscriptionShort(o.Deepens)
	case o.Inscription != nil:
		return InscriptionShort(o.Inscription)
	default:
		return o.Item.Name
	}
}

// DescribeOffer says what an offer does, and what it would mean for this hero.
// After is the view that taking it would leave, or nil if that is not known.
func DescribeOffer(v *view.View, o *view.Offer, after *view.View) Entry {
	entry, h := Entry{Title: OfferTitle(o)}, &v.Hero
	var moves []view.Move
	if o.Item != nil {
		entry.Render, moves = o.Item.Render, o.Item.Moves
		entry.Body = relicLines(o.Item, h)
	} else {
		entry.Body, moves = []Text{InscriptionLine(o.Inscription, h)}, []view.Move{o.Inscription.Move}
	}
	if o.Deepens != nil {
		entry.add(Good.Sayf("Up from %s.", List(shallower(o, answerForce(h)))))
		return entry
	}
	if len(o.Ways) == 0 {
		entry.add(Warning.Say("Nothing that you carry has room for it."))
	}
	if after != nil {
		entry.add(heroChanges(h, &after.Hero)...)
	}
	entry.addFamily(h, o, after)
	entry.add(links(h, moves)...)
	entry.add(glossary(moves...)...)
	return entry
}

// shallower lists the figures that a deeper cut would replace.
func shallower(o *view.Offer, force int) (figures []string) {
	was, now := strings.Fields(answerEffect(&o.Deepens.Move, force)), strings.Fields(answerEffect(&o.Inscription.Move, force))
	for i := range min(len(was), len(now)) {
		if was[i] != now[i] && unicode.IsDigit(rune(was[i][0])) {
			figures = append(figures, was[i])
		}
	}
	return figures
}

func (e *Entry) addFamily(h *view.Hero, o *view.Offer, after *view.View) {
	switch members := h.Kinship[o.Family]; {
	case o.Family == view.NoFamily:
	case after != nil && after.Hero.Kinship[o.Family] == members:
		e.add(Warning.Sayf("It answers, and feeds %s, only while that item is in use.", Family(o.Family)))
	case o.Wakes != nil:
		e.add(Accent.Say(kinship(o.Family, members+1)+":"), Good.Sayf("wakes %s.", o.Wakes.Name))
		e.Body = append(e.Body, relicLines(o.Wakes, h)...)
	case members >= view.KeystoneAt:
		e.add(feeds(o.Family))
	default:
		e.add(Accent.Say(kinship(o.Family, members+1)+","), Faint.Sayf("towards %s.", game.Keystone(o.Family).Name))
	}
}

// heroChanges lists the figures in which a hero would differ.
func heroChanges(was, now *view.Hero) (changes []Phrase) {
	one := func(n int) view.Range { return view.Range{Min: n, Max: n} }
	for _, figure := range [...]struct {
		name     string
		was, now view.Range
	}{
		{"Full health", one(was.Max), one(now.Max)},
		{"Armour", one(was.Armour), one(now.Armour)},
		{"Your blow", was.Damage, now.Damage},
		{"Most beats", one(was.MaxBeats), one(now.MaxBeats)},
	} {
		if figure.was != figure.now {
			changes = append(changes, Good.Sayf("%s: %s, from %s.", figure.name, Span(figure.now), Span(figure.was)))
		}
	}
	return changes
}

// links says how some new answers would chain with what the hero has.
func links(h *view.Hero, moves []view.Move) (phrases []Phrase) {
	const few = 2
	var from, to []string
	answers := answersOf(h)
	for i := range moves {
		m := &moves[i]
		if m.On != "" && h.Blow != nil && h.Blow.Raises(m.On) {
			from = appendNew(from, Weapon(h))
		}
		for _, other := range answers {
			if m.On != "" && other.Raises(m.On) {
				from = appendNew(from, answerName(other))
			}
			if m.Raises(other.On) {
				to = appendNew(to, answerName(other))
			}
		}
	}
	if len(from) > 0 {
		phrases = append(phrases, Good.Sayf("Your %s can set it off.", Some(from, few)))
	}
	if len(to) > 0 {
		phrases = append(phrases, Good.Sayf("It can set off your %s.", Some(to, few)))
	}
	return phrases
}

func appendNew(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// answersOf lists the answers that a hero has in use.
func answersOf(h *view.Hero) (answers []*view.Move) {
	kinds := slices.Clone(h.Relics)
	for i := range h.Pack {
		if item := &h.Pack[i]; item.Active() {
			kinds = append(kinds, item.Kind)
			for _, inscription := range item.Inscribed() {
				answers = append(answers, &inscription.Move)
			}
		}
	}
	for _, kind := range kinds {
		for i := range kind.Moves {
			if kind.Moves[i].On != "" {
				answers = append(answers, &kind.Moves[i])
			}
		}
	}
	return answers
}

// answerName calls an answer by its relic or gear, or else by its inscription.
func answerName(m *view.Move) string {
	if m.Of != "" {
		return KindName(m.Of)
	}
	return m.Name
}

// choiceDeed says what a command that takes an offer is.
func choiceDeed(v *view.View, c view.Command) string {
	if c.Offer < 0 || c.Offer >= len(v.Offers) {
		return "Choose"
	}
	switch o := &v.Offers[c.Offer]; {
	case o.Item != nil:
		return "Take " + The(o.Item.Name)
	case o.Deepens != nil:
		return "Deepen " + o.Deepens.Name + " on " + theItem(v.Hero.Pack[c.Slot])
	default:
		return "Cut " + o.Inscription.Name + " into " + theItem(v.Hero.Pack[c.Slot])
	}
}
