package control

import (
	"cmp"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/command"
	"knell/ui/keys"
	"knell/ui/words"
)

// Order is what the player has asked for, as far as it has got. Making one changes nothing,
// and it is good until the next turn. It is one of these:
type Order struct {
	// a command that is whole, with what it would do;
	Command view.Command
	Preview view.Preview
	equip   bool // it picks up gear that the player means to use
	// one that needs the answer to a Prompt first;
	Prompt *Prompt
	// one that cannot be given, and why;
	Refusal words.Text
	// or something for the pilot: a walk, a fight that it advises against, or the overruling of such advice.
	walk     auto.Walk
	stop     auto.Stop
	overrule bool
}

// Order returns what an action asks for. It reports false for one that opens a page of the front end's.
func (r *Run) Order(action keys.Action) (Order, bool) {
	switch step, runs := action.Direction(); {
	case runs:
		return Order{walk: auto.Run(step)}, true
	case step != grid.Point{}:
		return r.Step(r.v.Hero.At.Add(step)), true
	case action == keys.Explore:
		return Order{walk: auto.Explore()}, true
	case action == keys.Descend && r.v.Map.Terrain(r.v.Hero.At) != grid.Stairs:
		return Order{walk: auto.Descend()}, true
	case action == keys.Fight:
		return r.Fight(nil), true
	case action == keys.PickUp:
		return r.pickUp(), true
	case action == keys.Travel:
		return r.askPlace(), true
	case action == keys.Confirm && !r.refused.CanOverrule():
		return refusal(words.NothingToOverrule), true
	case action == keys.Confirm:
		return Order{overrule: true}, true
	}
	if row := command.Named(string(action)); row != nil && row.Verb != view.NoVerb {
		return r.fill(r.draft(row)), true
	}
	return Order{}, false
}

// Outlook says what a whole command would do, or why the order is refused. It is empty if a prompt comes first.
func (o *Order) Outlook(v *view.View) words.Text {
	if o.Refusal != nil || o.Prompt != nil {
		return o.Refusal
	}
	return words.Outlook(v, o.Command, &o.Preview)
}

func refusal(why string) Order { return Order{Refusal: words.Warning.Text(why)} }

func (r *Run) whole(c view.Command) Order { return Order{Command: c, Preview: r.game.Preview(c)} }

// Step steps to a tile beside the hero, attacks what is there, or opens it.
func (r *Run) Step(to grid.Point) Order { return r.whole(view.Command{Verb: view.Step, At: to}) }

// Travel walks to a tile by a safe way, or as near to it as one leads.
func (r *Run) Travel(to grid.Point) Order { return Order{walk: auto.Travel(to)} }

// Fight strikes a monster or steps towards it. With nil, it takes the nearest.
func (r *Run) Fight(quarry *view.Monster) Order {
	trial := r.pilot
	c, stop := trial.Fight(r.v, quarry)
	if stop.Reason != auto.Going {
		return Order{stop: stop}
	}
	return r.whole(c)
}

// Visit does the obvious thing about a tile that is pointed at.
func (r *Run) Visit(at grid.Point) Order {
	v, here := r.v, view.Command{Verb: view.Wait, At: at}
	switch ground := v.Map.Terrain(at); {
	case grid.Distance(at, v.Hero.At) == 1:
		return r.Step(at)
	case at != v.Hero.At:
		if strike := r.whole(view.Command{Verb: view.Attack, At: at}); v.MonsterAt(at) != nil && len(strike.Preview.Hits) > 0 {
			return strike
		}
		return r.Travel(at)
	case v.LootAt(at) != nil || ground == grid.Shrine:
		return r.pickUp()
	case ground == grid.Stairs:
		here.Verb = view.Descend
	}
	return r.whole(here)
}

// Submit carries out an order, unless it must ask first.
func (r *Run) Submit(o Order) Reply {
	switch o = o.Obvious(); {
	case !r.Playing():
		return r.Remark(words.Faint.Text(words.Refusal(view.GameOver)))
	case o.Refusal != nil:
		return r.Remark(o.Refusal)
	case o.Prompt != nil:
		return Reply{Prompt: o.Prompt}
	case o.overrule:
		return r.overrule()
	case o.stop.Reason != auto.Going:
		r.pilot.Start(auto.Walk{})
		r.pilot.Halt()
		return r.stopped(Reply{}, o.stop)
	case o.walk != auto.Walk{}:
		r.pilot.Start(o.walk)
		return r.setOut()
	}
	if question := r.caution(o); question != nil {
		return Reply{Question: question}
	}
	if o.equip {
		return r.takeToEquip(o.Command)
	}
	return r.finish(r.take(o.Command))
}

// Obvious answers the order's prompts for as long as they have only one answer.
func (o Order) Obvious() Order {
	for o.Prompt != nil && o.Prompt.Obvious {
		o = o.Prompt.Options[o.Prompt.Likeliest].Order
	}
	return o
}

// Likeliest answers the order's prompts as they are most likely to be.
func (o Order) Likeliest() Order {
	for o.Prompt != nil && o.Prompt.Likeliest >= 0 {
		o = o.Prompt.Options[o.Prompt.Likeliest].Order
	}
	return o
}

// FirstStep turns an order for the pilot into the command that it would begin with, or into why there is none.
func (r *Run) FirstStep(o Order) Order {
	trial, stop := r.pilot, o.stop
	if o.overrule && !trial.Overrule(r.v, r.refused) {
		return r.whole(r.refused.Risk)
	}
	if o.walk != (auto.Walk{}) {
		trial.Start(o.walk)
	}
	if trial.Walking() {
		var c view.Command
		if c, stop = trial.Next(r.v); stop.Reason == auto.Going {
			return r.whole(c)
		}
	}
	if stop.Reason != auto.Going {
		return refusal(cmp.Or(words.Stop(r.v, stop).Text, words.AlreadyThere))
	}
	return o
}

// caution returns the question to ask before a whole command, or nil.
func (r *Run) caution(o Order) *Question {
	dialogue, ask := words.Caution(r.v, o.Command, &o.Preview)
	if !ask {
		return nil
	}
	r.refused = auto.Stop{}
	return &Question{Dialogue: dialogue, Yes: func() Reply { return r.finish(r.take(o.Command)) }, Unforeseen: o.Command.Verb != view.Abandon}
}
