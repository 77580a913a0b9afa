package github

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

const (
	repository    = "github_repository"
	collaborators = repository + "_collaborators"
)

// AuthoritativeAndSingle finds a list that one resource owns and another adds to.
var AuthoritativeAndSingle = Pack.Add(rules.Rule{
	ID: "github/authoritative-and-single", Class: rules.Perpetual,
	Rows: slices.Concat(rules.Table([]family.Rivals{
		{Type: collaborators, Guest: repository + "_collaborator", Target: "repository", Content: "user", What: "this repository's collaborators", Disagree: omitsName("user", "username")},
		{Type: collaborators, Guest: "github_team_repository", Target: "repository", Content: "team", What: "this repository's teams", Disagree: omitsTeam},
		{Type: teamMembers, Guest: "github_team_membership", Target: "team_id", Content: "members", What: "this team's members", Disagree: omitsName("members", "username")},
		{
			Type: teamMembers, Guest: "github_team_membership", Target: "team_slug", GuestTarget: "team_id", Content: "members",
			What: "this team's members", Disagree: omitsName("members", "username"), Versions: ">= 6.13.0",
		},
		{Type: "github_issue_labels", Guest: "github_issue_label", Target: "repository", Content: "label", What: "this repository's labels", Disagree: omitsName("label", "name")},
		{Type: collaborators, Target: "repository", Content: "user team", What: "this repository's collaborators", Disagree: listOtherCollaborators},
		{Type: teamMembers, Target: "team_id", Content: "members", What: "this team's members", Disagree: listOtherNames("username", "members")},
		{Type: "github_issue_labels", Target: "repository", Content: "label", What: "this repository's labels", Disagree: listOtherNames("name", "label")},
	}), rules.Table([]family.Attached{
		{Parent: repository, Attribute: "topics", Partner: repository + "_topics", Link: "repository", Agree: family.MayEqual("topics")},
		{Parent: repository, Attribute: "pages", Partner: repository + "_pages", Link: "repository", Agree: family.MayRepeat("pages", "repository"), Versions: ">= 6.12.0"},
	})),
})

// omits compares as GitHub does, without case.
func omits(owner *eval.Instance, block, name string, entry *eval.Body) bool {
	return !slices.ContainsFunc(owner.Blocks(block), func(listed *eval.Body) bool {
		a, b := listed.Attr(name), entry.Attr(name)
		return sameName(a, b) || !family.Differ(a, b)
	})
}

func omitsName(block, name string) family.Comparison {
	return func(owner, single *eval.Instance) bool { return omits(owner, block, name, single.Body) }
}

// listOtherNames is for two owners, of which one lists what the other neither lists nor spares in a further block.
func listOtherNames(name, block string, spared ...string) family.Comparison {
	removes := func(owner, other *eval.Instance) bool {
		return slices.ContainsFunc(other.Blocks(block), func(entry *eval.Body) bool {
			keeps := func(block string) bool { return !omits(owner, block, name, entry) }
			return other.Exists.Implies(entry.Exists) && !keeps(block) && !slices.ContainsFunc(spared, keeps)
		})
	}
	return func(a, b *eval.Instance) bool { return removes(a, b) || removes(b, a) }
}

func listOtherCollaborators(a, b *eval.Instance) bool {
	return listOtherNames("username", "user")(a, b) || listOtherNames("team_id", "team", "ignore_team")(a, b)
}

func sameName(a, b eval.Value) bool {
	x, knownA := a.Text()
	y, knownB := b.Text()
	return knownA && knownB && strings.EqualFold(x, y) || family.SameTarget(a, b)
}

func omitsTeam(owner, single *eval.Instance) bool {
	return omitsName("team", "team_id")(owner, single) && omitsName("ignore_team", "team_id")(owner, single)
}
