package rules

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
)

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
