package edit

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/project/library"
)

// received is the files of a form, on disk.
type received struct {
	*library.Upload
	names map[string][]string // by field
}

// receive streams a form's files to the library's disk, and adds its other fields to q.form.
// The caller must finish or discard the upload.
func (q *request) receive() (received, error) {
	parts, err := q.r.MultipartReader()
	if err != nil {
		return received{}, diag.Msg("studio.no-file")
	}
	upload, err := q.Library.NewUpload()
	if err != nil {
		return received{}, err
	}
	files := received{upload, map[string][]string{}}
	if err = q.readParts(parts, files); err == nil {
		return files, nil
	}
	upload.Discard()
	// A browser that is still sending would report a broken connection, and not the answer.
	if _, rest := io.Copy(io.Discard, q.r.Body); errors.As(rest, new(*http.MaxBytesError)) {
		err = diag.Msg("studio.upload-too-large", "megabytes", library.MaxUpload/1_000_000)
	}
	return received{}, err
}

func (q *request) readParts(parts *multipart.Reader, files received) error {
	room := int64(1 << 20) // for all that is not a file
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a form that is cut short wraps io.EOF
			return nil
		} else if err != nil {
			return diag.Msg("studio.upload-cut")
		}
		field := part.FormName()
		if part.FileName() != "" {
			name, err := files.Add(part.FileName(), part)
			if err != nil {
				return err
			}
			files.names[field] = append(files.names[field], name)
			continue
		}
		value, err := io.ReadAll(io.LimitReader(part, room))
		if room -= int64(len(field) + len(value) + 1); err != nil || room < 0 {
			return diag.Msg("studio.upload-cut")
		}
		q.form.Add(field, string(value))
	}
}

// read returns the first file of a field, and "" for a name if there is none.
func (f received) read(field string) (name string, data []byte, err error) {
	if len(f.names[field]) == 0 {
		return "", nil, nil
	}
	name = f.names[field][0]
	data, err = library.ReadFile(f.Path(name))
	return name, data, err
}

// receiveSheet keeps a form's spreadsheet, with any pictures that came with it, for the
// editor to decide on.
func (q *request) receiveSheet() (*library.Upload, error) {
	files, err := q.receive()
	if err != nil {
		return nil, err
	}
	if _, err = sheetOf(files.Upload); err == nil {
		err = files.Finish()
	}
	if err != nil {
		files.Discard()
	}
	return files.Upload, err
}

// sheetOf returns the path of an upload's one file that is not a picture. Whether that is
// a spreadsheet, its reader will say.
func sheetOf(upload *library.Upload) (string, error) {
	switch sheets := slices.DeleteFunc(upload.Paths(), project.IsPicture); len(sheets) {
	case 0:
		return "", diag.Msg("studio.no-sheet")
	case 1:
		return sheets[0], nil
	}
	return "", diag.Msg("studio.one-sheet")
}
