package azuread

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// MembersTwice finds a membership that two resources claim.
var MembersTwice = Pack.Add(rules.Rule{
	ID: "azuread/members-twice", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		members("group"),
		members("administrative_unit"),
		groupInUnit("azuread_administrative_unit_member", "member_object_id", family.MayList(unitIDs, "administrative_unit_object_id")),
		groupInUnit("azuread_administrative_unit", "members", func(group, _ *eval.Instance) bool { return !group.Attr(unitIDs).NonEmpty().IsNever() }),
	}),
})

const unitIDs = "administrative_unit_ids"

func members(kind string) family.Attached {
	return family.Attached{
		Parent: "azuread_" + kind, Attribute: "members",
		Partner: "azuread_" + kind + "_member", Link: kind + "_object_id", Agree: lists("members", "member_object_id"),
	}
}

func groupInUnit(partner, link string, agree family.Comparison) family.Attached {
	return family.Attached{Parent: "azuread_group", Attribute: unitIDs, Omitted: true, Partner: partner, Link: link, Agree: agree, Versions: ">= 2.35.0"}
}

// lists is true if the parent names the partner's principal too, or has members that are not in sight.
// Two principals that are written differently count as two: the partner refuses to add one that is there.
func lists(list, item string) family.Comparison {
	return func(parent, partner *eval.Instance) bool {
		items, complete := parent.Attr(list).Items()
		return !complete || slices.ContainsFunc(items, func(have eval.Item) bool { return family.SameTarget(have.Value, partner.Attr(item)) })
	}
}
