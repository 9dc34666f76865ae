package account

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode"
)

// Credential is what opens an account: a key's SHA256 fingerprint, or a Code's hash.
type Credential string

// Code is 80 random bits, written to be read and typed: k3fz-q7ma-x2vd-hw5e.
type Code string

const codeLength, codeGroup = 16, 4

// NewCode returns a code that cannot be guessed.
func NewCode() Code { return ParseCode(rand.Text()[:codeLength]) }

// ParseCode reads a code as people type it: in any case, with any spacing, and with
// digits for the letters that they resemble.
func ParseCode(typed string) Code {
	var code []rune
	for _, r := range strings.NewReplacer("0", "o", "1", "l", "8", "b").Replace(strings.ToLower(typed)) {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			continue
		}
		if len(code)%(codeGroup+1) == codeGroup {
			code = append(code, '-')
		}
		code = append(code, r)
	}
	return Code(code)
}

// Credential returns the form in which a code is stored, from which it cannot be recovered.
func (c Code) Credential() Credential {
	sum := sha256.Sum256([]byte(c))
	return Credential("code:" + hex.EncodeToString(sum[:]))
}
