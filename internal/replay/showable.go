package replay

import (
	"strings"

	"knell/game/view"
)

// Far more than any rules give, and few enough to draw one by one.
const (
	mostBeats  = 20
	deepestCut = 20
)

// showable reports whether a frame has what the screen takes for granted.
func showable(f *Frame) bool {
	v := f.View
	return showableHero(&v.Hero) && all(v.Monsters, showableMonster) && all(v.Followers, showableMonster) && all(v.Offers, showableOffer) &&
		all(v.Items, func(l *view.Loot) bool { return named(l.Kind) && showableItem(&l.Item) }) &&
		all(v.Traps, func(t *view.Trap) bool { return t.Kind != nil && t.Kind.Name != "" && len(t.Kind.Moves) > 0 }) &&
		all(v.Heard, func(h *view.Heard) bool { return h.Kind == nil || h.Kind.Name != "" }) &&
		v.Clamour.Passed >= 0 && v.Clamour.Passed <= int(view.Marks) &&
		all(v.Timeline, func(j *view.Job) bool { return showableWho(&j.Who) }) && all(f.Events, showableEvent)
}

func showableHero(h *view.Hero) bool {
	return h.Blow != nil && h.Max > 0 && all(h.Pack[:], showableItem) && all(h.Relics, func(k **view.ItemKind) bool { return named(*k) }) &&
		h.Beats >= 0 && h.Beats <= h.MaxBeats && h.MaxBeats <= mostBeats
}

func named(k *view.ItemKind) bool { return k != nil && k.Name != "" }

func showableItem(item *view.Item) bool {
	return *item == view.Item{} || named(item.Kind) && all(item.Inscriptions[:], showableInscription)
}

func showableInscription(line **view.Inscription) bool {
	i := *line
	return i == nil || strings.Contains(i.ID, "/") && len(i.Effects) > 0 && i.Cut >= 1 && i.Cut <= deepestCut
}

func showableOffer(o *view.Offer) bool {
	return (o.Inscription != nil || o.Item != nil) && showableInscription(&o.Inscription) && showableInscription(&o.Deepens) &&
		(o.Item == nil || named(o.Item)) && (o.Wakes == nil || named(o.Wakes)) &&
		all(o.Ways, func(c *view.Command) bool { return c.Slot >= 0 && c.Slot < view.PackSize })
}

func showableMonster(m *view.Monster) bool { return m.Kind != nil && m.Kind.Name != "" && m.Max > 0 }

func showableWho(w *view.Who) bool { return w.Kind == nil || w.Kind.Name != "" }

func showableEvent(e *view.Event) bool {
	return showableWho(&e.Who) && showableWho(&e.Whom) && showableItem(&e.Item) &&
		(e.Kind != view.Clamoured || e.Amount >= 0 && e.Amount < int(view.Marks)) &&
		e.Volume >= 0 && e.Volume <= 100 && e.Pan >= -100 && e.Pan <= 100
}

func all[T any](values []T, holds func(*T) bool) bool {
	for i := range values {
		if !holds(&values[i]) {
			return false
		}
	}
	return true
}
