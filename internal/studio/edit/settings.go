package edit

import (
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/studio/preview"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var settingsTemplate = parse("settings")

// removePrefix names the tick box that takes a file or a colour away.
const removePrefix = "remove-"

type settingsPage struct {
	URL    string
	Groups []settingGroup // nil if pack.yaml cannot be read
	Cards  []preview.Picture
	// Of settings that are only being tried:
	Problem   []diag.Message
	Findings  preview.FindingList
	NewErrors int // in rows, such as texts that no longer fit
	Refused   bool
}

func (q *packRequest) settingGroups() []settingGroup {
	data, _ := overlay.ReadFile(q.pack.FS, pack.SettingsFile) // the build has reported any failure
	root, _ := yamldoc.Parse("", data, diag.BadValue)
	if root == nil || q.shown.Latest.Pack.Game == nil {
		return nil
	}
	return settingsOf(q.shown.Latest, root, q.catalog.Language())
}

func (q *packRequest) showSettings() error {
	return q.renderSettings(settingsPage{Groups: q.settingGroups(), Cards: sampleCards(q.shown.Latest)})
}

// sampleCards draws both sides of a card of each deck.
func sampleCards(r *build.Result) []preview.Picture {
	if r.Pack.Game == nil {
		return nil
	}
	return preview.FirstCards(r, len(r.Pack.Game.Decks), true)
}

// renderSettings fills the form in as it was sent, if it was.
func (q *packRequest) renderSettings(body settingsPage) error {
	body.URL = web.Settings.URL(q.pack.Name)
	for _, g := range body.Groups {
		for i := range g.Settings {
			if s := &g.Settings[i]; q.form.Has(s.Name) {
				s.Value, s.Was = q.form.Get(s.Name), q.form.Get(wasPrefix+s.Name)
			} else {
				s.Was = s.Value
			}
		}
	}
	page := q.shown.Page(web.Settings, body)
	if body.Groups != nil {
		page.Version = "" // a refresh would lose track of what has been changed in the form
	}
	return q.render(settingsTemplate, page)
}

// settingsChange returns what the form changes. Only the fields that were touched count, so a
// form that is older than pack.yaml undoes nothing.
func (q *packRequest) settingsChange(groups []settingGroup, files received) (library.Change, error) {
	change := library.Change{}
	for _, g := range groups {
		for _, s := range g.Settings {
			value, touched, err := q.newValue(s, files, change)
			if touched && err == nil {
				err = change.Set(q.pack.Source, s.keys, value)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return change, nil
}

// newValue returns what the form gives a setting, which is nil for nothing. It adds an
// uploaded file to the change.
func (q *packRequest) newValue(s setting, files received, change library.Change) (value any, touched bool, err error) {
	if s.Control == "file" {
		uploaded, data, err := files.read(s.Name)
		if uploaded == "" || err != nil {
			return nil, q.form.Has(removePrefix + s.Name), err
		}
		name, err := s.fileName(uploaded)
		change[name] = library.Holding(data)
		return name, true, err
	}
	typed := strings.TrimSpace(q.form.Get(s.Name))
	switch {
	case q.form.Has(removePrefix + s.Name):
		return nil, true, nil
	case !q.form.Has(s.Name) || q.form.Get(s.Name) == q.form.Get(wasPrefix+s.Name):
		return nil, false, nil
	case typed == "":
		return nil, true, nil
	case s.parse != nil:
		value, err = s.parse(typed)
		return value, true, err
	}
	return typed, true, nil
}

// trial builds the pack with the form's settings, and says what they would bring about.
func (q *packRequest) trial(files received) settingsPage {
	now := q.shown.Latest
	body := settingsPage{Groups: q.settingGroups(), Cards: sampleCards(now)}
	change, err := q.settingsChange(body.Groups, files)
	if err != nil {
		body.Problem, body.Refused = explain(err), true
		return body
	}
	q.trying.Lock()
	defer q.trying.Unlock()
	if q.r.Context().Err() != nil { // the editor has typed on
		body.Refused = true
		return body
	}
	src := change.Try(q.pack.Source)
	src.Checked = slices.Collect(maps.Values(now.Pack.Pictures))
	tried := build.Run(src, build.Options{SkipInvalid: true, Relock: true})
	var caused []diag.Finding
	for _, f := range tried.Findings {
		same := func(old diag.Finding) bool { return old.Code == f.Code && old.Message.Compare(f.Message) == 0 }
		if f.Row == 0 && !slices.ContainsFunc(now.Findings, same) {
			caused = append(caused, f)
			// An error in the pack's rows, such as a missing column, is for the workbook to mend.
			body.Refused = body.Refused || f.Severity == diag.Error && !sheet.Readable(f.File)
		}
	}
	body.Findings = preview.ListFindings(q.catalog, src.Dir, caused)
	body.NewErrors = max(0, diag.Count(tried.Findings, diag.Error)-diag.Count(now.Findings, diag.Error)-diag.Count(caused, diag.Error))
	if cards := sampleCards(tried); cards != nil {
		body.Cards = cards
	}
	return body
}

func (q *packRequest) trySettings() error {
	files, err := q.receive()
	if err != nil {
		return q.renderSettings(settingsPage{Groups: q.settingGroups(), Problem: explain(err), Refused: true})
	}
	defer files.Discard()
	return q.renderSettings(q.trial(files))
}

func (q *packRequest) saveSettings() error {
	files, err := q.receive()
	if err != nil {
		return err
	}
	defer files.Discard()
	body := q.trial(files)
	if body.Refused {
		q.r = web.WithNotice(q.r, &web.Notice{Failed: true, Lines: []diag.Message{diag.Msg("studio.settings-refused")}})
		return q.renderSettings(body)
	}
	if err := q.pack.Apply(func() (library.Change, error) { return q.settingsChange(body.Groups, files) }); err != nil {
		return err
	}
	return q.changed(web.Settings, diag.Msg("studio.settings-saved"))
}
