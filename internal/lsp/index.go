package lsp

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/workspace"
)

const (
	// A workspace of up to smallIndex files and folders is indexed before the first analysis. In
	// a larger one the index stands back until that is done. Neither waits longer than longestWait.
	smallIndex  = 400
	longestWait = 250 * time.Millisecond
	// indexRest is to the index what pollRest is to the files.
	indexRest = 100
)

// index finds who calls whom in the workspace's folders, by text search alone.
func (s *server) index() {
	release := sync.OnceFunc(func() { close(s.mayAnalyse) })
	var reader source.Reader = &yieldingReader{yield: sync.OnceFunc(func() {
		release()
		s.awaitsBriefly(s.analysedOnce)
	})}
	var rested <-chan time.Time
	var stirred <-chan struct{}
	var known workspace.Graph
	for {
		title := "Finding module calls"
		select {
		case <-s.wakeIndexer:
		case <-rested:
			stirred = s.stirred
			continue
		case <-stirred:
			title = "" // routine, so not worth the user's attention
		case <-s.ctx.Done():
			return
		}
		started := time.Now()
		s.mu.Lock()
		clear(s.sinceWalk)
		s.mu.Unlock()
		s.guarded(func() {
			if graph := s.walkFolders(reader, title).Graph; known == nil || !known.Equal(graph) {
				known = graph
				s.change(func(in *inputs) { in.adopt(graph) })
			}
		})
		release()
		if reader, stirred = (disk.Direct{}), nil; !s.can.watchFiles {
			rested = time.After(max(3*time.Second, indexRest*time.Since(started)))
		}
	}
}

func (s *server) walkFolders(reader source.Reader, progressTitle string) *workspace.Selection {
	s.mu.Lock()
	folders := s.folders
	s.mu.Unlock()
	defer s.beginProgress(progressTitle).end()
	return workspace.Walk(s.ctx, reader, folders, nil)
}

// yieldingReader calls yield before each read past the first smallIndex.
type yieldingReader struct {
	disk.Direct
	reads atomic.Int64
	yield func()
}

func (r *yieldingReader) count() {
	if r.reads.Add(1) > smallIndex {
		r.yield()
	}
}

func (r *yieldingReader) ReadFile(path string) (*source.File, error) {
	r.count()
	return r.Direct.ReadFile(path)
}

func (r *yieldingReader) ReadDir(path string) (*source.Dir, error) {
	r.count()
	return r.Direct.ReadDir(path)
}
