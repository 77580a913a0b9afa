package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// StepKind is how a path moves one level down.
type StepKind uint8

// The kinds of step.
const (
	NameStep    StepKind = iota // .name: an argument or a block type
	KeyStep                     // ["key"]
	IndexStep                   // [0]
	UnknownStep                 // an index or a key that cannot be known
)

// Step is one level of a Path.
type Step struct {
	Kind  StepKind
	Name  string
	Index int
	InMap bool // the value stepped into is certainly a map, not an object
}

// Path leads from a resource to a place in it, as ignore_changes does.
type Path []Step

// Attribute returns the path to a top-level argument or block type.
func Attribute(name string) Path { return Path{{Name: name}} }

// With returns a longer copy.
func (p Path) With(step Step) Path { return append(slices.Clip(p), step) }

// Key returns the path to a key of the map at p.
func (p Path) Key(key string) Path { return p.With(Step{Kind: KeyStep, Name: key}) }

// String is valid HCL, unless the path has an unknown step.
func (p Path) String() string {
	var text strings.Builder
	for i, step := range p {
		switch {
		case step.Kind == KeyStep:
			text.WriteString("[" + Quote(step.Name) + "]")
		case step.Kind == IndexStep:
			fmt.Fprintf(&text, "[%d]", step.Index)
		case step.Kind == UnknownStep:
			text.WriteString("[*]")
		case i > 0:
			text.WriteString("." + step.Name)
		default:
			text.WriteString(step.Name)
		}
	}
	return text.String()
}

// Quote writes text as an HCL string in which nothing is interpolated.
func Quote(text string) string { return string(hclwrite.TokensForValue(cty.StringVal(text)).Bytes()) }

// Ignores is a block's ignore_changes.
type Ignores struct {
	Attr    *Attr // nil if there is none
	All     bool
	Invalid bool // Terraform rejects it, so what it was meant to cover is unknown
	Items   []IgnoreItem
}

// IgnoreItem is one element of ignore_changes.
type IgnoreItem struct {
	Path Path // nil if the element is not a static path
	Expr hclsyntax.Expression
	At   source.Span
}

// Ignores reads lifecycle.ignore_changes.
func (b *Block) Ignores() Ignores {
	lifecycle := b.Block("lifecycle")
	ignores := Ignores{Attr: lifecycle.Attr("ignore_changes"), Invalid: lifecycle != nil && lifecycle.IsDynamic()}
	if ignores.Attr == nil {
		return ignores
	}
	exprs, isList := syntax.Elements(ignores.Attr.Expr)
	if !isList {
		keyword := ignores.Attr.Expr
		if ignores.Attr.File.IsJSON() {
			keyword = syntax.Unquote(keyword)
		}
		ignores.All = syntax.Keyword(keyword) == "all"
		ignores.Invalid = !ignores.All
	}
	for _, expr := range exprs {
		item := IgnoreItem{Path: StaticPath(syntax.Unquote(expr)), Expr: expr, At: ignores.Attr.SpanOf(expr)}
		ignores.Items = append(ignores.Items, item)
		ignores.Invalid = ignores.Invalid || item.Path == nil || item.NamesSymbol()
	}
	return ignores
}

// NamesSymbol reports whether the item is "all" or a value such as var.x,
// where Terraform expects one of the resource's own attributes.
func (item IgnoreItem) NamesSymbol() bool {
	if len(item.Path) == 1 {
		return item.Path[0].Name == "all"
	}
	return len(item.Path) > 1 && item.Path[1].Kind == NameStep &&
		slices.Contains([]string{"var", "local", "each", "self", "module"}, item.Path[0].Name)
}

// StaticPath reads a reference made of names and constant keys, or returns nil.
func StaticPath(expr hclsyntax.Expression) Path {
	traversal, ok := expr.(*hclsyntax.ScopeTraversalExpr)
	if !ok {
		return nil
	}
	return pathOf(traversal.Traversal)
}

func pathOf(traversal hcl.Traversal) Path {
	var path Path
	for _, step := range traversal {
		switch step := step.(type) {
		case hcl.TraverseRoot:
			path = append(path, Step{Name: step.Name})
		case hcl.TraverseAttr:
			path = append(path, Step{Name: step.Name})
		case hcl.TraverseIndex:
			path = append(path, indexStep(step.Key))
		}
	}
	return path
}

// References lists what an expression refers to, as far as each reference is static.
func References(expr hclsyntax.Expression) []Path {
	var paths []Path
	for _, traversal := range hclsyntax.Variables(expr) {
		paths = append(paths, pathOf(traversal))
	}
	return paths
}

func indexStep(key cty.Value) Step {
	if key.IsKnown() && !key.IsNull() {
		switch key.Type() {
		case cty.String:
			return Step{Kind: KeyStep, Name: key.AsString()}
		case cty.Number:
			index, _ := key.AsBigFloat().Int64()
			return Step{Kind: IndexStep, Index: int(index)}
		}
	}
	return Step{Kind: UnknownStep}
}
