package content

import "knell/game/view"

// Looks returns the stand-ins that unidentified items of a class show. Each run
// deals them out afresh, so there are at least as many as there are kinds.
func Looks(class view.Class) []*Item {
	if class == view.Tonic {
		return tonicLooks
	}
	return scoreLooks
}

var tonicLooks = looks(view.Tonic, "An unlabelled bottle. Drink it or throw it, and you will know the next one.", []look{
	{"amber tonic", view.Orange}, {"inky tonic", view.Blue}, {"milky tonic", view.White}, {"rusty tonic", view.Brown},
	{"verdigris tonic", view.Teal}, {"crimson tonic", view.Red}, {"brassy tonic", view.Yellow}, {"mossy tonic", view.Green},
	{"leaden tonic", view.Grey}, {"fizzing tonic", view.Cyan}, {"plum tonic", view.Violet}, {"rosy tonic", view.Pink},
	{"tarry tonic", view.Brown}, {"pearly tonic", view.White}, {"curdled tonic", view.Yellow}, {"briny tonic", view.Teal},
})

var scoreLooks = looks(view.Score, "A page of music with its title torn off. Sing it, and you will know the next one.", []look{
	{"blotted score", view.Blue}, {"singed score", view.Orange}, {"gilded score", view.Yellow}, {"mildewed score", view.Green},
	{"cramped score", view.Grey}, {"red-inked score", view.Red}, {"vellum score", view.White}, {"waxed score", view.Brown},
	{"perfumed score", view.Pink}, {"damp score", view.Teal}, {"pricked score", view.Cyan}, {"ribboned score", view.Violet},
	{"folded score", view.White}, {"sooty score", view.Grey}, {"gnawed score", view.Brown}, {"faded score", view.Cyan},
})

// Bait is the tonic that a disguised monster passes for. No real one looks like it.
var Bait = looks(view.Tonic, "An unlabelled bottle, in oddly good repair.", []look{{"gleaming tonic", view.Yellow}})[0]

type look struct {
	name string
	hue  view.Hue
}

func looks(class view.Class, text string, list []look) []*Item {
	items := make([]*Item, len(list))
	for i, l := range list {
		items[i] = item{ID: "unknown-" + string(class), Name: l.name, Text: text, Class: class, Hue: l.hue}.define()
	}
	return items
}
