package control

import (
	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// Reply is what a front end has to show after a call. Any of its parts may be set, and they
// are listed in the order in which they came about.
type Reply struct {
	Began *Run  // a run has been started or taken up
	Turn  *Turn // was taken
	Walk  *Walk // has ended, having taken some turns

	// Remark answers the player without taking time. During a run, it is in the Log too.
	Remark words.Text
	// These say what the Remark is about, if it is a walk or a fight that stopped, or a refusal by the rules.
	Stop    auto.Stop
	Refusal view.Refusal

	Notice   *words.Dialogue
	Prompt   *Prompt
	Question *Question
	Quit     bool
}

// Question stands before something that cannot be undone. To answer no, drop it. A front
// end must take for yes only what is never a step: keys.Confirm, or a word in full.
type Question struct {
	words.Dialogue
	Yes func() Reply
	// Unforeseen says that the player did not look for it, so that keys typed ahead are not answers.
	Unforeseen bool
}

// Turn is a command that was carried out, or else the arrival that began a run.
type Turn struct {
	Command view.Command
	Deed    string     // what the command was
	Moves   bool       // it was a step onto open ground
	Opens   bool       // it was a step into a closed door
	From    grid.Point // where the hero stood
	Ticks   int

	Events []view.Event // good until the next turn
	Text   words.Text   // what the narrator made of them
	// Arrived says that the hero is on a new floor, and Danger that there is a new one, or that the run is over.
	Arrived, Danger bool
}

func notice(d words.Dialogue) Reply { return Reply{Notice: &d} }
