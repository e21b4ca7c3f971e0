package cli

import (
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/protocol"
)

func engineCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{Name: "engine", ArgsUsage: text.Say("help.takes-bundle"), Action: serveEngine}
}

func serveEngine(c *cli.Context) error {
	path := c.Args().First()
	if c.NArg() != 1 || !strings.EqualFold(filepath.Ext(path), ".zip") {
		return diag.Msg("protocol.usage")
	}
	b, err := readBundle(c, path)
	if err != nil {
		return err
	}
	game, err := openGame(c, filepath.ToSlash(path), b)
	if err != nil {
		return err
	}
	return protocol.Serve(c.App.Reader, c.App.Writer, b, game, formatCatalog(c, "json"))
}
