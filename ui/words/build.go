package words

import (
	"cmp"
	"slices"

	"knell/game"
	"knell/game/view"
)

// Build is all that the hero has become, in sections. None is empty.
func Build(v *view.View) []Entry {
	return slices.Concat([]Entry{describeHero(v)}, Possessions(v), []Entry{buildRules(&v.Hero)})
}

// Possessions is the sections of Build that are worth keeping after a run.
func Possessions(v *view.View) []Entry {
	h := &v.Hero
	sections := []Entry{buildFamilies(h), buildGear(h), buildRelics(h), buildFollowers(v)}
	return slices.DeleteFunc(sections, func(e Entry) bool { return len(e.Body) == 0 })
}

func buildFamilies(h *view.Hero) Entry {
	entry := Entry{Title: "families"}
	var fed []view.Family
	for f := view.TimeFamily; f < view.Families; f++ {
		if h.Kinship[f] > 0 {
			fed = append(fed, f)
		}
	}
	slices.SortStableFunc(fed, func(a, b view.Family) int { return h.Kinship[b] - h.Kinship[a] })
	for _, f := range fed {
		keystone := Good.Sayf("Awake: %s.", game.Keystone(f).Name)
		if lacks := view.KeystoneAt - h.Kinship[f]; lacks > 0 {
			keystone = Faint.Sayf("%d more for %s.", lacks, game.Keystone(f).Name)
		}
		entry.add(Accent.Say(Kinship(h, f)+":"), Plain.Say(FamilyPlay(f)+"."), keystone)
	}
	return entry
}

func buildGear(h *view.Hero) Entry {
	entry := Entry{Title: "gear"}
	for i := range h.Pack {
		item := &h.Pack[i]
		if !item.Active() || !item.Kind.Class.Inscribable() {
			continue
		}
		line := Strong.Text(Capital(ItemName(*item))).Then(Faint.Sayf("(%s, %d of %d inscriptions).", itemUse(*item), len(item.Inscribed()), view.MaxInscriptions))
		entry.Body = append(entry.Body, joinAll(line, passives(item.Kind, h)))
		for _, inscription := range item.Inscribed() {
			entry.Body = append(entry.Body, Faint.Text("-").Join(namedInscription(inscription, h)))
		}
	}
	return entry
}

func buildRelics(h *view.Hero) Entry {
	entry := Entry{Title: "relics"}
	byFamily := func(a, b *view.ItemKind) int { return cmp.Compare(a.Family, b.Family) }
	for _, relic := range slices.SortedStableFunc(slices.Values(h.Relics), byFamily) {
		kin := Family(relic.Family)
		if relic.Class != view.Relic {
			kin += " " + string(relic.Class)
		}
		entry.Body = append(entry.Body, joinAll(Text{Loot.Sayf("%s (%s).", Capital(relic.Name), kin)}, passives(relic, h)))
	}
	return entry
}

func joinAll(text Text, others []Text) Text {
	for _, other := range others {
		text = text.Join(other)
	}
	return text
}

// passives says what a kind of item does without being used: its traits, and then each answer. The hero may be nil.
func passives(k *view.ItemKind, h *view.Hero) []Text {
	var entry Entry
	entry.add(traitSentences(k.Traits, gifts, traits)...)
	for i := range k.Moves {
		if m := &k.Moves[i]; m.On != "" {
			entry.Body = append(entry.Body, describeAnswer(m, answerForce(h), Plain))
		}
	}
	return entry.Body
}

// relicLines says what a relic does, or plain strength.
func relicLines(k *view.ItemKind, h *view.Hero) []Text {
	if k.Class == view.Upgrade {
		return []Text{Plain.Text(sentence(Effects(&k.Moves[0])))}
	}
	return passives(k, h)
}

func buildFollowers(v *view.View) Entry {
	entry := Entry{Title: "followers"}
	for i := range v.Followers {
		m := &v.Followers[i]
		entry.add(Strong.Say(Capital(m.Kind.Name)+"."), Plain.Sayf("Health %d/%d.", m.Health, m.Max), Faint.Say(stay(v, m)))
	}
	return entry
}

// stay says for how long a follower is one, unless that is for good.
func stay(v *view.View, m *view.Monster) string {
	for i := range v.Timeline {
		switch job := &v.Timeline[i]; {
		case job.Who.ID != m.ID || job.Kind != view.StatusJob:
		case job.Status == view.Fleeting:
			return "It fades in " + Count(job.In, "tick") + "."
		case job.Status == view.Turned:
			return "It turns on you in " + Count(job.In, "tick") + ", unless you take it down the stairs."
		}
	}
	return ""
}

func describeFollower(v *view.View, m *view.Monster) Entry {
	entry := newEntry(&m.Kind.Kind)
	entry.Title = "your " + entry.Title
	entry.add(append([]Phrase{Strong.Sayf("Health %d/%d.", m.Health, m.Max)}, statusSentences(m.Statuses)...)...)
	entry.add(Warning.Say(stay(v, m)))
	entry.add(Good.Say("It needs no orders, and you never strike each other. Step at it to change places."))
	entry.Body = append(entry.Body, nil, Plain.Text(m.Kind.Text), nil)
	entry.addMoves(m.Kind.Moves, m.Force)
	return entry
}

func buildRules(h *view.Hero) Entry {
	entry := Entry{Title: "answers"}
	entry.add(Plain.Say(ChainRule(h)), Plain.Say("If its monster is gone, an answer takes the nearest that is hunting."))
	entry.add(Plain.Say("A monster that is kept at bay too long shrugs off answers that hold it back, until it lands a blow."))
	var moves []view.Move
	for _, m := range answersOf(h) {
		moves = append(moves, *m)
	}
	entry.add(glossary(moves...)...)
	return entry
}
