package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// KMSKeyPolicyARN finds a key policy that names its key by ARN.
var KMSKeyPolicyARN = Pack.Add(rules.Rule{
	ID: "aws/kms-key-policy-arn", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{{
		Type: "aws_kms_key_policy", Attribute: "key_id", Server: "KMS",
		Forms: []family.Form{
			family.Reference("aws_kms_{,replica_}key", "arn", "key_id", "the bare key ID"),
			family.Reference("aws_kms_{,replica_}external_key data.aws_kms_key", "arn", "id", "the bare key ID"),
			family.Text(family.Rewrite(`^arn:[\w-]+:kms:.*:key/`, "")),
		},
	}}),
})
