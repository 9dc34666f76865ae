package levels

// SetOffByWeight is what the generator believes of a trap.
func SetOffByWeight(id string) bool { return trapNamed(Tag(id)).weight }

// Faults lists the promises that a floor breaks, and what it lacks of its Spec, with a picture of it.
func Faults(spec Spec, seed int) (faults []string, drawn string) {
	f := inspect(spec, seed)
	return append(f.faults(), f.shortfalls()...), picture(f.Blueprint)
}
