package plain

import (
	"errors"
	"iter"
	"slices"
	"strings"
	"testing"

	"knell/ui/control"
	"knell/ui/words"

	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/view"
	"knell/levels"
	"knell/ui/keys"
)

// recorder is a game that keeps the commands that it has carried out.
type recorder struct {
	*game.Game
	taken   []view.Command
	resumed bool
}

func (r *recorder) Step(c view.Command) []view.Event {
	events := r.Game.Step(c)
	if len(events) == 0 || events[0].Kind != view.Refused {
		r.taken = append(r.taken, c)
	}
	return events
}

func (r *recorder) Past() iter.Seq[control.PastTurn] {
	return slices.Values([]control.PastTurn{{View: r.View(), Events: r.Opening()}})
}

func (*recorder) Notes() control.Notes         { return control.Notes{} }
func (*recorder) KeepNotes(control.Notes)      {}
func (r *recorder) Standing() control.Standing { return control.Standing{Resumed: r.resumed} }
func (*recorder) Notices() []string            { return nil }
func (*recorder) Lesson() string               { return "" }

// host keeps one run in memory.
type host struct {
	setup  game.Setup
	met    view.Met
	game   *recorder
	volume int
}

func (h *host) InProgress() bool { return h.game != nil && h.game.View().Outcome == view.Playing }

func (h *host) Resume() (control.Game, error) {
	h.game.resumed = true
	return h.game, nil
}

func (*host) Daily() (control.Daily, error) { return control.Daily{Terms: words.OneTry}, nil }

func (*host) SetAside() (string, error) { return "", errors.ErrUnsupported }

func (h *host) Scores() ([]string, error) { return nil, nil }

func (h *host) Start(plan control.Plan) (control.Game, error) {
	if !plan.Asked {
		h.setup.Kit = plan.Kit
	}
	g, err := game.New(h.setup)
	if err != nil {
		return nil, err
	}
	h.game = &recorder{Game: g}
	h.met.Meet(g.View(), g.Opening())
	return h.game, nil
}

func (h *host) SetVolume(volume int) error {
	h.volume = volume
	return nil
}

func (h *host) SoundStatus() string { return "Sound is on." }

func (h *host) config(kit string) Config {
	h.setup.Kit = kit
	return Config{Host: h, Keys: keys.NewMap(keys.Knell, nil), Kits: game.Kits(), Start: kit != "", Codex: game.Codex, Met: &h.met}
}

// player types at a session, a line at a time.
type player struct {
	*host
	s       *session
	out     strings.Builder
	opening string
}

// sit opens a session, and starts a run if kit is not empty.
func sit(t *testing.T, h *host, kit string) *player {
	t.Helper()
	p := &player{host: h}
	p.s = newSession(t.Context(), &p.out, h.config(kit))
	p.opening = p.answer()
	return p
}

func (p *player) answer() string {
	p.out.Reset()
	_ = p.s.flush() // a Builder cannot fail
	return strings.TrimSuffix(p.out.String(), "\n")
}

// types returns the answer to the last of some lines.
func (p *player) types(lines ...string) (answer string) {
	for _, text := range lines {
		p.s.hear(checked([]rune(text)))
		answer = p.answer()
	}
	return answer
}

// until repeats a line until its answer holds some text.
func (p *player) until(t *testing.T, text, wanted string) (answer string) {
	t.Helper()
	for range 200 {
		if answer = p.types(text); strings.Contains(answer, wanted) {
			return answer
		}
	}
	require.FailNow(t, "never said: "+wanted, answer)
	return ""
}

func (p *player) turn() int { return p.game.View().Turn }

// drawn is a run on a floor that is drawn as text.
func drawn(t *testing.T, plan string) *host {
	t.Helper()
	spot := func(role levels.Role, kind levels.Tag, asleep bool) levels.Mark {
		return levels.Mark{Spot: levels.Spot{Role: role, Tag: kind, Asleep: asleep}}
	}
	floor, err := levels.Parse(plan, levels.Legend{
		'P': spot(levels.Monster, "pallbearer", false),
		'r': spot(levels.Monster, "crypt-rat", true),
		'X': spot(levels.Monster, "sexton", true),
		'^': spot(levels.Trap, "spike-plate", false),
		'!': spot(levels.Item, "mending-tonic", false),
		')': spot(levels.Item, "dagger", false),
		'w': spot(levels.Item, "workbench", false),
		'x': spot(levels.Item, "crossbow", false),
		'd': spot(levels.Item, "damper", false),
		's': spot(levels.Item, "change-slate", false),
	})
	require.NoError(t, err)
	return &host{setup: game.Setup{Seed: 1, Floor: floor}}
}

const (
	hall = `
		###########
		#.........#
		#.........#
		#...@.....#
		#.........#
		#........>#
		###########`
	duel = `
		#######
		#.....#
		#.@P..#
		##.####
		##>####
		#######`
)
