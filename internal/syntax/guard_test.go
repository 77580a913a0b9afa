package syntax

import (
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func TestLargeHonestFilesPassTheGuard(t *testing.T) {
	for name, text := range map[string]string{
		"ARNs":       "a = [\n" + strings.Repeat("  \"arn:aws:s3:::bucket/*\",\n", 5_000) + "]\n",
		"banners":    strings.Repeat("# ----(((( [[[[ {{{{\n", 5_000),
		"heredocs":   strings.Repeat("b {\n a = <<E\n"+strings.Repeat("- ${x} (( [\n", 300)+"E\n}\n", 20),
		"operators":  strings.Repeat("b {\n a = !x ? y[*].z : -1\n}\n", 5_000),
		"directives": "a = \"" + strings.Repeat("%{if a}%{endif}", 2_000) + "\"\n",
	} {
		if err := Parse([]byte(text), Native).Err; err != nil {
			t.Errorf("%s: %s", name, err.Message)
		}
	}
}

// depthMeter measures the nesting that the parser had to recurse for. It reads chains of binary operators in a loop.
type depthMeter struct{ depth, deepest int }

func weight(node hclsyntax.Node) int {
	switch node.(type) {
	case *hclsyntax.Block, *hclsyntax.TupleConsExpr, *hclsyntax.ObjectConsExpr, *hclsyntax.FunctionCallExpr, *hclsyntax.ParenthesesExpr,
		*hclsyntax.UnaryOpExpr, *hclsyntax.ConditionalExpr, *hclsyntax.ForExpr, *hclsyntax.TemplateWrapExpr:
		return 1
	}
	return 0
}

func (m *depthMeter) Enter(node hclsyntax.Node) hcl.Diagnostics {
	m.depth += weight(node)
	m.deepest = max(m.deepest, m.depth)
	return nil
}

func (m *depthMeter) Exit(node hclsyntax.Node) hcl.Diagnostics {
	m.depth -= weight(node)
	return nil
}

// FuzzGuard uses a low limit, so that the fuzzer can reach it: nothing that
// passes may nest much deeper. And no dialect may panic or point outside the file.
func FuzzGuard(f *testing.F) {
	for _, seed := range []string{
		"a = ((((((((1))))))))", "a = !!!!!!!!!!!!!!!!!!b", "a = b ? c : d ? e : f", "a = \"${\"${[{b = f(1)}]}\"}\"", "a { b { c = <<E\n${[[1]]}\nE\n} }",
		"/* ( */ a = [ # [\n1]", "a = \"%{if b}%{for c in d}x%{endfor}%{endif}\"", "a = b[*].c[*].d", "/* /* /*", "a = \"\\\"(((\"", "\xff\xfea\x00",
		`{"resource": {"a": {"b": {"c": "${[1]}", "dynamic": {"d": {"content": {}}}}}}}`, "resource \"a\" \"b\" {\n  c = [\n}\nlocals {\n}\n",
	} {
		f.Add([]byte(seed))
	}
	const limit = 6
	f.Fuzz(func(t *testing.T, src []byte) {
		g := &guard{maxNesting: limit}
		if body, err := g.parseBody(src, 0); err == nil {
			var meter depthMeter
			// A condition holds its operand one level below where the operand was counted.
			if _ = hclsyntax.Walk(body, &meter); meter.deepest > 2*limit+1 {
				t.Errorf("depth %d passed a limit of %d", meter.deepest, limit)
			}
		}
		for _, dialect := range []Dialect{Native, JSONConfig, JSONValues, Template} {
			tree := Parse(src, dialect)
			for _, lost := range tree.Lost {
				if lost.Start.Byte > lost.End.Byte || lost.End.Byte > len(src) {
					t.Errorf("lost range %v is outside the file", lost)
				}
			}
			if tree.Err == nil && len(tree.Lost) > 0 {
				t.Error("text was lost without an error")
			}
		}
	})
}
