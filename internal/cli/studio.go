package cli

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/pkg/browser"
	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/studio/edit"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

func studioCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "studio",
		ArgsUsage: text.Say("studio.help-takes"),
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "port", Usage: text.Say("studio.help-port"), DefaultText: text.Say("studio.help-any-port")},
			&cli.BoolFlag{Name: "no-browser", Usage: text.Say("studio.help-no-browser")},
		},
		Action: studio,
	}
}

func studio(c *cli.Context) error {
	port, err := chosenPort(c)
	if err != nil {
		return err
	} else if c.NArg() > 1 {
		return diag.Msg("studio.one-argument")
	}
	start, err := library.Locate(c.Args().First(), filepath.Join(xdg.UserDirs.Documents, "mazo"))
	if err != nil {
		return err
	}
	packs, err := library.Open(start.Dir, pictureCache())
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	var listener net.Listener
	key := rand.Text()
	home, release, err := packs.Claim(ctx, func() (_ string, err error) {
		if listener, err = listen(port); err != nil {
			return "", err
		}
		return "http://" + listener.Addr().String() + "/?" + url.Values{web.KeyParameter: {key}}.Encode(), nil
	})
	if err != nil {
		return err
	} else if release != nil {
		defer release()
	}
	address, err := edit.FirstPage(home, packs, start)
	if err != nil {
		return err
	}
	say(c.App.Writer, address)
	showPage := func() {
		if !c.Bool("no-browser") && openOutside(address) != nil {
			warn(c, diag.Msg("studio.no-browser"))
		}
	}
	if release == nil { // the studio that was started first answers
		showPage()
		return nil
	}
	if isTerminal(c.App.ErrWriter) {
		warn(c, diag.Msg("studio.running"))
	}
	go showPage()
	return edit.Serve(ctx, listener, edit.Options{Library: packs, Key: key, Catalog: languageOf(c).asked, Open: openOutside})
}

func init() { browser.Stdout, browser.Stderr = nil, nil } // standard output has only the address

// openOutside hands an address, a file or a folder to the user's program for it. Some systems
// answer only when that program ends, so one that has not failed at once counts as open.
func openOutside(target string) error {
	failed := make(chan error, 1)
	go func() { failed <- browser.OpenURL(target) }()
	select {
	case err := <-failed:
		return err
	case <-time.After(time.Second):
		return nil
	}
}

// isSpreadsheet reports whether an argument names a file that import may read.
func isSpreadsheet(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && (sheet.Readable(path) || strings.EqualFold(filepath.Ext(path), ".txt"))
}

// runFromExplorer starts the studio for a double click on Windows, or for whatever was dropped
// on the program there. A shortcut that names a command runs it as before.
func runFromExplorer(args []string, stdout, stderr io.Writer) int {
	if len(args) > 1 && !filepath.IsAbs(args[1]) {
		return run(args, stdout, stderr)
	}
	code := run(slices.Insert(args, 1, "studio"), stdout, stderr)
	if lang, _, _ := chooseLanguage(nil, true); code != exitDone { // the window would close before it could be read
		say(stderr, cmp.Or(lang.asked, lang.system).Say("studio.press-enter"))
		_, _ = fmt.Scanln()
	}
	return code
}
