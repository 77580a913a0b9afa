package postgresql

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// RoleAndGrantRole finds a role that revokes a membership which another resource grants.
var RoleAndGrantRole = Pack.Add(rules.Rule{
	ID: "postgresql/role-and-grant-role", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{{
		Parent: "postgresql_role", Attribute: "roles", Omitted: true,
		Partner: "postgresql_grant_role", Link: "role", Item: "grant_role",
		Effect: "Every other apply revokes the membership.",
	}}),
})
