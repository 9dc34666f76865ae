package words

import (
	"fmt"
	"slices"
	"strings"

	"knell/game"
	"knell/game/view"
)

var families = [view.Families]gloss{
	view.NoFamily:       {"No family", "plain strength"},
	view.TimeFamily:     {"Time", "more beats, and edits that chain"},
	view.HushFamily:     {"Hush", "passing unheard, and ending sleepers"},
	view.ClamourFamily:  {"Clamour", "making noise, and spending it"},
	view.SnaresFamily:   {"Snares", "traps, and ground chosen in advance"},
	view.ElementsFamily: {"Elements", "fire, water, sparks and gas"},
	view.ChoirFamily:    {"Choir", "followers, whose blows are yours to edit"},
}

// Family names a family.
func Family(f view.Family) string { return families[f].name }

// FamilyPlay says what a family plays by.
func FamilyPlay(f view.Family) string { return families[f].text }

// Kinship says how near a hero is to a family's keystone: "Time 3 of 6".
func Kinship(h *view.Hero, f view.Family) string { return kinship(f, h.Kinship[f]) }

func kinship(f view.Family, members int) string {
	if members > view.KeystoneAt {
		return fmt.Sprintf("%s %d", Family(f), members)
	}
	return fmt.Sprintf("%s %d of %d", Family(f), members, view.KeystoneAt)
}

func feeds(f view.Family) Phrase {
	if f == view.NoFamily {
		return Phrase{}
	}
	return Accent.Sayf("Family: %s.", Family(f))
}

// DescribeFamilies is the page of all the families.
func DescribeFamilies() Entry {
	entry := Entry{Title: "families"}
	entry.add(Plain.Sayf("Relics, and inscriptions in use, each feed a family. %d of one wake its keystone.", view.KeystoneAt))
	for f := view.TimeFamily; f < view.Families; f++ {
		entry.add(Accent.Say(Family(f)+":"), Plain.Say(FamilyPlay(f)+"."), Faint.Sayf("Keystone: %s.", game.Keystone(f).Name))
	}
	return entry
}

// inscriptionName is the name of an effect, with its depth if it has been deepened: "brand II".
func inscriptionName(name string, cut int) string {
	if cut < 2 {
		return name
	}
	return name + " " + strings.Repeat("I", cut)
}

// InscriptionShort is an inscription for a narrow column: "dodge: brand II".
func InscriptionShort(i *view.Inscription) string {
	return strings.ReplaceAll(string(i.On), "-", " ") + ": " + inscriptionName(i.Name, i.Cut)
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

// DescribeInscription says all that there is to know of an inscription.
func DescribeInscription(i *view.Inscription) Entry {
	entry := Entry{Title: InscriptionShort(i), Body: []Text{namedInscription(i, nil)}}
	entry.add(glossary(i.Move)...)
	return entry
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
