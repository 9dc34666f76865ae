package game

// For the tests that need a bot, whose package imports this one.
var (
	During    = during
	CopyOf    = copyOf
	Otherwise = otherwise
)
