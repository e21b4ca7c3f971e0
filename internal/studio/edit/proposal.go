package edit

import (
	"maps"
	"path"
	"path/filepath"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// proposal is another version of one of the pack's files.
type proposal struct {
	library.Change
	name   string       // of the file that is replaced
	from   diag.Message // what the other version is; nothing, if the file is only removed
	upload *library.Upload
}

func (q *packRequest) proposal() (proposal, error) {
	if q.form.Has("kept") {
		k, data, err := q.pack.ReadKept(q.form.Get("kept"))
		if err != nil {
			return proposal{}, err
		}
		return proposal{Change: q.pack.Restoring(k.Name, data), name: k.Name, from: diag.Msg("studio.kept-version", "when", moment(k.When))}, nil
	}
	if q.form.Has("remove") {
		name, err := q.chosenBook("remove")
		return proposal{Change: library.Change{name: nil}, name: name}, err
	}
	name, err := q.chosenBook("replace")
	if err != nil {
		return proposal{}, err
	}
	i, err := q.findImport(q.form.Get("upload"))
	if err != nil {
		return proposal{}, err
	}
	p := proposal{name: name, from: diag.Msg("studio.uploaded-version", "file", filepath.Base(i.file)), upload: i.Upload}
	p.Change, err = q.replacement(name, i)
	return p, err
}

// replacement returns the change that puts an upload in a spreadsheet's place.
func (q *packRequest) replacement(name string, i importing) (library.Change, error) {
	if ending := filepath.Ext(i.file); !q.form.Has("into") { // it is not imported first
		data, err := library.ReadFile(i.file)
		if !sheet.Readable(i.file) || q.translationIn(name) != "" && !strings.EqualFold(ending, path.Ext(name)) {
			err = diag.Msg("studio.other-kind", "file", filepath.Base(i.file), "ending", path.Ext(name))
		}
		return q.pack.Replacing(name, ending, library.Holding(data)), err
	}
	plan, err := q.planImport(i)
	if err != nil {
		return nil, err
	}
	change := library.NewChange(plan.Files())
	workbook := change[plan.Workbook]
	delete(change, plan.Workbook)
	maps.Copy(change, q.pack.Replacing(name, path.Ext(plan.Workbook), workbook))
	return change, nil
}
