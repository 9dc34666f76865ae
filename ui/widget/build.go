package widget

import (
	"strconv"
	"strings"

	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/theme"
	"knell/ui/words"
)

// Tinted writes text in a hue.
func (p *Pen) Tinted(hue view.Hue, text string) {
	p.Styled(text, p.f.Theme.On(canvas.Style{Fg: p.f.Theme.Hue(hue), Attr: canvas.Bold}, p.Surface))
}

// Pipped writes a phrase and then some pips, for which it is cut short if it must be.
func (p *Pen) Pipped(phrase words.Phrase, pips []view.Render) {
	if len(pips) == 0 {
		p.Say(phrase.Tone, phrase.Text)
		return
	}
	p.Say(phrase.Tone, canvas.Fit(phrase.Text, max(p.Room()-len(pips)-1, 0)), " ")
	for _, pip := range pips {
		p.Sprite(pip)
	}
}

// Kinship writes a family's way to its keystone: what the hero has, and what an offer would add.
func (p *Pen) Kinship(family view.Family, has, gain int) {
	filled := min(has, view.KeystoneAt)
	added := min(gain, view.KeystoneAt-filled)
	p.Tinted(family.Hue(), words.Family(family)+" "+strings.Repeat("♦", filled))
	p.Say(words.Strong, strings.Repeat("+", added))
	p.Say(words.Faint, strings.Repeat("◊", view.KeystoneAt-filled-added), " ", strconv.Itoa(has+gain))
	if has+gain <= view.KeystoneAt {
		p.Say(words.Faint, "/", strconv.Itoa(view.KeystoneAt))
	}
}

// Pip stands for an inscription: in its family's colour, or as a cross if it is a flaw.
func Pip(inscription *view.Inscription) view.Render {
	if inscription.Flaw {
		return view.Render{Glyph: theme.MarkGlyph, Hue: view.Red}
	}
	return view.Render{Glyph: '♦', Hue: inscription.Family.Hue()}
}

// Pips stands for an item's inscriptions.
func Pips(item view.Item) (pips []view.Render) {
	for _, inscription := range item.Inscribed() {
		pips = append(pips, Pip(inscription))
	}
	return pips
}

// State is what an item's Pips leave unsaid.
func State(item view.Item) string {
	clear(item.Inscriptions[:])
	return words.ItemState(item)
}
