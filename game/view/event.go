package view

import "knell/levels/grid"

// Event is something that the hero saw, heard or felt. Which fields are set
// depends on its Kind. Events hold no sentences: the screen words them.
type Event struct {
	Kind      EventKind
	Who, Whom Who // the doer, and the one it is done to
	At        grid.Point
	Tiles     []grid.Point
	Move      *Move
	After     *Move // the answer that set this one off
	Item      Item
	Amount    int
	Status    Status
	Op        Op
	Job       JobKind
	Cause     string // for harm with no doer: the ID of a cloud, a status or a terrain
	Refusal   Refusal

	Sound  Sound
	Volume int  // from 1 to 100
	Pan    int  // from -100, left, to 100
	Unseen bool // the sound came from out of sight, so it needs a caption
}

// EventKind is the sort of an Event.
type EventKind uint8

// The kinds of event, with the fields that each sets.
const (
	Refused EventKind = iota // Refusal; always the only event of its step

	Sounded      // Sound, At, Volume, Pan, Unseen
	SoundStopped // Sound: a fuse no longer hisses

	WoundUp     // Who began Move, which lands in Amount ticks on Tiles
	Interrupted // Who's Move was cut short
	Flew        // a missile of Who's Move or Item crossed Tiles
	Landed      // Who's Move struck Tiles
	Missed      // Who's Move hit nobody: a monster's wind-up, or anything of the hero's
	Resisted    // Who's Move had no effect on Whom
	Harmed      // Whom lost Amount, to Who's Move or to Cause
	Ambushed    // as Harmed, by a blow on a monster that was unaware
	Deflected   // Whom's shield, ward or parry turned harm aside; Cause is its ID
	Killed      // Whom, by Who or by Cause; it may be the hero
	Spared      // the hero lived through a killing blow
	Healed      // Whom gained Amount
	Afflicted   // Whom gained Status, for Amount ticks
	Recovered   // Whom lost Status
	Moved       // Whom was taken to At by Op: Push, Pull, Trade, Blink, Dash, Leap, Retreat or Convey
	Teetered    // the hero caught the edge of the pit Cause
	Appeared    // Whom was summoned or split off by Who, or dropped its disguise
	Roused      // Who woke, or began to investigate
	Noticed     // Who began to hunt the hero
	GaveUp      // Who lost the hero, or fell asleep (Op is Lull)
	Alarmed     // Who raised the alarm; if Who is zero, a decoy was used once too often
	Stole       // Who took Item; with Op Sap, a beat

	Spotted   // the trap Who
	Triggered // the trap Who, whose Move fires in Amount ticks on Tiles
	Laid      // the trap Whom was laid or rearmed by Who
	Exploded  // gas on Tiles
	Smashed   // walls or doors on Tiles
	Edited    // Who did Op to Whom's job of kind Job, with its Move, which moved by Amount ticks
	Earned    // the hero gained a beat from Whom, by the Feat that is Cause; Amount is 0 if there was no room for it
	Harked    // the hero listened, and heard Amount monsters, which are in View.Heard
	Hummed    // a treasure was heard for the first time: At, Sound
	Uncovered // a hidden door, At

	Answered // the hero's Move answered its cue, at Whom unless it needs nobody, and After another answer if one raised the cue
	Chose    // the hero took an Offer: Move, cut into Item to a depth of Amount; or else Item itself
	Woke     // the keystone Item; with an Amount of -1, it sleeps again
	Joined   // Whom became a follower; with Status Turned, the stairs have made it one for good
	Faded    // the follower Whom is gone

	Opened   // Who opened the door At
	Closed   // Who closed the door At
	Unlocked // the hero spent a key on the door At

	PickedUp   // Item
	Dropped    // Item
	Equipped   // Item
	Lost       // Item broke, or fell into the terrain Cause, or was left at the stairs that are its Cause
	Used       // Item
	Reloaded   // Item
	Identified // Item, whose look had the ID Cause
	Vanished   // the rest of a choice, on Tiles
	Granted    // Op on the hero or the floor, of Amount: Hone, Rivet, Grow, Wind, Inspire, Chart or Atone
	Blessed    // the hero spent a shrine

	Tolled
	Clamoured   // clamour reached the Mark that is Amount
	Spent       // Amount of clamour, on Move
	WardensCame // Amount more are on the floor
	Unsealed    // the stairs At
	Arrived     // on the floor of depth Amount; sounds of the last floor stop
	Ended       // the run: View.Outcome says how
	EventKinds  // how many there are
)

// String is the kind's permanent ID.
func (k EventKind) String() string { return eventIDs[k] }

var eventIDs = [EventKinds]string{
	Refused: "refused", Sounded: "sounded", SoundStopped: "sound-stopped", WoundUp: "wound-up", Interrupted: "interrupted",
	Flew: "flew", Landed: "landed", Missed: "missed", Harmed: "harmed", Ambushed: "ambushed",
	Deflected: "deflected", Killed: "killed", Spared: "spared", Healed: "healed", Afflicted: "afflicted",
	Recovered: "recovered", Moved: "moved", Teetered: "teetered", Appeared: "appeared", Roused: "roused",
	Noticed: "noticed", GaveUp: "gave-up", Alarmed: "alarmed", Stole: "stole", Spotted: "spotted",
	Triggered: "triggered", Laid: "laid", Exploded: "exploded", Smashed: "smashed", Edited: "edited",
	Opened: "opened", Closed: "closed", Unlocked: "unlocked", PickedUp: "picked-up", Dropped: "dropped",
	Equipped: "equipped", Used: "used", Reloaded: "reloaded", Identified: "identified", Vanished: "vanished",
	Granted: "granted", Blessed: "blessed", Tolled: "tolled", WardensCame: "wardens-came", Unsealed: "unsealed",
	Earned: "earned", Harked: "harked", Hummed: "hummed", Uncovered: "uncovered", Clamoured: "clamoured", Spent: "spent",
	Answered: "answered", Chose: "chose", Woke: "woke", Joined: "joined", Faded: "faded",
	Resisted: "resisted", Lost: "lost", Arrived: "arrived", Ended: "ended",
}

// Collision is the Cause of the harm to two creatures when one is shoved into the other.
const Collision = "collision"

// Jarred is the Cause of the harm to a monster whose blow lands in a chord.
const Jarred = "chord"

// Convey is the Op of a Moved event that a belt caused. No Effect has it.
const Convey = Op("convey")

// OwnInscription is the Cause of the death of a hero who stood under one.
const OwnInscription = "inscription"
