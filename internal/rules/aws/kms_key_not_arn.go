package aws

import (
	"regexp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// KMSKeyNotARN finds a key that is named by alias or bare ID where AWS returns its ARN.
var KMSKeyNotARN = Pack.Add(rules.Rule{
	ID: "aws/kms-key-not-arn", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{
		keyARNReported("aws_instance", "root_block_device.kms_key_id", kmsAliasARN, kmsAliasName, kmsBareID),
		keyARNReported("aws_instance", "ebs_block_device.kms_key_id", kmsAliasARN, kmsAliasName, kmsBareID),
		keyARNReported("aws_elasticache_replication_group", "kms_key_id", kmsAliasARN, kmsAliasName),
		keyARNInferred("aws_elasticache_replication_group", "kms_key_id", kmsBareID),
		keyARNInferred("aws_ecr_repository", "encryption_configuration.kms_key", kmsAliasARN, kmsAliasName, kmsBareID),
		keyARNInferred("aws_ebs_snapshot_copy", "kms_key_id", kmsAliasARN, kmsAliasName, kmsBareID),

		// These reject whatever is not an ARN, so only an alias's ARN gets as far as a diff.
		keyARNReported("aws_db_instance aws_rds_cluster", "kms_key_id", kmsAliasARN),
		keyARNInferred("aws_ebs_volume aws_docdb_cluster aws_efs_file_system", "kms_key_id", kmsAliasARN),
		keyARNInferred("aws_{neptune,memorydb}_cluster aws_backup_vault aws_dms_replication_instance", "kms_key_arn", kmsAliasARN),
		keyARNInferred("aws_msk_cluster", "encryption_info.encryption_at_rest_kms_key_arn", kmsAliasARN),

		keyARNOfAccountDefault("root_block_device"),
		keyARNOfAccountDefault("ebs_block_device"),
		keyARNOfECSStorage("kms_key_id"),
		keyARNOfECSStorage("fargate_ephemeral_storage_kms_key_id"),
	}),
})

const asKeyARN = "the key's ARN"

var (
	kmsAliasARN = []family.Form{
		family.Reference("aws_kms_alias", "arn", "target_key_arn", asKeyARN),
		family.Reference("data.aws_kms_alias", "arn id", "target_key_arn", asKeyARN),
		family.Like(asKeyARN, func(value eval.Value) bool { return family.SomeTextMatches(value, aliasInARN) }),
	}
	kmsAliasName = []family.Form{
		family.Reference("aws_kms_alias", "name id", "target_key_arn", asKeyARN),
		family.Reference("data.aws_kms_alias", "name", "target_key_arn", asKeyARN),
		family.Like(asKeyARN, family.StartsWith("alias/")),
	}
	kmsBareID = []family.Form{
		family.Reference("aws_kms_{,replica_}{,external_}key", "id key_id", "arn", asKeyARN),
		family.Reference("data.aws_kms_key", "id", "arn", asKeyARN),
		family.Reference("{,data.}aws_kms_alias", "target_key_id", "target_key_arn", asKeyARN),
		family.Like(asKeyARN, isBareKeyID),
	}

	aliasInARN = regexp.MustCompile(`:alias/`)
	bareKeyID  = regexp.MustCompile(`^([0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|mrk-[0-9a-f]{32})$`)
)

// isBareKeyID also accepts target_key_id of an object that is out of sight, since only an alias has that attribute.
func isBareKeyID(value eval.Value) bool {
	text, _ := value.Text()
	return bareKeyID.MatchString(text) || family.IsCommunityOutput(value, "kms", "key_id") ||
		value.Func() == "index" && len(value.Args()) == 2 && value.Args()[1].Is("target_key_id")
}

// keyLookedUpAs is the Form of a data source's key_id, which is not the key's ID but whatever it was asked for.
func keyLookedUpAs(forms []family.Form) family.Form {
	reference := family.Reference("data.aws_kms_key", "key_id", "arn", asKeyARN)
	return func(p *rules.Pass, value eval.Value) (family.Spelling, bool) {
		spelling, ok := reference(p, value)
		asked, echoes := value.Echo()
		return spelling, ok && echoes && slices.ContainsFunc(forms, func(form family.Form) bool {
			_, matches := form(p, asked)
			return matches
		})
	}
}

func keyARNReported(types, attribute string, forms ...[]family.Form) family.Respelled {
	wrong := slices.Concat(forms...)
	return family.Respelled{
		Type: types, Attribute: attribute, Server: "AWS", Forms: append(wrong, keyLookedUpAs(wrong)),
		Effect: "That replaces the resource, and its data is lost.", Advice: "Pass the key's ARN.",
	}
}

func keyARNInferred(types, attribute string, forms ...[]family.Form) family.Respelled {
	row := keyARNReported(types, attribute, forms...)
	row.Inferred = true
	return row
}

func keyARNOfECSStorage(name string) family.Respelled {
	row := keyARNInferred("aws_ecs_cluster", "configuration.managed_storage_configuration."+name, kmsBareID)
	row.Effect = ""
	return row
}

// keyARNOfAccountDefault is for a data source whose key_arn is alias/aws/ebs until the account picks a key of its own.
func keyARNOfAccountDefault(block string) family.Respelled {
	accountDefault := family.Reference("data.aws_ebs_default_kms_key", "key_arn", "", asKeyARN)
	return family.Respelled{
		Type: "aws_instance", Attribute: block + ".kms_key_id", Server: "AWS", Inferred: true,
		Forms: []family.Form{func(p *rules.Pass, value eval.Value) (family.Spelling, bool) {
			spelling, ok := accountDefault(p, value)
			return spelling, ok && !p.Tree.HasType("aws_ebs_default_kms_key")
		}},
		Effect: "That replaces the instance, unless the account has chosen a default key: until then the data source gives an alias.",
		Advice: "Look the key up with data.aws_kms_key, and pass its arn.",
	}
}
