package config

import (
	"bytes"
	"iter"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Reached returns a test for the blocks that any of the words could flow into:
// a function such as "uuid(", an attribute such as ".cwd", or other text. It
// follows names through the text alone, and errs towards yes. Most blocks can
// then be passed over without evaluating anything.
func (t *Tree) Reached(words ...string) func(*Block) bool { return t.ReachedAvoiding(nil, words...) }

// ReachedAvoiding is Reached for something that does not survive the named functions.
func (t *Tree) ReachedAvoiding(functions []string, words ...string) func(*Block) bool {
	r := reach{avoid: functions, names: map[*Module]map[string]bool{}, home: map[*source.File]*Module{}}
	for _, word := range words {
		r.words = append(r.words, []byte(word))
	}
	if !slices.ContainsFunc(t.Modules, func(m *Module) bool { return m.mentions(words...) }) {
		return func(*Block) bool { return false }
	}
	for _, m := range t.Modules {
		r.names[m] = map[string]bool{}
		for _, file := range m.Files {
			r.home[file] = m
		}
	}
	// Each round follows one more step, so a long chain is cut short and everything counts as reached.
	const maxRounds = 24
	for range maxRounds {
		if r.grew = false; !r.spread(t) {
			return r.inBlock
		}
	}
	return func(*Block) bool { return true }
}

type reach struct {
	words [][]byte
	avoid []string
	names map[*Module]map[string]bool // such as "local.name", "var.name" and "module.name"
	home  map[*source.File]*Module
	grew  bool
}

func (r *reach) spread(t *Tree) bool {
	for _, m := range t.Modules {
		for _, block := range m.written {
			for i := 0; block.Type == "locals" && i < len(block.Attrs); i++ {
				r.mark(m, "local."+block.Attrs[i].Name, func() bool { return r.inAttr(block.Attrs[i]) })
			}
		}
		for _, call := range m.Calls {
			if call.Target == nil {
				continue
			}
			repeated := call.Repetition() != nil && r.inAttr(call.Repetition())
			for _, attr := range call.Attrs {
				r.mark(call.Target, "var."+attr.Name, func() bool { return repeated || r.inAttr(attr) })
			}
			for _, output := range call.Target.Outputs {
				r.mark(m, "module."+call.Labels[0], func() bool { return r.inBlock(output) })
			}
		}
	}
	return r.grew
}

func (r *reach) mark(m *Module, name string, reached func() bool) {
	if !r.names[m][name] && reached() {
		r.names[m][name], r.grew = true, true
	}
}

func (r *reach) inBlock(block *Block) bool {
	return slices.ContainsFunc(block.Attrs, r.inAttr) || slices.ContainsFunc(block.Blocks, r.inBlock)
}

func (r *reach) inAttr(attr *Attr) bool {
	at := attr.Span()
	text := at.File.Bytes[at.Start:at.End]
	if !r.inText(text, attr.File) {
		return false
	}
	if len(r.avoid) == 0 || attr.File.IsJSON() {
		return true
	}
	text = slices.Clone(text)
	blanked := at.Start
	_ = hclsyntax.VisitAll(attr.Expr, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && slices.Contains(r.avoid, call.Name) {
			if inside := attr.SpanOf(call); at.Contains(inside) && inside.Start >= blanked {
				clear(text[inside.Start-at.Start : inside.End-at.Start])
				blanked = inside.End
			}
		}
		return nil
	})
	return r.inText(text, attr.File)
}

func (r *reach) inText(text []byte, file *source.File) bool {
	for _, word := range r.words {
		if containsWord(text, word) {
			return true
		}
	}
	if names := r.names[r.home[file]]; len(names) > 0 {
		for name := range dottedNames(text) {
			if names[string(name)] {
				return true
			}
		}
	}
	return false
}

// containsWord lets spaces stand before the bracket of a word such as "uuid(".
func containsWord(text, word []byte) bool {
	name, isCall := bytes.CutSuffix(word, []byte("("))
	for found := true; found; {
		if _, text, found = bytes.Cut(text, name); found && (!isCall || bytes.HasPrefix(bytes.TrimLeft(text, " \t\r\n"), []byte("("))) {
			return true
		}
	}
	return false
}

// dottedNames yields each "a.b" in a text, without the spaces that may stand around the dot.
func dottedNames(text []byte) iter.Seq[[]byte] {
	const spaces = " \t\r\n"
	return func(yield func([]byte) bool) {
		name := make([]byte, 0, 64)
		for before, after, found := bytes.Cut(text, []byte(".")); found; before, after, found = bytes.Cut(after, []byte(".")) {
			before, after = bytes.TrimRight(before, spaces), bytes.TrimLeft(after, spaces)
			start, end := len(before), 0
			for start > 0 && isNameByte(before[start-1]) && before[start-1] != '-' {
				start--
			}
			for end < len(after) && isNameByte(after[end]) {
				end++
			}
			if name = append(append(append(name[:0], before[start:]...), '.'), after[:end]...); !yield(name) {
				return
			}
		}
	}
}

func isNameByte(b byte) bool {
	return b >= 0x80 || b == '_' || b == '-' || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}
