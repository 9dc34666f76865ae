package control

import (
	"iter"
	"reflect"
	"slices"

	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/words"
)

// Game is a run as its Host keeps it.
type Game interface {
	View() *view.View
	Preview(view.Command) view.Preview
	Step(view.Command) []view.Event

	// Past yields every turn so far, from the opening on. Each is good only until the next.
	Past() iter.Seq[PastTurn]
	// Notes returns what KeepNotes was last given, before the run was resumed too.
	Notes() Notes
	KeepNotes(Notes)

	Standing() Standing
	// Notices returns what the player should be told of their files, once.
	Notices() []string
	// Lesson is what a tutorial has to say now, in manual.Markup.
	Lesson() string
}

// PastTurn is a command, the view after it and its events.
type PastTurn struct {
	Command view.Command
	View    *view.View
	Events  []view.Event
	// Told, if it is not nil, stands in for events that an older build kept only as sentences.
	Told words.Text
}

// Notes is all that a Run remembers which its turns do not tell.
type Notes struct {
	Pilot  auto.Notes `json:"pilot,omitzero"`
	Target view.ID    `json:"target,omitzero"` // the last monster aimed at
}

// Standing is how a run stands with its Host.
type Standing struct {
	Alert    string // why it is not being saved
	Verdict  string // what became of its record, once it is over
	Recorded bool
	Resumed  bool
	Tutorial bool
}

// Run is one game, and all that its player knows of it.
type Run struct {
	config *Config
	game   Game
	v      *view.View

	Log     Log
	History History

	pilot   auto.Pilot
	walk    Walk
	refused auto.Stop // the last, for as long as it can be overruled
	lookout lookout
	target  view.ID
	kept    Notes
	boss    string     // the kind that was last pointed out
	stoodAt grid.Point // when what is underfoot was last mentioned
}

// View returns what the hero knows. It is good until the next turn.
func (r *Run) View() *view.View { return r.v }

// Playing reports whether the run is not yet over.
func (r *Run) Playing() bool { return r.v.Outcome == view.Playing }

// Standing returns how the run stands with its Host.
func (r *Run) Standing() Standing { return r.game.Standing() }

// Lesson is what a tutorial has to say now, in manual.Markup.
func (r *Run) Lesson() string { return r.game.Lesson() }

// Remark adds to the Log's remarks, and returns the Reply that says so.
func (r *Run) Remark(text words.Text) Reply { return r.remark(Reply{}, text) }

func (r *Run) remark(reply Reply, text words.Text) Reply {
	r.Log.Remark(r.v.Turn, text)
	reply.Remark = reply.Remark.Join(text)
	return reply
}

// open goes through the run's past just as it would have at the time, so that a resumed run knows all that it knew.
func (r *Run) open() Reply {
	var turn Turn
	var before *view.View
	depth, last := r.game.View().Depth, r.game.View().Turn
	for past := range r.game.Past() {
		turn = Turn{Events: past.Events}
		if past.View.Depth == depth { // The pilot forgets all on the stairs.
			r.pilot.Notice(past.View, past.Events)
		}
		if past.Told == nil {
			r.observe(past.View, &turn)
		} else {
			turn.Text = past.Told
			r.Log.Add(past.View.Turn, past.Told)
		}
		if before != nil {
			r.History.add(momentBefore(before, past.Command), turn.Text)
		}
		if past.View.Turn >= last-historyLength {
			before = past.View.Clone()
		}
	}
	r.v, r.kept = r.game.View(), r.game.Notes()
	r.pilot.Notice(r.v, nil)
	r.pilot.Restore(r.kept.Pilot)
	r.target = r.kept.Target
	reply := Reply{Began: r}
	if !r.Standing().Resumed {
		reply.Turn = &Turn{Events: turn.Events, Text: turn.Text, Arrived: true}
	}
	return r.finish(reply)
}

// take has the rules carry out a command.
func (r *Run) take(c view.Command) Reply {
	v := r.v
	turn := Turn{Command: c, From: v.Hero.At}
	if c.Verb == view.Step && v.MonsterAt(c.At) == nil {
		turn.Opens = v.Map.Terrain(c.At).Solid()
		turn.Moves = !turn.Opens
	}
	moment, then, aimedAt := momentBefore(v, c), v.Now, r.target
	if m := v.MonsterAt(c.At); m != nil {
		aimedAt = m.ID
	}
	if turn.Events = r.game.Step(c); len(turn.Events) > 0 && turn.Events[0].Kind == view.Refused {
		refusal := turn.Events[0].Refusal
		return r.remark(Reply{Refusal: refusal}, words.Faint.Text(words.WhyNot(v, c, refusal)))
	}
	r.v, r.target, r.refused = r.game.View(), aimedAt, auto.Stop{}
	r.pilot.Notice(r.v, turn.Events)
	r.observe(r.v, &turn)
	r.History.add(moment, turn.Text)
	turn.Deed, turn.Ticks = moment.Deed, r.v.Now-then
	if c.Edit == view.HoldEdit && r.Playing() {
		return r.remark(Reply{Turn: &turn}, r.config.Invite.Held())
	}
	return Reply{Turn: &turn}
}

// observe narrates a turn, given the view after it.
func (r *Run) observe(v *view.View, turn *Turn) {
	turn.Text = r.Log.Narrate(v, turn.Events)
	turn.Arrived = happened(turn.Events, view.Arrived)
	turn.Danger = r.lookout.newDanger(v, turn.Events) || v.Outcome != view.Playing
	mention := func(text words.Text) {
		r.Log.Add(v.Turn, text)
		turn.Text = turn.Text.Join(text)
	}
	for i := range v.Monsters {
		if kind := v.Monsters[i].Kind; kind.Traits.Has(view.Sealing) && r.boss != kind.ID {
			r.boss = kind.ID
			mention(r.config.Invite.Boss(kind))
		}
	}
	if happened(turn.Events, view.Unsealed) && v.RelicsWait() {
		mention(r.config.Invite.Relics())
	}
}

func happened(events []view.Event, kind view.EventKind) bool {
	return slices.ContainsFunc(events, func(e view.Event) bool { return e.Kind == kind })
}

// finish ends any call that may have changed what the run knows.
func (r *Run) finish(reply Reply) Reply {
	if !r.Walking() && r.Playing() && r.stoodAt != r.v.Hero.At {
		r.stoodAt, reply = r.v.Hero.At, r.remark(reply, r.config.Invite.Underfoot(r.v))
		if (reply.Turn != nil || reply.Walk != nil) && reply.Question == nil {
			reply.Prompt = r.arrivalPrompt()
		}
	}
	if notes := (Notes{r.pilot.Notes(), r.target}); !reflect.DeepEqual(notes, r.kept) {
		r.kept = notes
		r.game.KeepNotes(notes)
	}
	if notices := r.game.Notices(); len(notices) > 0 {
		reply.Notice = notice(words.AboutSave(notices...)).Notice
	}
	return reply
}
