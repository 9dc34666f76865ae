package bot

import (
	"slices"

	"knell/game/view"
)

// ears puts a monster that has slipped into the dark back where it is heard to be.
type ears struct {
	hunters []view.Monster // as last seen
	view    view.View
}

// fillIn returns the View, with those hunters among its Monsters that are heard close by.
func (e *ears) fillIn(v *view.View) *view.View {
	const near, remembered = 4, 12
	e.hunters = slices.DeleteFunc(e.hunters, func(old view.Monster) bool {
		return slices.ContainsFunc(v.Monsters, func(m view.Monster) bool { return m.ID == old.ID })
	})
	filled := v
	for i := range v.Timeline {
		who := &v.Timeline[i].Who
		n := slices.IndexFunc(e.hunters, func(m view.Monster) bool { return m.ID == who.ID })
		if n < 0 || v.Visible.Has(who.At) || !v.Map.Reaches(v.Hero.At, who.At, near) || !v.Map.At(who.At).Dark || filled.MonsterAt(who.At) != nil {
			continue
		}
		if filled == v {
			e.view, filled = *v, &e.view
			filled.Monsters = slices.Clone(v.Monsters)
		}
		e.hunters[n].At = who.At
		filled.Monsters = append(filled.Monsters, e.hunters[n])
	}
	for _, m := range v.Monsters {
		if m.Mind == view.Hunting {
			e.hunters = append(e.hunters, m)
		}
	}
	e.hunters = slices.Delete(e.hunters, 0, max(len(e.hunters)-remembered, 0))
	return filled
}
