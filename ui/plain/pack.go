package plain

import (
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/control"
	"knell/ui/keys"
	"knell/ui/words"
)

// optionLine has a colon after the letter, or a screen reader says "a sword".
func optionLine(o *control.Option) string {
	return strings.ToUpper(string(o.Key)) + ": " + strings.TrimSuffix(o.Label+", "+o.Note, ", ") + "."
}

func packLines(items []control.Option) (lines []string) {
	for i := range items {
		lines = append(lines, optionLine(&items[i]))
	}
	return lines
}

func (s *session) carried() []control.Option { return control.Pack(&s.v.Hero, s.Keys) }

func itemsCalled(items []control.Option, name []string) []control.Option {
	return slices.DeleteFunc(slices.Clone(items), func(o control.Option) bool { return !calls(name, o.Item.Kind.Name+" "+o.Label) })
}

// item reads the letter or the name of one of some items from the start of args, and returns the rest.
func (s *session) item(items []control.Option, args []string) (item *control.Option, rest []string, trouble problem) {
	if len(args) == 0 {
		return nil, nil, ""
	}
	if len(args) > 1 && (args[0] == "a" || args[0] == "an") && len(args[1]) > 1 && len(itemsCalled(items, args[1:2])) > 0 {
		args = args[1:]
	}
	if i := slices.IndexFunc(items, func(o control.Option) bool { return string(o.Key) == args[0] }); i >= 0 {
		return &items[i], args[1:], ""
	}
	for n := len(args); n > 0; n-- {
		switch fits := itemsCalled(items, args[:n]); {
		case len(fits) == 1:
			return &fits[0], args[n:], ""
		case len(fits) > 1:
			return nil, nil, problem("More than one item fits. " + strings.Join(packLines(fits), " "))
		}
	}
	var names []string
	for i := range items {
		names = append(names, strings.Fields(items[i].Item.Kind.Name)...)
	}
	return nil, nil, problemf("You carry no %q. %s", args[0], suggest(args[0], names, "Type pack for a list."))
}

func (s *session) pack(p phrase) problem {
	items := s.carried()
	if len(p.args) > 0 {
		item, _, trouble := s.item(items, p.args)
		if item != nil {
			s.describe(words.DescribeItemFor(item.Item, &s.v.Hero))
		}
		return trouble
	}
	s.list(packLines(items), words.EmptyPack)
	s.say(sentence(words.Count(view.PackSize-len(items), "slot")+" free", onlyIf(s.v.Hero.Keys > 0, words.Count(s.v.Hero.Keys, "key"))))
	return ""
}

func (s *session) take(p phrase) problem {
	if len(p.args) > 0 {
		at, trouble := s.place(p.args)
		if trouble != "" {
			return trouble
		}
		if at != s.v.Hero.At && (s.v.TrapAt(at) == nil || grid.Distance(at, s.v.Hero.At) > 1) {
			return problemf("It is %s. Type go %s first.", s.where(at), strings.Join(p.args, " "))
		}
	}
	return ordering(keys.PickUp)(s, phrase{})
}

// misuse keeps a particular verb from doing something else: "wield sword" must
// not put the sword away.
func misuse(verb string, item view.Item) problem {
	class, name := item.Kind.Class, words.The(item.Kind.Name)
	switch {
	case verb == "use" || len(verb) == 1, verb == "play" && class == view.Tool, verb == "remove" && class.Gear() && item.InUse, verb == "reload" && class == view.Launcher && !item.InUse:
		return ""
	case verb != words.UseVerb(class):
		return problemf("You cannot %s %s.", verb, name)
	case class.Gear() && item.InUse:
		return problemf("You already %s %s.", verb, name)
	default:
		return ""
	}
}
