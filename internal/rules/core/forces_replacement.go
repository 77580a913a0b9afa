package core

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
)

// replacingArguments lists top-level arguments whose change replaces the
// resource. Of those not listed, rules claim no more than a change.
var replacingArguments = map[string][]string{
	"terraform_data":                  {"triggers_replace"},
	"null_resource":                   {"triggers"},
	"time_static":                     {"triggers", "rfc3339"},
	"time_sleep":                      {"triggers"},
	"time_offset":                     {"triggers"},
	"time_rotating":                   {"triggers"},
	"local_file":                      {"filename", "content", "content_base64", "source"},
	"local_sensitive_file":            {"filename", "content", "content_base64", "source"},
	"aws_iam_role":                    {"name"},
	"aws_launch_configuration":        {"user_data", "user_data_base64"},
	"aws_s3_bucket":                   {"bucket"},
	"aws_sns_topic":                   {"name"},
	"aws_sqs_queue":                   {"name"},
	"aws_subnet":                      {"cidr_block", "availability_zone"},
	"azurerm_linux_virtual_machine":   {"name", "custom_data"},
	"azurerm_windows_virtual_machine": {"name", "custom_data"},
	"azurerm_resource_group":          {"name"},
	"azurerm_subnet":                  {"name"},
	"google_compute_instance":         {"name", "metadata_startup_script"},
	"google_storage_bucket":           {"name"},
}

func forcesReplacement(argument eval.Argument) bool {
	resourceType := argument.Instance.Resource.Type()
	return len(argument.Path) == 0 && (strings.HasPrefix(resourceType, "random_") || slices.Contains(replacingArguments[resourceType], argument.Name))
}
