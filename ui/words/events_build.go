package words

import "knell/game/view"

func buildClause(e *view.Event) Phrase {
	switch e.Kind {
	case view.Answered:
		if e.Move == nil {
			return Phrase{}
		}
		var c chain
		c.link(e)
		return Good.Say(c.lineage())
	case view.Chose:
		return chose(e)
	case view.Woke:
		return woke(e)
	case view.Joined:
		return joined(e)
	default:
		return Faint.Say(does(e.Whom, "fades"))
	}
}

func joined(e *view.Event) Phrase {
	if e.Status == view.Turned || e.Whom.Kind == nil {
		return Good.Say(does(e.Whom, "will follow you for good"))
	}
	return Good.Say(A(e.Whom.Kind.Name) + " joins you")
}

func chose(e *view.Event) Phrase {
	switch {
	case e.Move == nil:
		return Loot.Say("you take " + theItem(e.Item))
	case e.Amount > 1:
		return Loot.Say("you deepen " + e.Move.Name + " on " + theItem(e.Item))
	default:
		return Loot.Say("you cut " + e.Move.Name + " into " + theItem(e.Item))
	}
}

func woke(e *view.Event) Phrase {
	switch {
	case e.Item.Kind == nil:
		return Phrase{}
	case e.Amount < 0:
		return Warning.Sayf("too little of %s is in use: %s sleeps", Family(e.Item.Kind.Family), e.Item.Kind.Name)
	default:
		return Accent.Sayf("the keystone of %s wakes: %s! %s", Family(e.Item.Kind.Family), e.Item.Kind.Name, e.Item.Kind.Text)
	}
}
