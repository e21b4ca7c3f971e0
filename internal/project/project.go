// Package project holds the operations that touch the disk. It takes no flags and
// prints nothing, so that the command line and a browser can both drive it.
package project

import (
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Runner is build.Run, or a wrapper that shows its progress.
type Runner func(pack.Source, build.Options) *build.Result

// ContentError is the error of an operation that the editor's files stop.
type ContentError struct {
	Findings []diag.Finding
	Result   *build.Result // the run that made the findings, if it came to one
}

func (*ContentError) Error() string { return "the content has errors" }
