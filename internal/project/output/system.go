package output

import (
	"os"
	"time"
)

// system is how an operating system replaces files. It is a value so that tests on
// any system can stand in for Windows, where an open file cannot be replaced.
type system struct {
	// checkFree fails if another program keeps a file from being replaced.
	checkFree func(path string) error
	rename    func(from, to string) error
	// inUse reports whether an error may go away when another program closes the file.
	inUse func(error) bool
	pause time.Duration // between attempts
}

var thisSystem = system{checkFree: checkFree, rename: os.Rename, inUse: inUse, pause: 100 * time.Millisecond}

// attempts outlasts a virus scanner or an indexer, which opens each new file for a
// moment. A PDF viewer is not waited for.
const attempts = 20

// retry calls do until it succeeds, fails for good, or has been called attempts times.
func (s system) retry(do func() error) error {
	err := do()
	for tried := 1; tried < attempts && err != nil && s.inUse(err); tried++ {
		time.Sleep(s.pause)
		err = do()
	}
	return err
}

// move renames a file, waiting briefly for any program that has either name open.
func (s system) move(from, to string) error {
	return s.retry(func() error { return s.rename(from, to) })
}
