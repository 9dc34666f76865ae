package term

// pen is a terminal's current style, held as the parameters that select it.
type pen struct {
	fg, bg ink
	attrs  uint8 // Bit n is set by "ESC [ n m".
}

// ink is the parameters of a colour, such as "38;5;220". The zero ink is the default colour.
type ink struct {
	text   [len("38;2;255;255;255")]byte
	length uint8
}

// apply takes one of tcell's style sequences, each of which resets the pen or sets one thing.
func (p *pen) apply(params []byte) {
	var colour ink
	colour.length = uint8(copy(colour.text[:], params))
	switch {
	case len(params) == 0:
		*p = pen{}
	case len(params) == 1:
		p.attrs |= 1 << (params[0] - '0')
	case params[0] == '3' || params[0] == '9':
		p.fg = colour
	default:
		p.bg = colour
	}
}

// marksBlanks reports whether a space shows more than its background.
func (p *pen) marksBlanks() bool {
	const underline, reverse = 1 << 4, 1 << 7
	return p.attrs&(underline|reverse) != 0
}

// appendChange appends one sequence that turns p into want.
func (p *pen) appendChange(out []byte, want pen) []byte {
	from := *p
	switch want {
	case from:
		return out
	case pen{}:
		return append(out, "\x1b[m"...)
	}
	out = append(out, esc, '[')
	if from.attrs&^want.attrs != 0 { // Old terminals can only drop all attributes at once.
		out, from = append(out, "0;"...), pen{}
	}
	for n := range byte(8) {
		if want.attrs&^from.attrs&(1<<n) != 0 {
			out = append(out, '0'+n, ';')
		}
	}
	out = from.fg.appendChange(out, want.fg, "39;")
	out = from.bg.appendChange(out, want.bg, "49;")
	out[len(out)-1] = 'm'
	return out
}

func (i ink) appendChange(out []byte, want ink, toDefault string) []byte {
	switch want {
	case i:
		return out
	case ink{}:
		return append(out, toDefault...)
	}
	return append(append(out, want.text[:want.length]...), ';')
}
