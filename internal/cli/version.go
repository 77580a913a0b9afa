package cli

import (
	"cmp"
	"runtime/debug"
	"strings"
)

// version is set by the linker in a release. Read it through currentVersion.
var version string

// currentVersion falls back on what Go recorded: the tag given to go install, or the commit of a checkout.
func currentVersion() string {
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		recorded = info.Main.Version
	}
	return strings.TrimPrefix(cmp.Or(version, recorded, "0.0.0-unknown"), "v")
}
