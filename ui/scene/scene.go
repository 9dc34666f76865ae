// Package scene draws a View and its messages: the timeline, the map, the
// status row, the log and, where there is room, a sidebar.
//
// It takes no input and keeps no state of the game, so play, replays and
// spectators all draw the same way. A step changes few cells: light falls in
// wide, fixed bands, and nothing moves that need not.
package scene

import (
	"image"

	"knell/ui/canvas"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

// The least size of a window.
const (
	MinWidth  = grid.Width
	MinHeight = 24
)

// Scene is what to draw. Only View and Log are needed.
type Scene struct {
	View *view.View
	Log  *control.Log
	// LogPane, if it is the same for each frame, spares wrapping the log afresh.
	LogPane *LogPane
	Keys    *keys.Map // if set, buttons are drawn for a player
	Flash   Flash
	// Banner lies along the map's top row, which is only ever wall.
	Banner words.Text
	// Spectators, if there are any, are counted at the end of that row.
	Spectators int
	Hint       words.Text // a lesson, shown under the map's rooms

	Focus Focus

	// These are set by Foresee.
	preview view.Preview
	present *view.View // if View is how an edit would leave things

	// Prompt and Buttons are shown above the messages, or in their place. Buttons
	// with no Prompt take their last row.
	Prompt  []words.Text
	Buttons []widget.Button
	// Choices, if set, draws what comes before the Buttons of a Prompt.
	Choices func(*widget.Pen)

	// Card describes what is in focus.
	Card       []words.Entry
	CardScroll *widget.Scroll
	// NoRoster keeps the list of monsters off the map.
	NoRoster bool
}

// Focus is what is pointed at. A job and its doer light up together.
type Focus struct {
	OnMap bool
	At    grid.Point
	Job   view.JobID
}

// JobFocus returns the focus on a job, and on its doer if it has one.
func JobFocus(job *view.Job) Focus {
	return Focus{Job: job.ID, At: job.Who.At, OnMap: job.Who.At != grid.Point{}}
}

func (fo Focus) holds(job *view.Job) bool {
	if fo.Job != 0 {
		return fo.Job == job.ID
	}
	return fo.OnMap && fo.At != grid.Point{} && job.Who.At == fo.At
}

// Foresee shows what a command would do. For an edit, that is the map and the timeline that it would leave.
func (s *Scene) Foresee(p *view.Preview) {
	if s.preview = *p; p.After != nil {
		s.present, s.View = s.View, p.After
	}
}

// Draw draws the scene, and rests the cursor on the focus or else the hero.
func (s *Scene) Draw(f *widget.Frame) {
	l := layOut(f.Bounds())
	s.drawTimeline(f, l.timeline)
	s.drawMap(f, l.floor)
	s.drawFooter(f, l.floor)
	s.drawStatus(f, l.status)
	if len(s.Prompt) > 0 {
		l.messages.Min.Y = s.drawPrompt(f, l.messages) + 1
	} else if len(s.Buttons) > 0 {
		l.messages.Max.Y--
		pen := f.Pen(l.status.Union(l.messages).Add(image.Pt(0, 1)), l.messages.Dy(), theme.Page)
		pen.Buttons(s.Buttons...)
	}
	if !l.messages.Empty() {
		s.drawLog(f, l.messages)
	}
	if s.Keys != nil && !l.toolbar.Empty() {
		s.drawToolbar(f, l.toolbar)
	}
	open := l.floor
	if len(s.Banner) > 0 || s.Spectators > 0 {
		open.Min.Y++
	}
	if len(s.Hint) > 0 && (len(s.Card) == 0 || l.sidebar.Dx() >= cardWidth) {
		open.Max.Y = s.drawHint(f, l.floor)
	}
	if !l.sidebar.Empty() {
		s.drawSidebar(f, l.sidebar)
	} else if !s.NoRoster {
		s.drawRoster(f, l.floor.Min, open)
	}
	banner := f.Pen(l.floor, 0, theme.Panel)
	banner.Text(s.Banner)
	s.drawSpectators(f, l.floor)
	if len(s.Card) > 0 {
		s.drawCard(f, s.Corner(f, image.Pt(cardWidth, len(s.cardLines())+2)))
	}
	cursor := s.View.Hero.At
	if s.Focus.OnMap {
		cursor = s.Focus.At
	}
	f.SetCursor(l.floor.Min.X+cursor.X, l.floor.Min.Y+cursor.Y)
}

// drawPrompt returns the row below the prompt.
func (s *Scene) drawPrompt(f *widget.Frame, area image.Rectangle) int {
	lines := widget.WrapAll(s.Prompt, area.Dx())
	area.Max.Y = min(area.Max.Y, area.Min.Y+max(len(lines), 2)+1)
	pen := f.Pen(area, area.Dy()-1, theme.Page)
	if pen.X--; s.Choices != nil {
		s.Choices(&pen)
	}
	pen.Buttons(s.Buttons...)
	area.Max.Y--
	f.Lines(area, theme.Page, lines)
	return area.Max.Y + 1
}

func (s *Scene) layOutHint(floor image.Rectangle) (image.Rectangle, []widget.Line) {
	area := floor.Inset(1)
	lines := widget.Wrap(nil, s.Hint, area.Dx()-4)
	area.Min.Y = area.Max.Y - len(lines) - 2
	return area, lines
}

// drawHint returns the hint's top row.
func (s *Scene) drawHint(f *widget.Frame, floor image.Rectangle) int {
	area, lines := s.layOutHint(floor)
	f.Lines(f.Panel(area, "Lesson"), theme.Panel, lines)
	return area.Min.Y
}

func (s *Scene) drawToolbar(f *widget.Frame, area image.Rectangle) {
	f.Fill(area, ' ', f.Theme.Text(words.Plain, theme.Panel))
	pen := f.Pen(area, 0, theme.Panel)
	for _, action := range [...]keys.Action{
		keys.Explore, keys.Fight, keys.Edit, keys.Hark, keys.Descend, keys.Wait, keys.Look, keys.Pack, keys.Throw, keys.Timeline, keys.Travel, keys.Log,
	} {
		if canvas.Width(s.Keys.Name(action))+len(action)+3 > pen.Room() {
			return
		}
		s.drawButton(&pen, action, words.Faint, string(action))
	}
}
