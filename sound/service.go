package sound

// ID names a sound effect, such as "toll" or "door-open".
type ID string

// Service takes one player's requests for sound. No method waits for a device,
// and none can fail: the game goes on whether or not anything is heard.
type Service interface {
	// Begin gives the number of the turn that the calls after it belong to.
	Begin(turn int)
	// Play asks for a sound at the next Flush. Volume runs from 0 to 1, and
	// pan from -1 (left) to 1 (right).
	Play(id ID, volume, pan float64)
	// Stop silences a sound at once, whether it is playing or pending.
	Stop(id ID)
	// StopAll silences everything at once.
	StopAll()
	// Flush ends the turn, and starts the sounds that it asked for.
	Flush()
}

// Request is one call of Play.
type Request struct {
	ID          ID
	Turn        int
	Volume, Pan float64
}

// Null is the Service that does nothing.
type Null struct{}

// Begin does nothing.
func (Null) Begin(int) {}

// Play does nothing.
func (Null) Play(ID, float64, float64) {}

// Stop does nothing.
func (Null) Stop(ID) {}

// StopAll does nothing.
func (Null) StopAll() {}

// Flush does nothing.
func (Null) Flush() {}
