package kubernetes

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// TokenSecretWithData finds data in a secret that the token controller fills.
var TokenSecretWithData = Pack.Add(rules.Rule{
	ID: "kubernetes/token-secret-with-data", Class: rules.Perpetual,
	Rows: rules.Table([]family.Added{{
		Type: secrets, Attribute: "data", Server: "Kubernetes", If: family.Is("type", "kubernetes.io/service-account-token"),
		Keys: []family.Default{{Name: "token"}, {Name: "ca.crt"}, {Name: "namespace"}},
	}}),
})
