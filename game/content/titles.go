package content

import (
	"slices"

	"knell/game/view"
)

// TitleID is one more than a place in Titles. The zero TitleID is none.
type TitleID uint8

// Titles is the names of found gear, which founders chose as they did for bells.
var Titles = []view.Title{
	{ID: "old-patience", Name: "Old Patience"},
	{ID: "small-mercy", Name: "Small Mercy"},
	{ID: "widows-due", Name: "Widow's Due"},
	{ID: "late-tom", Name: "Late Tom"},
	{ID: "great-silence", Name: "Great Silence"},
	{ID: "second-thoughts", Name: "Second Thoughts"},
	{ID: "sweet-gabriel", Name: "Sweet Gabriel"},
	{ID: "last-orders", Name: "Last Orders"},
	{ID: "good-riddance", Name: "Good Riddance"},
	{ID: "cold-comfort", Name: "Cold Comfort"},
	{ID: "long-meg", Name: "Long Meg"},
	{ID: "poor-excuse", Name: "Poor Excuse"},
	{ID: "fair-warning", Name: "Fair Warning"},
	{ID: "early-grave", Name: "Early Grave"},
	{ID: "loud-agnes", Name: "Loud Agnes"},
	{ID: "half-measure", Name: "Half Measure"},
	{ID: "bad-penny", Name: "Bad Penny"},
	{ID: "high-time", Name: "High Time"},
	{ID: "dumb-luck", Name: "Dumb Luck"},
	{ID: "close-shave", Name: "Close Shave"},
	{ID: "plain-bob", Name: "Plain Bob"},
	{ID: "short-shrift", Name: "Short Shrift"},
	{ID: "grandsire", Name: "Grandsire"},
	{ID: "idle-threat", Name: "Idle Threat"},
}

// Title returns the row that id names, or nil.
func (id TitleID) Title() *view.Title {
	if id == 0 {
		return nil
	}
	return &Titles[id-1]
}

// FindTitle looks up a permanent ID, and gives none for an unknown one.
func FindTitle(id string) TitleID {
	return TitleID(slices.IndexFunc(Titles, func(t view.Title) bool { return t.ID == id }) + 1)
}
