package words

import (
	"fmt"
	"strings"

	"knell/game/content"
	"knell/game/view"
)

func newEntry(k *view.Kind) Entry { return Entry{Title: k.Name, Render: k.Render} }

func (e *Entry) addMoves(moves []view.Move, force int) {
	for i := range moves {
		e.Body = append(e.Body, describeMove(&moves[i], force))
	}
}

// DescribeMonster says all that is known of a kind of monster.
func DescribeMonster(k *view.MonsterKind) Entry {
	entry := newEntry(&k.Kind)
	if k.Traits.Has(view.Loyal) {
		entry.add(Strong.Sayf("Health %d.", k.Health))
	} else {
		entry.add(Strong.Sayf("Health %d.", k.Health), Time.Sayf("It yields %s.", Count(k.Beats, "beat")))
	}
	entry.add(Plain.Say(k.Text))
	entry.addMonster(k, asListed)
	return entry
}

func (e *Entry) addMonster(k *view.MonsterKind, force int) {
	e.addMoves(k.Moves, force)
	if k.Lunges() {
		e.Body = append(e.Body, describeMove(content.Lunge(), force))
	}
	var body []Phrase
	if k.Armour > 0 {
		body = append(body, Plain.Sayf("Armour %d.", k.Armour))
	}
	if !k.Traits.Has(view.Immobile) {
		body = append(body, Plain.Sayf("A step takes it %s.", Count(k.Pace, "tick")))
	}
	if k.Tread != "" && k.Loudness > 0 && !k.Traits.Has(view.Silent) {
		body = append(body, Heard.Sayf("Out of sight, you would hear %s.", Sound(k.Tread)))
	}
	e.add(append(body, traitSentences(k.Traits, traits, gifts)...)...)
}

// DescribeItem says what the hero knows of a stack of items.
func DescribeItem(item view.Item) Entry { return DescribeItemFor(item, nil) }

// DescribeItemFor is DescribeItem, with its answers as strong as a hero would make them.
func DescribeItemFor(item view.Item, h *view.Hero) Entry {
	k, figures := item.Kind, item.Figures
	entry := newEntry(&k.Kind)
	entry.Title = ItemName(item)
	if untried(item) {
		entry.add(Plain.Say(classes[k.Class].text), Warning.Say("You will learn what it does by trying it."))
		return entry
	}
	if k.Class == view.Armour {
		entry.add(Strong.Sayf("Takes %d from each blow.", figures.Protection), Plain.Say(armourCost(figures)))
	}
	if k.Teaches != view.NoEdit {
		entry.Body = append(entry.Body, DescribeVerb(k.Teaches))
		entry.add(Plain.Sayf("It works on %s.", verbs[k.Teaches].worksOn))
	}
	switch {
	case k.Class == view.Captive:
		entry.addCaptive(&k.Moves[0])
	case len(k.Moves) > 0 && k.Moves[0].On == "":
		entry.addMoves(k.Moves[:1], figures.Force)
	}
	if k.Thrown != nil {
		label := "thrown"
		if k.Class == view.Launcher {
			label = "fired"
		}
		entry.Body = append(entry.Body, describeMoveAs(label, k.Thrown, figures.Force))
	}
	entry.Body = append(entry.Body, passives(k, h)...)
	entry.addInscriptions(&item, h)
	notes := []Phrase{feeds(k.Family)}
	if k.Class != view.Weapon && k.Class != view.Armour {
		notes = append(notes, Plain.Say(classes[k.Class].text))
	}
	if figures.Capacity > 0 {
		notes = append(notes, Plain.Sayf("It holds %d of %d.", item.Charges, figures.Capacity))
	}
	if figures.Reload > 0 {
		notes = append(notes, Plain.Sayf("Reloading takes %s.", Count(figures.Reload, "tick")))
	}
	entry.add(notes...)
	if k.Family != view.NoFamily {
		entry.add(glossary(k.Moves...)...)
	}
	entry.add(Faint.Say(k.Text))
	return entry
}

func (e *Entry) addCaptive(freeing *view.Move) {
	e.add(Warning.Sayf("Freeing it makes a noise of %d.", freeing.Noise))
	if id, ok := content.FindMonster(freeing.Effects[0].Kind); ok {
		e.add(Plain.Say(id.Kind().Text))
	}
}

