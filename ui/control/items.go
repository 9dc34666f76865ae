package control

import (
	"slices"

	"knell/game/view"
	"knell/ui/command"
	"knell/ui/keys"
	"knell/ui/words"
)

// Pack lists a hero's items, each under its slot's letter. The options have no Orders.
func Pack(hero *view.Hero, bound *keys.Map) (options []Option) {
	for slot, item := range &hero.Pack {
		if item.Count > 0 {
			option := Option{Key: bound.Letter(slot), Label: words.ItemName(item), Note: words.ItemState(item), Item: item}
			option.Command.Slot = slot
			options = append(options, option)
		}
	}
	return options
}

func anyItem(view.Item) bool { return true }

// thrown reports whether throwing or firing is what an item is for.
func thrown(item view.Item) bool {
	return item.Kind.Class == view.Missile || item.Kind.Class == view.Launcher
}

func (r *Run) packPrompt(title string, d draft, wanted func(view.Item) bool) *Prompt {
	p := &Prompt{Form: InPack, Title: title}
	for _, option := range Pack(&r.v.Hero, r.config.Keys()) {
		if d.Slot = option.Command.Slot; wanted(option.Item) {
			option.Order = r.offer(d)
			p.Options = append(p.Options, option)
		}
	}
	return p
}

// askItem starts on an item that suits, so that a hasty Enter neither throws the sword nor takes off the mail.
func (r *Run) askItem(d draft) Order {
	p := r.packPrompt(d.row.Deed+" what?", d, anyItem)
	if len(p.Options) == 0 {
		return refusal(words.EmptyPack)
	}
	return p.rank(func(i int) int {
		item := p.Options[i].Item
		return score(d.Verb == view.Throw && thrown(item), !item.InUse, d.Verb == view.Use && !thrown(item), item.Kind.Teaches == view.NoEdit)
	})
}

func (r *Run) askMissile(d draft) Order {
	p := r.packPrompt(d.row.Deed+" what?", d, thrown)
	switch len(p.Options) {
	case 0:
		return Order{Refusal: r.config.Invite.NothingToFire()}
	case 1:
		if only := p.Options[0].Order; only.Refusal != nil {
			return only
		}
	}
	p.Obvious, p.Optional = len(p.Options) == 1, true
	return p.rank(func(i int) int { return score(p.Options[i].Item.Kind.Class == view.Launcher) })
}

// whateverTheAim reports whether a refusal would stand wherever the command was aimed.
func whateverTheAim(why view.Refusal) bool {
	return slices.Contains([]view.Refusal{
		view.NoCharges, view.InUse, view.HandEmpty, view.HandFull, view.NoBeats, view.JobFixed, view.CannotEdit, view.NoSuchJob,
	}, why)
}

func (r *Run) askItemAim(d draft) Order {
	item, unaimed := r.v.Hero.Pack[d.Slot], r.whole(d.Command)
	var needs []command.Need
	switch aim := item.Kind.Aim; {
	case item.Kind.Teaches != view.NoEdit:
		d = r.draft(command.Of(view.Edit))
		d.Edit = item.Kind.Teaches
	case whateverTheAim(unaimed.Preview.Refusal):
		return refusal(words.Refusal(unaimed.Preview.Refusal))
	case thrown(item) && unaimed.Preview.Refusal != "":
		d.Verb, needs = view.Throw, []command.Need{command.Flight}
	case aim == view.AimTile:
		needs = []command.Need{command.Tile}
	}
	d.needs = append(needs, d.needs...)
	return r.fill(d)
}

// askFlight asks for no tile if the rules want none, as for a launcher that is empty.
func (r *Run) askFlight(d draft) Order {
	switch why := r.game.Preview(d.Command).Refusal; {
	case why == "":
		return r.fill(d)
	case whateverTheAim(why):
		return refusal(words.Refusal(why))
	}
	return r.askTile(d)
}

// ItemUses asks what to do with the item in a slot: any of the commands that take one.
func (r *Run) ItemUses(slot int) *Prompt {
	item, bound := r.v.Hero.Pack[slot], r.config.Keys()
	p := &Prompt{Form: InList, Title: words.Capital(words.ItemName(item))}
	for _, row := range command.All() {
		if !row.TakesItem() || row.Needs[0] == command.Missile || row.Verb == view.Use && thrown(item) {
			continue
		}
		d := r.draft(&row)
		d.Slot, d.needs = slot, d.needs[1:]
		option := Option{Order: r.offer(d), Label: words.ItemDeed(&row, item)}
		if own := bound.Keys(keys.Action(row.Name)); len(own) > 0 && len(own[0]) == 1 {
			option.Key = own[0]
		}
		p.Options = append(p.Options, option)
	}
	return p
}
