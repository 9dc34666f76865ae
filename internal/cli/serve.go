package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net"
	"regexp"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"knell/internal/host/account"
	"knell/internal/host/limit"
	"knell/ui/scene"
	"knell/ui/term"
)

// ServeOptions are the flags of `knell serve`.
type ServeOptions struct {
	Data        ServerFolder
	Address     string
	PublicHost  string
	PublicPort  string
	Limits      limit.Limits
	ReportEvery time.Duration
	SoundLog    string
	Log         string // in place of standard error
}

func serveCommand(actions Actions) *cobra.Command {
	options := ServeOptions{Address: "127.0.0.1:2222", Limits: limit.Default(), ReportEvery: time.Minute}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the game, for anyone with ssh",
		Args:  cobra.NoArgs,
		RunE:  work(func(cmd *cobra.Command) error { return actions.Serve(cmd.Context(), options) }),
	}
	options.Data.flag(cmd)
	checkedFlag(cmd, "listen", "listen on this `address`; :2222 is every interface", options.Address, options.setAddress)
	checkedFlag(cmd, "public-address", "the `host`, or host:port, that players are told to connect to", "", options.setPublicAddress)
	options.limitFlags(cmd)
	periodFlag(cmd, "load-interval", "the `time` between lines of load figures", &options.ReportEvery)
	cmd.Flags().StringVar(&options.Log, "debug-log", "", "append the log to `file` rather than to standard error")
	cmd.Flags().StringVar(&options.SoundLog, "sound-log", "", "append each sound, with its player's name, to `file`")
	return cmd
}

// limitFlags adds a flag for each of the limits.
func (o *ServeOptions) limitFlags(cmd *cobra.Command) {
	const plenty, slowestInput = 1_000_000, 64
	l := &o.Limits
	countFlag(cmd, "max-players", "the `number` who can be in the lobby or a run", &l.Players, 1, plenty)
	countFlag(cmd, "max-spectators", "the `number` who can be watching", &l.Spectators, 0, plenty)
	countFlag(cmd, "max-guests", "the `number` of guests who are remembered; 0 admits none", &l.Guests, 0, plenty)
	countFlag(cmd, "max-per-address", "the `number` of connections from one address, and of its new accounts in a day", &l.PerAddress, 1, plenty)
	countFlag(cmd, "max-input", "the `bytes` a second that a client can type", &l.InputRate, slowestInput, plenty)
	countFlag(cmd, "max-name", "the `length` of a name", &l.NameLength, account.ShortestName, account.LongestName)
	checkedFlag(cmd, "max-window", "the most of a window that is used, as a `size`", fmt.Sprintf("%dx%d", l.Width, l.Height), o.setWindow)
	checkedFlag(cmd, "max-disk", "the `size` of an account's files; a guest has an eighth", fmt.Sprintf("%dM", l.Disk>>20), o.setDisk)
	periodFlag(cmd, "handshake-timeout", "the `time` in which to log in", &l.Handshake)
	periodFlag(cmd, "idle-timeout", "the `time` after which an idle session ends", &l.Idle)
	periodFlag(cmd, "keepalive", "the `time` between probes; a client silent for two is dropped", &l.Keepalive)
	periodFlag(cmd, "guest-life", "the `time` for which an absent guest is remembered", &l.GuestLife)
}

func (o *ServeOptions) setAddress(address string) error {
	o.Address = strings.TrimSpace(address)
	_, port, err := net.SplitHostPort(o.Address)
	if _, badPort := parseCount(port, 0, math.MaxUint16); err != nil || badPort != nil {
		return errors.New("give a host and a port, such as 127.0.0.1:2222, or :2222 for every interface")
	}
	return nil
}

// setPublicAddress takes only what is safe in the commands that players paste into a shell.
func (o *ServeOptions) setPublicAddress(address string) error {
	address = strings.TrimSpace(address)
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = strings.Trim(address, "[]"), ""
	}
	isName := regexp.MustCompile(`^\w[\w.-]*$`).MatchString(host)
	if _, badPort := parseCount(cmp.Or(port, "22"), 1, math.MaxUint16); badPort != nil || !isName && net.ParseIP(host) == nil {
		return errors.New("give a host, with a port if it is not the one listened on, such as knell.example or knell.example:22")
	}
	o.PublicHost, o.PublicPort = host, port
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
	size := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(text)), "B"), "I")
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
