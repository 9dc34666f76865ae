// Package e2e holds the tests that drive the built game on a pseudo-terminal, as a player would. It has no other code.
package e2e
