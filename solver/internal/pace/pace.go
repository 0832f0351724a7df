// Package pace lets long work hand control back at short intervals, so that a page stays
// responsive while it runs.
package pace

// Stretch is the work between two pauses, in bytes or cells: about a millisecond in a browser.
const Stretch = 1 << 15

// Pacer counts work. The zero value never pauses.
type Pacer struct {
	Pause   func() bool // false abandons the work
	done    int
	stopped bool
}

// Proceed counts some work, pauses if it is time, and reports whether to go on.
func (p *Pacer) Proceed(work int) bool {
	if p.done += work; p.done >= Stretch && p.Pause != nil && !p.stopped {
		p.done, p.stopped = 0, !p.Pause()
	}
	return !p.stopped
}

// Stopped reports whether the work was abandoned.
func (p *Pacer) Stopped() bool { return p.stopped }
