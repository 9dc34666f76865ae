package settings

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	byteOrderMark = "\ufeff"
	// longestName is the most parts that any setting's name has: keys.explore.
	longestName = 2
)

// document is TOML text, and where each thing is in it.
type document struct {
	text    string
	entries []entry
	tables  []table
}

// entry is one `name = value`. Its offsets are into the document's text.
type entry struct {
	name              []string // with its table's
	values            []string // one, unless it is a list
	list              bool
	comments          []string // those inside a list
	start, value, end int
	inline            bool // it is between braces
}

// table is a header, or a pair of braces.
type table struct {
	name   []string
	open   int // the end of the header's name, or just after the brace
	inline bool
}

// scan finds the entries of some text, in time and memory that are linear in its length.
func scan(text string) (*document, error) {
	d := &document{text: text}
	// The parser's copy keeps every offset. TOML has only true and false, but people write True and FALSE.
	source := regexp.MustCompile(`(?i)=[ \t]*(true|false)\b`).ReplaceAllStringFunc(text, strings.ToLower)
	if rest, marked := strings.CutPrefix(source, byteOrderMark); marked {
		source = strings.Repeat(" ", len(byteOrderMark)) + rest
	}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset([]byte(source))
	var within []string
	for parser.NextExpression() {
		var err error
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			err = d.addEntry(node, within, false)
		case unstable.Table:
			var end int
			within, end, err = d.nameOf(node, nil)
			d.tables = append(d.tables, table{name: within, open: end})
		case unstable.ArrayTable:
			err = d.mistake(int(node.Child().Raw.Offset), errors.New("a table's name goes in single brackets: [keys]"))
		default:
		}
		if err != nil {
			return nil, err
		}
	}
	if bad, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		at := int(parser.Range(bad.Highlight).Offset)
		if r, size := utf8.DecodeRuneInString(text[at:]); size > 1 { // The parser would name only its first byte.
			return nil, d.mistake(at, fmt.Errorf("%#U cannot go here: use plain spaces, and plain quotes around text", r))
		}
		return nil, d.mistake(at, bad)
	}
	return d, parser.Error()
}

// nameOf returns a node's whole name, and where that ends.
func (d *document) nameOf(node *unstable.Node, within []string) (name []string, end int, err error) {
	name = slices.Clone(within)
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		name, end = append(name, string(part.Data)), int(part.Raw.Offset+part.Raw.Length)
		if len(name) > longestName {
			return nil, 0, d.mistake(end, fmt.Errorf("%s has too many parts: the longest names are like keys.explore", quote(strings.Join(name, "."))))
		}
	}
	return name, end, nil
}

func (d *document) addEntry(node *unstable.Node, within []string, inline bool) error {
	name, nameEnd, err := d.nameOf(node, within)
	if err != nil {
		return err
	}
	value := node.Value()
	e := entry{
		name: name, list: value.Kind == unstable.Array, inline: inline,
		start: int(node.Raw.Offset), value: d.skip(nameEnd, " \t="), end: int(node.Raw.Offset + node.Raw.Length),
	}
	if value.Kind == unstable.InlineTable {
		d.tables = append(d.tables, table{name: name, open: e.value + len("{"), inline: true})
		for inner := value.Child(); inner != nil && err == nil; inner = inner.Next() {
			if inner.Kind == unstable.KeyValue {
				err = d.addEntry(inner, name, true)
			}
		}
		return err
	}
	if err := e.read(value, true); err != nil {
		return d.mistake(e.start, err)
	}
	d.entries = append(d.entries, e)
	return nil
}

// read takes in a node of the entry's value.
func (e *entry) read(node *unstable.Node, outermost bool) error {
	text := string(node.Data)
	switch node.Kind {
	case unstable.Array, unstable.InlineTable:
		if !outermost {
			return errors.New("a list cannot hold a list or a table")
		}
	case unstable.Comment:
		e.comments = append(e.comments, strings.TrimRight(text, "\r"))
	case unstable.Integer, unstable.Float: // 0x10, 1_0 and 50.0 are whole numbers
		if n, err := strconv.ParseInt(strings.TrimSuffix(text, ".0"), 0, 0); err == nil {
			text = strconv.FormatInt(n, 10)
		}
		fallthrough
	default:
		e.values = append(e.values, text)
	}
	for inner := node.Child(); inner != nil; inner = inner.Next() {
		if err := e.read(inner, false); err != nil {
			return err
		}
	}
	return nil
}

// skip returns the first offset, from one on, that has none of some characters.
func (d *document) skip(from int, characters string) int {
	return len(d.text) - len(strings.TrimLeft(d.text[from:], characters))
}

func (d *document) line(offset int) int { return 1 + strings.Count(d.text[:offset], "\n") }

func (d *document) mistake(offset int, err error) error {
	return fmt.Errorf("line %d: %w", d.line(offset), err)
}

func quote(text string) string { return strconv.Quote(shorten(text)) }

// shorten cuts text that is longer than any name or value, so that a message can show it.
func shorten(text string) string {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
}
