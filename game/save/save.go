// Package save turns a run's state into bytes, and back.
//
// The bytes are JSON, made from wire structs that are apart from the rules' own
// types and name everything by its permanent ID. So a release can open what an
// earlier one saved, though its content has changed: what no longer exists is
// left out, and the world is mended round the gap. Decode trusts nothing: it
// returns an error, or a world that the rules can run.
package save

import (
	"encoding/json"
	"errors"
	"slices"

	"knell/game/world"
)

// Format is the version of the wire structs. It goes up when a change to them
// would make an earlier release misread a save.
const Format = 2

// ErrNewer is the error for a save in a later Format.
var ErrNewer = errors.New("it comes from a newer release of Knell")

// Encode returns the bytes of a state, which it only reads.
func Encode(state *world.State) ([]byte, error) { return json.Marshal(describe(world.From(*state))) }

// Decode returns the world that Encode was given, as near as today's content allows.
func Decode(data []byte) (*world.World, error) {
	w, err := decode(data, successors)
	if err == nil {
		mend(w)
	}
	return w, err
}

func decode(data []byte, successors map[string]string) (*world.World, error) {
	var saved state
	err := json.Unmarshal(data, &saved)
	switch {
	case saved.Format > Format: // whose fields may not fit today's
		return nil, ErrNewer
	case err != nil:
		return nil, err
	case saved.Format < 1:
		return nil, errors.New("it has no format")
	}
	if saved.Format == 1 {
		migrateFormat1(&saved)
	}
	r := reader{successors: successors}
	w := r.world(&saved)
	if r.err != nil {
		return nil, r.err
	}
	return w, nil
}

// named is an enumeration whose values have permanent IDs.
type named interface {
	~uint8
	String() string
}

// Find returns the value below end whose permanent ID is id.
func Find[T named](id string, end T) (T, bool) {
	for value := T(0); value < end; value++ {
		if value.String() == id {
			return value, true
		}
	}
	return 0, false
}

func convert[From, To any](values []From, each func(From) To) []To {
	converted := slices.Grow([]To(nil), len(values))
	for _, value := range values {
		converted = append(converted, each(value))
	}
	return converted
}
