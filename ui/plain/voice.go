package plain

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"knell/ui/words"
)

// problem is why a line cannot be acted on, worded for the player. The empty
// problem is none.
type problem string

func problemf(format string, args ...any) problem { return problem(fmt.Sprintf(format, args...)) }

// voice gathers an answer, and writes it in one piece: a screen reader may cut
// its speech short when more text arrives.
type voice struct {
	out          io.Writer
	answer, last []string
	notation     *regexp.Regexp
}

func newVoice(out io.Writer) voice {
	return voice{out: out, notation: regexp.MustCompile(`\d[-/]\d|\(x\d+\)`)}
}

// spell writes out what a screen reader would take for a date, a sum or a letter.
func spell(notation string) string {
	if times, ok := strings.CutPrefix(notation, "(x"); ok {
		return "(" + strings.TrimSuffix(times, ")") + " times)"
	}
	return strings.NewReplacer("-", " to ", "/", " of ").Replace(notation)
}

// say adds a line made of the sentences that are not empty, if any.
func (v *voice) say(sentences ...string) {
	v.quote(v.notation.ReplaceAllStringFunc(strings.Join(sentences, " "), spell))
}

func (v *voice) sayf(format string, args ...any) { v.say(fmt.Sprintf(format, args...)) }

// quote adds a line that is not the game's own prose, made harmless.
func (v *voice) quote(text string) {
	fields := strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || !unicode.IsGraphic(c) })
	if len(fields) > 0 {
		v.answer = append(v.answer, strings.Join(fields, " "))
	}
}

// list says each line, or else that there are none.
func (v *voice) list(lines []string, none string) {
	if len(lines) == 0 {
		v.say(none)
	}
	for _, l := range lines {
		v.say(l)
	}
}

// dialogue says a question or a notice. It may hold a date or a path, so nothing is spelt out.
func (v *voice) dialogue(d words.Dialogue) {
	title := d.Title + onlyIf(!strings.HasSuffix(d.Title, "?"), ".")
	for _, paragraph := range d.Text {
		v.quote(title + " " + paragraph.String())
		title = ""
	}
}

func (v *voice) describe(entry words.Entry) {
	heading := sentence(entry.Title)
	for _, paragraph := range entry.Body {
		v.say(heading, paragraph.String())
		heading = ""
	}
	v.say(heading)
}

func (v *voice) flush() error {
	if len(v.answer) == 0 {
		return nil
	}
	v.last, v.answer = v.answer, nil
	_, err := io.WriteString(v.out, strings.Join(v.last, "\n")+"\n")
	return err
}

// sentence joins the clauses that are not empty with commas.
func sentence(clauses ...string) string {
	var kept []string
	for _, clause := range clauses {
		if clause != "" {
			kept = append(kept, clause)
		}
	}
	if len(kept) == 0 {
		return ""
	}
	return words.Capital(strings.Join(kept, ", ")) + "."
}

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// grouping gathers directions under what lies that way, so that each is said once.
type grouping struct {
	headings []string
	members  [][]string
}

func (g *grouping) add(heading, member string) {
	i := slices.Index(g.headings, heading)
	if i < 0 {
		i, g.headings, g.members = len(g.headings), append(g.headings, heading), append(g.members, nil)
	}
	g.members[i] = append(g.members[i], member)
}

func (g *grouping) lines() (lines []string) {
	for i, heading := range g.headings {
		lines = append(lines, sentence(heading+": "+strings.Join(g.members[i], ", ")))
	}
	return lines
}

// roll is a heading and its entries as one sentence, or nothing if there are none.
func roll(heading string, entries []string) string {
	return onlyIf(len(entries) > 0, heading+" "+strings.Join(entries, "; ")+".")
}
func (s *session) again() { s.answer = slices.Clone(s.last) }
