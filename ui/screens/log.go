package screens

import (
	"knell/ui/control"
	"knell/ui/widget"
	"knell/ui/words"
)

func (p *playScreen) openLog() { p.u.showLog(&p.log) }

func (u *UI) showLog(log *control.Log) {
	r := &reader{u: u, title: "Messages", layOut: func(width int) (lines []widget.Line) {
		for _, message := range log.Messages() {
			lines = widget.Hang(lines, words.Text{words.Faint.Sayf("%5d  ", message.Turn)}, message.Full(), width)
		}
		return lines
	}}
	r.scroll.ToEnd()
	u.Push(r)
}
