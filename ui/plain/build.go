package plain

import (
	"fmt"
	"slices"
	"strings"

	"knell/game/view"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/words"
)

func (s *session) character() {
	for _, entry := range words.Build(s.v) {
		s.describe(entry)
	}
}

func (s *session) choose(p phrase) problem {
	if len(s.v.Offers) == 0 {
		return "Nothing is on offer here. Stand on a workbench or a casket."
	}
	return ordering(keys.PickUp)(s, p)
}

func (s *session) exchange(p phrase) problem { return s.pursue(s.game.Exchange(), p) }

// readCards describes the featured options, and names the rest.
func (s *session) readCards(prompt *control.Prompt) {
	var lesser []string
	for i := range prompt.Options {
		switch o := &prompt.Options[i]; {
		case i < prompt.Featured:
			s.readCard(o)
		case o.Offer != nil:
			lesser = append(lesser, optionLine(o))
		}
	}
	s.say(onlyIf(len(lesser) > 0, "Or:"), strings.Join(lesser, " "))
	s.say(onlyIf(len(s.v.Offers) > 0, "Type choose and a letter, or preview choose and a letter to hear of one."))
}

func (s *session) readCard(o *control.Option) {
	title := o.Note + ": " + o.Label
	if o.Offer != nil {
		title = strings.ToUpper(string(o.Key)) + ": " + o.Label
	}
	var body words.Text
	for _, paragraph := range o.Card.Body {
		body = body.Join(paragraph)
	}
	s.say(sentence(title), body.String(), onlyIf(o.Offer != nil, o.Refusal.String()))
}

// chooseOffer takes only an offer's letter, since names share their words and a choice is for good.
func (s *session) chooseOffer(prompt *control.Prompt, p phrase) problem {
	if len(p.args) == 0 {
		s.readCards(prompt)
		return ""
	}
	i := slices.IndexFunc(prompt.Options, func(o control.Option) bool { return string(o.Key) == p.args[0] })
	switch {
	case i < 0:
		return problemf("No offer has the letter %q. Type choose to hear them.", p.args[0])
	case s.previewing:
		s.readCard(&prompt.Options[i])
		return ""
	default:
		return s.pursue(prompt.Options[i].Order, phrase{p.verb, p.args[1:]})
	}
}

func (s *session) followerThing(m *view.Monster) thing {
	return thing{s.handle(monsters, int(m.ID)), "your " + m.Kind.Name, m.At}
}

// company says how each follower in sight stands.
func (s *session) company() string {
	var followers []string
	for i := range s.v.Followers {
		m := &s.v.Followers[i]
		clauses := []string{s.followerThing(m).label(), s.where(m.At), fmt.Sprintf("%d health", m.Health), s.intent(m)}
		followers = append(followers, strings.TrimSuffix(strings.Join(clauses, ", "), ", "))
	}
	return roll("Followers:", followers)
}
