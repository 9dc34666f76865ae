package world

import (
	"slices"

	"knell/ecs"
	"knell/game/content"
	"knell/game/view"
)

// Build is what the hero's knack, relics and gear in use add up to. It is never changed, so forks share it.
type Build struct {
	Relics  []content.ItemID // with the knack first, and the keystones that are awake last
	Kinship view.Kinship
	Traits  view.Traits // once for each thing that lends it
	Answers []Answer
}

// Answer is a move that waits for a cue.
type Answer struct {
	On  view.Cue
	Ref content.MoveRef
}

// Chain is the hero's answers in the present step.
type Chain struct {
	Given   []int // the places in Build.Answers of those that have been called for
	Due     []Due
	Landing *view.Move // the answer that is acting now
}

// Due is an answer that has been called for, and has not yet acted.
type Due struct {
	Ref   content.MoveRef
	About ecs.ID     // the monster that its cue concerned, if any
	After *view.Move // the answer that raised the cue, if one did
}

// GearChanged must follow any change to the hero's relics, or to the items that are in use.
func (w *World) GearChanged() {
	w.build = nil
	w.ViewpointChanged()
}

// Build returns the hero's.
func (w *World) Build() *Build {
	if w.build == nil {
		w.build = newBuild(w.Kit, w.Pack())
	}
	return w.build
}

func newBuild(kitID string, pack *Pack) *Build {
	b := &Build{}
	if kit, ok := content.FindKit(kitID); ok {
		knack, _ := content.FindItem(kit.Knack.ID)
		b.addRelic(knack)
	}
	for _, relic := range pack.Relics[:pack.RelicCount] {
		b.addRelic(relic)
	}
	for i := range pack.Slots {
		if item := &pack.Slots[i]; item.Active() {
			b.add(item.Kind)
			for _, id := range item.Inscribed() {
				b.Kinship[id.Inscription().Family]++
				b.Answers = append(b.Answers, Answer{id.Inscription().On, id.Move()})
			}
		}
	}
	b.Kinship[view.NoFamily] = 0
	for family, members := range b.Kinship {
		if members >= view.KeystoneAt {
			b.Relics = append(b.Relics, content.Keystones[family])
			b.add(content.Keystones[family])
		}
	}
	return b
}

func (b *Build) addRelic(relic content.ItemID) {
	b.Relics = append(b.Relics, relic)
	b.Kinship[relic.Kind().Family]++
	b.add(relic)
}

func (b *Build) add(id content.ItemID) {
	kind := id.Kind()
	b.Traits = append(b.Traits, kind.Traits...)
	for i := range kind.Moves {
		if cue := kind.Moves[i].On; cue != "" {
			b.Answers = append(b.Answers, Answer{cue, id.Move(i)})
		}
	}
}

// Stacks is how many things lend the hero a trait.
func (w *World) Stacks(trait view.Trait) (n int) {
	for _, lent := range w.Build().Traits {
		if lent == trait {
			n++
		}
	}
	return n
}

// Raises reports whether the hero has a blow, an answer or a follower that is likely to lead to a cue.
func (w *World) Raises(cue view.Cue) bool {
	blow := w.Blow(w.HeroAt())
	return blow.Move().Raises(cue) || cue == view.OnAssist && w.Followers() > 0 ||
		slices.ContainsFunc(w.Build().Answers, func(a Answer) bool { return a.Ref.Move().Raises(cue) })
}

// RareIn is how many more Rare answers a monster can set off. None come from an endless supply.
func (w *World) RareIn(id ecs.ID) int {
	if mind := w.Minds.Get(id); mind != nil && !mind.Summoned && !w.Follows(id) {
		return max(view.RareAnswers-mind.Drawn, 0)
	}
	return 0
}
