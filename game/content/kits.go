package content

import (
	"slices"

	"knell/game/view"
)

// Kits is the ways to start a run; the first is the default.
var Kits = []view.Kit{
	{
		ID: "fighter", Name: "Fighter", Health: 40, Knack: itemKind("brass-neck"),
		Text:  "Mail, a sword and a strong arm. Everything will hear you coming, so learn to step out from under the big blows.",
		Items: []view.KitItem{carry("sword", 1), carry("mail", 1), carry("mending-tonic", 1), carry("stone", 5), carry("tuning-fork", 1)},
	},
	{
		ID: "sneak", Name: "Sneak", Health: 38, Knack: itemKind("slipping-away"),
		Text:  "A dagger that ends sleepers, and soles that do not wake them. Keep to the moss, and kill under the toll.",
		Items: []view.KitItem{carry("dagger", 1), carry("felt-cloak", 1), carry("mending-tonic", 1), carry("throwing-knife", 4), carry("stone", 5), carry("smoke-tonic", 1), carry("sandglass", 1)},
	},
	{
		ID: "trapper", Name: "Trapper", Health: 42, Knack: itemKind("full-pockets"),
		Text:  "A spear, a sack of iron jaws and a patient mind. Choose the ground, make a noise, and let them come.",
		Items: []view.KitItem{carry("spear", 1), carry("sapper-apron", 1), carry("mending-tonic", 1), carry("iron-jaws", 3), carry("stone", 8), carry("echo-horn", 1)},
	},
	{
		ID: "bender", Name: "Time-bender", Health: 42, Knack: itemKind("spare-moment"),
		Text:  "A quick staff and two instruments. The blow that would kill you can go in your pocket, and come out again.",
		Items: []view.KitItem{carry("staff", 1), carry("jerkin", 1), carry("mending-tonic", 1), carry("stone", 4), carry("snuffer", 1), carry("metronome", 1)},
	},
	{
		ID: "founder", Name: "Founder", Health: 46, Knack: itemKind("furnace-lore"),
		Text:  "A ladle of bronze that never cools. Set them all alight, and then keep out of the way while they burn.",
		Items: []view.KitItem{carry("ladle", 1), carry("founder-leathers", 1), carry("mending-tonic", 1), carry("tar-tonic", 1), carry("stone", 4), carry("change-slate", 1)},
	},
	{
		ID: "cantor", Name: "Cantor", Health: 40, Knack: itemKind("second-voice"), Follower: monsterKind("acolyte"),
		Text:  "A lancet, a baton and an acolyte who needs no orders. Your followers' blows are on the timeline too, and yours to edit.",
		Items: []view.KitItem{carry("lancet", 1), carry("jerkin", 1), carry("mending-tonic", 1), carry("stone", 4), carry("baton", 1)},
	},
}

// FindKit looks up a permanent ID. For an unknown one it gives the default kit, and false.
func FindKit(id string) (view.Kit, bool) {
	i := slices.IndexFunc(Kits, func(k view.Kit) bool { return k.ID == id })
	return Kits[max(i, 0)], i >= 0
}

func carry(itemID string, count int) view.KitItem {
	return view.KitItem{Kind: itemKind(itemID), Count: count}
}

func itemKind(id string) *view.ItemKind {
	kind, ok := FindItem(id)
	if !ok {
		panic("content: a kit holds the unknown item " + id)
	}
	return &kind.Kind().ItemKind
}

func monsterKind(id string) *view.MonsterKind {
	kind, ok := FindMonster(id)
	if !ok {
		panic("content: a kit holds the unknown monster " + id)
	}
	return &kind.Kind().MonsterKind
}
