package term

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// console is the Windows console. It stands in for tcell's, which takes the release of a key for a second press.
type console struct {
	in, out         windows.Handle
	inMode, outMode uint32         // as they were found
	drained         windows.Handle // an event
	resized         chan struct{}
	keys            consoleKeys
	typed           bytes.Buffer
}

// inputRecord is INPUT_RECORD, with its union laid out as a key.
type inputRecord struct {
	kind uint16
	key  keyRecord
}

func newConsole() (*console, error) {
	c := &console{in: windows.Stdin, out: windows.Stdout, resized: make(chan struct{}, 1)}
	return c, errors.Join(windows.GetConsoleMode(c.in, &c.inMode), windows.GetConsoleMode(c.out, &c.outMode))
}

func (c *console) Start() (err error) {
	const (
		in  = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
		out = windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.ENABLE_PROCESSED_OUTPUT | windows.DISABLE_NEWLINE_AUTO_RETURN
	)
	if c.drained, err = windows.CreateEvent(nil, 1, 0, nil); err != nil {
		return err
	}
	if err := errors.Join(windows.SetConsoleMode(c.in, in), windows.SetConsoleMode(c.out, out)); err != nil {
		_ = c.Stop()
		return fmt.Errorf("this console takes no escape sequences (use --plain, or Windows Terminal): %w", err)
	}
	return nil
}

func (c *console) Read(p []byte) (int, error) {
	for c.typed.Len() == 0 {
		if err := c.readRecords(); err != nil {
			return 0, err
		}
	}
	return c.typed.Read(p)
}

func (c *console) readRecords() error {
	switch woken, err := windows.WaitForMultipleObjects([]windows.Handle{c.drained, c.in}, false, windows.INFINITE); {
	case err != nil:
		return err
	case woken == windows.WAIT_OBJECT_0:
		return io.EOF
	}
	var records [64]inputRecord
	var count uint32
	ok, _, err := readConsoleInput.Call(uintptr(c.in), uintptr(unsafe.Pointer(&records)), uintptr(len(records)), uintptr(unsafe.Pointer(&count)))
	if ok == 0 {
		return err
	}
	for _, record := range records[:count] {
		switch record.kind {
		case windows.KEY_EVENT:
			c.typed.WriteString(c.keys.text(record.key))
		case windows.WINDOW_BUFFER_SIZE_EVENT:
			notify(c.resized)
		}
	}
	return nil
}

func (*console) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

func (c *console) Drain() error { return windows.SetEvent(c.drained) }

func (c *console) Stop() error {
	return errors.Join(
		windows.SetConsoleMode(c.in, c.inMode), windows.SetConsoleMode(c.out, c.outMode),
		windows.FlushConsoleInputBuffer(c.in), windows.CloseHandle(c.drained),
	)
}
