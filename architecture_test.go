package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// mayUse is the direction of imports. A package may use what is listed for it,
// and whatever those may use in turn. A name that ends in /... stands for a
// package and all below it that have no line of their own.
var mayUse = map[string][]string{
	"ecs":          nil,
	"sched":        nil,
	"sound":        nil,
	"sound/synth":  {"sound"},
	"sound/device": {"sound/synth"},
	"levels/grid":  nil,
	"levels":       {"levels/grid"},
	"game/view":    {"levels/grid"},
	"game/content": {"game/view", "levels"},
	"game/world":   {"ecs", "sched", "game/content"},
	"game/effect":  {"game/world"},
	"game/action":  {"game/effect"},
	"game/ai":      {"game/effect"},
	"game/save":    {"game/world"},
	"game":         {"game/action", "game/ai", "game/save"},
	"game/auto":    {"game/view"},
	"game/bot/...": {"game/bot/...", "game/auto", "game"},

	"ui/command":     {"game/view"},
	"ui/keys":        {"ui/command"},
	"ui/words":       {"ui/command", "game/auto", "game"},
	"ui/control":     {"ui/words", "ui/keys"},
	"ui/manual":      {"ui/words", "ui/keys"},
	"ui/canvas":      nil,
	"ui/theme":       {"ui/canvas", "ui/words"},
	"ui/settings":    {"ui/theme", "ui/keys"},
	"ui/widget":      {"ui/theme", "ui/keys"},
	"ui/art":         {"ui/widget"},
	"ui/scene":       {"ui/control", "ui/widget"},
	"ui/screens/...": {"ui/screens/...", "ui/scene", "ui/art", "ui/manual", "ui/settings"},
	"ui/plain":       {"ui/control", "ui/manual", "ui/settings"},
	"ui/term":        {"ui/canvas"},

	"internal/lifecycle":     nil,
	"internal/store/...":     {"internal/store/..."},
	"internal/replay/...":    {"internal/replay/...", "game", "internal/store/..."},
	"internal/profile":       {"internal/replay/..."},
	"internal/summary":       {"internal/profile", "ui/widget"},
	"internal/scores":        {"internal/summary"},
	"internal/sim":           {"game/bot/..."},
	"internal/play/...":      {"internal/play/...", "game/bot/...", "ui/screens/...", "ui/plain", "sound", "internal/summary"},
	"internal/host/refusal":  nil,
	"internal/host/account":  {"internal/host/refusal", "internal/store/..."},
	"internal/host/data":     {"internal/host/account", "internal/summary"},
	"internal/host/...":      {"internal/host/...", "internal/host/data", "internal/play/..."},
	"internal/sshd":          {"internal/host/...", "internal/scores", "ui/term"},
	"internal/backup":        {"internal/host/data"},
	"internal/cli":           {"internal/host/...", "internal/scores", "internal/backup", "internal/sim", "internal/lifecycle", "sound/synth", "ui/term"},
	"internal/cli/packaging": {"internal/cli"},
	".":                      {"internal/cli", "internal/sshd", "sound/device"},

	// These are only for testing.
	"e2e":                    nil,
	"internal/testsize":      nil,
	"internal/fixture":       nil,
	"internal/ptytest":       {"internal/testsize"},
	"internal/pulsetest":     {"internal/testsize"},
	"internal/sshd/loadtest": {"internal/ptytest"},
}

// lineOf finds a package's line in mayUse.
func lineOf(pkg string) (string, bool) {
	if _, ok := mayUse[pkg]; ok {
		return pkg, true
	}
	for ; pkg != "."; pkg = path.Dir(pkg) {
		if _, ok := mayUse[pkg+"/..."]; ok {
			return pkg + "/...", true
		}
	}
	return "", false
}

func reaches(from, to string) bool {
	return slices.ContainsFunc(mayUse[from], func(next string) bool { return next == to || next != from && reaches(next, to) })
}

// sourceFiles parses the module's Go files, less its tests, by path.
func sourceFiles(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	require.NoError(t, filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files[filepath.ToSlash(name)], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		}
		return err
	}))
	require.Contains(t, files, "game/game.go")
	return files
}

