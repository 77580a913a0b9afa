package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CognitoSchemaConstraints finds a string attribute of a user pool without the block that old providers need.
var CognitoSchemaConstraints = Pack.Add(rules.Rule{
	ID: "aws/cognito-schema-constraints", Class: rules.Perpetual,
	Rows: rules.Table([]family.Defaulted{{
		Type: "aws_cognito_user_pool", Block: "schema", Server: "Cognito", If: family.Is("attribute_data_type", "String"), Versions: "< 5.9.0",
		Defaults: []family.Default{{Name: "string_attribute_constraints", Block: []string{}, Guessed: true}},
	}}),
})
