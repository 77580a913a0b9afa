package kubernetes

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
)

// certainWhen is the condition under which a value is evidently there, and is none of the given texts.
func certainWhen(value eval.Value, except ...string) eval.Cond {
	when := eval.Never
	for _, branch := range value.Cases() {
		if branch.Value.SetWhen().IsAlways() && !slices.ContainsFunc(except, branch.Value.Is) {
			when = when.Or(branch.When)
		}
	}
	return when
}

// members lists the members of a map whose keys are known and whose values are not null.
func members(value eval.Value) []eval.Item {
	items, _ := value.Items()
	return slices.DeleteFunc(items, func(item eval.Item) bool { return item.Name == "" || item.Value.IsNull() })
}

// mayHold reports whether a list of strings may have one that passes a test.
func mayHold(list eval.Value, passes func(string) bool) bool {
	return slices.ContainsFunc(list.Cases(), func(branch eval.Case) bool {
		items, complete := branch.Value.Items()
		return !branch.Value.IsNull() && (!complete || slices.ContainsFunc(items, func(item eval.Item) bool {
			return !item.Value.TextWhen(passes).IsNever()
		}))
	})
}

func isEmpty(value eval.Value) bool {
	return (value.IsList() || value.IsObject()) && value.NonEmpty().IsNever()
}
