package term

import "fmt"

// localDefaults describes the Windows console, which sets no variables of its own.
func localDefaults() []string { return []string{"COLORTERM=truecolor"} }

func openLocal(p *profile, rescue func()) (*Terminal, error) {
	p.unicode = true // The console is written in UTF-16, whatever the locale.
	device, err := newConsole()
	if err != nil {
		return nil, fmt.Errorf("open the terminal: %w", err)
	}
	width, height := localSize()
	t, err := open(device, p, width, height, rescue)
	if err != nil {
		return nil, err
	}
	t.watcher.Go(func() {
		defer rescue()
		for {
			select {
			case <-device.resized:
				t.Resize(localSize())
			case <-t.closing:
				return
			}
		}
	})
	return t, nil
}
