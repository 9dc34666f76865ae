package words

import (
	"cmp"

	"knell/game/view"
	"knell/levels/grid"
)

// Sound says what a sound is, to follow "you hear".
func Sound(s view.Sound) string { return cmp.Or(sounds[s], "a noise") }

// Caption says what a sound is and where it came from: "a heavy tread, east".
func Caption(s view.Sound, hero, at grid.Point) string { return Sound(s) + ", " + Direction(hero, at) }

var sounds = map[view.Sound]string{
	"step-stone":  "footsteps",
	"step-gravel": "crunching gravel",
	"step-glass":  "cracking glass",
	"step-water":  "wading",
	"step-moss":   "a soft footfall",
	"step-wood":   "hollow boards",
	"step-metal":  "boots on iron",
	"tread-heavy": "a heavy tread",
	"tread-light": "a light tread",
	"skitter":     "skittering",
	"slither":     "slithering",
	"wings":       "wingbeats",
	"clank":       "clanking",
	"whirr":       "whirring",
	"drift":       "a cold draught",
	"drip":        "dripping",

	"door-open":  "a door opening",
	"door-close": "a door closing",
	"door-break": "splintering wood",
	"unlock":     "a lock turning",
	"stairs":     "steps on the stairs",

	"swish":      "a swish",
	"stab":       "a stab",
	"slash":      "a slash",
	"thud":       "a thud",
	"crush":      "a crunch",
	"bite":       "snapping jaws",
	"lunge":      "a sudden rush",
	"windup":     "a straining",
	"slam":       "a slam",
	"hurt":       "a grunt",
	"death":      "a dying groan",
	"hero-death": "a passing bell",
	"bowstring":  "a bowstring",
	"throw":      "something thrown",
	"reload":     "a bow being drawn",
	"shatter":    "breaking glass",
	"clatter":    "a clatter",
	"block":      "clashing steel",

	"growl":   "a growl",
	"squeak":  "squeaking",
	"screech": "a screech",
	"shout":   "a shout",
	"howl":    "a howl",
	"chant":   "chanting",
	"croak":   "a croak",
	"snore":   "snoring",
	"laugh":   "a cackle",
	"sing":    "singing",
	"wail":    "a wail",
	"drum":    "a drum",
	"whistle": "a whistle",
	"chime":   "chimes",
	"gong":    "a gong",
	"horn":    "a horn",

	"click":     "a click",
	"fuse":      "a hissing fuse",
	"dart":      "a dart",
	"rockfall":  "falling rock",
	"spikes":    "spikes",
	"snap":      "a snap",
	"alarm":     "an alarm bell",
	"explosion": "an explosion",
	"piston":    "a piston",
	"belt":      "rollers",
	"ratchet":   "a ratchet",
	"fire":      "crackling flames",
	"steam":     "a jet of steam",
	"gas":       "seeping gas",
	"splash":    "a splash",
	"spark":     "sparks",
	"fall":      "a long fall",
	"rumble":    "a rumble",

	"pickup":  "something lifted",
	"drop":    "something dropped",
	"equip":   "a buckle",
	"drink":   "gulping",
	"score":   "a melody",
	"heal":    "a warm chord",
	"upgrade": "an anvil",
	"blink":   "a rush of air",
	"relic":   "ringing glass",
	"shrine":  "a singing bowl",

	"time-delay":  "a clock slowing",
	"time-hasten": "a clock racing",
	"time-swap":   "two notes crossing",
	"time-repeat": "an echo",
	"time-cancel": "a note cut off",
	"tick":        "ticking",

	"toll":       "the Bell",
	"toll-great": "the Great Bell",
	"wardens":    "the wardens' horns",
	"bell-crack": "cracking bronze",
	"victory":    "a peal of bells",
	"noticed":    "a sharp breath",
	"hush":       "a hush",
}
