package words

import (
	"cmp"
	"slices"
	"strings"

	"knell/game/content"
	"knell/game/view"
)

// chain is a run of answers. However many there are, it is one sentence: what
// set off what, and then what became of each creature.
type chain struct {
	causes  []cause
	results results
	flawed  bool
	outward bool // some answer was not on the hero alone
}

// cause is a cue, or an answer that raised one, with the answers that it set off.
type cause struct {
	name    string
	answers []string
}

// answers words the chain that begins at event i, and adds its events to told.
func answers(events []view.Event, i int, told []int) (Phrase, []int) {
	var c chain
	answer := &events[i]
	for j := i; j < len(events) && !endsChain(&events[j], answer.Move); j++ {
		switch e := &events[j]; {
		case slices.Contains(told, j):
		case e.Kind == view.Answered && e.Move != nil:
			answer, told = e, append(told, j)
			c.link(e)
		case answer.Move != nil && c.results.take(e, answer):
			told = append(told, j)
		}
	}
	return c.phrase(), told
}

// endsChain reports whether an event is the start of something that the last answer did not do.
func endsChain(e *view.Event, answer *view.Move) bool {
	switch e.Kind {
	case view.Landed:
		return e.Move != answer || answer != nil && answer.Windup > 0
	case view.WoundUp:
		return e.Move != answer
	default:
		return e.Kind == view.Tolled || e.Kind == view.Arrived
	}
}

func (c *chain) link(e *view.Event) {
	name := cmp.Or(heroCues[e.Move.On].noun, "something")
	if e.After != nil {
		name = answerName(e.After)
	}
	i := slices.IndexFunc(c.causes, func(other cause) bool { return other.name == name })
	if i < 0 {
		i, c.causes = len(c.causes), append(c.causes, cause{name: name})
	}
	c.causes[i].answers = appendNew(c.causes[i].answers, answerName(e.Move))
	c.outward = c.outward || e.Move.Shape != view.Self
	if id, ok := content.FindInscription(e.Move.ID); ok && id.Inscription().Flaw {
		c.flawed = true
	}
	c.results.takeGround(e)
}

func (c *chain) phrase() Phrase {
	results := c.results.clauses()
	if len(results) == 0 && !c.outward { // It only kept up a condition of the hero's.
		return Phrase{}
	}
	text := c.lineage()
	if len(results) > 0 {
		text += ": " + strings.Join(results, "; ")
	}
	if c.flawed {
		return Warning.Say(sentence(text))
	}
	return Good.Say(sentence(text))
}

// lineage says what set off what: "your dodge sets off brand, and brand sets off spark and needle".
func (c *chain) lineage() string {
	const fewAnswers, fewCauses = 3, 3
	var clauses []string
	rest := 0
	for i, cause := range c.causes {
		if i < fewCauses {
			clauses = append(clauses, agree(cause.name, "sets off")+" "+Some(cause.answers, fewAnswers))
		} else {
			rest += len(cause.answers)
		}
	}
	if rest > 0 {
		clauses = append(clauses, agree(Count(rest, "more answer"), "follows"))
	}
	return join(clauses, ", and ")
}
