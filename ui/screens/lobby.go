package screens

import (
	"image"

	"knell/ui/art"
	"knell/ui/scene"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// Lobby is what a server adds to the interface. Its functions are called at each Draw.
type Lobby struct {
	// Entries join those of the title screen, each in place of any with the same key.
	Entries    []Choice
	Greeting   func() words.Text // in place of the motto
	Spectators func() int
}

// Host makes the title screen a server's lobby.
func (u *UI) Host(lobby Lobby) { u.Lobby = lobby }

// Remark adds to the messages of the run on the screen, if there is one.
func (u *UI) Remark(text words.Text) {
	if run := u.Control.Run(); run != nil {
		run.Log.Add(run.View().Turn, text)
	}
}

// Marquee draws the Bell and the game's name over a caption, or else its motto, and returns the page that they are on.
func Marquee(f *widget.Frame, caption words.Text) (page image.Rectangle) {
	page = widget.Centred(f.Bounds(), scene.MinWidth, scene.MinHeight)
	art.Bell(f, page.Min.Add(image.Pt(2, 1)))
	art.Name(f, page.Min.Add(image.Pt(40, 2)))
	if caption == nil {
		caption = words.Faint.Text("Knell: hear it coming, and change when.")
	}
	f.Centre(image.Rect(38, 8, 79, 9).Add(page.Min), 0, theme.Page, caption)
	return page
}
