package words

import (
	"cmp"
	"slices"
	"strconv"

	"knell/game/content"
	"knell/game/view"
)

// blows words the harm of event i together with the like blows after it and the
// death that it causes, and adds those to told.
func blows(events []view.Event, i int, told []int) (Phrase, []int) {
	sum, doers, times, fatal := events[i], 1, 1, false
	latest := true // no other harm has come to the victim since
	for j := i + 1; j < len(events) && !fatal; j++ {
		e := &events[j]
		if slices.Contains(told, j) || e.Whom.ID != sum.Whom.ID || e.Whom.Hero != sum.Whom.Hero {
			continue
		}
		alike := e.Who.Kind == sum.Who.Kind && e.Who.Hero == sum.Who.Hero && e.Who.Follower == sum.Who.Follower && e.Cause == sum.Cause
		switch {
		case e.Kind == view.Killed && alike && latest && !e.Whom.Hero:
			told, fatal = append(told, j), true
		case e.Kind == sum.Kind && alike && e.Move == sum.Move:
			told, times, sum.Amount = append(told, j), times+1, sum.Amount+e.Amount
			if !slices.ContainsFunc(events[i:j], func(o view.Event) bool { return o.Kind == e.Kind && o.Who.ID == e.Who.ID }) {
				doers++
			}
			latest = true
		case e.Kind == view.Harmed || e.Kind == view.Ambushed:
			latest = false
		}
	}
	return harm(&sum, doers, times, fatal), told
}

func harm(e *view.Event, doers, times int, fatal bool) Phrase {
	e = posthumous(e)
	verb, victim := "hits", name(e.Whom)
	if e.Move != nil {
		verb = cmp.Or(e.Move.Verb, verb)
	}
	switch {
	case e.Kind == view.Ambushed && e.Whom.Kind != nil:
		victim = "the unaware " + The(e.Whom.Kind.Name)[len("the "):]
	case e.Who.Hero && e.Whom.Hero:
		victim = "yourself"
	case e.Who.ID != 0 && e.Who.ID == e.Whom.ID:
		victim = "itself"
	}
	var text string
	switch t, isTerrain := terrainByID(e.Cause); {
	case isTerrain && t.Pit():
		text = "the fall hurts " + name(e.Whom)
	case e.Cause == view.Collision:
		text = "the collision hurts " + name(e.Whom)
	case isTerrain && e.Move == nil:
		text = does(e.Whom, "hits") + " " + Cause(e.Cause)
	case e.Cause != "" && e.Who.Kind == nil && !e.Who.Hero:
		text = Cause(e.Cause) + " hurts " + victim
	case doers > 1 && e.Who.Kind != nil:
		text = group(e.Who, doers) + " " + bare(verb) + " " + victim
	case times > 1:
		text = strikes(e, verb) + " " + victim + " " + howOften(times)
	default:
		text = strikes(e, verb) + " " + victim
	}
	text = Capital(text) + " for " + strconv.Itoa(e.Amount)
	switch {
	case fatal:
		return death(e.Whom).Say(text + ", killing it.")
	case e.Whom.Hero:
		return Bad.Say(text + ".")
	default:
		return Plain.Say(text + ".")
	}
}

// posthumous gives a dead monster's last act its doer, whom the rules no longer know. Its marks name it, as on the timeline.
func posthumous(e *view.Event) *view.Event {
	if e.Who.Kind != nil || e.Who.Hero || e.Move == nil || e.Move.On != view.OnDeath {
		return e
	}
	named := *e
	named.Who.Kind, _ = content.FindKind(e.Move.Of)
	return &named
}

// strikes puts the doer of some harm before its verb. What the hero throws, sings or wears acts for itself.
func strikes(e *view.Event, verb string) string {
	if !e.Who.Hero || e.Move == nil {
		return does(e.Who, verb)
	}
	id, ofItem := content.FindItem(e.Move.Of)
	switch kind := id.Kind(); {
	case e.Move.Of == "" && e.Move.Shape == view.Blast:
		return "your " + e.Move.Name + " " + verb
	case !ofItem, kind.Class == view.Launcher, kind.Class == view.Weapon && e.Move.On == "":
		return does(e.Who, verb)
	case kind.Class == view.Tonic: // which may be untried still
		return "your tonic " + verb
	default:
		return "your " + agree(kind.Name, verb)
	}
}
