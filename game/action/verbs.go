package action

import (
	"maps"
	"slices"

	"knell/game/view"
)

// verbs is the rule of each verb.
var verbs = map[view.Verb]struct {
	needs need
	do    func(actor, view.Command) Result
}{
	view.Step:     {nothing, actor.step},
	view.Wait:     {nothing, actor.wait},
	view.Perform:  {nothing, actor.useMove},
	view.Attack:   {aPack, actor.attack},
	view.Listen:   {aPack, actor.listen},
	view.Knock:    {aPack, actor.knock},
	view.Hark:     {aPack, actor.hark},
	view.Resound:  {aPack, actor.resound},
	view.Edit:     {aPack, actor.edit},
	view.LetGo:    {aPack, actor.letGo},
	view.Close:    {aPack, actor.closeDoor},
	view.Descend:  {aPack, actor.descend},
	view.PickUp:   {aPack, actor.pickUp},
	view.Choose:   {aPack, actor.choose},
	view.Exchange: {anItem, actor.exchange},
	view.Abandon:  {aPack, actor.abandon},
	view.Drop:     {anItem, actor.drop},
	view.Use:      {anItem, actor.use},
	view.Throw:    {anItem, actor.throw},
}

// need is what an actor must have before a verb's rule is asked.
type need uint8

const (
	nothing need = iota
	aPack        // which only a hero has
	anItem       // in the command's Slot
)

// Verbs lists the verbs, in the order of their IDs.
func Verbs() []view.Verb { return slices.Sorted(maps.Keys(verbs)) }
