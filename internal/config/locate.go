package config

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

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
