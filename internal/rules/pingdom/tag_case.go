package pingdom

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// TagCase finds capital letters in a check's tags.
var TagCase = Pack.Add(rules.Rule{
	ID: "pingdom/tag-case", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{{
		Type: "pingdom_check", Attribute: "tags", Server: "Pingdom", Wrap: "lower",
		Forms: []family.Form{family.Text(strings.ToLower), family.Like("lower case", hasCapitalPart)},
	}}),
})

func hasCapitalPart(value eval.Value) bool {
	return value.Func() == "template" && slices.ContainsFunc(value.Args(), func(part eval.Value) bool {
		text, _ := part.Text()
		return text != strings.ToLower(text)
	})
}
