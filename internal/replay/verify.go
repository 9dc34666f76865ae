package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"knell/game"
	"knell/game/view"
)

// ErrOtherRules is the error for a replay whose commands this release cannot check.
var ErrOtherRules = errors.New("cannot check this replay")

// Difference is the first turn at which the rules do not give what a replay holds.
type Difference struct {
	Turn int
	What string
}

func (d *Difference) Error() string {
	return fmt.Sprintf("the replay differs at turn %d: %s", d.Turn, d.What)
}

// Verify runs a replay's commands, and compares each turn with the recording. It
// returns a *Difference if they part. For a crash report it goes on to the command
// that panicked, and so panics too if the fault is still there.
func (r *Replay) Verify(ctx context.Context) error {
	switch {
	case r.Rules == 0:
		return fmt.Errorf("%w: the rules changed while it was being played", ErrOtherRules)
	case r.Rules != game.RulesVersion:
		return fmt.Errorf("%w: it was played under rules %d, and these are rules %d", ErrOtherRules, r.Rules, game.RulesVersion)
	case r.Ghost.Depth < 0 || r.Ghost.Depth > game.Floors:
		return &Difference{0, "its ghost is on no floor"}
	}
	g, err := game.New(game.Setup{Seed: r.Seed, Kit: r.Kit, Ghost: game.Ghost(r.Ghost)})
	if err != nil {
		return &Difference{0, err.Error()}
	}
	cursor := r.Cursor()
	for turn := range r.Frames() {
		frame, err := cursor.Seek(turn)
		if err = errors.Join(err, ctx.Err()); err != nil {
			return err
		}
		if turn > 0 {
			g.Step(frame.Command)
		}
		if what := differs(g, frame, turn); what != "" {
			return &Difference{turn, what}
		}
	}
	if r.Crash != nil {
		g.Preview(*r.Crash)
		g.Step(*r.Crash)
		g.View()
	}
	return nil
}

// differs checks what was shown as well as the hash, so that true commands cannot
// vouch for a forged picture. Wording and colours may change under the same rules.
func differs(g *game.Game, frame *Frame, turn int) string {
	is, was := g.View(), frame.View
	sameMonster := func(a, b view.Monster) bool { return a.Kind.ID == b.Kind.ID && a.At == b.At && a.Health == b.Health }
	sameItem := func(a, b view.Item) bool {
		return a.Count == b.Count && a.Known == b.Known && (!a.Known || a.Kind.ID == b.Kind.ID) &&
			slices.EqualFunc(a.Inscribed(), b.Inscribed(), func(a, b *view.Inscription) bool { return a.ID == b.ID })
	}
	sameRelic := func(a, b *view.ItemKind) bool { return a.ID == b.ID }
	switch {
	case was.Turn != turn:
		return "turns are missing"
	case is.Turn != turn:
		return "the rules refuse its command"
	case g.Hash() != frame.Hash:
		return "the state is not the same"
	case is.Outcome != was.Outcome || is.Depth != was.Depth:
		return "the outcome or the depth is not the same"
	case is.Map != was.Map || is.Visible != was.Visible:
		return "the map is not the same"
	case is.Hero.At != was.Hero.At || is.Hero.Health != was.Hero.Health || is.Hero.Max != was.Hero.Max ||
		is.Hero.Kills != was.Hero.Kills || !slices.EqualFunc(is.Hero.Pack[:], was.Hero.Pack[:], sameItem) ||
		!slices.EqualFunc(is.Hero.Relics, was.Hero.Relics, sameRelic):
		return "the hero is not the same"
	case !slices.EqualFunc(is.Monsters, was.Monsters, sameMonster) || !slices.EqualFunc(is.Followers, was.Followers, sameMonster):
		return "the monsters are not the same"
	}
	return ""
}
