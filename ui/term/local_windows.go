package term

import "github.com/gdamore/tcell/v2"

// localDefaults describes the Windows console, which sets no variables of its own.
func localDefaults() []string { return []string{"COLORTERM=truecolor"} }

func openLocal(tty tcell.Tty, p profile, rescue func()) (*Terminal, error) {
	p.unicode = true // tcell writes UTF-16 to the console, whatever the locale.
	changed := make(chan struct{}, 1)
	tty.NotifyResize(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	width, height := localSize()
	t, err := open(tty, p, width, height, rescue)
	if err != nil {
		return nil, err
	}
	t.watcher.Go(t.watchSize)
	t.watcher.Go(func() {
		defer rescue()
		for {
			select {
			case <-changed:
				t.Resize(localSize())
			case <-t.input.suspend: // Windows has no job control.
			case <-t.closing:
				return
			}
		}
	})
	return t, nil
}