func importsOf(file *ast.File) []string {
	var paths []string
	for _, spec := range file.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		paths = append(paths, imported)
	}
	return paths
}

func TestEveryLineOfTheTableIsAPackage(t *testing.T) {
	used := map[string]bool{}
	for name := range sourceFiles(t) {
		line, _ := lineOf(path.Dir(name))
		used[line] = true
	}
	for line, uses := range mayUse {
		assert.True(t, used[line], "%s is not a package", line)
		assert.Subset(t, mayUse, uses, line)
	}
}

func TestImportsPointOneWay(t *testing.T) {
	for name, file := range sourceFiles(t) {
		from, ok := lineOf(path.Dir(name))
		require.True(t, ok, "%s is in a package that mayUse does not place", name)
		for _, imported := range importsOf(file) {
			if pkg, ours := strings.CutPrefix(imported, "knell/"); ours {
				to, _ := lineOf(pkg)
				assert.True(t, reaches(from, to), "%s may not import %s", name, imported)
			}
		}
	}
}

// TestHiddenKnowledgeStaysHidden covers what mayUse allows by way of package game.
func TestHiddenKnowledgeStaysHidden(t *testing.T) {
	state := []string{"game/world", "game/effect", "game/action", "game/ai"}
	for name, file := range sourceFiles(t) {
		var forbidden []string
		switch {
		case strings.HasPrefix(name, "ui/words/"), strings.HasPrefix(name, "game/bot/"):
			forbidden = slices.Concat(state, []string{"game/save"})
		case strings.HasPrefix(name, "ui/"):
			forbidden = slices.Concat(state, []string{"game/save", "game"})
		case !strings.HasPrefix(name, "game/"):
			forbidden = state
		}
		for _, pkg := range forbidden {
			assert.NotContains(t, importsOf(file), "knell/"+pkg, name)
		}
	}
}

func TestEachLibraryStaysInItsPlace(t *testing.T) {
	places := map[string][]string{
		"github.com/faiface/beep":    {"sound/synth/", "sound/device/"},
		"github.com/gdamore/tcell":   {"ui/", "internal/play/"},
		"codeberg.org/anaseto/gruid": {"levels/grid/"},
		"golang.org/x/crypto/ssh":    {"internal/sshd/"},
		"modernc.org/sqlite":         {"internal/store/"},
	}
	for name, file := range sourceFiles(t) {
		for library, folders := range places {
			uses := slices.ContainsFunc(importsOf(file), func(imported string) bool { return strings.HasPrefix(imported, library) })
			belongs := slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(name, folder) })
			assert.True(t, belongs || !uses, "%s may not use %s", name, library)
		}
	}
}

func TestTheRulesArePure(t *testing.T) {
	impure := []string{"os", "os/exec", "net", "time", "sync", "sync/atomic", "log", "log/slog", "math/rand", "crypto/rand", "unsafe"}
	for name, file := range sourceFiles(t) {
		if top, _, _ := strings.Cut(name, "/"); !slices.Contains([]string{"game", "levels", "ecs", "sched"}, top) {
			continue
		}
		for _, imported := range importsOf(file) {
			assert.NotContains(t, impure, imported, name)
		}
		for node := range ast.Preorder(file) {
			assert.Empty(t, impurity(node), name)
		}
	}
}

func impurity(node ast.Node) string {
	switch node := node.(type) {
	case *ast.GoStmt:
		return "a goroutine"
	case *ast.BasicLit:
		if node.Kind == token.FLOAT {
			return "the float " + node.Value
		}
	case *ast.Ident:
		if strings.HasPrefix(strings.ToLower(node.Name), "float") {
			return "a " + node.Name
		}
	case *ast.SelectorExpr:
		pkg, ok := node.X.(*ast.Ident)
		if ok && pkg.Name == "rand" && !slices.Contains([]string{"Rand", "PCG", "New", "NewPCG"}, node.Sel.Name) {
			return "the global random stream, in rand." + node.Sel.Name
		}
	}
	return ""
}
