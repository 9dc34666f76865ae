package sim

import (
	"fmt"
	"slices"

	"knell/game"
	"knell/game/bot"
	"knell/game/view"
)

// A game is stuck after so many commands on one floor, or refusals in a row.
const (
	mostCommands = 4000
	mostRefusals = 20
)

// record is what happened in one game.
type record struct {
	game.Setup
	outcome      view.Outcome
	cause        string
	region       string
	depth, turns int
	stuck        bool
	crash        string // the panic, or the invariant that was broken

	kills, trapKills, ambushes int
	fightTurns                 int
	edits                      Counts
	marks                      [view.Marks]int
	uses                       Counts
	seen                       map[*view.Kind]bool
	choices                    int
	parts                      []string
	family                     view.Family
	pieces                     []string
}

// play plays one game to its end. A panic is recorded as a crash.
func play(setup game.Setup, player bot.Bot, check bool) (r *record) {
	r = &record{Setup: setup, uses: Counts{}, edits: Counts{}, seen: map[*view.Kind]bool{}}
	defer func() {
		if panicked := recover(); panicked != nil {
			r.crash = fmt.Sprint(panicked)
		}
	}()
	g, err := game.New(setup)
	for commands, refusals := 0, 0; err == nil; commands++ {
		v := g.View()
		if v.Depth != r.depth {
			commands = 0
		}
		if r.see(v); v.Outcome != view.Playing {
			r.pieces, r.parts, r.family = g.Pieces(), parts(&v.Hero), leader(&v.Hero)
			return r
		}
		if r.stuck = commands > mostCommands || refusals > mostRefusals; r.stuck {
			return r
		}
		command, fighting := player.Next(g), slices.ContainsFunc(v.Monsters, func(m view.Monster) bool { return m.Mind != view.Asleep })
		events := g.Step(command)
		if refusals++; len(events) == 0 || events[0].Kind != view.Refused {
			refusals = 0
			r.count(command, fighting)
		}
		if r.hear(events); check {
			err = g.Check()
		}
	}
	r.crash = err.Error()
	return r
}

func (r *record) see(v *view.View) {
	r.outcome, r.cause, r.region, r.depth, r.turns = v.Outcome, v.Cause, v.Region.ID, v.Depth, v.Turn
	for i := range v.Monsters {
		r.seen[&v.Monsters[i].Kind.Kind] = true
	}
	for i := range v.Followers {
		r.seen[&v.Followers[i].Kind.Kind] = true
	}
	for _, relic := range v.Hero.Relics {
		r.seen[&relic.Kind] = true
	}
	for i := range v.Items {
		if v.Visible.Has(v.Items[i].At) {
			r.seen[&v.Items[i].Kind.Kind] = true
		}
	}
}

func (r *record) count(command view.Command, fighting bool) {
	if fighting {
		r.fightTurns++
	}
	if command.Verb == view.Edit {
		r.edits[command.Edit.String()]++
	}
}

func (r *record) hear(events []view.Event) {
	for i := range events {
		switch e := &events[i]; e.Kind {
		case view.Spotted, view.Triggered, view.Laid:
			r.seen[e.Who.Kind], r.seen[e.Whom.Kind] = true, true
		case view.Identified, view.PickedUp:
			r.seen[&e.Item.Kind.Kind] = true
		case view.Clamoured:
			r.marks[e.Amount]++
		case view.Chose, view.Vanished:
			r.choices++
		case view.Ambushed:
			r.ambushes++
		case view.Killed:
			r.countKill(e)
		case view.Used, view.Flew:
			if e.Item.Count > 0 {
				r.uses[useName(e.Item)]++
			}
		default:
		}
	}
}

func useName(item view.Item) string {
	if !item.Known {
		return "untried-" + string(item.Kind.Class)
	}
	return item.Kind.ID
}

func (r *record) countKill(e *view.Event) {
	if e.Whom.Hero || e.Whom.Follower {
		return
	}
	if r.kills++; e.Who.Kind != nil && e.Who.Kind.Render.Layer == view.TrapLayer {
		r.trapKills++
	}
}
