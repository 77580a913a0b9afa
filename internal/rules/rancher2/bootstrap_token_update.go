package rancher2

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// BootstrapTokenUpdate finds a flag that every refresh resets.
var BootstrapTokenUpdate = Pack.Add(rules.Rule{
	ID: "rancher2/bootstrap-token-update", Class: rules.Perpetual,
	Rows: rules.Table([]family.Dropped{{
		Type: "rancher2_bootstrap", Attribute: "token_update", If: family.Is("token_update", "true"),
		Because: "as true while the token is valid", Effect: "Each apply then issues a new admin token.",
		Advice: "Remove it: an expired token is renewed anyway.", Cost: "no new token on each apply",
	}}),
})
