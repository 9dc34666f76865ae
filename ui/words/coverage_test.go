package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"knell/game"
	"knell/game/auto"
	"knell/game/view"
	"knell/levels/grid"
)

// constants reads from package view's source every constant of a string type,
// so that one added there fails here until it has wording.
func constants[T ~string](t *testing.T, typeName string) []T {
	t.Helper()
	paths, err := filepath.Glob("../../game/view/*.go")
	require.NoError(t, err)
	var values []T
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		require.NoError(t, err)
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			kind, _ := spec.Type.(*ast.Ident)
			if literal, ok := spec.Values[0].(*ast.BasicLit); ok && kind != nil && kind.Name == typeName {
				value, err := strconv.Unquote(literal.Value)
				require.NoError(t, err)
				values = append(values, T(value))
			}
		}
	}
	require.NotEmpty(t, values, typeName)
	return values
}

func covers[T ~string, V any](t *testing.T, typeName string, table map[T]V) {
	t.Helper()
	for _, value := range constants[T](t, typeName) {
		assert.Contains(t, table, value, "%s %q has no wording", typeName, value)
	}
}

func TestEveryNamedConstantHasWording(t *testing.T) {
	covers(t, "Op", ops)
	for _, cue := range constants[view.Cue](t, "Cue") {
		assert.NotEmpty(t, cues[cue]+heroCues[cue].when, cue)
	}
	covers(t, "Need", needs)
	covers(t, "Shape", shapes)
	covers(t, "Refusal", refusals)
	covers(t, "Trigger", triggers)
	covers(t, "Class", classes)
	covers(t, "Feat", feats)
	for _, trait := range constants[view.Trait](t, "Trait") {
		assert.NotEmpty(t, traitSentences(view.Traits{trait}, traits, gifts)[0].Text, trait)
	}
	for _, op := range constants[view.Op](t, "Op") {
		text := effect(view.Effect{Op: op, Amount: view.Range{Min: 2, Max: 3}, Kind: "rat", Status: view.Slowed})
		assert.NotRegexp(t, `[#${}]`, text, op)
		if game.Edits(&view.Move{Effects: []view.Effect{{Op: op}}}) {
			assert.NotEmpty(t, ops[op].did, op)
		}
	}
}

func TestEveryNumberedConstantHasWording(t *testing.T) {
	for terrain := range grid.Terrains {
		assert.NotEmpty(t, terrains[terrain].text, terrain)
	}
	for cloud := range grid.Clouds {
		assert.NotEmpty(t, clouds[cloud].text, cloud)
	}
	for status := range view.Statuses {
		assert.NotEmpty(t, statuses[status].text, status)
	}
	for reason := auto.Arrived + 1; reason < auto.Reasons; reason++ {
		assert.Regexp(t, `^[A-Z][^$]*\.$`, Stop(&view.View{}, auto.Stop{Reason: reason}).Text, reason)
	}
	for verb := view.NoEdit + 1; verb < view.EditVerbs; verb++ {
		assert.Regexp(t, `^[A-Z][a-z]+ [^#${}]+\.$`, VerbPurpose(verb))
		assert.NotEmpty(t, verbs[verb].worksOn, verb)
		assert.NotEmpty(t, ops[verb.Kind().Effect.Op].did, verb)
		assert.Equal(t, verb, VerbNamed(verb.String()))
	}
	for mind := range view.Minds {
		assert.NotEmpty(t, Mind(&view.Monster{Mind: mind}).Text, mind)
	}
	for kind := range view.JobKinds {
		job := &view.Job{Kind: kind, Who: ogre, Move: slam, Status: view.Slowed}
		assert.NotEmpty(t, jobNouns[kind], kind)
		assert.NotEmpty(t, JobLabel(job), kind)
		assert.Regexp(t, `^[A-Z].* in 0 ticks\.$`, Job(&view.View{}, job).Text)
	}
}

func TestEveryEventIsWordedOrShownOtherwise(t *testing.T) {
	shown := []view.EventKind{view.Sounded, view.SoundStopped, view.Flew, view.Landed, view.Ended}
	v := &view.View{Region: view.Region{Name: "Undercroft"}}
	said := map[string]view.EventKind{}
	for kind := range view.EventKinds {
		e := view.Event{
			Kind: kind, Who: ogre, Whom: rat(1), Move: slam, Amount: 2, Status: view.Slowed, Refusal: view.Locked,
			Op: view.Delay, Item: view.Item{Kind: tonic, Count: 1},
		}
		if kind == view.Granted {
			e.Op = view.Grow
		}
		text := Event(v, &e).Text
		if text == "" {
			assert.Contains(t, shown, kind)
			continue
		}
		assert.Regexp(t, `^[A-Z][ -~]*[.!]$`, text)
		if other, taken := said[text]; taken {
			t.Errorf("kinds %d and %d both say %q", other, kind, text)
		}
		said[text] = kind
		assert.NotPanics(t, func() { Event(v, &view.Event{Kind: kind}) }, "kind %d with nothing known", kind)
	}
}
