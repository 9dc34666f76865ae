package words

import (
	"strconv"

	"knell/game/view"
)

var refusals = map[view.Refusal]string{
	view.Nonsense:           "You cannot do that.",
	view.GameOver:           "The run is over.",
	view.Blocked:            "The way is blocked.",
	view.NoFooting:          "There is nothing there to stand on.",
	view.Locked:             "The door is locked. Its key is on this floor.",
	view.Held:               "You are rooted, and cannot step.",
	view.OutOfReach:         "That is out of reach.",
	view.NoStairs:           "There are no stairs here.",
	view.Sealed:             "The stairs are sealed while the master of this floor lives.",
	view.NoDoor:             "There is no open door beside you.",
	view.DoorwayInUse:       "Something is in the doorway.",
	view.NothingHere:        "There is nothing here to take.",
	view.Unhurt:             "You are unhurt: it would be wasted.",
	view.Useless:            "That would do nothing now.",
	view.Immune:             "That would have no effect on it.",
	view.NoWayBack:          "You know of no way back from there.",
	view.NoTarget:           "You see nobody there.",
	view.PackFull:           "Your pack is full. Leave something in its place.",
	view.EmptySlot:          "You have no such item.",
	view.NotUsable:          "That cannot be used, but it can be thrown.",
	view.InUse:              "You are wearing that.",
	view.NoCharges:          "It has no charge left.",
	view.NoRoom:             "There is no room there.",
	view.NoSuchJob:          "That is no longer on the timeline.",
	view.JobFixed:           "That has been edited once, and is now fixed.",
	view.CannotEdit:         "That verb does not work on that job.",
	view.NoBeats:            "You have no beats. Dodge a blow, cut one short, or kill unheard.",
	view.Untaught:           "You carry no instrument that teaches that.",
	view.HandFull:           "You hold a blow already. Let it go first.",
	view.HandEmpty:          "You hold no blow.",
	view.NoClamour:          "A peal spends " + strconv.Itoa(view.PealClamour) + " clamour, and only once the first mark is passed.",
	view.CannotHear:         "You can hear nothing now.",
	view.Drowned:            "The toll drowns all that you might hear.",
	view.TooManyInstruments: "You can carry only " + Count(view.MaxInstruments, "instrument") + ". Leave one in its place.",
	view.MustChoose:         "It stays where it is. Choose one of its offers.",
	view.CannotBear:         "Only a weapon, armour or an instrument bears inscriptions, and " + strconv.Itoa(view.MaxInscriptions) + " at most.",
	view.TooManyFollowers:   "You can lead only " + Count(view.MaxFollowers, "follower") + ".",
	view.SealedAway:         "Your clamour has sealed it for good.",
}

// Refusal says why a command cannot be carried out.
func Refusal(r view.Refusal) string { return refusals[r] }
