package cli

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/studio/preview"
)

func serveCommand() *cli.Command {
	return &cli.Command{
		Name:      "serve",
		ArgsUsage: "[PACK...]",
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "port", Value: 8080, Usage: "listen on port `N`; 0 picks a free one"},
			gameFlag(),
		},
		Action: serve,
	}
}

func serve(c *cli.Context) error {
	port := c.Int("port")
	if port < 0 || port > 65535 {
		return fmt.Errorf("--port takes a number from 0 to 65535, not %d", port)
	}
	sources, err := findPacks(c)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return portFailure(port, err)
	}
	say(c.App.Writer, "http://%s/", listener.Addr())
	if isTerminal(c.App.ErrWriter) {
		say(c.App.ErrWriter, "Open that address in a browser. Press Ctrl-C to stop.")
	}
	return preview.Serve(ctx, listener, sources, languageOf(c).asked)
}

func portFailure(port int, err error) error {
	const (
		advice      = "choose another with --port, or let --port 0 pick a free one"
		windowsBusy = syscall.Errno(10048) // WSAEADDRINUSE
	)
	if errors.Is(err, syscall.EADDRINUSE) || runtime.GOOS == "windows" && errors.Is(err, windowsBusy) {
		return fmt.Errorf("port %d is already in use, perhaps by another mazo serve; %s", port, advice)
	}
	return fmt.Errorf("cannot use port %d (%w); %s", port, err, advice)
}
