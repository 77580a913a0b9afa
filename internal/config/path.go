package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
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

// ParsePath reads a path such as spec[0].replicas or tags["Owner"], or returns nil.
func ParsePath(text string) Path {
	if hclsyntax.ValidIdentifier(text) {
		return Attribute(text)
	}
	traversal, diagnostics := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		return nil
	}
	return pathOf(traversal)
}

// Split separates a path into the blocks on the way, the last name, and the keys after that.
func (p Path) Split() (blocks Path, name string, keys Path) {
	for i, step := range slices.Backward(p) {
		if step.Kind == NameStep {
			return p[:i:i], step.Name, p[i+1:]
		}
	}
	return nil, "", p
}

// Ignorable cuts a path before the first name that no index leads to, since
// ignore_changes cannot reach into a block without one.
func (p Path) Ignorable() Path {
	for i := 1; i < len(p); i++ {
		if p[i].Kind == NameStep && p[i-1].Kind == NameStep {
			return p[:i:i]
		}
	}
	return p
}
