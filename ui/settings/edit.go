package settings

import (
	"regexp"
	"slices"
	"strings"
)

// find returns the first entry with a name, however it is spelled, or nil.
func (d *document) find(name []string) *entry {
	if i := slices.IndexFunc(d.entries, func(e entry) bool { return sameName(e.name, name) }); i >= 0 {
		return &d.entries[i]
	}
	return nil
}

// with returns the text with a value, which is TOML, given to a name. An empty value removes the name.
func (d *document) with(name []string, value string) string {
	e := d.find(name)
	switch {
	case e == nil && value == "":
		return d.text
	case e == nil && len(name) == 1:
		return d.addAtTop(name[0] + " = " + value)
	case e == nil:
		return d.addToTable(name[0], name[1]+" = "+value)
	}
	// These were among the old values, and now go before the entry.
	comments := strings.Join(append(slices.Clone(e.comments), ""), d.newline())
	if value != "" {
		return d.splice(e.start, e.end, comments+d.text[e.start:e.value]+value)
	}
	start, end := e.start, d.skip(e.end, " \t")
	if e.inline {
		return d.text[:start] + comments + withoutComma(d.text[end:])
	}
	if end == d.lineEnd(end) {
		start, end = d.lineStart(start), d.nextLine(end)
	}
	return d.splice(start, end, comments)
}

// withoutComma drops the comma that comes next between braces, which may be on a later line.
func withoutComma(text string) string {
	return regexp.MustCompile(`^(?:, *|((?:\s|#.*\n)*),)`).ReplaceAllString(text, "$1")
}

// addAtTop puts a line after the last that is in no table.
func (d *document) addAtTop(line string) string {
	header := slices.IndexFunc(d.tables, func(t table) bool { return !t.inline })
	if header < 0 {
		return d.insertLine(len(d.text), line)
	}
	for _, e := range slices.Backward(d.entries) {
		if len(e.name) == 1 {
			return d.insertLine(d.nextLine(e.end), line)
		}
	}
	// The comments just above a header belong to it.
	at := d.lineStart(d.tables[header].open)
	for at > d.lineStart(0) && strings.HasPrefix(d.text[d.skip(d.lineStart(at-1), " \t"):], "#") {
		at = d.lineStart(at - 1)
	}
	return d.insertLine(at, line)
}

// addToTable adds an entry to a table, in whichever of TOML's three ways that is written.
func (d *document) addToTable(name, text string) string {
	last := -1
	for _, e := range d.entries {
		if len(e.name) > 1 && sameName(e.name[:1], []string{name}) {
			last = e.end
		}
	}
	i := slices.IndexFunc(d.tables, func(t table) bool { return sameName(t.name, []string{name}) })
	switch {
	case i < 0 && last < 0:
		return d.insertLine(len(d.text), d.newline()+"["+name+"]"+d.newline()+text)
	case i < 0:
		return d.insertLine(d.nextLine(last), name+"."+text)
	case !d.tables[i].inline:
		return d.insertLine(d.nextLine(max(last, d.tables[i].open)), text)
	case last < 0:
		return d.splice(d.tables[i].open, d.tables[i].open, text)
	}
	return d.splice(last, last, ", "+text)
}

func (d *document) insertLine(at int, line string) string {
	if at > d.lineStart(at) { // It is the end of a last line that has no line end.
		return d.splice(at, at, d.newline()+line)
	}
	return d.splice(at, at, line+d.newline())
}

func (d *document) splice(start, end int, text string) string {
	return d.text[:start] + text + d.text[end:]
}

func (d *document) newline() string {
	if strings.Contains(d.text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

func (d *document) lineStart(offset int) int {
	start := strings.LastIndexByte(d.text[:offset], '\n') + 1
	if start == 0 && strings.HasPrefix(d.text, byteOrderMark) {
		return len(byteOrderMark)
	}
	return start
}

func (d *document) lineEnd(offset int) int {
	return len(strings.TrimRight(d.text[offset:d.nextLine(offset)], "\r\n")) + offset
}

func (d *document) nextLine(offset int) int {
	_, rest, _ := strings.Cut(d.text[offset:], "\n")
	return len(d.text) - len(rest)
}
