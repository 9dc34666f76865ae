package view

import (
	"slices"

	"knell/levels/grid"
)

// Trait is a lasting quality of a monster, or one that the hero has from a
// weapon, an armour or a relic. Rules test traits, never a kind's ID.
type Trait string

// Traits is a short list of traits.
type Traits []Trait

// Has reports whether t is in the list.
func (ts Traits) Has(t Trait) bool { return slices.Contains(ts, t) }

// Inhabit reports whether a monster with these traits can stay on a terrain.
func (ts Traits) Inhabit(t grid.Terrain) bool {
	switch {
	case t.Solid():
		return false
	case ts.Has(Aquatic):
		return t.Wet()
	case t.Walkable():
		return true
	}
	return ts.Has(Flying) || t.Wet() && ts.Has(Swimming)
}

// Traits of the senses.
const (
	Blind      Trait = "blind"      // knows only what it hears or touches
	Deaf       Trait = "deaf"       // hears nothing, and takes no harm from a peal
	KeenEared  Trait = "keen-eared" // hears every noise from four tiles further
	NightEyed  Trait = "night-eyed" // sees in the dark
	Silent     Trait = "silent"     // its steps make no noise
	Sleepless  Trait = "sleepless"  // is never asleep
	Disguised  Trait = "disguised"  // looks like an item until it is roused
	Shadowy    Trait = "shadowy"    // can be seen only from two tiles away
	Tollbound  Trait = "tollbound"  // only a toll or a blow wakes it, and it soon sleeps again
	Relentless Trait = "relentless" // each toll tells it where the hero is
)

// Traits of the body.
const (
	Flying    Trait = "flying"    // crosses pits, and sets off no plates
	Aquatic   Trait = "aquatic"   // cannot leave water
	Swimming  Trait = "swimming"  // crosses deep water
	Immobile  Trait = "immobile"  // never steps
	Handless  Trait = "handless"  // cannot open doors
	Heavy     Trait = "heavy"     // cannot be pushed, pulled or dropped
	Fireproof Trait = "fireproof" // fire and steam do it no harm
	Bloodless Trait = "bloodless" // poison and gas do it no harm
	Parrying  Trait = "parrying"  // halves blows while hunting, except in its own wind-ups
	Warded    Trait = "warded"    // takes 1 from any harm, unless it is Exposed
	Splitting Trait = "splitting" // a blow that does not kill it divides it in two
	Dreadful  Trait = "dreadful"  // hears only loud deeds, and from far off; its harm grows with depth; its sound is never mistaken
	Loyal     Trait = "loyal"     // is only ever a follower; its health and harm grow with depth
	Makeshift Trait = "makeshift" // a trap that is gone once it has fired
	Sealing   Trait = "sealing"   // a boss: the stairs open when it dies, and it leaves a casket
	Final     Trait = "final"     // its death wins the run
)

// Traits of a monster's mind.
const (
	Flanking   Trait = "flanking"   // takes the long way round rather than queue
	Skirmisher Trait = "skirmisher" // backs off to keep its range
	Cowardly   Trait = "cowardly"   // flees when badly hurt, or with loot
	Wary       Trait = "wary"       // keeps off traps and marked tiles
	Reckless   Trait = "reckless"   // aims straight at its target, whoever is in the way
	Erratic    Trait = "erratic"    // half of its steps go astray
	Bashful    Trait = "bashful"    // cannot step while the hero sees it
	Bold       Trait = "bold"       // closes in only with an ally near
)

// Traits that only the hero has. One that has a figure acts again for each thing that lends it.
const (
	Backstab   Trait = "backstab"    // blows on the unaware do triple harm, not double
	LightFoot  Trait = "light-foot"  // sets off no plates
	SureFoot   Trait = "sure-foot"   // no ground is louder than plain floor
	Sapper     Trait = "sapper"      // traps do half harm to the hero
	Saboteur   Trait = "saboteur"    // traps do half as much harm again to monsters
	Counter    Trait = "counter"     // blows on a monster that is winding up do half as much again
	Resonant   Trait = "resonant"    // blows do double harm while a toll drowns noise
	Shattering Trait = "shattering"  // once clamour can be spent, each blow spends some to do half as much again
	Thrifty    Trait = "thrifty"     // the hero holds one more beat
	Unfixing   Trait = "unfixing"    // the hero's edits leave a job open to another
	Patient    Trait = "patient"     // tolls add no clamour
	Returning  Trait = "returning"   // thrown weapons come back to the hand
	SecondWind Trait = "second-wind" // once a floor, a killing blow leaves 1 health

	Encore      Trait = "encore"      // each answer can come once more between the hero's turns
	Dragging    Trait = "dragging"    // wind-ups over the hero take DragTicks longer
	Stifling    Trait = "stifling"    // a monster that finds the hero does not cry out
	SoftHanded  Trait = "soft-handed" // the hero's noises are DeedNoise quieter
	Strident    Trait = "strident"    // the hero's noises that add clamour are DeedNoise louder
	Lingering   Trait = "lingering"   // a toll drowns noise for DrownTicks longer
	Urgent      Trait = "urgent"      // tolls come in two thirds of the time
	Brazen      Trait = "brazen"      // clamour can be spent below the first mark
	Penetrating Trait = "penetrating" // the hero's peals hurt the deaf too
	QuickFuse   Trait = "quick-fuse"  // fuses that are not under the hero burn in half the time
	Resetting   Trait = "resetting"   // every trap that has fired in sight is armed again in ResetTicks at most
	Smouldering Trait = "smouldering" // burning monsters' wind-ups take SmoulderTicks longer
	Kindling    Trait = "kindling"    // the hero's blows and answers do half as much again to the burning
	Sheltered   Trait = "sheltered"   // a follower beside the hero takes half of each blow at the hero
	Conducting  Trait = "conducting"  // followers' blows and kills count as the hero's own
)
