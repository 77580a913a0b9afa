package rules

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// RespellEdits put text in place of the literal that a value comes from, if it comes from one.
func RespellEdits(value eval.Value, text string) []source.Edit {
	_, isString := syntax.StringLiteral(value.Expr())
	_, isScalar := value.Expr().(*hclsyntax.LiteralValueExpr)
	if !isString && !isScalar || value.Func() != "" {
		return nil
	}
	// A part of a longer string is a literal too, but has no quotes of its own.
	if written := value.At().Text(); isString && !strings.HasPrefix(written, `"`) && !value.IsHeredoc() {
		return nil
	}
	return edit.Replace(value.At(), config.Quote(text))
}

// SwapAttributeEdits make a reference such as a.b.id read another attribute. A module's
// output is left alone, since its name promises what it holds.
func SwapAttributeEdits(reference eval.Value, attribute string) []source.Edit {
	_, have := reference.Reference()
	at := reference.At()
	if at.File == nil || !strings.HasSuffix(at.Text(), "."+have) ||
		slices.ContainsFunc(reference.Hops(), func(hop eval.Hop) bool { return hop.Kind == eval.OutputHop }) {
		return nil
	}
	return edit.Replace(at.File.Span(at.End-len(have), at.End), attribute)
}

// WrapEdits put text around an argument's expression.
func WrapEdits(argument eval.Argument, before, after string) []source.Edit {
	attr := argument.Block.Attr(argument.Name)
	if attr == nil {
		return nil
	}
	return edit.Wrap(attr.ValueSpan(), before, after)
}

// RenameEdits give an argument another name, unless its block has that one already.
func RenameEdits(argument eval.Argument, name string) []source.Edit {
	attr := argument.Block.Attr(argument.Name)
	if attr == nil || argument.Block.Writes(name) {
		return nil
	}
	return edit.Replace(attr.NameSpan(), name)
}

// RemoveEdits delete an argument, or every block of its name.
func RemoveEdits(argument eval.Argument) []source.Edit {
	if attr := argument.Block.Attr(argument.Name); attr != nil {
		return edit.Remove(attr.Span())
	}
	var blocks []source.Span
	for i := 0; argument.Block != nil && i < len(argument.Block.Blocks); i++ {
		if block := argument.Block.Blocks[i]; block.Name() == argument.Name {
			blocks = append(blocks, block.Span())
		}
	}
	return edit.RemoveAll(blocks)
}

// SetEdits give an argument a value, written as HCL, if it is absent or a bare bool, number
// or null. Any other expression may mean something else to another instance or caller.
func SetEdits(argument eval.Argument, value string) []source.Edit {
	if argument.Block == nil {
		return nil
	}
	attr := argument.Block.Attr(argument.Name)
	if attr == nil {
		return edit.AddArguments(argument.Block, argument.Name+" = "+value)
	}
	if _, isLiteral := attr.Expr.(*hclsyntax.LiteralValueExpr); !isLiteral {
		return nil
	}
	return edit.Replace(attr.ValueSpan(), value)
}

// NormaliseEdits make the text of file() or templatefile() independent of line endings.
func NormaliseEdits(text eval.Value) []source.Edit {
	const arguments = `, "\r\n", "\n")`
	if text.Func() == "filebase64" {
		return []source.Edit{
			{At: NameOf(text), Text: "base64encode(replace(file"},
			{At: text.At().After(), Text: arguments + ")"},
		}
	}
	return edit.Wrap(text.At(), "replace(", arguments)
}

var functionName = regexp.MustCompile(`^[\w:]*`)

// NameOf covers the name in a function call.
func NameOf(call eval.Value) source.Span {
	at := call.At()
	return at.File.Span(at.Start, at.Start+len(functionName.Find(at.File.Bytes[at.Start:at.End])))
}
