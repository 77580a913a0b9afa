package workspace

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
)

var terragruntSource = regexp.MustCompile(`(?m)^[^#/\n]*\bsource\s*=\s*"(.*)"`)

// terragruntTarget returns the module that a directory's Terragrunt file deploys, or "".
// Terragrunt's functions are not evaluated: the literal end of the source is
// looked for from each directory above. A wrong guess only makes defaults unknown.
func terragruntTarget(reader source.Reader, listing *source.Dir) string {
	if !slices.Contains(listing.Files, config.TerragruntFile) {
		return ""
	}
	file, err := reader.ReadFile(filepath.Join(listing.Real, config.TerragruntFile))
	if err != nil {
		return ""
	}
	match := terragruntSource.FindSubmatch(file.Bytes)
	if match == nil {
		return ""
	}
	address, _, _ := strings.Cut(string(match[1]), "?")
	bases := []string{listing.Real}
	if !config.IsLocalSource(address) {
		root, _ := gitRoot(reader, listing.Real)
		bases, address = ancestors(listing.Real, root), address[strings.LastIndex(address, "}")+1:]
		if inside := strings.LastIndex(address, "//"); inside >= 0 && strings.Contains(address[:inside], ":") {
			address = address[inside:]
		}
	}
	for _, base := range bases {
		target, err := reader.ReadDir(config.LocalDir(base, address))
		if err == nil && target.Real != listing.Real && slices.ContainsFunc(target.Files, config.IsModuleFile) {
			return target.Real
		}
	}
	return ""
}

func deploysWithTerragrunt(reader source.Reader, caller, dir string) bool {
	listing, err := reader.ReadDir(caller)
	return err == nil && terragruntTarget(reader, listing) == dir
}
