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
	port := c.Int("port")
	if port < 0 || port > 65535 {
		return diag.Msg("usage.port", "port", port)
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
	say(c.App.Writer, "http://"+listener.Addr().String()+"/")
	if isTerminal(c.App.ErrWriter) {
		warn(c, diag.Msg("done.serving"))
	}
	return preview.Serve(ctx, listener, sources, languageOf(c).asked)
}

func portFailure(port int, err error) error {
	const windowsBusy = syscall.Errno(10048) // WSAEADDRINUSE
	if errors.Is(err, syscall.EADDRINUSE) || runtime.GOOS == "windows" && errors.Is(err, windowsBusy) {
		return diag.Msg("usage.port-busy", "port", port)
	}
	return diag.Msg("usage.port-failed", "port", port, "cause", err)
}
