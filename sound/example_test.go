package sound_test

import (
	"fmt"
	"log/slog"
	"os"

	"knell/sound"
)

func equallyImportant(sound.ID) int { return 0 }

// timeless is a text log on standard output, less what would vary or distract.
func timeless() *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{
		ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
			if a.Key == slog.TimeKey || a.Key == slog.LevelKey {
				return slog.Attr{}
			}
			return a
		},
	}))
}

func ExampleLocator() {
	var locator sound.Locator
	fmt.Printf("%T\n", locator.Service())
	locator.Provide(sound.NewRing(equallyImportant, nil))
	fmt.Printf("%T\n", locator.Service())
	locator.Provide(nil)
	fmt.Printf("%T\n", locator.Service())
	// Output:
	// sound.Null
	// *sound.Ring
	// sound.Null
}

// Three rats step in one turn, and only the nearest is heard.
func ExampleRing() {
	ring := sound.NewRing(equallyImportant, nil)
	ring.Play("skitter", 0.2, 1)
	ring.Play("skitter", 0.9, -0.5)
	ring.Play("skitter", 0.4, 0)
	ring.Flush()

	<-ring.Wake()
	var batch sound.Batch
	ring.Drain(&batch)
	fmt.Printf("%+v\n", batch.Plays)
	// Output: [{ID:skitter Turn:0 Volume:0.9 Pan:-0.5}]
}

// The decorator logs what was asked for, and the observer what became of it.
func ExampleLogged() {
	log := timeless().With("player", "ada")
	service := sound.NewLogged(sound.NewRing(equallyImportant, sound.LogOutcomes(log)), log)
	service.Begin(12)
	service.Play("fuse", 1.0/3, -0.001)
	service.Play("fuse", 0.8, 0.5)
	service.Stop("fuse")
	service.Flush()
	// Output:
	// msg=play player=ada sound=fuse turn=12 volume=0.33 pan=0
	// msg=play player=ada sound=fuse turn=12 volume=0.8 pan=0.5
	// msg=merged player=ada sound=fuse turn=12 volume=0.33 pan=0 reason="already pending"
	// msg=stop player=ada sound=fuse turn=12
	// msg=dropped player=ada sound=fuse turn=12 volume=0.8 pan=0.5 reason=stopped
	// msg=flush player=ada turn=12
}

func ExampleReplay() {
	service := sound.NewLogged(sound.Null{}, timeless())
	err := sound.Replay("time=2027-01-02T10:00:00Z level=INFO msg=play sound=toll turn=90 volume=1 pan=0", service)
	fmt.Println(err)
	// Output:
	// msg=play sound=toll turn=90 volume=1 pan=0
	// <nil>
}
