package aws

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// CognitoProviderDetails finds an identity provider that lacks the details which Cognito adds.
var CognitoProviderDetails = Pack.Add(rules.Rule{
	ID: "aws/cognito-provider-details", Class: rules.Perpetual,
	Rows: rules.Table([]family.Added{
		cognitoAdds("Google", cognitoOAuthDetails+" oidc_issuer"),
		cognitoAdds("Facebook", cognitoOAuthDetails),
		cognitoAdds("SAML", "ActiveEncryptionCertificate SSORedirectBindingURI"),
	}),
})

const cognitoOAuthDetails = "attributes_url attributes_url_add_attributes authorize_url token_request_method token_url"

func cognitoAdds(providerType, keys string) family.Added {
	row := family.Added{
		Type: "aws_cognito_identity_provider", Attribute: "provider_details", Server: "Cognito",
		If: family.Is("provider_type", providerType), SetOtherwise: true,
	}
	for key := range strings.FieldsSeq(keys) {
		row.Keys = append(row.Keys, family.Default{Name: key})
	}
	return row
}
