package game

import (
	"errors"
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"
	"unicode"
)

// ParseSeed reads a seed: an unsigned 64-bit number, or a word in any letter case.
func ParseSeed(text string) (uint64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, errors.New("the seed is empty")
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return 0, fmt.Errorf("the seed %q is neither a word nor a whole number from 0 to 18446744073709551615", text)
		}
		return seed, nil
	}
	hash := fnv.New64a()
	hash.Write([]byte(strings.ToLower(text)))
	return hash.Sum64(), nil
}
