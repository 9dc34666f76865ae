package words

import (
	"slices"
	"strings"

	"knell/game/view"
	"knell/levels/grid"
	"knell/ui/command"
)

// Deed says what a command of the hero's is, given the view before it.
func Deed(v *view.View, c view.Command) string {
	switch row, m := command.Of(c.Verb), v.MonsterAt(c.At); {
	case (c.Verb == view.Step || c.Verb == view.Attack) && m != nil:
		return "Attack " + Direction(v.Hero.At, c.At) + "."
	case c.Verb == view.Edit:
		return editDeed(v, c) + "."
	case c.Verb == view.LetGo && v.Hero.Held != nil:
		return "Let go the " + v.Hero.Held.Name + "."
	case c.Verb == view.Choose:
		return choiceDeed(v, c) + "."
	case c.Verb == view.Exchange:
		return "Leave " + theItem(v.Hero.Pack[c.Slot]) + " for what lies here."
	case c.Verb == view.Step && v.FollowerAt(c.At) != nil:
		return "Change places with your " + v.FollowerAt(c.At).Kind.Name + "."
	case row == nil:
		return "Step " + Direction(v.Hero.At, c.At) + "."
	case row.TakesItem():
		return row.Deed + " " + theItem(v.Hero.Pack[c.Slot]) + "."
	default:
		return row.Deed + "."
	}
}

// Aiming is the title of the prompt for a command's tile or job.
func Aiming(v *view.View, c view.Command) string {
	switch item := v.Hero.Pack[c.Slot]; {
	case c.Verb == view.Attack:
		return "Strike with your " + Weapon(&v.Hero)
	case c.Verb == view.Use || c.Verb == view.Throw && item.Kind.Class == view.Launcher:
		return Capital(UseVerb(item.Kind.Class)) + " " + theItem(item)
	default:
		return strings.TrimSuffix(Deed(v, c), ".")
	}
}

// ItemDeed names what a command would do with an item, for a menu that is about that item.
func ItemDeed(row *command.Row, item view.Item) string {
	switch class := item.Kind.Class; {
	case row.Verb == view.Use && class.Gear() && item.InUse:
		return "Put away"
	case row.Verb != view.Drop && class == view.Launcher && !item.InUse:
		return "Reload"
	case row.Verb == view.Use || row.Verb == view.Throw && class == view.Launcher:
		return Capital(UseVerb(class))
	default:
		return row.Deed
	}
}

// Outlook is the Forecast of a command, which begins with where a missile would come down
// if the preview has it neither reach nor touch what it is aimed at.
func Outlook(v *view.View, c view.Command, p *view.Preview) Text {
	if p.After != nil && c.Verb == view.Edit {
		return editForecast(v, c, p)
	}
	m, text := v.MonsterAt(c.At), Forecast(v, p)
	if catchesThrower(v, c, p) {
		text = Bad.Text("It would catch you too.").Join(text)
	}
	if p.Refusal != "" || len(p.Path) == 0 || slices.Contains(p.Path, c.At) || slices.Contains(p.Area, c.At) || m != nil && p.Harms(m.ID) {
		return text
	}
	return append(Text{Bad.Sayf("It stops short, %s. ", Offset(v.Hero.At, p.Path[len(p.Path)-1]))}, text...)
}

// catchesThrower reports whether a throw would burst over the hero's tile. The Area alone does not
// tell, since it also holds the tiles of answers, which spare the hero.
func catchesThrower(v *view.View, c view.Command, p *view.Preview) bool {
	if c.Verb != view.Throw || len(p.Path) == 0 || !slices.Contains(p.Area, v.Hero.At) {
		return false
	}
	item := v.Hero.Pack[c.Slot]
	burst := item.Kind.Thrown
	return !untried(item) && burst != nil && burst.Shape == view.Blast && grid.Within(p.Path[len(p.Path)-1], v.Hero.At, burst.Size)
}

// Forewarning says the worst that the timeline holds for the tile on which a command would
// leave the hero, or nothing.
func Forewarning(v *view.View, c view.Command) Phrase {
	stands := v.Hero.At
	if c.Verb == view.Step && v.MonsterAt(c.At) == nil {
		stands = c.At
	}
	var job *view.Job
	for i := range v.Timeline {
		next := &v.Timeline[i]
		strikes := slices.Contains(next.Tiles, stands) || next.Threat && len(next.Tiles) == 0
		if strikes && (job == nil || next.Damage.Max > job.Damage.Max) {
			job = next
		}
	}
	if job == nil {
		return Phrase{}
	}
	return Job(v, job)
}
