package screens

import (
	"strings"

	"knell/ui/words"
)

// Alert keeps a warning over the map, until it is given an empty one.
func (u *UI) Alert(text string) {
	if u.run.alert = nil; text != "" {
		u.run.alert = words.Bad.Text(" " + text + " ")
	}
}

// saveAndQuit asks first if the run is not being saved.
func (p *playScreen) saveAndQuit() {
	if p.alert == nil {
		p.u.Quit()
		return
	}
	p.u.Ask("Quit all the same?", p.u.Quit, words.Bad.Text(strings.TrimSpace(p.alert.String())+"."),
		words.Plain.Text("Put that right before you answer, or the turns since the last good save may be lost."))
}

// Conclude adds a remark to the screen that says how the run ended.
func (u *UI) Conclude(verdict string) { u.run.verdict = verdict }
