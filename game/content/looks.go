package content

import (
	"slices"

	"knell/game/view"
)

// Looks returns the stand-ins that unidentified items of a class show. Each run
// deals them out afresh, so there are at least as many as there are kinds.
func Looks(class view.Class) []*Item {
	if class == view.Tonic {
		return tonicLooks
	}
	return scoreLooks
}

// FindLook looks up the permanent ID of a look.
func FindLook(id string) (*Item, bool) {
	all := slices.Concat(tonicLooks, scoreLooks, []*Item{Bait})
	i, ok := find[uint8](all, id)
	return all[i], ok
}

var tonicLooks = looks(view.Tonic, "An unlabelled bottle. Drink it or throw it, and you will know the next one.", []look{
	{"amber-tonic", "amber tonic", view.Orange}, {"inky-tonic", "inky tonic", view.Blue},
	{"milky-tonic", "milky tonic", view.White}, {"rusty-tonic", "rusty tonic", view.Brown},
	{"verdigris-tonic", "verdigris tonic", view.Teal}, {"crimson-tonic", "crimson tonic", view.Red},
	{"brassy-tonic", "brassy tonic", view.Yellow}, {"mossy-tonic", "mossy tonic", view.Green},
	{"leaden-tonic", "leaden tonic", view.Grey}, {"fizzing-tonic", "fizzing tonic", view.Cyan},
	{"plum-tonic", "plum tonic", view.Violet}, {"rosy-tonic", "rosy tonic", view.Pink},
	{"tarry-tonic", "tarry tonic", view.Brown}, {"pearly-tonic", "pearly tonic", view.White},
	{"curdled-tonic", "curdled tonic", view.Yellow}, {"briny-tonic", "briny tonic", view.Teal},
})

var scoreLooks = looks(view.Score, "A page of music with its title torn off. Sing it, and you will know the next one.", []look{
	{"blotted-score", "blotted score", view.Blue}, {"singed-score", "singed score", view.Orange},
	{"gilded-score", "gilded score", view.Yellow}, {"mildewed-score", "mildewed score", view.Green},
	{"cramped-score", "cramped score", view.Grey}, {"red-inked-score", "red-inked score", view.Red},
	{"vellum-score", "vellum score", view.White}, {"waxed-score", "waxed score", view.Brown},
	{"perfumed-score", "perfumed score", view.Pink}, {"damp-score", "damp score", view.Teal},
	{"pricked-score", "pricked score", view.Cyan}, {"ribboned-score", "ribboned score", view.Violet},
	{"folded-score", "folded score", view.White}, {"sooty-score", "sooty score", view.Grey},
	{"gnawed-score", "gnawed score", view.Brown}, {"faded-score", "faded score", view.Cyan},
})

// Bait is the tonic that a disguised monster passes for. No real one looks like it.
var Bait = looks(view.Tonic, "An unlabelled bottle, in oddly good repair.", []look{{"gleaming-tonic", "gleaming tonic", view.Yellow}})[0]

type look struct {
	id, name string
	hue      view.Hue
}

func looks(class view.Class, text string, list []look) []*Item {
	items := make([]*Item, len(list))
	for i, l := range list {
		items[i] = item{ID: l.id, Name: l.name, Text: text, Class: class, Hue: l.hue}.define()
	}
	return items
}
