package plain

import (
	"slices"
	"strings"
)

func (s *session) unknown(word string) problem {
	known := []string{"north", "south", "east", "west", "north-east", "north-west", "south-east", "south-west"}
	for i := range s.commands {
		known = append(known, s.commands[i].names...)
	}
	if s.run == nil {
		known = append(known, s.kitIDs()...)
	} else {
		known = append(known, s.verbs()...)
	}
	if strings.EqualFold(word, "no") {
		return "There is no question to answer."
	}
	if slices.Contains(known, strings.ToLower(word)) {
		return "A direction goes alone, or in a place such as 3 east 1 north."
	}
	return problemf("%q is not a command. %s", word, suggest(word, known, "Type help for a list."))
}

// suggest offers the known word that is nearest to a mistyped one, if any is near.
func suggest(word string, known []string, otherwise string) string {
	word = strings.ToLower(word)
	best, least := "", 2+len(word)/6
	for _, candidate := range known {
		slips := editDistance(word, candidate)
		if len(word) > 1 && strings.HasPrefix(candidate, word) {
			slips = 0
		}
		if slips < least && len(candidate) > 2 {
			best, least = candidate, slips
		}
	}
	if best == "" {
		return otherwise
	}
	return "Did you mean " + best + "?"
}

// editDistance counts the letters added, dropped, changed or swapped between a and b.
func editDistance(a, b string) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + min(rows[i-2][j-2], rows[i-1][j], rows[i][j-1])
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
