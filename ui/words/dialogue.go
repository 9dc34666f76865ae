package words

import (
	"strconv"

	"knell/game/view"
	"knell/levels/grid"
)

// Dialogue is a question, or a notice that only has to be read.
type Dialogue struct {
	Title string
	Text  []Text
}

func dialogue(title string, paragraphs ...Text) Dialogue { return Dialogue{title, paragraphs} }

// Notice is a Dialogue of plain paragraphs.
func Notice(title string, paragraphs ...string) Dialogue {
	d := Dialogue{Title: title}
	for _, paragraph := range paragraphs {
		d.Text = append(d.Text, Plain.Text(paragraph))
	}
	return d
}

// Caution is the question to ask before a previewed command, if it could kill the hero,
// gives up a boss's relics, rings a shrine past a mark of clamour or ends the run.
func Caution(v *view.View, c view.Command, p *view.Preview) (Dialogue, bool) {
	anyway := Plain.Say("Do it anyway?")
	switch {
	case c.Verb == view.Abandon:
		return dialogue("Abandon this run?", Plain.Text("It will end here, and cannot be taken up again.")), true
	case p.Lethal:
		peril := Bad.Sayf("You have %d health, and would take %s damage before your next turn.", v.Hero.Health, Span(p.Danger))
		return dialogue("This could kill you", Strong.Text(Deed(v, c)).Then(peril).Then(Plain.Say(Forewarning(v, c).Text)).Then(anyway)), true
	case c.Verb == view.Descend && p.Refusal == "" && v.RelicsWait():
		return dialogue("This leaves the relics behind", Loot.Text("You may take one of them, and there is no way back up.").Then(anyway)), true
	case c.Verb == view.PickUp && p.Clamour > 0 && v.Map.Terrain(v.Hero.At) == grid.Shrine && len(passing(&v.Clamour, p.Clamour)) > 0:
		return dialogue("The Bell will hear this shrine", Text{clamourChange(&v.Clamour, p.Clamour)}.Then(anyway)), true
	default:
		return Dialogue{}, false
	}
}

// Replace asks before a new run takes the place of one in progress.
func Replace() Dialogue {
	return dialogue("Replace the run in progress?", Plain.Text("A new run ends it for good, and records it as abandoned."))
}

// DailyTerms is what a player may do with today's daily run.
type DailyTerms string

// The terms.
const (
	OneTry        DailyTerms = "You have one ranked try."
	OneTryToday   DailyTerms = "You have one ranked try, which must end by midnight UTC."
	DailyPractice DailyTerms = "You have had your ranked try, so this is only practice."
	NoTryLeft     DailyTerms = "You have had your try. The next daily run begins at midnight UTC."
)

// Daily gives the terms of a day's daily run, whose kit has some ID.
func Daily(day, kit string, terms DailyTerms, replaces bool) Dialogue {
	d := dialogue("The daily run of "+day, Plain.Text("Everyone has the same dungeon today, as the "+Kit(kit)+". "+string(terms)))
	if replaces {
		d.Text = append(d.Text, nil, Warning.Text("This ends the run in progress for good. If that is today's, it was your ranked try."))
	}
	return d
}

// CannotStart says why a run did not begin.
func CannotStart(err error) Dialogue { return failure("The run cannot start", err) }

// CannotResume says why a run was not taken up.
func CannotResume(err error) Dialogue { return failure("The run cannot be resumed", err) }

// CannotSetAside says why a save is still in the way.
func CannotSetAside(err error) Dialogue { return failure("The save cannot be set aside", err) }

func failure(title string, err error) Dialogue { return Notice(title, Sentence(err)) }

// OfferToSetAside asks what to do about a save that cannot be read.
func OfferToSetAside(err error) Dialogue {
	return dialogue("About your save", Plain.Text(Sentence(err)), nil,
		Plain.Text("Set it aside, and play on? Its files are kept, but its run is not recorded."))
}

// AboutSave gathers what a player should know of their files.
func AboutSave(notices ...string) Dialogue { return Notice("About your files", notices...) }

// QuitUnsaved asks before leaving a run that is not being saved.
func QuitUnsaved(alert string) Dialogue {
	return dialogue("Quit all the same?", Bad.Text(alert+"."), Plain.Text("If you leave before that is put right, the turns since the last good save may be lost."))
}

// NotSaved is a few words on why a run is not being saved.
func NotSaved(cause error) string { return "NOT SAVED: " + cause.Error() }

// NotRecorded says why a run that has ended is on no board.
func NotRecorded(err error) string {
	return "Not recorded yet: " + err.Error() + ". Continue the run later to try again."
}

// Scored gives a finished run's score, and why it is not ranked if there is a reason.
func Scored(score int, unranked string) string {
	return Strong.Text("Score " + strconv.Itoa(score) + ".").Then(Plain.Say(sentence(unranked))).String()
}
