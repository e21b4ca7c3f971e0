package preview

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/export"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var mediaTypes = map[string]string{
	".pdf":  "application/pdf",
	".zip":  "application/zip",
	".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

// refusal is why a file cannot be had.
type refusal struct {
	status   int
	reason   error
	findings []diag.Finding
}

func (r refusal) Error() string { return r.reason.Error() }

func (v *packRequest) downloads() {
	downloadsPage.Render(v.w, v.r, http.StatusOK, v.downloadForm(refusal{}))
}

func (v *packRequest) downloadForm(refused refusal) web.Page {
	body := struct {
		URL, Errors             string
		Query                   url.Values
		Decks                   []bundle.DeckInfo
		Has                     map[string]bool // by part of the box
		Paper, Bundle, Skipping bool
		Refusal                 []diag.Message
		Findings                []finding
	}{
		URL: web.Downloads.URL(v.name), Errors: link(web.Overview.URL(v.name), nil, "finding", string(diag.Error)),
		Query: v.r.URL.Query(), Has: map[string]bool{},
		Paper: v.latest.Usable(build.ForPaper), Bundle: v.latest.Usable(build.ForBundle),
		Skipping: v.latest.Skippable(build.ForPaper) || v.latest.Skippable(build.ForBundle),
	}
	if refused.reason != nil {
		body.Refusal = diag.Causes(refused.reason)
	}
	if v.Draft != nil {
		body.Decks = v.Draft.Game.Decks
	}
	for _, group := range v.groups() {
		body.Has[string(group.Part)] = true
	}
	body.Has[string(scene.Rules)] = v.latest.HasBooklet()
	for i := range refused.findings {
		body.Findings = append(body.Findings, v.findingViews([]*diag.Finding{&refused.findings[i]})...)
	}
	return v.page(web.Downloads, body)
}

// download makes a file in memory, so that a failure is a page and never half a PDF.
func (v *packRequest) download() {
	name := v.r.PathValue("file")
	var b bytes.Buffer
	if err := v.write(&b, name); err != nil {
		refused := refusal{status: http.StatusInternalServerError, reason: err}
		errors.As(err, &refused)
		page := v.downloadForm(refused)
		page.Version = "" // refreshing this address would try the download again
		downloadsPage.Render(v.w, v.r, refused.status, page)
		return
	}
	h := v.w.Header()
	h.Set("Content-Type", mediaTypes[path.Ext(name)])
	h.Set("Content-Length", strconv.Itoa(b.Len()))
	h.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": v.name + "-" + name}))
	_, _ = b.WriteTo(v.w) // fails only if the browser has gone
}

// write makes files from the latest save only. The pages may show an earlier one,
// but that must not go to the printer unnoticed.
func (v *packRequest) write(w io.Writer, name string) error {
	switch name {
	case "findings.xlsx":
		return workbook.Annotate(w, workbook.Sources(v.latest), v.latest.Findings, v.catalog)
	case "proof.pdf", "proof.xlsx":
		if plan, _ := project.PlanExport(v.latest, "", export.Options{To: "proof"}); plan.Files != nil {
			return plan.Files[slices.Index(output.Names(plan.Files), name)].Write(w)
		}
		return refusal{status: http.StatusNotFound, reason: diag.Msg("preview.nothing-to-print", "name", name)}
	case build.BundleName:
		if err := v.checkUsable(build.ForBundle); err != nil {
			return err
		}
		return v.latest.BundleFile().Write(w)
	case "cards.pdf", "pieces.pdf", "board.pdf", "rules.pdf", "calibration.pdf", "shop.zip":
		return v.print(w, name)
	}
	return refusal{status: http.StatusNotFound, reason: diag.Msg("preview.unknown-download", "name", name)}
}

func (v *packRequest) checkUsable(use build.Use) error {
	switch {
	case !v.latest.Usable(use):
		return refusal{status: http.StatusConflict, reason: diag.Msg("preview.mend-first")}
	case v.latest.Skippable(use) && !v.r.URL.Query().Has("skip-invalid"):
		return refusal{status: http.StatusConflict, reason: diag.Msg("preview.mend-or-skip")}
	}
	return nil
}

func (v *packRequest) print(w io.Writer, name string) error {
	options, err := printOptions(name, v.r.URL.Query())
	if err != nil {
		return refusal{status: http.StatusBadRequest, reason: err}
	}
	if err := v.checkUsable(build.ForPaper); err != nil {
		return err
	}
	plan, err := project.PlanPrint(v.latest, options)
	switch {
	case err != nil:
		return refusal{status: http.StatusBadRequest, reason: err}
	case plan.Refusals != nil:
		return refusal{http.StatusConflict, diag.Msg("preview.print-refused"), plan.Refusals}
	case options.Shop && plan.Cards+plan.Pieces > 0:
		return archive(w, plan.Files)
	}
	if i := slices.IndexFunc(plan.Files, func(f output.File) bool { return f.Name == name }); i >= 0 {
		return plan.Files[i].Write(w)
	}
	return refusal{status: http.StatusNotFound, reason: diag.Msg("preview.nothing-to-print", "name", name)}
}

// printOptions reads the options that apply to a file. One form serves them all,
// so the others are passed over.
func printOptions(name string, q url.Values) (o press.Options, err error) {
	switch name {
	case "shop.zip":
		return press.Options{Shop: true}, nil
	case "calibration.pdf":
		o.Calibration = true
	default:
		o.Only, o.InkSaver = scene.Part(strings.TrimSuffix(name, ".pdf")), q.Has("ink-saver")
	}
	if o.Only == scene.Cards && q.Get("deck") != "" {
		o.Decks = q["deck"]
	}
	var errs [4]error
	o.Paper, errs[0] = press.ParsePaper(q.Get("paper"))
	o.Sides, errs[1] = press.ParseSides(q.Get("sides"))
	o.BackOffset, errs[2] = press.ParseOffset(q.Get("back-offset"))
	o.Margin, errs[3] = press.ParseMargin(q.Get("margin"))
	return o, errors.Join(errs[:]...)
}

// zipEpoch is the first date that a zip file can hold.
var zipEpoch = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

func archive(w io.Writer, files []output.File) error {
	z := zip.NewWriter(w)
	for _, f := range files {
		entry, err := z.CreateHeader(&zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: zipEpoch})
		if err == nil {
			err = f.Write(entry)
		}
		if err != nil {
			return err
		}
	}
	return z.Close()
}
