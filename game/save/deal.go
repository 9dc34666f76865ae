package save

import (
	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
)

// describeDeal lists what a workbench or a casket holds, which is nothing until it has been dealt.
func describeDeal(deal *world.Deal) (ids []string) {
	for _, id := range deal.Inscriptions {
		if id != 0 {
			ids = append(ids, inscriptionID(id))
		}
	}
	return append(ids, convert(deal.Items[:deal.ItemCount], itemID)...)
}

// deal leaves out what is gone. If all is, it will be dealt afresh.
func (r *reader) deal(of content.ItemID, ids []string) (deal world.Deal) {
	lines := 0
	for _, name := range ids {
		inscription, cut := content.FindInscription(r.current(name))
		kind, held := content.FindItem(r.current(name))
		switch class := kind.Kind().Class; {
		case !of.Kind().Class.Offers():
		case cut && lines < len(deal.Inscriptions):
			deal.Inscriptions[lines], deal.Dealt = inscription, true
			lines++
		case held && (class == view.Relic || class == view.Upgrade) && deal.ItemCount < len(deal.Items):
			deal.Items[deal.ItemCount], deal.Dealt = kind, true
			deal.ItemCount++
		}
	}
	return deal
}
