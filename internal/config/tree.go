package config

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Tree is an entry module and every module that it can reach, each loaded once.
type Tree struct {
	Entry   *Module
	Modules []*Module // callers before the modules they call
	Listing *source.Dir

	// Assumed stands in for the lock file, where that does not name a provider.
	Assumed ProviderVersions

	locked    ProviderVersions
	lockHosts []string
	types     map[string]bool
}

// Load reads the module in dir and those it calls. It returns nil if dir cannot be listed.
func (l *Loader) Load(dir string) *Tree {
	listing, err := l.Reader.ReadDir(dir)
	if err != nil {
		l.fail(dir, err)
		return nil
	}
	tree := &Tree{Entry: l.module(listing), Listing: listing}
	tree.Modules = []*Module{tree.Entry}
	l.readLock(tree)

	installed := l.readManifest(listing)
	byDir := map[string]*Module{tree.Entry.Dir: tree.Entry}
	keyPrefix := map[*Module]string{}
	for i := 0; i < len(tree.Modules); i++ {
		caller := tree.Modules[i]
		for _, call := range caller.Calls {
			key := keyPrefix[caller] + call.Labels[0]
			target, ok := locate(caller, call, installed[key], tree.Entry.Dir)
			if !ok {
				continue
			}
			found, err := l.Reader.ReadDir(target)
			if err != nil || !slices.ContainsFunc(found.Files, IsModuleFile) {
				continue
			}
			if byDir[found.Real] == nil {
				module := l.module(found)
				module.Owned = module.Owned && caller.Owned && IsLocalSource(call.Text("source"))
				byDir[found.Real], keyPrefix[module] = module, key+"."
				tree.Modules = append(tree.Modules, module)
			}
			call.Target = byDir[found.Real]
		}
	}
	return tree
}

// Types is the set of the resource types that are written, with "data." before those of data sources.
func (t *Tree) Types() map[string]bool {
	if t.types == nil {
		t.types = map[string]bool{}
		for _, m := range t.Modules {
			for _, block := range m.Resources {
				t.types[block.ResourceType()] = true
			}
		}
	}
	return t.types
}

// HasType reports whether any of the types is written.
func (t *Tree) HasType(types ...string) bool {
	written := t.Types()
	return slices.ContainsFunc(types, func(name string) bool { return written[name] })
}

// Damaged reports whether any module could not be read in full.
func (t *Tree) Damaged() bool {
	return slices.ContainsFunc(t.Modules, func(m *Module) bool { return m.Damaged })
}

// HasCRLF reports whether any module's file has a CRLF line ending.
func (t *Tree) HasCRLF() bool {
	return slices.ContainsFunc(t.Modules, func(m *Module) bool { return m.mentions("\r\n") })
}

// Leading returns the modules that pass a test, and those through which they are called.
func (t *Tree) Leading(test func(*Module) bool) (passing, leading map[*Module]bool) {
	passing = map[*Module]bool{}
	for _, m := range t.Modules {
		if test(m) {
			passing[m] = true
		}
	}
	leading = maps.Clone(passing)
	for size := 0; size < len(leading); {
		size = len(leading)
		for _, m := range slices.Backward(t.Modules) {
			if slices.ContainsFunc(m.Calls, func(call *Call) bool { return leading[call.Target] }) {
				leading[m] = true
			}
		}
	}
	return passing, leading
}

// IsLocalSource reports whether a module source is a relative path.
func IsLocalSource(address string) bool {
	first, _, _ := strings.Cut(strings.ReplaceAll(address, `\`, "/"), "/")
	return first == "." || first == ".."
}

// LocalDir returns the directory that a local source names.
func LocalDir(callerDir, address string) string {
	return filepath.Join(callerDir, filepath.FromSlash(strings.ReplaceAll(address, `\`, "/")))
}

func locate(caller *Module, call *Call, record installedModule, entryDir string) (string, bool) {
	if address := call.Text("source"); IsLocalSource(address) {
		return LocalDir(caller.Dir, address), true
	}
	if record.Dir == "" || !record.matches(call) {
		return "", false
	}
	if filepath.IsAbs(record.Dir) {
		return record.Dir, true
	}
	return LocalDir(entryDir, record.Dir), true
}

// installedModule is a record of the manifest that init writes.
type installedModule struct{ Key, Source, Version, Dir string }

// sourceSpelling is what init adds to or rewrites in a source address.
var sourceSpelling = regexp.MustCompile(`^\w+::|\w+://|git@|\.git\b`)

// matches is false for a download that is older than the call: init would replace it.
func (record installedModule) matches(call *Call) bool {
	plain := func(address string) string {
		return strings.ToLower(strings.ReplaceAll(sourceSpelling.ReplaceAllString(address, ""), ":", "/"))
	}
	address := call.Text("source")
	if address == "" || record.Source != "" && !strings.HasSuffix(plain(record.Source), plain(address)) {
		return false
	}
	wanted, have := parseConstraints(call.Text("version")), parseVersion(record.Version)
	return have == nil || wanted.Check(have)
}

func (l *Loader) readManifest(listing *source.Dir) map[string]installedModule {
	if !slices.Contains(listing.Dirs, ".terraform") {
		return nil
	}
	var manifest struct{ Modules []installedModule }
	file, err := l.Reader.ReadFile(filepath.Join(listing.Real, ".terraform", "modules", "modules.json"))
	// It is a cache: without a usable one, remote modules are simply not installed.
	if err != nil || json.Unmarshal(file.Bytes, &manifest) != nil {
		return nil
	}
	records := map[string]installedModule{}
	for _, record := range manifest.Modules {
		records[record.Key] = record
	}
	return records
}
