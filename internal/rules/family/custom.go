package family

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// Custom is a row for a fault that no other family describes. Unlike a rule's Run, it costs
// nothing where its types are absent, and its names are tested against the providers' schemas.
type Custom struct {
	Type     string
	Reads    string // the paths that Check relies on, as rules.Expand reads them
	Check    func(*rules.Pass, *eval.Instance)
	Versions string
	Inferred bool
}

// Row makes it a table row.
func (c Custom) Row() *rules.Row {
	types := rules.Expand(c.Type)
	return &rules.Row{
		Names:    []rules.Name{name(types, rules.Expand(c.Reads)...)},
		Versions: c.Versions, Inferred: c.Inferred,
		Check: func(p *rules.Pass) {
			for _, instance := range p.Instances(types...) {
				c.Check(p, instance)
			}
		},
	}
}

// EachArgument is a Custom row that checks the argument or block at path, written or not, in each block on the way.
func EachArgument(types, path, versions string, check func(*rules.Pass, eval.Argument)) *rules.Row {
	parsed := pathOf(path)
	return Custom{Type: types, Reads: path, Versions: versions, Check: func(p *rules.Pass, instance *eval.Instance) {
		for _, found := range parsed.in(instance.Body) {
			check(p, found.Argument)
		}
	}}.Row()
}

// EachBlock is a Custom row that checks every block at path. The paths in reads start at that block.
func EachBlock(types, path, reads string, check func(*rules.Pass, *eval.Body)) *rules.Row {
	blocks := config.ParsePath(path)
	fromResource := When{paths: rules.Expand(reads)}.below(blocks)
	return Custom{Type: types, Reads: strings.Join(fromResource, " "), Check: func(p *rules.Pass, instance *eval.Instance) {
		for _, body := range instance.Descend(blocks) {
			check(p, body)
		}
	}}.Row()
}
