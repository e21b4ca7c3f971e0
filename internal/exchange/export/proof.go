package export

import (
	"io"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/proof"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
)

func planProof(job Job, _ Options) (Run, []diag.Finding) {
	listing := proof.List(job.Result)
	return Run{Summary: listing.Summary, Files: []output.File{
		{Name: "proof.pdf", Write: listing.WritePDF},
		{Name: "proof.xlsx", Write: func(w io.Writer) error { return workbook.Proof(w, listing) }},
	}}, nil
}
