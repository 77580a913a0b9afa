package lsp

import (
	"path/filepath"
	"slices"
	"sync"
	"time"

	"go.lsp.dev/protocol"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/workspace"
)

// Background work waits this many times as long as it took, so its share of a core stays small in any workspace.
const (
	pollRest  = 50
	indexRest = 100
)

// pollDisk watches the files that analysis has read. Templates can have any
// name, so this runs even for clients that watch files themselves.
func (s *server) pollDisk() {
	for wait := time.Second; s.sleep(wait); {
		s.mu.Lock()
		cache := s.cache
		s.mu.Unlock()
		started := time.Now()
		if cache.Refresh() {
			s.change(func(in *inputs) { in.news.diskMoved = true })
		}
		wait = max(time.Second, pollRest*time.Since(started))
	}
}

// index finds who calls whom in the workspace's folders, by text search alone.
func (s *server) index() {
	markIndexed := sync.OnceFunc(func() { close(s.indexed) })
	var again <-chan time.Time
	var known workspace.Graph
	for {
		title := "Finding module calls"
		select {
		case <-s.wakeIndexer:
		case <-again:
			title = "" // routine, so not worth the user's attention
		case <-s.ctx.Done():
			return
		}
		started := time.Now()
		s.mu.Lock()
		clear(s.sinceWalk)
		s.mu.Unlock()
		s.guarded(func() {
			if graph := s.walkFolders(title).Graph; known == nil || !known.Equal(graph) {
				known = graph
				s.change(func(in *inputs) { in.adopt(graph) })
			}
		})
		markIndexed()
		if !s.can.watchFiles {
			again = time.After(max(3*time.Second, indexRest*time.Since(started)))
		}
	}
}

func (s *server) walkFolders(progressTitle string) *workspace.Selection {
	s.mu.Lock()
	folders := s.folders
	s.mu.Unlock()
	defer s.beginProgress(progressTitle).end()
	return workspace.Walk(s.ctx, disk.Direct{}, folders, nil)
}

func (s *server) watchFiles() {
	if !s.can.watchFiles {
		return
	}
	options, _ := protocol.Marshal(protocol.DidChangeWatchedFilesRegistrationOptions{Watchers: []protocol.FileSystemWatcher{
		{GlobPattern: protocol.Pattern("**/*.{tf,tofu,tfvars,hcl,tf.json,tofu.json,tfvars.json}")},
	}})
	s.logFailure(s.client.RegisterCapability(s.ctx, &protocol.RegistrationParams{Registrations: []protocol.Registration{
		{ID: "tfsettle-files", Method: "workspace/didChangeWatchedFiles", RegisterOptions: options},
	}}))
}

func (s *server) didChangeWatchedFiles(params *protocol.DidChangeWatchedFilesParams) {
	var dirs []string
	for _, event := range params.Changes {
		if path, ok := pathOf(event.URI); ok && config.IsModuleFile(filepath.Base(path)) && !workspace.IsSkipped(path) {
			dirs = append(dirs, filepath.Dir(path))
		}
	}
	slices.Sort(dirs)
	s.change(func(in *inputs) {
		for _, dir := range slices.Compact(dirs) {
			in.rescan(dir)
		}
		in.news.refresh = true
	})
}

// didMoveFiles handles creations, renames and deletions, any of which may be of a whole directory.
func (s *server) didMoveFiles(*struct{}) {
	s.change(func(in *inputs) { in.news.refresh = true })
	wake(s.wakeIndexer)
}
