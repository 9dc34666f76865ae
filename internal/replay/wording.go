package replay

import (
	"cmp"
	"strings"

	"knell/game/content"
	"knell/game/view"
)

// Wording is looked up by ID as a replay is read, so it is always today's. Only what an ID cannot
// give is stored, such as the name of a ghost. What has been retired is called by its ID.

type (
	storedKind   view.Kind
	storedMove   view.Move
	storedRegion view.Region
	storedTitle  view.Title
)

// wordingStep is what becomes of a text, given the one that its ID gives.
type wordingStep func(text *string, usual string)

func omit(text *string, usual string) {
	if *text == usual {
		*text = ""
	}
}

func restore(text *string, usual string) { *text = cmp.Or(*text, usual) }

func storeKind(k view.Kind) storedKind       { return storedKind(wordKind(k, omit)) }
func storeMove(m view.Move) storedMove       { return storedMove(wordMove(m, omit)) }
func storeRegion(r view.Region) storedRegion { return storedRegion(wordRegion(r, omit)) }
func storeTitle(t view.Title) storedTitle    { return storedTitle(wordTitle(t, omit)) }

func loadKind(k storedKind) (view.Kind, bool)       { return wordKind(view.Kind(k), restore), true }
func loadMove(m storedMove) (view.Move, bool)       { return wordMove(view.Move(m), restore), true }
func loadRegion(r storedRegion) (view.Region, bool) { return wordRegion(view.Region(r), restore), true }
func loadTitle(t storedTitle) (view.Title, bool)    { return wordTitle(view.Title(t), restore), true }

func spaced(id string) string { return strings.ReplaceAll(id, "-", " ") }

func wordKind(k view.Kind, step wordingStep) view.Kind {
	usual, ok := content.FindKind(k.ID)
	if !ok {
		usual = &view.Kind{Name: spaced(k.ID)}
	}
	step(&k.Name, usual.Name)
	step(&k.Text, usual.Text)
	return k
}

func wordMove(m view.Move, step wordingStep) view.Move {
	if m.ID == "" {
		return m
	}
	usual, ok := content.FindMove(m.Of, m.ID)
	if !ok {
		usual = &view.Move{Name: spaced(m.ID), Verb: "hits", Tell: "winds up"}
	}
	step(&m.Name, usual.Name)
	step(&m.Verb, usual.Verb)
	step(&m.Tell, usual.Tell)
	return m
}

func wordRegion(r view.Region, step wordingStep) view.Region {
	usual, ok := content.FindRegion(r.ID)
	if !ok {
		usual = view.Region{Name: spaced(r.ID)}
	}
	step(&r.Name, usual.Name)
	step(&r.Text, usual.Text)
	return r
}

func wordTitle(t view.Title, step wordingStep) view.Title {
	usual := cmp.Or(content.FindTitle(t.ID).Title(), &view.Title{Name: spaced(t.ID)})
	step(&t.Name, usual.Name)
	return t
}
