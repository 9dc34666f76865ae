package levels

// SetOffByWeight is what the generator believes of a trap.
func SetOffByWeight(id string) bool { return trapNamed(Tag(id)).weight }