func untried(item view.Item) bool { return !item.Known && item.Kind.Class.Disguised() }

func armourCost(figures view.Figures) string {
	var costs []string
	change := func(n int, unit, more, less string) {
		if n < 0 {
			n, more = -n, less
		}
		if n != 0 {
			costs = append(costs, fmt.Sprintf(more, Count(n, unit)))
		}
	}
	change(figures.StepNoise, "tile", "carries %s further", "carries %s less far")
	change(figures.StepTicks, "tick", "takes %s longer", "takes %s less")
	if len(costs) == 0 {
		return ""
	}
	return "Each step " + List(costs) + "."
}

// itemUse is how an item stands in the hero's pack, if there is anything to say: "wielded".
func itemUse(item view.Item) string {
	switch class := item.Kind.Class; {
	case class == view.Launcher && !item.InUse:
		return "unloaded"
	case class == view.Weapon && item.InUse:
		return "wielded"
	case class == view.Armour && item.InUse:
		return "worn"
	case untried(item):
		return "untried"
	case item.Kind.Teaches != view.NoEdit:
		return item.Kind.Teaches.String()
	default:
		return ""
	}
}

// ItemState is what to add to an item's name in a list: "wielded", "2/3".
func ItemState(item view.Item) string {
	use := itemUse(item)
	if item.Figures.Capacity > 0 {
		use = strings.TrimSpace(fmt.Sprintf("%s %d/%d", use, item.Charges, item.Figures.Capacity))
	}
	return strings.Trim(use+", "+inscribedState(&item), ", ")
}

// DescribeTrap says all that is known of a kind of trap.
func DescribeTrap(k *view.TrapKind) Entry {
	entry := newEntry(&k.Kind)
	entry.addTrap(k, asListed)
	entry.add(Faint.Say("The deeper it lies, the more damage it does."))
	return entry
}

func (e *Entry) addTrap(k *view.TrapKind, force int) {
	causes := make([]string, len(k.Triggers))
	for i, trigger := range k.Triggers {
		causes[i] = triggers[trigger]
	}
	e.add(Plain.Sayf("Set off by %s.", join(causes, " or ")))
	e.addMoves(k.Moves, force)
	notes := []Phrase{Plain.Say("It fires only once.")}
	if k.Reset > 0 {
		notes[0] = Plain.Sayf("It rearms after %s.", Count(k.Reset, "tick"))
	}
	if k.Device != "" {
		notes = append(notes, Good.Say("You can pick it up from beside it."))
	}
	e.add(notes...)
	e.add(Faint.Say(k.Text))
}

// DescribeKit says how a kit plays and what it starts with.
func DescribeKit(kit view.Kit) Entry {
	entry := Entry{Title: kit.Name}
	entry.add(Plain.Say(kit.Text), Strong.Sayf("Health %d.", kit.Health))
	if k := kit.Knack; k != nil {
		entry.Body = append(entry.Body, joinAll(Text{Accent.Sayf("%s (%s).", Capital(k.Name), Family(k.Family))}, passives(k, nil)))
	}
	entry.Body = append(entry.Body, nil)
	if kit.Follower != nil {
		entry.add(Loot.Say(Capital(kit.Follower.Name)+":"), Plain.Say("follows you."))
	}
	for _, item := range kit.Items {
		line := Text{Loot.Say(Capital(ItemName(view.Item{Kind: item.Kind, Count: item.Count})) + ":")}
		switch k := item.Kind; {
		case k.Class == view.Armour:
			line = line.Then(Plain.Sayf("takes %d from each blow.", k.Protection))
		case k.Teaches != view.NoEdit:
			line = line.Then(Plain.Sayf("teaches %s, which %s.", k.Teaches, verbDoes(k.Teaches)))
		case k.Thrown != nil && (len(k.Moves) == 0 || k.Class == view.Missile):
			line = line.Then(Plain.Say(Effects(k.Thrown) + "."))
		case len(k.Moves) > 0:
			line = line.Then(Plain.Say(Effects(&k.Moves[0]) + "."))
		default:
			line = line.Then(Plain.Say(k.Text))
		}
		entry.Body = append(entry.Body, line)
	}
	return entry
}
