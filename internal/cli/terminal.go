package cli

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/mazo-cards/mazo/internal/diag"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func wantsColour(w io.Writer) bool {
	return os.Getenv("NO_COLOR") == "" && isTerminal(w) && enableEscapes(w.(*os.File))
}

// progressDelay is how long a run goes before it is worth a progress bar.
const progressDelay = 300 * time.Millisecond

// progress shows the progress of one pack's steps on a terminal, and is silent elsewhere.
type progress struct {
	w     io.Writer // nil when it is not a terminal
	text  *diag.Catalog
	pack  string
	start time.Time

	mu   sync.Mutex
	step string // the id of its message
	bar  *progressbar.ProgressBar
}

func newProgress(c *cli.Context, pack string) *progress {
	w := c.App.ErrWriter
	if !isTerminal(w) {
		w = nil
	}
	return &progress{w: w, text: errorCatalog(c), pack: diag.Printable(pack), start: time.Now()}
}

// show and clear ignore the bar's errors: failing to draw it must not fail a run.
func (p *progress) show(step diag.Message, done, total int) {
	if p.w == nil || time.Since(p.start) < progressDelay {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar == nil || step.ID != p.step || p.bar.IsFinished() {
		p.erase()
		p.step, p.bar = step.ID, progressbar.NewOptions(total,
			progressbar.OptionSetWriter(p.w), progressbar.OptionSetDescription(p.pack+": "+p.text.Word(step)),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(24), progressbar.OptionSetPredictTime(false),
			progressbar.OptionThrottle(80*time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetSpinnerChangeInterval(0),
		)
	}
	_ = p.bar.Set(done)
}

func (p *progress) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
}

func (p *progress) erase() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}
