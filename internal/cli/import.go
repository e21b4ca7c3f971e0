package cli

import (
	"errors"
	"path"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/importer"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

func importCommand(text *diag.Catalog) *cli.Command {
	return &cli.Command{
		Name:      "import",
		ArgsUsage: text.Say("help.takes-file-and-folder"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "game", Usage: text.Say("help.game"), DefaultText: text.Say("help.game-default")},
			&cli.StringFlag{Name: "language", Usage: text.Say("help.import-language", "choices", locale.Codes()), DefaultText: text.Say("help.language-default")},
			&cli.StringFlag{Name: "deck", Usage: text.Say("help.import-deck")},
			&cli.StringFlag{Name: "sheet", Usage: text.Say("help.sheet")},
			&cli.StringSliceFlag{Name: "map", Usage: text.Say("help.map")},
			&cli.BoolFlag{Name: "dry-run", Usage: text.Say("help.dry-run")},
		},
		Action: func(c *cli.Context) error {
			if c.NArg() != 2 || c.Args().Get(1) == "" {
				return diag.Msg("usage.import")
			}
			return importFile(c, c.Args().Get(0), c.Args().Get(1))
		},
	}
}

func importFile(c *cli.Context, file, dir string) error {
	language, err := chosenLanguage(c, project.IsPack(dir))
	if err != nil {
		return err
	}
	plan, err := project.PlanImport(file, dir, project.ImportOptions{
		Game: chosenGame(c), Language: language, Deck: c.String("deck"), Sheet: c.String("sheet"), Map: c.StringSlice("map"), Catalog: catalog(c),
	})
	file, dir = filepath.ToSlash(file), filepath.ToSlash(dir)
	if doubt, ok := errors.AsType[*importer.Doubt](err); ok {
		showDoubt(c, file, doubt)
		return errContent
	} else if err != nil {
		return reportContent(c, err)
	}
	for _, line := range plan.Report {
		say(c.App.Writer, line)
	}
	workbook := path.Join(dir, plan.Workbook)
	var pictures, newPack diag.Message
	if plan.Pictures > 0 {
		pictures = diag.Msg("done.pictures", "count", plan.Pictures)
	}
	if plan.NewPack {
		newPack = diag.Msg("done.new-pack", "game", plan.Game.ID, "language", plan.Language.Code)
	}
	if c.Bool("dry-run") {
		tell(c, "done.would-import", "count", plan.Rows, "path", workbook, "pictures", pictures, "pack", newPack)
		return nil
	}
	if err := plan.Write(); err != nil {
		return err
	}
	tell(c, "done.imported", "count", plan.Rows, "path", workbook, "pictures", pictures, "pack", newPack)
	if plan.ByColumn {
		tell(c, "deal.imported-column")
	}
	if plan.SourceInPack {
		tell(c, "done.move-source", "file", file)
	}
	if plan.Faulty > 0 {
		tell(c, "done.fix-next", "count", plan.Faulty, "folder", diag.Argument(dir))
	} else {
		tell(c, "done.build-next", "folder", diag.Argument(dir))
	}
	return nil
}

func showDoubt(c *cli.Context, file string, d *importer.Doubt) {
	w, text := c.App.Writer, catalog(c)
	tell(c, "done.doubt", "place", diag.Place{File: file, Sheet: d.Tab}, "doubt", d.Message)
	if d.Sample != nil {
		say(w, "  "+text.Say("done.doubt-sample", "cells", d.Sample))
	}
	for _, offer := range d.Offers {
		if offer.Layout.ID != "" {
			say(w, "  "+text.Word(offer.Layout))
		}
		say(w, "  "+text.Word(offer.If))
		say(w, "    "+offer.Flags())
		for _, sample := range offer.Samples {
			say(w, "      "+text.Word(sample.Message()))
		}
	}
	if d.Hint.ID != "" {
		say(w, "  "+text.Say("report.hint", "hint", d.Hint))
	}
	tell(c, "done.doubt-end")
}
