package google

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// IAMPolicyConflict finds grants that a whole policy takes away, and removals that a grant undoes.
var IAMPolicyConflict = Pack.Add(rules.Rule{
	ID: "google/iam-policy-conflict", Class: rules.Perpetual,
	Run: func(p *rules.Pass) {
		for _, iamFamily := range iamFamilies(p, iamPolicy) {
			if policies := authorities(p, iamFamily+iamPolicy, "policy_data"); len(policies) > 0 {
				checkPolicies(p, iamFamily, policies)
			}
		}
		if removals := p.Instances("google_project_iam_member_remove"); len(removals) > 0 {
			checkRemovals(p, removals)
		}
	},
})

func checkPolicies(p *rules.Pass, iamFamily string, policies []*eval.Instance) {
	contest := iamContest{family: iamFamily, owners: policies}
	contest.disagree = func(a, b *eval.Instance) bool {
		return policyOf(a).exceeds(policyOf(b)) || policyOf(b).exceeds(policyOf(a))
	}
	contest.each(func(later, earlier *eval.Instance) {
		p.Report(later.Body, rules.Report{
			At: later.Header(), Related: family.RivalNotes(later, earlier), Advice: "Merge them into one.",
			Message: "Two resources each replace this target's whole IAM policy, and they disagree, so every apply revokes what the other granted.",
		})
	})

	contest.guests = slices.Concat(authorities(p, iamFamily+iamBinding, "members"), p.Instances(iamFamily+iamMember, iamFamily+iamAudit))
	if len(contest.guests) == 0 {
		return
	}
	read := map[*eval.Instance]policy{}
	contest.disagree = func(owner, guest *eval.Instance) bool {
		if _, done := read[owner]; !done {
			read[owner] = policyOf(owner)
		}
		return read[owner].undoes(guest)
	}
	contest.each(func(guest, owner *eval.Instance) {
		p.Report(guest.Body, rules.Report{
			At: guest.Header(), Related: family.RivalNotes(guest, owner), Advice: "Move this into the policy's data.",
			Message: owner.Block.Address() + " replaces this target's whole IAM policy, so one apply undoes this resource's work and the next restores it.",
		})
	})
}

// exceeds reports whether the policy grants something that another evidently does not.
func (p policy) exceeds(other policy) bool {
	return slices.ContainsFunc(p.bindings, func(binding policyBinding) bool {
		return binding.isCertain && other.lacks(binding.role, binding.members)
	})
}

// undoes reports whether the policy evidently says otherwise than a binding, a member or an audit config.
func (p policy) undoes(guest *eval.Instance) bool {
	if strings.HasSuffix(guest.Resource.Type(), iamAudit) {
		return p.complete && !slices.ContainsFunc(p.audited, func(service eval.Value) bool { return !family.Differ(service, guest.Attr("service")) })
	}
	role, wanted := guest.Attr("role"), granted(guest)
	if !strings.HasSuffix(guest.Resource.Type(), iamBinding) {
		return p.lacks(role, wanted)
	}
	same := p.forRole(role)
	if p.complete && len(same) == 0 {
		return len(wanted.possible) > 0
	}
	return p.lacks(role, wanted) || p.complete && len(same) == 1 && same[0].isCertain && len(guest.Blocks("condition")) == 0 &&
		eval.Same(same[0].role, role) == eval.Yes && wanted.lacksSome(same[0].members)
}

func checkRemovals(p *rules.Pass, removals []*eval.Instance) {
	const project = "google_project"
	removed := func(removal *eval.Instance) principal { return granted(removal).certain[0] }
	byRole := iamContest{
		family: project, guests: removals,
		owners:   slices.Concat(authorities(p, project+iamBinding, "members"), p.Instances(project+iamMember)),
		byRole:   true,
		disagree: func(grant, removal *eval.Instance) bool { return granted(grant).holds(removed(removal)) },
	}
	byPolicy := iamContest{
		family: project, guests: removals, owners: authorities(p, project+iamPolicy, "policy_data"),
		disagree: func(owner, removal *eval.Instance) bool {
			return slices.ContainsFunc(policyOf(owner).bindings, func(binding policyBinding) bool {
				return binding.isCertain && eval.Same(binding.role, removal.Attr("role")) == eval.Yes && binding.members.holds(removed(removal))
			})
		},
	}
	for _, contest := range []iamContest{byRole, byPolicy} {
		contest.each(func(removal, grant *eval.Instance) {
			p.Report(removal.Body, rules.Report{
				At: removal.Header(), Related: []rules.Note{{Message: "the grant, in " + grant.Block.Address(), At: grant.Header()}},
				Message: grant.Block.Address() + " grants the role that this resource removes, so each apply undoes the other's work.",
				Advice:  "Keep one of the two.",
			})
		})
	}
}
