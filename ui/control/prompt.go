package control

import (
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/command"
	"knell/ui/keys"
	"knell/ui/words"
)

// Prompt asks for one thing that an order needs. To answer it, submit the Order of an Option,
// which may hold another Prompt; to cancel, drop it.
type Prompt struct {
	Form    Form
	Title   string
	Key     keys.Key // that chose it, and may be pressed again to answer
	Options []Option
	// Likeliest is the index of the option that is most likely meant, or -1 if the rules accept none.
	Likeliest int
	// Obvious says that the likeliest is the only answer, and Optional that a typed command which gives none means it.
	Obvious, Optional bool
	// Tile, in a prompt OnMap, makes an option of any tile.
	Tile func(grid.Point) Option
	// Verbs, in a prompt ToEdit, makes an option of each verb that the hero knows, for a job.
	// Verb is the one that has been chosen already, if any has.
	Verbs func(view.JobID) []Option
	Verb  view.EditVerb
	// Featured, in a prompt SideBySide, is how many of the first options stand together. The rest are lesser.
	Featured int
	// Incoming, in a prompt InPack, describes what the chosen item would bear, or make room for.
	Incoming []words.Entry
}

// Form is how a prompt is shown and answered. Front ends know only these, so they need
// no change for a new command.Need.
type Form uint8

// The forms.
const (
	InList     Form = iota // by an option's Key or Label
	InPack                 // likewise, but each option is an Item
	OnMap                  // by a tile; the options are those worth trying
	OnTimeline             // by a job; the options are those of the View's Timeline, in order
	ToEdit                 // likewise, and then by one of its Verbs. A last option with no Job is the hero.
	SideBySide             // by an option's Key, once its Card has been read. It may open unasked, so none is likeliest.
)

// Option is one answer to a Prompt. If it cannot be chosen, its Order has a Refusal.
type Option struct {
	Order
	Key         keys.Key // is never a step
	Label, Note string

	Card  words.Entry // in a prompt SideBySide
	Offer *view.Offer
	Item  view.Item
	At    grid.Point
	Job   view.JobID
	Verb  view.EditVerb
}

// draft is a command that is being filled in.
type draft struct {
	row *command.Row
	view.Command
	needs []command.Need
}

func (r *Run) draft(row *command.Row) draft {
	return draft{row, view.Command{Verb: row.Verb, At: r.v.Hero.At}, row.Needs}
}

// asker returns the function that asks for a need.
func asker(need command.Need) func(*Run, draft) Order {
	return map[command.Need]func(*Run, draft) Order{
		command.Item: (*Run).askItem, command.Missile: (*Run).askMissile, command.ItemAim: (*Run).askItemAim,
		command.Tile: (*Run).askTile, command.Foe: (*Run).askFoe, command.Flight: (*Run).askFlight, command.Neighbour: (*Run).askNeighbour,
		command.JobAndVerb: (*Run).askEdit, command.Blow: (*Run).askBlow, command.OtherJob: (*Run).askOtherJob,
	}[need]
}

// fill asks for a draft's next need, if it has any left.
func (r *Run) fill(d draft) Order {
	if len(d.needs) == 0 {
		return r.whole(d.Command)
	}
	ask := asker(d.needs[0])
	d.needs = d.needs[1:]
	return ask(r, d)
}

// offer is fill for an answer. It looks ahead through any later prompts, so that no answer
// is offered which leads only to what Preview refuses.
func (r *Run) offer(d draft) Order {
	order := r.fill(d)
	if why := order.Preview.Refusal; why != "" {
		order.Refusal = refusal(words.WhyNot(r.v, d.Command, why)).Refusal
	}
	return order
}

// rank makes an order of a prompt, whose likeliest option is the first of the highest rank that the rules accept.
func (p *Prompt) rank(of func(i int) int) Order {
	p.Likeliest = -1
	for i := range p.Options {
		if p.Options[i].Refusal == nil && (p.Likeliest < 0 || of(i) > of(p.Likeliest)) {
			p.Likeliest = i
		}
	}
	return Order{Prompt: p}
}

// score counts some conditions as the digits of a number, the weightiest first.
func score(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if n *= 2; holds {
			n++
		}
	}
	return n
}
