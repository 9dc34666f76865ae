package words

import (
	"cmp"
	"slices"
	"strings"

	"knell/game/view"
)

// DescribeCues lists each cue that some inscriptions have.
func DescribeCues(inscriptions []*view.Inscription) Entry {
	entry := Entry{Title: "cues"}
	entry.add(Plain.Say("The rarer the cue, the stronger its answer."), Plain.Say(ChainRule(nil)))
	for _, i := range firstOfEach(inscriptions, cueName) {
		entry.add(Strong.Say(Capital(cueName(i))+":"), Plain.Say(heroCues[i.On].when+"."))
	}
	return entry
}

// DescribeEffects lists each effect that some inscriptions have, by family.
func DescribeEffects(inscriptions []*view.Inscription) Entry {
	entry := Entry{Title: "effects"}
	entry.add(Plain.Say("Each is shown with one of its cues, as first cut."), Plain.Say(RareRule()))
	effects := firstOfEach(inscriptions, func(i *view.Inscription) string { return i.Name })
	// Flaws have no family, and come last.
	slices.SortStableFunc(effects, func(a, b *view.Inscription) int { return cmp.Compare(a.Family-1, b.Family-1) })
	for _, i := range effects {
		entry.Body = append(entry.Body, namedInscription(i, nil))
	}
	return entry
}

func firstOfEach(inscriptions []*view.Inscription, key func(*view.Inscription) string) (firsts []*view.Inscription) {
	seen := map[string]bool{}
	for _, i := range inscriptions {
		if !seen[key(i)] {
			seen[key(i)], firsts = true, append(firsts, i)
		}
	}
	return firsts
}

func cueName(i *view.Inscription) string { return strings.ReplaceAll(string(i.On), "-", " ") }

// inscriptionName is the name of an effect, with its depth if it has been deepened: "brand II".
func inscriptionName(name string, cut int) string {
	if cut < 2 {
		return name
	}
	return name + " " + strings.Repeat("I", cut)
}

// InscriptionShort is an inscription for a narrow column: "dodge: brand II".
func InscriptionShort(i *view.Inscription) string {
	return cueName(i) + ": " + inscriptionName(i.Name, i.Cut)
}

// InscriptionLine says what an inscription does for a hero, who may be nil.
func InscriptionLine(i *view.Inscription, h *view.Hero) Text {
	if i.Flaw {
		return describeAnswer(&i.Move, answerForce(h), Bad)
	}
	return describeAnswer(&i.Move, answerForce(h), Plain)
}

// namedInscription is InscriptionLine under the name that the log uses, and its family.
func namedInscription(i *view.Inscription, h *view.Hero) Text {
	label := Loot.Sayf("%s (%s).", Capital(inscriptionName(i.Name, i.Cut)), Family(i.Family))
	if i.Flaw {
		label = Bad.Sayf("%s (flaw).", Capital(i.Name))
	}
	return Text{label}.Join(InscriptionLine(i, h))
}

func (e *Entry) addInscriptions(item *view.Item, h *view.Hero) {
	var moves []view.Move
	for _, i := range item.Inscribed() {
		e.Body, moves = append(e.Body, namedInscription(i, h)), append(moves, i.Move)
	}
	if len(moves) > 0 && item.Kind.Class.Gear() && !item.InUse {
		e.add(Faint.Say("They answer only while it is in use."))
	}
	e.add(glossary(moves...)...)
}

// inscribedState sums up an item's inscriptions for a list.
func inscribedState(item *view.Item) string {
	switch all := item.Inscribed(); {
	case len(all) == 0:
		return ""
	case slices.ContainsFunc(all, func(i *view.Inscription) bool { return i.Flaw }):
		return "flawed"
	default:
		return Count(len(all), "inscription")
	}
}
