package family

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
)

// IsCommunityOutput reports whether a value is one of some outputs of terraform-aws-modules/NAME/aws, while that is not installed.
func IsCommunityOutput(value eval.Value, module, outputs string) bool {
	output := value.UnseenOutput()
	return communityModule(output) == module && slices.Contains(strings.Fields(outputs), output.Name)
}

// communityModule returns the NAME of terraform-aws-modules/NAME/aws, or "".
func communityModule(output eval.UnseenOutput) string {
	if output.Call == nil {
		return ""
	}
	name, isCommunity := strings.CutPrefix(output.Call.Text("source"), "terraform-aws-modules/")
	if name, isRoot := strings.CutSuffix(name, "/aws"); isCommunity && isRoot {
		return name
	}
	return ""
}

// madeByOtherCalls is true of the ARNs that two calls of such modules give out, since each gives those of what it creates.
func madeByOtherCalls(a, b eval.Value) bool {
	x, y := a.UnseenOutput(), b.UnseenOutput()
	return communityModule(x) != "" && communityModule(y) != "" && (x.Call != y.Call || x.Caller != y.Caller) &&
		strings.HasSuffix(x.Name, "_arn") && x.Name == y.Name
}

// LastName is the name of the attribute, or of the output of a module that is not installed, that a value is read from.
func LastName(value eval.Value) string {
	if instance, _ := value.Reference(); instance == nil {
		return value.UnseenOutput().Name
	}
	for _, step := range slices.Backward(value.Args()) {
		if _, isIndex := step.Int(); !isIndex {
			name, _ := step.Text()
			return name
		}
	}
	return ""
}
