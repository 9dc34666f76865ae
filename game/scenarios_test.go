package game

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

// T shortens the tables of scenarios.
type T = *testing.T

type scenario func(T)

// scenarios runs a table that must have an entry for each constant of one of
// package view's string types.
func scenarios[K ~string](t *testing.T, typeName string, table map[K]scenario) {
	t.Helper()
	constants := constantsOf(t, typeName)
	require.Len(t, table, len(constants), "each %s needs a scenario: %q", typeName, constants)
	for _, constant := range constants {
		require.Contains(t, table, K(constant))
		t.Run(cmp.Or(constant, "default"), table[K(constant)])
	}
}

// constantsOf reads the values of a type's constants from the source, so that a
// new one cannot be left out.
func constantsOf(t *testing.T, typeName string) (values []string) {
	t.Helper()
	declaration := regexp.MustCompile(`(?m)^\t\w+ +` + typeName + ` += "(.*?)"`)
	for _, match := range declaration.FindAllStringSubmatch(sourceOf(t, "view/*.go"), -1) {
		values = append(values, match[1])
	}
	return values
}

// sourceOf joins the files that match a pattern.
func sourceOf(t *testing.T, pattern string) string {
	t.Helper()
	files, err := filepath.Glob(pattern)
	require.NoError(t, err)
	var all []byte
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		all = append(all, source...)
	}
	return string(all)
}
