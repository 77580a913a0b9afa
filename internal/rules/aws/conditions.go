package aws

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// filledWhen is the condition under which a string is neither null nor empty.
func filledWhen(value eval.Value) eval.Cond {
	filled := eval.Never
	for _, branch := range value.Cases() {
		if branch.Value.SetWhen().IsAlways() && !branch.Value.Is("") {
			filled = filled.Or(branch.When)
		} else {
			filled = filled.Or(branch.When.And(branch.Value.NonEmpty()))
		}
	}
	return filled
}

// ownValueIsNot holds if the argument that a row removes is known, and is not the value that reads back.
// It names no path, since removing the argument is right whatever its value is.
func ownValueIsNot(name, harmless string) family.When {
	return family.Test(func(body *eval.Body) eval.Cond {
		return body.Attr(name).TextWhen(func(text string) bool { return text != harmless })
	})
}

// replacesGracefully is true of a resource whose author evidently expects it to be replaced.
func replacesGracefully(instance *eval.Instance) bool {
	attr := instance.Block.Block("lifecycle").Attr("create_before_destroy")
	return attr != nil && !instance.Eval(attr, attr.Expr).Truth().IsNever()
}
