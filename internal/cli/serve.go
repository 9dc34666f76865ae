package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"knell/internal/server"
	"knell/internal/server/account"
	"knell/internal/store"
	"knell/ui/scene"
	"knell/ui/term"
)

// ServeOptions are the flags of `knell serve`.
type ServeOptions struct {
	Data        ServerFolder
	Address     string
	Limits      server.Limits
	ReportEvery time.Duration
	SoundLog    string
	Log         string // in place of standard error
}

// ServerFolder is where a server's files are kept. By default they are apart from the host's own games.
type ServerFolder DataFolder

func (f *ServerFolder) flag(cmd *cobra.Command) {
	(*DataFolder)(f).flag(cmd)
	cmd.Flag("data-dir").Usage = fmt.Sprintf("the `folder` of the server's accounts, runs and host key (default %q)", f.folder())
}

func (f ServerFolder) folder() store.Folder {
	return store.Folder(cmp.Or(string(f), DataFolder("").folder().Path("server")))
}

// Data returns the folder's files, unopened.
func (f ServerFolder) Data() *server.Data { return server.NewData(f.folder()) }

func serveCommand(actions Actions) *cobra.Command {
	options := ServeOptions{Address: "127.0.0.1:2222", Limits: server.DefaultLimits(), ReportEvery: time.Minute}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the game, for anyone with ssh",
		Args:  cobra.NoArgs,
		RunE:  work(func(cmd *cobra.Command) error { return actions.Serve(cmd.Context(), options) }),
	}
	options.Data.flag(cmd)
	flags, l := cmd.Flags(), &options.Limits
	add := func(name, usage, standard string, set func(string) error) {
		flags.Var(checked(func(text string) error { return set(strings.TrimSpace(text)) }), name, usage+" (default "+standard+")")
	}
	count := func(name, usage string, value *int, least, most int) {
		add(name, usage, strconv.Itoa(*value), func(text string) (err error) {
			*value, err = parseCount(text, least, most)
			return err
		})
	}
	period := func(name, usage string, value *time.Duration) {
		add(name, usage, value.String(), func(text string) (err error) {
			if *value, err = time.ParseDuration(text); err != nil || *value < 10*time.Millisecond || *value > 1e5*time.Hour {
				return errors.New("give a time such as 30s, 10m or 24h, of at least 10ms")
			}
			return nil
		})
	}
	const plenty = 1_000_000
	add("listen", "listen on this `address`; :2222 is every interface", options.Address, options.setAddress)
	count("max-players", "the `number` who can be in the lobby or a run", &l.Players, 1, plenty)
	count("max-spectators", "the `number` who can be watching", &l.Spectators, 0, plenty)
	count("max-guests", "the `number` of guests who are remembered; 0 admits none", &l.Guests, 0, plenty)
	count("max-per-address", "the `number` of connections from one address, and of its new accounts in a day", &l.PerAddress, 1, plenty)
	count("max-input", "the `bytes` a second that a client can type", &l.InputRate, 64, plenty)
	count("max-name", "the `length` of a name", &l.NameLength, account.ShortestName, account.LongestName)
	add("max-window", "the most of a window that is used, as a `size`", fmt.Sprintf("%dx%d", l.Width, l.Height), options.setWindow)
	add("max-disk", "the `size` of an account's files; a guest has an eighth", fmt.Sprintf("%dM", l.Disk>>20), options.setDisk)
	period("handshake-timeout", "the `time` in which to log in", &l.Handshake)
	period("idle-timeout", "the `time` after which an idle session ends", &l.Idle)
	period("keepalive", "the `time` between probes; a client silent for two is dropped", &l.Keepalive)
	period("guest-life", "the `time` for which an absent guest is remembered", &l.GuestLife)
	period("load-interval", "the `time` between lines of load figures", &options.ReportEvery)
	flags.StringVar(&options.Log, "debug-log", "", "append the log to `file` rather than to standard error")
	flags.StringVar(&options.SoundLog, "sound-log", "", "append each sound, with its player's name, to `file`")
	return cmd
}

func (o *ServeOptions) setAddress(address string) error {
	o.Address = address
	_, port, err := net.SplitHostPort(address)
	if _, badPort := parseCount(port, 0, 1<<16-1); err != nil || badPort != nil {
		return errors.New("give a host and a port, such as 127.0.0.1:2222, or :2222 for every interface")
	}
	return nil
}

func (o *ServeOptions) setWindow(text string) error {
	columns, rows, _ := strings.Cut(strings.ToLower(text), "x")
	var badWidth, badHeight error
	o.Limits.Width, badWidth = parseCount(columns, scene.MinWidth, term.MaxWidth)
	o.Limits.Height, badHeight = parseCount(rows, scene.MinHeight, term.MaxHeight)
	if badWidth != nil || badHeight != nil {
		return fmt.Errorf("give a size from %dx%d to %dx%d", scene.MinWidth, scene.MinHeight, term.MaxWidth, term.MaxHeight)
	}
	return nil
}

func (o *ServeOptions) setDisk(text string) error {
	size := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	for i, unit := range []string{"K", "M", "G"} {
		if digits, ok := strings.CutSuffix(size, unit); ok {
			if n, err := parseCount(digits, 1, 1<<20); err == nil {
				o.Limits.Disk = int64(n) << (10 * (i + 1))
				return nil
			}
		}
	}
	return errors.New("give a size such as 512K, 16M or 1G")
}
