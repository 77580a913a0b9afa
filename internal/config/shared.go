package config

import (
	"slices"
	"sync"

	"github.com/tfsettle/tfsettle/internal/source"
)

// maxShared bounds the syntax trees that are held for their modules' sake.
const maxShared = 8

// SharedModules keeps the modules that were called last, since the next root often calls
// them too. The zero value is ready, and safe for concurrent use. A nil one keeps nothing.
type SharedModules struct {
	mu     sync.Mutex
	latest []*Module
}

// find returns a module that was built from these very files, or nil.
func (s *SharedModules) find(files []*source.File) *Module {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.latest, func(m *Module) bool { return slices.Equal(m.Files, files) }); i >= 0 {
		return s.latest[i].forAnotherTree()
	}
	return nil
}

// keep leaves out a damaged module, whose problems each loader has to meet itself.
func (s *SharedModules) keep(m *Module) {
	if s == nil || m.Damaged || len(m.Files) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	others := slices.DeleteFunc(s.latest, func(old *Module) bool { return old.Dir == m.Dir })
	s.latest = append([]*Module{m.forAnotherTree()}, others[:min(len(others), maxShared-1)]...)
}

// forAnotherTree copies what a tree changes. Blocks stay as they are once a module is built.
func (m *Module) forAnotherTree() *Module {
	copied := *m
	copied.counts, copied.Calls, copied.calls = nil, nil, make(map[string]*Call, len(m.Calls))
	for _, call := range m.Calls {
		fresh := &Call{Block: call.Block}
		copied.Calls, copied.calls[call.Labels[0]] = append(copied.Calls, fresh), fresh
	}
	return &copied
}
