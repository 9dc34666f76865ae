package save

import (
	"slices"

	"knell/game/content"
	"knell/game/view"
	"knell/game/world"
)

type item struct {
	Kind         string   `json:"kind,omitzero"`
	Count        int      `json:"count,omitzero"`
	Charges      int      `json:"charges,omitzero"`
	InUse        bool     `json:"in_use,omitzero"`
	Title        string   `json:"title,omitzero"`
	Inscriptions []string `json:"inscriptions,omitempty"`
}

type pack struct {
	Slots     []item   `json:"slots"`
	Former    []item   `json:"former,omitempty"`
	Relics    []string `json:"relics,omitempty"`
	Keys      int      `json:"keys,omitzero"`
	Honing    int      `json:"honing,omitzero"`
	Rivets    int      `json:"rivets,omitzero"`
	Beats     int      `json:"beats,omitzero"`
	Held      move     `json:"held,omitzero"`
	HeldForce int      `json:"held_force,omitzero"`
}

// lore is kept for each kind of item that is disguised.
type lore struct {
	Known bool   `json:"known,omitzero"`
	Look  string `json:"look"`
}

func itemID(kind content.ItemID) string { return kind.Kind().ID }

func inscriptionID(id content.InscriptionID) string { return id.Inscription().ID }

func describeItem(it world.Item) item {
	if it.Count == 0 {
		return item{}
	}
	saved := item{Kind: itemID(it.Kind), Count: it.Count, Charges: it.Charges, InUse: it.InUse, Inscriptions: convert(it.Inscribed(), inscriptionID)}
	if title := it.Title.Title(); title != nil {
		saved.Title = title.ID
	}
	return saved
}

// item returns the zero Item for a kind that is gone.
func (r *reader) item(saved item) world.Item {
	kind, ok := content.FindItem(r.current(saved.Kind))
	if !ok || saved.Count == 0 {
		return world.Item{}
	}
	it := world.Item{
		Kind: kind, Count: r.amount("item count", saved.Count), Charges: min(r.amount("charges", saved.Charges), kind.Kind().Charges),
		InUse: saved.InUse, Title: content.FindTitle(saved.Title),
	}
	for _, name := range saved.Inscriptions {
		if id, ok := content.FindInscription(r.current(name)); ok && it.CanBear() {
			it.Inscribe(id)
		}
	}
	return it
}

func describePack(p *world.Pack) pack {
	return pack{
		Slots: convert(p.Slots[:], describeItem), Former: convert(p.Former[:], describeItem), Relics: convert(p.Relics[:p.RelicCount], itemID),
		Keys: p.Keys, Honing: p.Honing, Rivets: p.Rivets, Beats: p.Beats, Held: describeMove(p.Held.Ref), HeldForce: p.Held.Force,
	}
}

func (r *reader) pack(saved *pack) world.Pack {
	p := world.Pack{
		Keys: r.amount("keys", saved.Keys), Honing: r.amount("honing", saved.Honing),
		Rivets: r.amount("rivets", saved.Rivets), Beats: r.amount("beats", saved.Beats),
	}
	if ref, kept := r.move(saved.Held); kept {
		p.Held = world.Cast{Ref: ref, Force: r.amount("force", saved.HeldForce)}
	}
	r.within("number of slots", len(saved.Slots), 0, view.PackSize)
	copy(p.Slots[:], convert(saved.Slots, r.item))
	copy(p.Former[:], convert(saved.Former, r.item))
	for i := range p.Slots {
		if slot := &p.Slots[i]; slot.Kind.Kind().Class.Slotless() {
			*slot = world.Item{}
		}
	}
	for _, id := range saved.Relics {
		if kind, ok := content.FindItem(r.current(id)); ok && kind.Kind().Class == view.Relic && p.Fits(kind) {
			p.Stow(world.NewItem(kind, 1))
		}
	}
	return p
}

func describeLore(all []world.Lore) map[string]lore {
	saved := map[string]lore{}
	for i, kind := range content.Items {
		if kind.Class.Disguised() {
			saved[kind.ID] = lore{Known: all[i].Known, Look: content.Looks(kind.Class)[all[i].Look].ID}
		}
	}
	return saved
}

// readLore gives a new kind, or one whose look is gone, a look that is to spare.
func readLore(saved map[string]lore) []world.Lore {
	all, taken := make([]world.Lore, len(content.Items)), map[*content.Item]bool{}
	dress := func(i int, suits func(*content.Item) bool) bool {
		looks := content.Looks(content.Items[i].Class)
		place := slices.IndexFunc(looks, func(look *content.Item) bool { return !taken[look] && suits(look) })
		if place >= 0 {
			all[i].Look, taken[looks[place]] = uint8(place), true
		}
		return place >= 0
	}
	var undressed []int
	for i, kind := range content.Items {
		all[i].Known = !kind.Class.Disguised() || saved[kind.ID].Known
		if kind.Class.Disguised() && !dress(i, func(look *content.Item) bool { return look.ID == saved[kind.ID].Look }) {
			undressed = append(undressed, i)
		}
	}
	for _, i := range undressed {
		dress(i, func(*content.Item) bool { return true })
	}
	return all
}
