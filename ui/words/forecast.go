package words

import "knell/game/view"

// Forecast says what a previewed command would cost and do.
func Forecast(v *view.View, p *view.Preview) Text {
	if p.Refusal != "" {
		return Warning.Text(Refusal(p.Refusal))
	}
	var text Text
	var hearers []string
	for i := range v.Monsters {
		m := &v.Monsters[i]
		for _, hit := range p.Hits {
			if hit.Whom == m.ID {
				text = text.Then(Good.Sayf("%s to %s%s.", Span(hit.Damage), The(m.Kind.Name), verdict(hit.Damage, m.Health)))
			}
		}
		for _, id := range p.Hearers {
			if id == m.ID && m.Mind != view.Hunting {
				hearers = append(hearers, The(m.Kind.Name))
			}
		}
	}
	text = text.Then(Time.Sayf("Takes %s.", Count(p.Ticks, "tick")))
	switch {
	case len(hearers) > 0:
		text = text.Then(Warning.Sayf("Noise %d: %s will hear.", p.Noise, List(hearers)))
	case p.Noise > 0:
		text = text.Then(Heard.Sayf("Noise %d: it rouses nothing in sight.", p.Noise))
	default:
		text = text.Then(Heard.Say("Nothing will hear."))
	}
	if p.Danger.Max > 0 {
		text = text.Then(Bad.Sayf("You would take %s%s.", Span(p.Danger), verdict(p.Danger, v.Hero.Health)))
	}
	return text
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
