package words

import (
	"slices"

	"knell/game/view"
)

// Forecast says what a previewed command would cost and do.
func Forecast(v *view.View, p *view.Preview) Text {
	if p.Refusal != "" {
		return Warning.Text(Refusal(p.Refusal))
	}
	var hearers []string
	for i := range v.Monsters {
		if m := &v.Monsters[i]; slices.Contains(p.Hearers, m.ID) && m.Mind != view.Hunting {
			hearers = append(hearers, The(m.Kind.Name))
		}
	}
	text := hits(v, p).Then(Time.Sayf("Takes %s.", Count(p.Ticks, "tick")))
	switch {
	case len(hearers) > 0:
		text = text.Then(Warning.Sayf("Noise %d: %s will hear.", p.Noise, List(hearers)))
	case p.Noise > 0:
		text = text.Then(Heard.Sayf("Noise %d: it rouses nothing in sight.", p.Noise))
	default:
		text = text.Then(Heard.Say("Nothing will hear."))
	}
	return text.Then(clamourChange(&v.Clamour, p.Clamour)).Then(danger(v, p))
}

func hits(v *view.View, p *view.Preview) (text Text) {
	for i := range v.Monsters {
		m := &v.Monsters[i]
		for _, hit := range p.Hits {
			if hit.Whom == m.ID {
				text = text.Then(Good.Sayf("%s to %s%s.", Span(hit.Damage), The(m.Kind.Name), verdict(hit.Damage, m.Health)))
			}
		}
	}
	return text
}

func danger(v *view.View, p *view.Preview) Phrase {
	if p.Danger.Max == 0 {
		return Phrase{}
	}
	return Bad.Sayf("You would take %s%s.", Span(p.Danger), verdict(p.Danger, v.Hero.Health))
}

func verdict(damage view.Range, health int) string {
	switch {
	case damage.Min >= health:
		return ", a kill"
	case damage.Max >= health:
		return ", which may kill"
	default:
		return ""
	}
}
