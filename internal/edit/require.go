package edit

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/source"
)

// RequireProvider makes a tree need at least a given version of a provider. It
// rewrites every constraint that forbids that, or else the entry module's.
func RequireProvider(tree *config.Tree, provider, minimum string) []source.Edit {
	var edits []source.Edit
	requirements := tree.Requirements(provider)
	for _, r := range requirements {
		if r.Constraint != nil && !config.Allowed(r.Text()).Allows(">= "+minimum) {
			edits = append(edits, raise(r, minimum)...)
		}
	}
	if len(edits) > 0 {
		return edits
	}
	if i := slices.IndexFunc(requirements, func(r config.Requirement) bool { return r.Module.Owned }); i >= 0 {
		return raise(requirements[i], minimum)
	}
	return declare(tree.Entry, provider, minimum)
}

func raise(r config.Requirement, minimum string) []source.Edit {
	terms := []string{">= " + minimum}
	if r.Constraint == nil {
		return addField(r.Attr, "version = "+config.Quote(terms[0]))
	}
	// An upper bound that leaves room for the new minimum stays.
	for term := range strings.SplitSeq(r.Text(), ",") {
		if term = strings.TrimSpace(term); !strings.HasPrefix(term, ">") && config.Allowed(term).Allows(terms[0]) {
			terms = append(terms, term)
		}
	}
	return Replace(r.Attr.SpanOf(r.Constraint), config.Quote(strings.Join(terms, ", ")))
}

func addField(attr *config.Attr, field string) []source.Edit {
	file, whole := attr.File, attr.ValueSpan()
	items := attr.Expr.(*hclsyntax.ObjectConsExpr).Items
	if len(items) == 0 {
		return Replace(file.Span(whole.Start+1, whole.Start+1), " "+field+" ")
	}
	item := items[len(items)-1]
	last := attr.SpanOf(item.ValueExpr)
	if file.LineAt(last.End).Start == file.LineAt(whole.End-1).Start {
		return Replace(last.After(), ", "+field)
	}
	at := nextLine(file, last.End)
	return Replace(file.Span(at, at), indented(file, Indentation(attr.SpanOf(item.KeyExpr)), []string{field}))
}

func declare(m *config.Module, provider, minimum string) []source.Edit {
	_, name, _ := strings.Cut(provider, "/")
	lines := []string{name + " = {", "\tsource  = " + config.Quote(provider), "\tversion = " + config.Quote(">= "+minimum), "}"}
	for _, settings := range m.Settings {
		if required := settings.Block("required_providers"); required != nil {
			return AddArguments(required, lines...)
		}
	}
	lines = Enclose("required_providers", lines)
	if len(m.Settings) > 0 {
		return AddBlock(m.Settings[0], lines...)
	}
	blocks := slices.Concat(m.Providers, m.Resources)
	for _, call := range m.Calls {
		blocks = append(blocks, call.Block)
	}
	first := slices.MinFunc(blocks, func(a, b *config.Block) int {
		if a.File != b.File {
			return slices.Index(m.Files, a.File) - slices.Index(m.Files, b.File)
		}
		return a.Span().Start - b.Span().Start
	})
	return AddBefore(first, Enclose("terraform", lines)...)
}
