package helm

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

const tokenSources = "data.aws_ecr{,public}_authorization_token"

var tokenTypes = rules.Expand(tokenSources)

// RotatingRepositoryPassword finds a registry token that is stored with a release.
var RotatingRepositoryPassword = Pack.Add(rules.Rule{
	ID: "helm/rotating-repository-password", Class: rules.Perpetual,
	Run: func(p *rules.Pass) {
		if !p.Tree.HasType(tokenTypes...) {
			return
		}
		for _, release := range p.Instances("helm_release") {
			password := release.Argument("repository_password")
			token, ok := family.Always(password.Value().Given(release.Exists), func(value eval.Value) bool { return len(value.Find(nil, isToken, eval.Strict)) > 0 })
			if !ok {
				continue
			}
			advice := "Log in through the provider's registries argument instead, or not at all for a public chart."
			if p.VersionIn("< 3.0.0") {
				advice = "Log in through a registry block of the provider instead, or not at all for a public chart."
			}
			p.Report(release.Body, rules.Report{
				At: password.At(), Place: password.Place(), Cause: &token, CauseNote: "each read issues a new token",
				Message: "ECR issues a new token in every plan, and repository_password is stored and compared, so every plan updates the release.",
				Advice:  advice,
			})
		}
	},
})

func isToken(value eval.Value) bool {
	return family.Reads(value, tokenSources, "password authorization_token")
}
