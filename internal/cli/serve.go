package cli

import (
	"errors"
	"net"
	"os"
	"os/signal"
	"runtime"
	"strconv"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/studio/preview"
)

func serveCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "serve",
		ArgsUsage: text.Say("help.takes-packs"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "port", Value: 8080, Usage: text.Say("help.port")},
			gameFlag(text),
		},
		Action: serve,
	}
}

func serve(c *cli.Context) error {
	port, err := chosenPort(c)
	if err != nil {
		return err
	}
	sources, err := findPacks(c)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := listen(port)
	if err != nil {
		return err
	}
	say(c.App.Writer, "http://"+listener.Addr().String()+"/")
	if isTerminal(c.App.ErrWriter) {
		warn(c, diag.Msg("done.serving"))
	}
	return preview.Serve(ctx, listener, sources, languageOf(c).asked)
}

func chosenPort(c *cli.Context) (int, error) {
	port := c.Int("port")
	if port < 0 || port > 65535 {
		return 0, diag.Msg("usage.port", "port", port)
	}
	return port, nil
}

// listen opens a port that only this computer can reach.
func listen(port int) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, portFailure(port, err)
	}
	return listener, nil
}

func portFailure(port int, err error) error {
	const windowsBusy = syscall.Errno(10048) // WSAEADDRINUSE
	if errors.Is(err, syscall.EADDRINUSE) || runtime.GOOS == "windows" && errors.Is(err, windowsBusy) {
		return diag.Msg("usage.port-busy", "port", port)
	}
	return diag.Msg("usage.port-failed", "port", port, "cause", err)
}
