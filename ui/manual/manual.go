// Package manual is what the game explains about itself: the help topics, which
// name the player's own keys, and the codex of what the player has met.
package manual

import (
	_ "embed" // for the topics
	"strings"

	"knell/game/view"
	"knell/ui/keys"
	"knell/ui/words"
)

//go:embed topics.txt
var topics string

// Markup reads text in which {action} stands for that action's key, and
// *stars* mark what is strong.
func Markup(text string, bound *keys.Map) words.Text {
	var out words.Text
	for text != "" {
		i := strings.IndexAny(text, "{*")
		if i < 0 {
			return append(out, words.Plain.Say(text))
		}
		out = append(out, words.Plain.Say(text[:i]))
		if text[i] == '*' {
			var strong string
			strong, text, _ = strings.Cut(text[i+1:], "*")
			out = append(out, words.Strong.Say(strong))
		} else {
			var action string
			action, text, _ = strings.Cut(text[i+1:], "}")
			out = append(out, words.Accent.Say("["+bound.Name(keys.Action(action))+"]"))
		}
	}
	return out
}

// Topics returns the help's pages of prose.
func Topics(bound *keys.Map) []words.Entry {
	var entries []words.Entry
	for _, topic := range strings.Split(strings.ReplaceAll(topics, "\r", ""), "# ")[1:] {
		title, body, _ := strings.Cut(topic, "\n")
		entry := words.Entry{Title: title}
		for paragraph := range strings.SplitSeq(strings.TrimSpace(body), "\n\n") {
			entry.Body = append(entry.Body, Markup(strings.ReplaceAll(paragraph, "\n", " "), bound), nil)
		}
		if title == "Builds" {
			entry.Body = append(entry.Body, words.DescribeFamilies().Body...)
		} else {
			entry.Body = entry.Body[:len(entry.Body)-1]
		}
		if entries = append(entries, entry); title == "Edits" {
			entries = append(entries, words.Entry{Title: "Verbs", Body: words.DescribeVerbs().Body})
		}
	}
	conditions := words.Entry{Title: "Status"}
	for status := view.NoStatus + 1; status < view.Statuses; status++ {
		name, effect, _ := strings.Cut(words.DescribeStatus(status), " ")
		conditions.Body = append(conditions.Body, words.Text{words.StatusTone(status).Say(name)}.Then(words.Plain.Say(effect)))
	}
	return append(entries, conditions)
}
