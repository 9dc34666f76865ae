package limit

import (
	"regexp"
	"time"

	"golang.org/x/time/rate"

	"knell/internal/host/refusal"
)

const (
	// BurstSeconds is how many seconds' worth of input may come at once, as it does after a line has stalled.
	BurstSeconds = 8
	// MouseRate is the bytes a second allowed for a mouse's moving and scrolling, which take no turn.
	// It is twice what a terminal sends for a mouse that reports a thousand times a second.
	MouseRate = 32 << 10
)

// Input limits what one connection sends. It is safe for concurrent use.
type Input struct{ keys, mouse *rate.Limiter }

// NewInput returns an Input that has had none.
func (l *Limits) NewInput() *Input {
	return &Input{rate.NewLimiter(rate.Limit(l.InputRate), l.InputRate*BurstSeconds), rate.NewLimiter(MouseRate, MouseRate*BurstSeconds)}
}

// mouseMove matches a terminal's report, in either form, of a mouse that has moved or scrolled.
var mouseMove = regexp.MustCompile(`\x1b\[(<(3[2-9]|[4-8]\d|9[0-5]);\d{1,4};\d{1,4}M|M[@-\x7f][^\x00-\x1f]{2})`)

// ChargeTyped counts what a client's terminal has sent, given how much it sent before that has yet to be read.
// It refuses a flood.
func (in *Input) ChargeTyped(typed []byte, waiting int) error {
	keys := len(mouseMove.ReplaceAllLiteral(typed, nil))
	if waiting > in.keys.Burst()+in.mouse.Burst() {
		return in.errFlood()
	}
	if !in.mouse.AllowN(time.Now(), len(typed)-keys) {
		return refusal.New("too much input: the limit for a mouse is %d bytes a second; any run in progress is saved", MouseRate)
	}
	return in.Charge(keys)
}

// Charge counts bytes of any other kind, and refuses a flood.
func (in *Input) Charge(bytes int) error {
	if !in.keys.AllowN(time.Now(), bytes) {
		return in.errFlood()
	}
	return nil
}

func (in *Input) errFlood() error {
	return refusal.New("too much input: the limit is %.0f bytes a second; any run in progress is saved", in.keys.Limit())
}
