package game

import (
	"knell/game/action"
	"knell/game/content"
	"knell/game/effect"
	"knell/game/view"
)

// Kits lists the ways to start a run; the first is the default.
func Kits() []view.Kit { return content.Kits }

// Verbs lists the verbs of a Command.
func Verbs() []view.Verb { return action.Verbs() }

// Codex lists every kind of monster, item and trap, and every inscription.
func Codex() view.Codex {
	var codex view.Codex
	for _, kind := range content.Monsters {
		codex.Monsters = append(codex.Monsters, &kind.MonsterKind)
	}
	for _, kind := range content.Items {
		codex.Items = append(codex.Items, &kind.ItemKind)
	}
	for _, kind := range content.Traps {
		codex.Traps = append(codex.Traps, &kind.TrapKind)
	}
	for _, id := range content.FirstCuts() {
		codex.Inscriptions = append(codex.Inscriptions, id.Inscription())
	}
	return codex
}

// Keystone returns the relic that enough of a family wakes.
func Keystone(family view.Family) *view.ItemKind { return &content.Keystones[family].Kind().ItemKind }

// ListedHarm is the harm that a move's description gives it.
func ListedHarm(move *view.Move) view.Range { return effect.Listed(move) }

// Edits reports whether a move changes the timeline.
func Edits(move *view.Move) bool { return effect.Edits(move) }

// Damages reports whether an effect with this Op takes its Amount from health.
func Damages(op view.Op) bool { return effect.Damages(op) }
