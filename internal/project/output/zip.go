package output

import (
	"archive/zip"
	"io"
	"time"
)

// zipEpoch is the first date that a zip file can hold.
var zipEpoch = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

// Zip writes files as one zip file.
func Zip(w io.Writer, files []File) error {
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
