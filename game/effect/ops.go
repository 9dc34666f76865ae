package effect

import (
	"maps"
	"slices"

	"knell/ecs"
	"knell/game/view"
	"knell/game/world"
	"knell/levels/grid"
)

// op is the rule of an Op. It sets one of its first four fields, by what it works on.
type op struct {
	creature func(w *world.World, c world.Cast, e *view.Effect, id ecs.ID)
	tile     func(w *world.World, c world.Cast, e *view.Effect, p grid.Point)
	once     func(w *world.World, c world.Cast, e *view.Effect, tiles []grid.Point)
	job      func(w *world.World, e edit)

	resisted func(w *world.World, c world.Cast, e *view.Effect, id ecs.ID) bool // it would do nothing to this creature
	idle     func(w *world.World) bool                                          // it would do nothing at all

	accepts func(w *world.World, job *world.Job) bool // it can edit this job
	onHero  func(w *world.World) bool                 // the hero can do it with no job
	sound   view.Sound                                // of the hero's doing it

	harm  harmKind // that its Amount does
	vocal bool     // silence stops a move that has it
}

var ops map[view.Op]*op

// The rules lead back to the table, so it cannot be its own initialiser.
func init() {
	ops = map[view.Op]*op{
		view.Harm:    {creature: strike, harm: blunt},
		view.Pierce:  {creature: strike, harm: piercing},
		view.Peal:    {creature: strike, resisted: unhearing, harm: heard, vocal: true},
		view.Shock:   {creature: strike, harm: piercing},
		view.Chorus:  {creature: strike, harm: choral},
		view.Drain:   {creature: drain, harm: blunt},
		view.Maul:    {creature: maul},
		view.Plunge:  {creature: plunge, harm: falling},
		view.Heal:    {creature: healShare, resisted: unhurt},
		view.Afflict: {creature: inflict, resisted: proof},
		view.Cure:    {creature: cure, resisted: well},
		view.Push:    {creature: push, resisted: planted},
		view.Pull:    {creature: pull, resisted: planted},
		view.Trade:   {creature: trade, resisted: cannotTrade},
		view.Blink:   {creature: blink, resisted: immobile},
		view.Lull:    {creature: lull, resisted: sleepless},
		view.Baffle:  {creature: baffle, resisted: unbaffled},
		view.Steal:   {creature: steal},
		view.Sap:     {creature: sap, resisted: beatless},
		view.Perish:  {creature: perish},

		view.Dash:    {once: dash},
		view.Leap:    {once: leap},
		view.Retreat: {once: retreat},

		view.Fill:    {tile: release},
		view.Cover:   {tile: cover},
		view.Darken:  {tile: darken},
		view.Light:   {tile: light},
		view.Spring:  {tile: springAt},
		view.Rearm:   {tile: rearmAt},
		view.Smash:   {once: smash},
		view.Lay:     {once: layTrap},
		view.Summon:  {once: summon},
		view.Conjure: {once: conjure, idle: fullCompany},
		view.Din:     {once: din},
		view.Alarm:   {once: raiseAlarm, vocal: true},
		view.Feign:   {once: feign},

		view.Delay:   {job: delay, accepts: timed, sound: "time-delay"},
		view.Hasten:  {job: hasten, accepts: timed, sound: "time-hasten"},
		view.Sync:    {job: synchronise, accepts: timed},
		view.Swap:    {job: swap, accepts: timed, sound: "time-swap"},
		view.Chord:   {job: chord, accepts: leadsChord, sound: "time-chord"},
		view.Cancel:  {job: cancel, accepts: cancellable, sound: "time-cancel"},
		view.Repeat:  {job: repeat, accepts: aimed, sound: "time-repeat"},
		view.Turn:    {job: turn, accepts: turnable, sound: "time-turn"},
		view.Hold:    {job: hold, accepts: holdable, sound: "time-hold"},
		view.Rewind:  {job: rewind, accepts: rewindable, onHero: heroRewindable, sound: "time-rewind"},
		view.Prepare: {job: prepare, onHero: always, sound: "tick"},

		view.Hone:     {once: hone},
		view.Rivet:    {once: rivet},
		view.Grow:     {once: grow},
		view.Wind:     {once: wind, idle: allWound},
		view.Inspire:  {once: inspire, idle: fullBeats},
		view.Give:     {once: give},
		view.Chart:    {once: chart, idle: allCharted},
		view.Identify: {once: identifyAll, idle: allKnown},
		view.Toll:     {once: tollNow},
		view.Atone:    {once: atone, idle: blameless},
	}
}

// Ops lists the ops that have a rule, in the order of their IDs.
func Ops() []view.Op { return slices.Sorted(maps.Keys(ops)) }

// apply does one effect of a cast, to whatever its Op works on.
func apply(w *world.World, c world.Cast, e *view.Effect, tiles []grid.Point, struck []ecs.ID) {
	struck = restrain(w, c, e, struck)
	switch rule := ops[e.Op]; {
	case rule.once != nil:
		rule.once(w, c, e, tiles)
	case rule.job != nil:
		editWithin(w, c, e, tiles, struck)
	case rule.tile != nil:
		for _, p := range tiles {
			rule.tile(w, c, e, p)
		}
	default:
		for _, id := range struck {
			if w.Alive(id) && (rule.resisted == nil || !rule.resisted(w, c, e, id)) {
				rule.creature(w, c, e, id)
			}
		}
	}
}

// Vocal reports whether a move is made of sound, so that silence stops it.
func Vocal(move *view.Move) bool {
	return move.Fragile || slices.ContainsFunc(move.Effects, func(e view.Effect) bool { return ops[e.Op].vocal })
}

// Edits reports whether a move changes the timeline.
func Edits(move *view.Move) bool {
	return slices.ContainsFunc(move.Effects, func(e view.Effect) bool { return ops[e.Op].job != nil })
}
