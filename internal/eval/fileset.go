package eval

import (
	"path/filepath"
	"regexp"

	"github.com/bmatcuk/doublestar/v4"
)

// FileNames lists the files in a folder of the repository.
func (p *Program) FileNames(dir string) []string {
	if !p.Repository().Contains(dir) {
		return nil
	}
	listing, err := p.loader.Reader.ReadDir(dir)
	if err != nil || !p.Repository().Contains(listing.Real) {
		return nil
	}
	return listing.Files
}

// documentPattern matches a pattern for YAML or JSON files in one folder. Those are configuration. Other sets
// are mostly a build's output, which may be huge, and not what it is on disk now.
var documentPattern = regexp.MustCompile(`^((?:\w[\w.-]*/)*)([\w.-]*\*[\w.-]*\.(?:json|ya?ml|\{yaml,yml\}|\{yml,yaml\})(?:\.\w+)?)$`)

func fileSet(c invocation) Value {
	dir, ok := c.Resolve(c.args[0])
	pattern, _ := c.args[1].Text()
	match := documentPattern.FindStringSubmatch(pattern)
	if !ok || match == nil {
		return c.unknown()
	}
	names := c.FileNames(filepath.Join(dir, filepath.FromSlash(match[1])))
	set := term{kind: list, isSet: true}
	for _, name := range names {
		if matches, _ := doublestar.Match(match[2], name); matches {
			set.items = append(set.items, Item{Value: c.text(match[1]+name).from(c.name, c.args...)})
		}
	}
	// Files that are not there may be yet to be generated.
	if len(set.items) == 0 || !c.spend(len(names)) {
		return c.unknown()
	}
	return c.collection(set)
}
