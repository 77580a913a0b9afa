package aws

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// DefaultTagsDuplicate finds a tag that repeats one of default_tags, which old providers cannot keep in state.
var DefaultTagsDuplicate = Pack.Add(rules.Rule{
	ID: "aws/default-tags-duplicate", Class: rules.Perpetual,
	Run: func(p *rules.Pass) {
		if !p.VersionIn(strippingDefaultTags) {
			return
		}
		for _, instance := range taggedResources(p, rules.Every) {
			for _, defaults := range defaultTagsOf(instance) {
				checkRepeatedDefaults(p, instance.Argument("tags"), defaults)
			}
		}
	},
})

const strippingDefaultTags = ">= 3.38.0, < 5.0.0"

func checkRepeatedDefaults(p *rules.Pass, tags, defaults eval.Argument) {
	if !tags.Exists.Implies(defaults.Exists) {
		return
	}
	report := rules.Report{
		At: tags.At(), Place: tags.Place(), Related: []rules.Note{{Message: "the provider's default tags", At: defaults.At()}},
	}
	// Another caller of a module may have other defaults.
	forThisProvider := func(fix rules.Fix) rules.Fix {
		if tags.Instance.Resource.Module.Parent != nil {
			return rules.Fix{}
		}
		return fix
	}
	if value := tags.Value(); eval.Same(value, defaults.Value()) == eval.Yes && value.NonEmpty().IsAlways() {
		remove := rules.RemoveFix(tags, "")
		if tags.Instance.Block.Repetition() != nil {
			remove = rules.Guarded(tags.Body, remove, value)
		}
		report.Class, report.Fixes = rules.Invalid, []rules.Fix{forThisProvider(remove), p.UpgradeFix("5.0.0")}
		report.Message = "tags is identical to the provider's default_tags, which fails the plan. " + p.VersionNote(strippingDefaultTags)
		report.Advice = "Remove it."
		p.Report(tags.Body, report)
		return
	}
	if value := tags.Value(); mergesUnknownMap(tags, defaults.Value()) {
		report.Cause, report.Advice, report.Fixes = &value, "Leave that map out here.", []rules.Fix{p.UpgradeFix("5.0.0")}
		report.Message = "tags takes in the map that default_tags is given. Its tags are left out of state, so every plan adds them again. " + p.VersionNote(strippingDefaultTags)
		p.Report(tags.Body, report)
		return
	}
	for _, tag := range tagsWithKnownKeys(tags) {
		if eval.Same(tag.Value, defaults.Value().Get(tag.Name)) != eval.Yes {
			continue
		}
		report.At, report.Place, report.When, report.Cause = tagPlace(tags, tag), tags.Place().Key(tag.Name), tag.When, &tag.Value
		report.Message = fmt.Sprintf("The tag %q repeats one of default_tags, so it is left out of state and every plan adds it again. %s", tag.Name, p.VersionNote(strippingDefaultTags))
		report.Advice, report.Fixes = "Remove it here.", []rules.Fix{p.UpgradeFix("5.0.0")}
		// A map that has other uses may be the very one that default_tags reads.
		if remove := rules.RemoveKeyFix(tags, tag.Name, tag.Value); remove.Safe {
			report.Fixes = []rules.Fix{forThisProvider(rules.Guarded(tags.Body, remove, tag.Value)), p.UpgradeFix("5.0.0")}
		}
		p.Report(tags.Body, report)
	}
}

// mergesUnknownMap is true if the argument is a call of merge() with a map of which no key is known.
func mergesUnknownMap(tags eval.Argument, unknown eval.Value) bool {
	attr := tags.Block.Attr(tags.Name)
	call, isCall := attr.Expr.(*hclsyntax.FunctionCallExpr)
	return isCall && call.Name == "merge" && !unknown.IsObject() && unknown.SetWhen().IsAlways() &&
		slices.ContainsFunc(call.Args, func(merged hclsyntax.Expression) bool { return eval.Same(tags.Eval(attr, merged), unknown) == eval.Yes })
}
