package action

import (
	"knell/game/effect"
	"knell/game/view"
	"knell/levels/grid"
	"knell/sched"
)

const (
	editTicks  = 1 // so that what is hastened lands before the hero's next turn
	letGoTicks = 5
)

func (a actor) edit(c view.Command) Result {
	if why := a.checkEdit(c); why != "" {
		return refuse(why)
	}
	a.Pack().Beats -= c.Edit.Kind().Beats
	effect.Edit(a.World, c)
	return took(editTicks)
}

func (a actor) checkEdit(c view.Command) view.Refusal {
	switch {
	case c.Edit == view.NoEdit || c.Edit >= view.EditVerbs:
		return view.Nonsense
	case !a.Pack().Verbs().Has(c.Edit):
		return view.Untaught
	case a.Pack().Beats < c.Edit.Kind().Beats:
		return view.NoBeats
	}
	if why := effect.CanEdit(a.World, c.Edit, sched.Handle(c.Job)); why != "" {
		return why
	}
	switch c.Edit.Kind().Needs {
	case view.AnotherJob:
		return a.checkOther(c)
	case view.ATile:
		return a.checkTile(c)
	default:
		return ""
	}
}

func (a actor) checkOther(c view.Command) view.Refusal {
	if why := effect.CanEdit(a.World, c.Edit, sched.Handle(c.Other)); why != "" {
		return why
	}
	if a.Timer.Find(sched.Handle(c.Job)).At == a.Timer.Find(sched.Handle(c.Other)).At {
		return view.Useless
	}
	return ""
}

func (a actor) checkTile(c view.Command) view.Refusal {
	if !grid.Interior(c.At) {
		return view.OutOfReach
	}
	if entry := a.Timer.Find(sched.Handle(c.Job)); entry != nil {
		if effect.Turned(a.World, entry.Job.Cast, c.At) == entry.Job.Cast {
			return view.Useless
		}
	} else if _, _, ok := effect.Cued(a.World, c.At); !ok {
		return view.OutOfReach
	}
	return ""
}

func (a actor) letGo(c view.Command) Result {
	switch from := a.At(a.id); {
	case !a.Pack().Holds():
		return refuse(view.HandEmpty)
	case c.At == from || !grid.Interior(c.At) || !a.Map.Reaches(from, c.At, effect.HeldRange(a.World)):
		return refuse(view.OutOfReach)
	}
	effect.LetGo(a.World, c.At)
	return a.time(letGoTicks)
}
