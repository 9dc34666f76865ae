package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"knell/game/view"
)

// Capital puts the first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

func sentence(s string) string {
	if s == "" {
		return s
	}
	return Capital(s) + "."
}

// proper reports whether a name is that of one of a kind.
func proper(name string) bool { return Capital(name) == name }

// The puts the definite article before a name.
func The(name string) string {
	if strings.HasPrefix(strings.ToLower(name), "the ") {
		return "the" + name[len("the"):]
	}
	return "the " + name
}

// A puts the indefinite article before a name, unless there is only one such.
func A(name string) string {
	switch {
	case proper(name):
		return The(name)
	case strings.ContainsAny(name[:1], "aeiou") || strings.HasPrefix(name, "hour"):
		return "an " + name
	default:
		return "a " + name
	}
}

// plural inflects the head of a noun phrase: "tonics of haste".
func plural(name string) string {
	if head, tail, ok := strings.Cut(name, " of "); ok {
		return plural(head) + " of " + tail
	}
	for _, ending := range [...][2]string{
		{"echo", "echoes"}, {"ife", "ives"}, {"man", "men"}, {"ouse", "ice"}, {"thief", "thieves"}, {"ss", "sses"}, {"s", "s"},
		{"ch", "ches"}, {"sh", "shes"}, {"x", "xes"}, {"ey", "eys"}, {"ay", "ays"}, {"oy", "oys"}, {"y", "ies"},
	} {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return name + "s"
}

// Count words a number of things: "1 tick", "3 ticks".
func Count(n int, noun string) string {
	if n != 1 {
		noun = plural(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// bare turns "slashes at" into "slash at", to follow "you" or a plural.
func bare(verb string) string {
	first, rest, more := strings.Cut(verb, " ")
	for _, ending := range [...][2]string{
		{"is", "are"}, {"has", "have"}, {"sses", "ss"}, {"shes", "sh"}, {"ches", "ch"}, {"xes", "x"},
		{"zzes", "zz"}, {"oes", "o"}, {"ries", "ry"}, {"lies", "ly"}, {"fies", "fy"}, {"s", ""},
	} {
		if stem, ok := strings.CutSuffix(first, ending[0]); ok {
			first = stem + ending[1]
			break
		}
	}
	if more {
		return first + " " + rest
	}
	return first
}

// agree puts a noun before a verb, which is given in the singular: "rafters hit".
func agree(noun, verb string) string {
	if plural(noun) == noun {
		verb = bare(verb)
	}
	return noun + " " + verb
}

// List joins words as prose does: "a, b and c".
func List(items []string) string { return join(items, " and ") }

func join(items []string, last string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + last + items[len(items)-1]
}

// Span words a range: "3-5", or "4" if it is one number.
func Span(r view.Range) string {
	if r.Max <= r.Min {
		return strconv.Itoa(r.Min)
	}
	return strconv.Itoa(r.Min) + "-" + strconv.Itoa(r.Max)
}

func spanOf(r view.Range, noun string) string {
	if r.Max <= r.Min {
		return Count(r.Min, noun)
	}
	return Span(r) + " " + plural(noun)
}

// name is how a party to an event is called.
func name(who view.Who) string {
	switch {
	case who.Hero:
		return "you"
	case who.Follower && who.Kind != nil:
		return "your " + who.Kind.Name
	case who.Follower:
		return "your follower"
	case who.Kind != nil:
		return The(who.Kind.Name)
	default:
		return "something"
	}
}

func possessive(who view.Who) string {
	if who.Hero {
		return "your"
	}
	return name(who) + "'s"
}

// does puts a party before a verb, which is given in the third person.
func does(who view.Who, verb string) string {
	if who.Hero {
		verb = bare(verb)
	}
	return name(who) + " " + verb
}

// ItemName names a stack without an article: "dart", "5 darts".
func ItemName(item view.Item) string {
	if item.Kind == nil {
		return "something"
	}
	if item.Count > 1 {
		return Count(item.Count, item.Kind.Name)
	}
	if item.Title != nil {
		return item.Kind.Name + ` "` + item.Title.Name + `"`
	}
	return item.Kind.Name
}

// some words a number of things, with an article if it is one that needs it: "a dart", "5 darts", "caltrops".
func some(n int, noun string) string {
	switch {
	case n > 1:
		return Count(n, noun)
	case plural(noun) == noun:
		return noun
	default:
		return A(noun)
	}
}

// AnItem names a stack with an article, if it needs one: "a dart", "5 darts".
func AnItem(item view.Item) string {
	if item.Kind == nil || item.Title != nil {
		return theItem(item)
	}
	return some(item.Count, item.Kind.Name)
}

func theItem(item view.Item) string {
	if item.Kind == nil {
		return "something"
	}
	item.Count = 1
	return The(ItemName(item))
}

// Sentence words an error for the player.
func Sentence(err error) string { return sentence(err.Error()) }

// Some lists the first few items as List does, and counts the rest.
func Some(items []string, few int) string {
	if len(items) <= few+1 {
		return List(items)
	}
	return List(append(items[:few:few], strconv.Itoa(len(items)-few)+" more"))
}

func howOften(times int) string {
	switch times {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return Count(times, "time")
	}
}

// group is how some parties of one kind are called: "2 rats", "your 2 echoes".
func group(who view.Who, count int) string {
	switch {
	case count == 1 || who.Kind == nil:
		return name(who)
	case who.Follower:
		return "your " + Count(count, who.Kind.Name)
	default:
		return Count(count, who.Kind.Name)
	}
}
