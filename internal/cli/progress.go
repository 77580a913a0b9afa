package cli

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// progressLine is a line on stderr that appears only if a run on a terminal takes a while.
type progressLine struct {
	done, total atomic.Int64
	stop        func()
}

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
	clearLine        = "\r\x1b[K"
)

func startProgress(w io.Writer) *progressLine {
	p := &progressLine{stop: func() {}}
	if !isTerminal(w) {
		return p
	}
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	p.stop = sync.OnceFunc(func() {
		close(stopped)
		drawing.Wait()
	})
	drawing.Go(func() {
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-time.After(wait):
				_, _ = fmt.Fprint(w, clearLine, p)
			case <-stopped:
				if wait != progressDelay {
					_, _ = fmt.Fprint(w, clearLine)
				}
				return
			}
		}
	})
	return p
}

func (p *progressLine) update(done, total int) {
	p.done.Store(int64(done))
	p.total.Store(int64(total))
}

func (p *progressLine) String() string {
	if p.total.Load() == 0 {
		return "Finding modules…"
	}
	return fmt.Sprintf("Checking modules: %d of %d", p.done.Load(), p.total.Load())
}
