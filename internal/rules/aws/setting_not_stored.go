package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// SettingNotStored finds a setting that is dropped because of another one.
var SettingNotStored = Pack.Add(rules.Rule{
	ID: "aws/setting-not-stored", Class: rules.Perpetual,
	Rows: slices.Concat(rules.Table([]family.Dropped{
		{
			Type: "aws_lambda_function", Attribute: "kms_key_arn", Because: "for a function without environment variables",
			If: family.Not(family.Any(
				family.Value("environment.variables", eval.Value.NonEmpty), family.Is("package_type", "Image"), family.Set("snap_start"),
			)),
			Cost: "variables that are added later get Lambda's own key",
		},
		{
			Type: "aws_lambda_function_event_invoke_config", Attribute: "destination_config", Because: "without on_failure or on_success",
			If: family.All(family.Unset("destination_config.on_failure"), family.Unset("destination_config.on_success")),
		},
		textLogLevel("application_log_level"),
		textLogLevel("system_log_level"),
		onDemandIndexCapacity("read_capacity"),
		onDemandIndexCapacity("write_capacity"),
		{
			Type: "aws_dynamodb_table", Attribute: "ttl.attribute_name", Because: "while TTL is off", Versions: "< 5.55.0",
			If: family.Not(family.Value("enabled", eval.Value.Truth)), Advice: `Set it to "".`, Fixes: blankTTLAttributeFixes,
		},
		{
			Type: "aws_launch_template", Attribute: "iam_instance_profile", Because: "without a name or an arn",
			If: family.All(family.Unset("iam_instance_profile.name"), family.Unset("iam_instance_profile.arn")),
		},
		{Type: "aws_ssm_parameter", Attribute: "key_id", Because: "unless type is SecureString", If: family.Is("type", "String", "StringList")},
		{
			Type: "aws_dms_endpoint", Attribute: "postgres_settings", Because: "unless the engine is PostgreSQL", Inferred: true,
			If: family.All(family.Matches("engine_name", `.`), family.Not(family.Matches("engine_name", `postgres|babelfish`))),
		},
	}), firehoseDefaultRows()),
})

func textLogLevel(level string) family.Dropped {
	return family.Dropped{
		Type: "aws_lambda_function", Attribute: "logging_config." + level, Because: "while log_format is Text",
		If: family.Is("log_format", "Text"), Inferred: true,
	}
}

func onDemandIndexCapacity(capacity string) family.Dropped {
	return family.Dropped{
		Type: "aws_dynamodb_table", Attribute: "global_secondary_index." + capacity, Because: "while billing_mode is PAY_PER_REQUEST",
		If: family.All(family.Is("/billing_mode", "PAY_PER_REQUEST"), ownValueIsNot(capacity, "0")),
	}
}

// blankTTLAttributeFixes does not remove the argument, which these versions require.
func blankTTLAttributeFixes(p *rules.Pass, argument eval.Argument) []rules.Fix {
	blank := rules.Fix{Title: `Set attribute_name to ""`, Safe: true}
	if attr := argument.Block.Attr(argument.Name); attr != nil {
		blank.Edits = edit.Replace(attr.SpanOf(attr.Expr), `""`)
	}
	return []rules.Fix{rules.Guarded(argument.Body, blank, argument.Attr("enabled")), p.UpgradeFix("5.55.0")}
}

func firehoseDefaultRows() []*rules.Row {
	var reads []string
	for _, destination := range firehoseDestinations {
		reads = append(reads, destination+".processing_configuration.processors.parameters.parameter_value")
	}
	return rules.Table([]valueCheck{{Type: "aws_kinesis_firehose_delivery_stream", Reads: strings.Join(reads, " "), Check: checkFirehoseProcessors}})
}

var firehoseDestinations = rules.Types("{extended_s3,redshift,elasticsearch,opensearch,opensearchserverless,http_endpoint,splunk,snowflake,iceberg}_configuration")

func checkFirehoseProcessors(p *rules.Pass, stream *eval.Instance) {
	for _, name := range firehoseDestinations {
		for _, destination := range stream.Blocks(name) {
			for _, processor := range destination.Descend(config.Attribute("processing_configuration").With(config.Step{Name: "processors"})) {
				for _, parameter := range processor.Blocks("parameters") {
					if processor.Attr("type").Is("Lambda") && isFirehoseDefault(p, destination, parameter) {
						reportFirehoseDefault(p, destination, processor, parameter)
					}
				}
			}
		}
	}
}

func isFirehoseDefault(p *rules.Pass, destination, parameter *eval.Body) bool {
	name, _ := parameter.Attr("parameter_name").Text()
	value := parameter.Attr("parameter_value").Given(parameter.Exists)
	switch name {
	case "NumberOfRetries":
		return value.Is("3")
	case "BufferIntervalInSeconds":
		return value.Is("60")
	case "BufferSizeInMBs":
		size := "1"
		if destination.Path[0].Name == "splunk_configuration" {
			size = "0.25"
		}
		return value.Is(size) && p.VersionIn(">= 5.32.0")
	case "RoleArn":
		return !value.IsNull() && eval.Same(value, destination.Attr("role_arn")) == eval.Yes
	}
	return false
}

func reportFirehoseDefault(p *rules.Pass, destination, processor, parameter *eval.Body) {
	name, _ := parameter.Attr("parameter_name").Text()
	value := parameter.Attr("parameter_value")
	report := rules.Report{
		At: parameter.Header(), Place: parameter.Path, Cause: &value, Advice: "Remove the parameter.",
		Message: name + " is not stored while it has its default value, so every plan tries to set it again.",
	}
	// Older versions do not send the defaults, and Firehose wants both buffer settings or neither.
	if isStaticBlock(parameter) && p.VersionIn(">= 5.32.0") {
		because := []eval.Value{processor.Attr("type"), parameter.Attr("parameter_name"), value}
		if name == "RoleArn" {
			because = append(because, destination.Attr("role_arn"))
		}
		remove := rules.Fix{Title: "Remove " + name, Safe: true, Edits: edit.Remove(parameter.Block.Span())}
		report.Fixes = []rules.Fix{rules.Guarded(parameter, remove, because...)}
	}
	p.Report(parameter, report)
}
