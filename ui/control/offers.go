package control

import (
	"cmp"
	"slices"

	"knell/game/view"
	"knell/ui/words"
)

// featured is how many cards stand side by side.
const featured = 3

// arrivalPrompt is the choice that opens by itself where the hero has stopped, or nil. It never hides a fight.
func (r *Run) arrivalPrompt() *Prompt {
	v, loot := r.v, r.v.LootAt(r.v.Hero.At)
	hunted := slices.ContainsFunc(v.Monsters, func(m view.Monster) bool { return m.Mind == view.Hunting })
	switch {
	case loot == nil || !loot.Decision() || hunted || v.MarkAt(v.Hero.At) != nil:
		return nil
	case len(v.Offers) > 0:
		return r.offersPrompt(loot)
	case loot.Choice || loot.Kind.Class.Inscribable():
		return r.comparison(loot)
	default:
		return nil
	}
}

// offersPrompt features a casket's relics, or a workbench's new inscriptions.
func (r *Run) offersPrompt(loot *view.Loot) *Prompt {
	p := &Prompt{Form: SideBySide, Title: words.Capital(loot.Kind.Name) + ": choose one", Likeliest: -1}
	for i := range r.v.Offers {
		offer := &r.v.Offers[i]
		if offer.Deepens == nil && (offer.Item == nil || offer.Item.Class != view.Upgrade) {
			p.Featured++
		}
		p.Options = append(p.Options, r.offerOption(offer, i))
	}
	return p
}

func (r *Run) offerOption(offer *view.Offer, i int) Option {
	option := Option{Key: r.config.Keys().Letter(i), Label: words.OfferTitle(offer), Offer: offer}
	if len(offer.Ways) == 0 {
		option.Order = refusal(words.Refusal(view.CannotBear))
	} else {
		option.Order = r.offer(draft{Command: offer.Ways[0]})
	}
	option.Card = words.DescribeOffer(r.v, offer, option.Preview.After)
	if option.Refusal == nil && offer.Inscription != nil && offer.Deepens == nil {
		option.Order = r.askBearer(offer)
	}
	return option
}

// askBearer asks which item is to bear an inscription. It starts on one that is in use.
func (r *Run) askBearer(offer *view.Offer) Order {
	p := r.packPrompt("Cut it into what?", draft{Command: offer.Ways[0]}, anyItem)
	p.Options = slices.DeleteFunc(p.Options, func(o Option) bool { return !slices.Contains(offer.Ways, o.Command) })
	p.Obvious, p.Optional = len(p.Options) == 1, len(p.Options) == 1
	p.Incoming = []words.Entry{{Title: "to be cut", Body: []words.Text{words.InscriptionLine(offer.Inscription, &r.v.Hero)}}}
	return p.rank(func(i int) int { return score(p.Options[i].Item.Active()) })
}

// comparison sets the item underfoot beside the gear that it would replace, and the rest of its choice.
func (r *Run) comparison(loot *view.Loot) *Prompt {
	v, p := r.v, &Prompt{Form: SideBySide, Title: "Take it?", Likeliest: -1}
	add := func(item view.Item, note string, order Order) {
		key := r.config.Keys().Letter(len(p.Options))
		p.Options = append(p.Options, Option{Order: order, Key: key, Label: words.ItemName(item), Note: note, Card: words.DescribeItemFor(item, &v.Hero), Item: item})
	}
	take := r.pickUp()
	take.equip = loot.Kind.Class.Gear()
	add(loot.Item, "underfoot", take)
	for _, item := range &v.Hero.Pack {
		if item.Active() && item.Kind.Class == loot.Kind.Class && item.Kind.Class.Gear() {
			add(item, "in use", Order{Refusal: words.Plain.Text("You keep what you have.")})
		}
	}
	for i := range v.Items {
		if other := &v.Items[i]; loot.Choice && other.Choice && other != loot && v.Visible.Has(other.At) {
			p.Title = "Take one, and the rest vanish"
			add(other.Item, words.Offset(v.Hero.At, other.At), r.Travel(other.At))
		}
	}
	p.Featured = min(len(p.Options), featured)
	return p
}

// pickUp opens the offers underfoot, or takes what is there, or asks what to leave in its place.
func (r *Run) pickUp() Order {
	order, loot := r.whole(view.Command{Verb: view.PickUp, At: r.v.Hero.At}), r.v.LootAt(r.v.Hero.At)
	switch why := order.Preview.Refusal; {
	case len(r.v.Offers) > 0:
		return Order{Prompt: r.offersPrompt(loot)}
	case loot != nil && (why == view.PackFull || why == view.TooManyInstruments):
		return r.Exchange()
	default:
		return order
	}
}

// Exchange asks which item to leave in place of the one underfoot. It starts on one that would be missed least.
func (r *Run) Exchange() Order {
	loot := r.v.LootAt(r.v.Hero.At)
	if loot == nil {
		return refusal(words.Refusal(view.NothingHere))
	}
	swap := draft{Command: view.Command{Verb: view.Exchange, At: loot.At}}
	p := r.packPrompt("Leave what for "+words.AnItem(loot.Item)+"?", swap, anyItem)
	why := view.NothingHere
	p.Options = slices.DeleteFunc(p.Options, func(o Option) bool {
		why = cmp.Or(o.Preview.Refusal, why)
		return o.Refusal != nil
	})
	if len(p.Options) == 0 {
		return refusal(words.Refusal(why))
	}
	p.Incoming = []words.Entry{words.DescribeItemFor(loot.Item, &r.v.Hero)}
	return p.rank(func(i int) int {
		item := &p.Options[i].Item
		return score(!item.Active(), item.Kind.Class.Gear(), len(item.Inscribed()) == 0, thrown(*item))
	})
}

// takeToEquip picks up gear, and goes on to ask what to do with it.
func (r *Run) takeToEquip(c view.Command) Reply {
	before := r.v.Hero.Pack
	reply := r.finish(r.take(c))
	for slot, item := range &r.v.Hero.Pack {
		if reply.Turn != nil && !reply.Turn.Danger && before[slot].Count == 0 && item.Count > 0 && !item.InUse {
			reply.Prompt = r.ItemUses(slot)
		}
	}
	return reply
}
