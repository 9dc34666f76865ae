package words

import (
	"fmt"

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

// DescribeFamily says what a family plays by, and what its keystone does.
func DescribeFamily(f view.Family) Entry {
	entry, keystone := Entry{Title: Family(f)}, game.Keystone(f)
	entry.add(Plain.Sayf("It plays by %s.", FamilyPlay(f)))
	entry.add(Plain.Sayf("%d of its relics and inscriptions in use wake", view.KeystoneAt), Loot.Say(keystone.Name+"."))
	entry.Body = append(entry.Body, passives(keystone, nil)...)
	return entry
}
