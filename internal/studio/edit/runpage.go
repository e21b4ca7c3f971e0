package edit

import (
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var runTemplate = parse("run")

func (q *packRequest) findRun() (library.Run, error) {
	q.fallback = web.Print.URL(q.pack.Name)
	if run, ok := q.pack.Run(q.r.PathValue("run")); ok {
		return run, nil
	}
	return library.Run{}, diag.Msg("studio.run-gone")
}

type runFile struct {
	Name, URL string
	Holds     diag.Message
}

// caption says what a PDF has, since the files' names are in English.
func (q *packRequest) caption(file string) diag.Message {
	name, isPDF := strings.CutSuffix(path.Base(file), ".pdf")
	name, isDie := strings.CutSuffix(name, "-die")
	captions := map[string]diag.Message{
		"punchboards": diag.Msg("studio.punchboards"), "specification": diag.Msg("studio.specification"), "tuck-box": diag.Msg("studio.part-box"),
	}
	if draft := q.shown.Latest.Draft; draft != nil {
		for _, deck := range draft.Game.Decks {
			captions[deck.ID] = diag.Verbatim(deck.Name)
		}
		for _, group := range draft.Game.Pieces {
			captions[group.ID] = diag.Verbatim(group.Name)
		}
	}
	for _, part := range parts {
		captions[part.Value] = part.Text
	}
	switch what, known := captions[name]; {
	case !known || !isPDF:
		return diag.Message{}
	case isDie:
		return diag.Msg("studio.die-lines", "what", what)
	default:
		return what
	}
}

func isPackaging(file string) bool { return path.Base(file) == string(scene.Box)+".pdf" }

func (q *packRequest) showRun() error {
	const mostListed = 24
	run, err := q.findRun()
	if err != nil {
		return err
	}
	body := struct {
		library.Run
		What, Moment                                  diag.Message
		PackURL, Folder, All                          string
		Links                                         []runFile
		Reprint                                       *reprint
		Count                                         int
		AtHome, NumbersFixed, Cleared, LacksPackaging bool
	}{Run: run, What: describeRun(run.Choices), Moment: moment(run.When), PackURL: q.address(""), Folder: q.pack.RunFolder(run), All: q.runURL(run) + "/files/"}
	body.AtHome, body.NumbersFixed = run.Choices.Get("way") == ways[0].Name, run.IsPrinted()
	// A later run may have been only a trial, so an earlier one can be reprinted against too.
	if body.NumbersFixed && slices.ContainsFunc(q.pack.Runs(), func(later library.Run) bool { return later.When.After(run.When) }) {
		if r, ok := q.compareWith(run); ok {
			body.Reprint = &r
		}
	}
	names, _ := q.pack.Present(run)
	body.Cleared = len(names) == 0
	body.LacksPackaging = run.IsPrinted() && run.Choices.Get("only")+run.Choices.Get("deck")+run.Choices.Get("since") == "" && !slices.ContainsFunc(names, isPackaging)
	names = slices.DeleteFunc(names, func(name string) bool { return name == press.RecordName })
	// An app needs its pictures all together, so those come only as a zip file.
	if body.Count = len(names); body.Count <= mostListed && !slices.ContainsFunc(names, project.IsPicture) {
		for _, name := range names {
			body.Links = append(body.Links, runFile{name, body.All + (&url.URL{Path: name}).EscapedPath(), q.caption(name)})
		}
	}
	return q.render(runTemplate, q.shown.Page(web.Print, body))
}

// downloadRun sends one of a run's files or, with no name, all as a zip file.
func (q *packRequest) downloadRun() error {
	run, err := q.findRun()
	if err != nil {
		return err
	}
	names, folder := q.pack.Present(run)
	name := q.r.PathValue("file")
	switch {
	case slices.Contains(names, name):
		web.Attach(q.w, q.pack.Name+" "+run.ID+" "+path.Base(name))
		http.ServeFileFS(q.w, q.r, folder, name)
	case name == "" && len(names) > 0:
		web.Attach(q.w, q.pack.Name+" "+run.ID+".zip")
		if output.Zip(q.w, filesIn(folder, names)) != nil {
			panic(http.ErrAbortHandler) // net/http's way to tell a browser that a download has failed
		}
	default:
		return diag.Msg("studio.run-gone")
	}
	return nil
}

func filesIn(folder fs.FS, names []string) (files []output.File) {
	for _, name := range names {
		files = append(files, output.Copy(name, folder, name))
	}
	return files
}
