package scene

import (
	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/keys"
	"knell/ui/theme"
	"knell/ui/widget"
	"knell/ui/words"
)

const companyBar = 4

// FollowerIcon stands for a follower of some kind.
func FollowerIcon(kind *view.Kind) view.Render {
	return view.Render{Glyph: theme.FollowerGlyph, ASCII: theme.FollowerASCII, Hue: kind.Render.Hue}
}

// drawFollowers draws the followers, and the tiles that their blows will land on.
func (s *Scene) drawFollowers(m floor) {
	v, t := s.View, m.f.Theme
	friendly := t.Text(words.Good, theme.Page).Fg
	attr := canvas.Bold
	if t.ASCII() { // It has no glyph to spare, so this tells them from a belt and a door.
		attr |= canvas.Underline
	}
	for i := range v.Timeline {
		for _, p := range v.Timeline[i].Covers {
			if !s.occupied(p) {
				m.put(p, t.Glyph(theme.CoverGlyph), friendly, attr)
			}
		}
		if t.Shaded() { // Otherwise a wash is reversed, like a threat.
			m.wash(v.Timeline[i].Covers, friendly)
		}
	}
	for i := range v.Followers {
		glyph, colour := t.Sprite(FollowerIcon(&v.Followers[i].Kind.Kind))
		m.put(v.Followers[i].At, glyph, colour, attr)
	}
}

// drawCompany writes each follower's health.
func (s *Scene) drawCompany(pen *widget.Pen) {
	for i := range s.View.Followers {
		follower, x := &s.View.Followers[i], pen.X
		pen.Say(words.Faint, " ")
		pen.Sprite(FollowerIcon(&follower.Kind.Kind))
		pen.Say(words.Faint, " ")
		pen.Bar(companyBar, follower.Health, follower.Max, healthTone(follower.Health, follower.Max))
		pen.Say(words.Faint, " ")
		pen.SpotFrom(x, widget.Target{Action: keys.Character})
	}
}

// icon stands for a monster in sight, on either side.
func (s *Scene) icon(m *view.Monster) view.Render {
	if s.View.FollowerAt(m.At) != nil {
		return FollowerIcon(&m.Kind.Kind)
	}
	return m.Kind.Render
}
