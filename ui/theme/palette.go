package theme

import (
	"knell/game/view"
	"knell/ui/canvas"
	"knell/ui/words"
)

const (
	hex   = canvas.Hex
	black = hex
)

type palette struct {
	grounds [surfaces]canvas.Colour
	tones   [words.Tones]canvas.Colour
	hues    [view.Hues]canvas.Colour
	rule    canvas.Colour
	onAlarm canvas.Colour
	memory  canvas.Colour // what is out of sight fades to this
	pale    bool          // the page is light
}

func paletteOf(name Name) palette {
	switch name {
	case Light:
		return light()
	case ColourBlind:
		return colourBlind()
	default:
		return dark()
	}
}

func dark() palette {
	return palette{
		grounds: [surfaces]canvas.Colour{hex | 0x0b0a0e, hex | 0x232128, hex | 0x4a4555, hex | 0xb01818},
		tones: [words.Tones]canvas.Colour{
			words.Plain: hex | 0xcfcac0, words.Faint: hex | 0x8e8a90, words.Strong: hex | 0xf6f2e8,
			words.Good: hex | 0x8fd67f, words.Warning: hex | 0xffb454, words.Bad: hex | 0xff6660,
			words.Heard: hex | 0x7ccfe0, words.Time: hex | 0xd4a0ff, words.Loot: hex | 0xf0dc82, words.Accent: hex | 0xe0ac58,
		},
		hues: [view.Hues]canvas.Colour{
			view.White: hex | 0xffffff, view.Grey: hex | 0xb4b4b4, view.Brown: hex | 0xc69356, view.Red: hex | 0xff5f56,
			view.Orange: hex | 0xff9a3c, view.Yellow: hex | 0xffe066, view.Green: hex | 0x7fd65f, view.Teal: hex | 0x45c4a8,
			view.Cyan: hex | 0x74e0f4, view.Blue: hex | 0x5f97ff, view.Violet: hex | 0xcc8cff, view.Pink: hex | 0xff8fd0,
		},
		rule: hex | 0x5c5662, onAlarm: hex | 0xffffff, memory: hex | 0x585c70,
	}
}

func light() palette {
	return palette{
		grounds: [surfaces]canvas.Colour{hex | 0xf4efe4, hex | 0xe4ddcf, hex | 0xc8bfae, hex | 0xc01c1c},
		tones: [words.Tones]canvas.Colour{
			words.Plain: hex | 0x272320, words.Faint: hex | 0x6a645e, words.Strong: hex | 0x0c0a08,
			words.Good: hex | 0x146a1c, words.Warning: hex | 0xa04e00, words.Bad: hex | 0xb81414,
			words.Heard: hex | 0x006484, words.Time: hex | 0x802cb4, words.Loot: hex | 0x765c00, words.Accent: hex | 0x8a5000,
		},
		hues: [view.Hues]canvas.Colour{
			view.White: black, view.Grey: hex | 0x505050, view.Brown: hex | 0x80500c, view.Red: hex | 0xc41414,
			view.Orange: hex | 0xbc5400, view.Yellow: hex | 0x8a6c00, view.Green: hex | 0x1c7a14, view.Teal: hex | 0x007864,
			view.Cyan: hex | 0x007494, view.Blue: hex | 0x1448c4, view.Violet: hex | 0x8428c0, view.Pink: hex | 0xb81c80,
		},
		rule: hex | 0x8a847a, onAlarm: hex | 0xffffff, memory: hex | 0x88888b, pale: true,
	}
}

// colourBlind sets blue against orange and yellow where the others set green
// against red, and makes danger the brightest thing on the screen.
func colourBlind() palette {
	p := dark()
	p.grounds[Alarm], p.onAlarm = hex|0xffd700, black
	p.tones[words.Good], p.tones[words.Bad], p.tones[words.Warning] = hex|0x56b4ff, hex|0xff8720, hex|0xf8ec60
	p.tones[words.Heard], p.tones[words.Time], p.tones[words.Loot] = hex|0xb0e8ec, hex|0xe0a8dc, hex|0xf6f2e8
	p.hues[view.Red], p.hues[view.Orange], p.hues[view.Green] = hex|0xff7020, hex|0xffb030, hex|0x50d8c0
	return p
}

// stone is a region's own colours.
type stone struct {
	wall, floor canvas.Colour
	ground      canvas.Colour // behind lit floor
	mortar      uint8         // of walls and floor in 256 colours, whose blends are too coarse
}

func stoneOf(region string) stone {
	switch region {
	case "cisterns":
		return stone{hex | 0x5f9c9c, hex | 0x7cb4b8, hex | 0x14262a, 73}
	case "foundry":
		return stone{hex | 0xb8643c, hex | 0xd09070, hex | 0x2e1a14, 173}
	case "clockworks":
		return stone{hex | 0xb4a040, hex | 0xc0b878, hex | 0x242412, 143}
	case "choir":
		return stone{hex | 0x9484c4, hex | 0xa8a0d0, hex | 0x1e1a30, 103}
	case "belfry":
		return stone{hex | 0xdca848, hex | 0xd8b878, hex | 0x2c2010, 179}
	default:
		return stone{hex | 0xb08c60, hex | 0xb8a484, hex | 0x28211a, 137}
	}
}

// xterm returns the RGB value of one of the 240 fixed colours of a 256-colour terminal.
func xterm(index uint8) canvas.Colour {
	if index >= 232 {
		grey := 8 + 10*(index-232)
		return canvas.RGB(grey, grey, grey)
	}
	levels, i := [...]uint8{0, 95, 135, 175, 215, 255}, index-16
	return canvas.RGB(levels[i/36], levels[i/6%6], levels[i%6])
}

// tint returns the ground nearest to the page that still has a colour's hue in
// 256 colours, where a blend would come out grey.
func (p *palette) tint(c canvas.Colour) canvas.Colour {
	r, g, b, _ := c.RGB()
	levels, top := [...]uint8{0, 95, 135}, max(int(r), int(g), int(b), 1)
	if p.pale {
		levels = [...]uint8{175, 215, 255}
	}
	level := func(v uint8) uint8 {
		switch percent := int(v) * 100 / top; {
		case percent >= 85:
			return levels[2]
		case percent >= 55:
			return levels[1]
		default:
			return levels[0]
		}
	}
	return canvas.RGB(level(r), level(g), level(b))
}
