package preview

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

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

// PrintForm is what the templates of pages/options.html are given.
type PrintForm struct {
	Errors                  string     // the URL of the pack's errors
	Query                   url.Values // the fields' values
	Decks                   []bundle.DeckInfo
	Has                     map[string]bool // by part of the box
	Paper, Bundle, Skipping bool
}

func (v *packRequest) printForm(values url.Values) PrintForm {
	form := PrintForm{
		Errors: link(web.Overview.URL(v.name), nil, "finding", string(diag.Error)), Query: values,
		Has:   map[string]bool{string(scene.Rules): v.latest.HasBooklet()},
		Paper: v.latest.Usable(build.ForPaper), Bundle: v.latest.Usable(build.ForBundle),
		Skipping: v.latest.Skippable(build.ForPaper) || v.latest.Skippable(build.ForBundle),
	}
	if v.Draft != nil {
		form.Decks = v.Draft.Game.Decks
	}
	for _, group := range v.groups() {
		form.Has[string(group.Part)] = true
	}
	return form
}

func (v *packRequest) downloadForm(refused refusal) web.Page {
	body := struct {
		PrintForm
		URL, Self string
		Refusal   []diag.Message
		Findings  []finding
	}{PrintForm: v.printForm(v.r.URL.Query()), URL: web.Downloads.URL(v.name), Self: link(web.Downloads.URL(v.name), v.r.URL.Query())}
	if refused.reason != nil {
		body.Refusal = diag.Causes(refused.reason)
	}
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
		downloadsPage.Render(v.w, v.r, refused.status, v.downloadForm(refused))
		return
	}
	web.Attach(v.w, v.name+"-"+name)
	v.w.Header().Set("Content-Length", strconv.Itoa(b.Len()))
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
		return output.Zip(w, plan.Files)
	}
	if i := slices.IndexFunc(plan.Files, func(f output.File) bool { return f.Name == name }); i >= 0 {
		return plan.Files[i].Write(w)
	}
	return refusal{status: http.StatusNotFound, reason: diag.Msg("preview.nothing-to-print", "name", name)}
}

// printOptions reads the options that apply to a file. One form serves them all,
// so the others are passed over.
func printOptions(name string, q url.Values) (o press.Options, err error) {
	if name == "shop.zip" {
		return press.Options{Shop: true}, nil
	}
	if o, err = HomeOptions(q); name == "calibration.pdf" {
		o.Calibration, o.InkSaver = true, false
	} else {
		o.Only = scene.Part(strings.TrimSuffix(name, ".pdf"))
	}
	if o.Only != scene.Cards {
		o.Decks = nil
	}
	return o, err
}

// HomeOptions reads the fields of a PrintForm.
func HomeOptions(q url.Values) (o press.Options, err error) {
	if o.InkSaver = q.Has("ink-saver"); q.Get("deck") != "" {
		o.Decks = q["deck"]
	}
	var errs [4]error
	o.Paper, errs[0] = press.ParsePaper(q.Get("paper"))
	o.Sides, errs[1] = press.ParseSides(q.Get("sides"))
	if o.BackOffset, errs[2] = press.ParseOffsets(q.Get("backs-right"), q.Get("backs-down")); q.Has("back-offset") { // as scripts give it
		o.BackOffset, errs[2] = press.ParseOffset(q.Get("back-offset"))
	}
	o.Margin, errs[3] = press.ParseMargin(q.Get("margin"))
	return o, errors.Join(errs[:]...)
}
