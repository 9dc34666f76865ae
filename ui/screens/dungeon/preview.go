package dungeon

import (
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/widget"
	"knell/ui/words"
)

// previewScreen shows what would come of an order that needs no aim, before it is paid for.
type previewScreen struct {
	d      *mapScreen
	order  control.Order
	action keys.Action // that asked for it, and confirms it
}

func (p *previewScreen) Draw(f *widget.Frame) {
	s := p.d.scene()
	s.Prompt = []words.Text{words.Accent.Text(words.Aiming(s.View, p.order.Command) + ":").Join(p.order.Outlook(s.View))}
	s.Buttons = []widget.Button{{Key: keys.Enter, Label: "do it"}, {Key: keys.Esc, Label: "cancel"}}
	s.Foresee(&p.order.Preview)
	s.Draw(f)
}

func (p *previewScreen) Handle(in widget.Input) {
	switch {
	case in.Cancels():
		p.d.u.Pop()
	case in.Confirms() && !in.Action.Steps() || in.Action == p.action:
		p.d.submit(p.order)
	}
}
