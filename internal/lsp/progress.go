package lsp

import (
	"fmt"
	"sync/atomic"
	"time"

	"go.lsp.dev/protocol"
)

const (
	progressDelay    = 400 * time.Millisecond
	progressInterval = 200 * time.Millisecond
)

// progress reports work to the client, but only once it has gone on for a while.
type progress struct {
	done, total atomic.Int64
	ended       chan struct{}
}

// beginProgress reports nothing if the title is empty.
func (s *server) beginProgress(title string) *progress {
	p := &progress{ended: make(chan struct{})}
	if s.can.progress && title != "" {
		go s.guarded(func() { s.showProgress(p, title) })
	}
	return p
}

func (p *progress) report(done, total int) {
	p.done.Store(int64(done))
	p.total.Store(int64(total))
}

func (p *progress) end() { close(p.ended) }

func (p *progress) goesOnFor(duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-p.ended:
		return false
	}
}

func (s *server) showProgress(p *progress, title string) {
	token := protocol.String(fmt.Sprint("tfsettle-", s.tokens.Add(1)))
	if !p.goesOnFor(progressDelay) || s.client.WorkDoneProgressCreate(s.ctx, &protocol.WorkDoneProgressCreateParams{Token: token}) != nil {
		return
	}
	send := func(value any) {
		encoded, _ := protocol.Marshal(value)
		s.logFailure(s.client.Progress(s.ctx, &protocol.ProgressParams{Token: token, Value: encoded}))
	}
	send(protocol.WorkDoneProgressBegin{Kind: "begin", Title: "tfsettle: " + title})
	for p.goesOnFor(progressInterval) {
		if done, total := p.done.Load(), p.total.Load(); total > 0 {
			send(protocol.WorkDoneProgressReport{Kind: "report", Message: new(fmt.Sprintf("%d of %d", done, total)), Percentage: new(uint32(100 * done / total))})
		}
	}
	send(protocol.WorkDoneProgressEnd{Kind: "end"})
}
