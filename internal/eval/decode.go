package eval

import (
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"

	"github.com/tfsettle/tfsettle/internal/canon"
	"github.com/tfsettle/tfsettle/internal/recent"
)

// Many roots decode the same files, and the editor does so at every keystroke.
var (
	decodeCosts recent.Cache[int]
	documents   recent.Cache[document]
)

type document struct {
	value cty.Value
	err   error
}

// remembering makes a decoder that decodes a text once.
func remembering(name string, decode function.Function) function.Function {
	return function.New(&function.Spec{
		Params: decode.Params(), Type: function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			decoded := documents.Get(name, []byte(args[0].AsString()), func() document {
				value, err := decode.Call(args)
				return document{value, err}
			})
			return decoded.value, decoded.err
		},
	})
}

func decodeCost(name, text string) int {
	return decodeCosts.Get(name, []byte(text), func() int {
		if len(text) > 512<<10 || holdsHugeNumeral(text) {
			return unaffordable
		}
		if name == "yamldecode" && !canon.YAMLIsBounded([]byte(text)) || name == "jsondecode" && bracketDepth(text) > 64 {
			return unaffordable
		}
		return len(text) / 8
	})
}

func holdsHugeNumeral(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(":,[]{}", r) }) {
		if len(word) > 5 && word[0] <= '9' && len(hugeNumeral.FindString(word)) == len(word) {
			return true
		}
	}
	return false
}

// bracketDepth is the deepest nesting of a JSON text.
func bracketDepth(text string) int {
	depth, deepest, quoted := 0, 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == '[' || c == '{'):
			depth++
			deepest = max(deepest, depth)
		case !quoted && (c == ']' || c == '}'):
			depth = max(depth-1, 0)
		}
	}
	return deepest
}
