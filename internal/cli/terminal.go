package cli

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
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

// patience is how long a run goes before it is worth a progress bar.
const patience = 300 * time.Millisecond

// meter shows the progress of one pack's steps on a terminal, and is silent elsewhere.
type meter struct {
	w     io.Writer // nil when it is not a terminal
	pack  string
	start time.Time

	mu   sync.Mutex
	step string
	bar  *progressbar.ProgressBar
}

func newMeter(w io.Writer, pack string) *meter {
	if !isTerminal(w) {
		w = nil
	}
	return &meter{w: w, pack: diag.Printable(pack), start: time.Now()}
}

// show and clear ignore the bar's errors: failing to draw it must not fail a run.
func (m *meter) show(step string, done, total int) {
	if m.w == nil || time.Since(m.start) < patience {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.bar == nil || step != m.step || m.bar.IsFinished() {
		m.erase()
		m.step, m.bar = step, progressbar.NewOptions(total,
			progressbar.OptionSetWriter(m.w), progressbar.OptionSetDescription(m.pack+": "+step),
			progressbar.OptionShowCount(), progressbar.OptionSetWidth(24), progressbar.OptionSetPredictTime(false),
			progressbar.OptionThrottle(80*time.Millisecond), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetSpinnerChangeInterval(0),
		)
	}
	_ = m.bar.Set(done)
}

func (m *meter) clear() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.erase()
}

func (m *meter) erase() {
	if m.bar != nil {
		_ = m.bar.Clear()
		m.bar = nil
	}
}
