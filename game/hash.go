package game

import (
	"math/bits"

	"knell/game/world"
	"knell/levels/grid"
)

// Hash sums up the state in a few microseconds, to tell whether a command has
// done what it did before. It is the same on every platform, and since it takes
// kinds by their permanent IDs, it stays the same when content is added.
func (g *Game) Hash() uint32 {
	w := g.world
	var h hasher
	chance := w.Chance // a copy, so that drawing on it changes nothing
	h.mix(chance.Uint64())
	h.add(w.Turn, w.Depth, w.Kills, w.Clamour, w.Noise, w.Now(), int(w.Timer.Issued()))
	h.text(w.Outcome.String())
	for i := range w.Map {
		tile := &w.Map[i]
		h.mix(uint64(tile.Terrain.Symbol())<<8 | uint64(tile.Life))
	}
	for id, physics := range w.Physics.All() {
		h.add(int(id), grid.Index(physics.At))
	}
	for _, health := range w.Health.Values() {
		h.add(health.Now, health.Max)
	}
	for id, mind := range w.Minds.All() {
		h.text(w.Monster(id).ID, mind.State.String())
		h.add(grid.Index(mind.Goal), mind.Patience)
	}
	for _, trap := range w.Traps.Values() {
		h.text(trap.Kind.Kind().ID)
	}
	for _, loot := range w.Loot.Values() {
		h.item(loot.Item)
	}
	for entry := range w.Timer.All() {
		h.add(entry.At, int(entry.Job.Owner), grid.Index(entry.Job.Aim))
		h.text(entry.Job.Kind.String(), entry.Job.Status.String())
	}
	pack := w.Pack()
	h.add(pack.Keys, pack.Honing, pack.Rivets, pack.RelicCount, pack.Beats, pack.Held.Force)
	for _, item := range &pack.Slots {
		h.item(item)
	}
	return uint32(h>>32) ^ uint32(h)
}

type hasher uint64

func (h *hasher) mix(n uint64) {
	const golden = 0x9e3779b97f4a7c15
	*h = hasher((bits.RotateLeft64(uint64(*h), 23) ^ n) * golden)
}

func (h *hasher) add(numbers ...int) {
	for _, n := range numbers {
		h.mix(uint64(uint32(n))) // as a 32-bit platform has it
	}
}

func (h *hasher) text(texts ...string) {
	for _, text := range texts {
		for i := range len(text) {
			h.mix(uint64(text[i]))
		}
	}
}

func (h *hasher) item(item world.Item) {
	if h.add(item.Count, item.Charges); item.Count > 0 {
		h.text(item.Kind.Kind().ID)
	}
	for _, id := range item.Inscribed() {
		h.text(id.Inscription().ID)
	}
	if item.InUse {
		h.mix(1)
	}
}
