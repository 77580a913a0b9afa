package azurerm

import (
	"regexp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ServerOwnedValue finds an attribute that Azure sets or withholds, though the provider does not leave it to Azure.
var ServerOwnedValue = Pack.Add(rules.Rule{
	ID: "azurerm/server-owned-value", Class: rules.Perpetual,
	Rows: slices.Concat(rules.Table([]family.Defaulted{
		assigned("mongo_cluster", "source_server_id", family.Is("create_mode", "PointInTimeRestore"), replaces),
		assigned("arc_machine_extension", "type_handler_version", family.Is("automatic_upgrade_enabled", "false"), ""),
		assigned("resource_management_private_link_association", "name", family.When{}, replaces),
		assigned("stack_hci_network_interface", "mac_address", family.When{}, replaces),
		perhaps(assigned("stack_hci_logical_network", "subnet.ip_pool", family.Is("ip_allocation_method", "Static"), replaces)),
		perhaps(assigned("stack_hci_virtual_hard_disk", "storage_path_id", family.When{}, replaces)),
	}), rules.Table([]family.Overwritten{
		{
			Type: "azurerm_container_app_custom_domain", Attribute: "certificate_binding_type", With: "container_app_environment_certificate_id",
			If:     family.All(family.Unset("certificate_binding_type"), family.Unset("container_app_environment_certificate_id")),
			Writer: "the binding of a managed certificate", Omitted: true, Class: rules.Conditional, Declared: true, Effect: replaces,
		}, {
			Type: "azurerm_static_web_app", Attribute: "repository_url", With: "repository_branch", Versions: ">= 4.15.0",
			If:     family.All(family.Unset("repository_url"), family.Unset("repository_branch")),
			Writer: "a deployment with the API key", Omitted: true, Class: rules.Conditional,
			Actor: "github_actions_{,environment_,organization_}secret", Acts: holdsAPIKey,
		}, {
			Type: "azurerm_backup_protected_vm", Attribute: "backup_policy_id", Writer: "Azure Backup", Class: rules.Conditional,
			If: family.Is("protection_state", "BackupsSuspended", "ProtectionStopped"),
		}, {
			Type: "azurerm_mssql_job_schedule", Attribute: "enabled", Writer: "the job's one run", Class: rules.Conditional, Declared: true,
			If: family.All(family.Is("type", "Once"), family.Is("enabled", "true")),
		},
	}), rules.Table([]family.Dropped{{
		Type: "azurerm_api_connection", Attribute: "parameter_values", If: family.Value("parameter_values", holdsSecret),
		Because: "in full, because Azure never returns the secrets in it", Advice: "Add it to ignore_changes.",
		Fixes: func(_ *rules.Pass, values eval.Argument) []rules.Fix {
			return []rules.Fix{rules.IgnoreFix(values.Instance, "a rotated secret is no longer applied", values.Place())}
		},
	}})),
})

const replaces = "That replaces the resource."

// assigned is the row for an attribute that Azure fills in if it is left out.
func assigned(resource, attribute string, when family.When, effect string) family.Defaulted {
	block, name, _ := config.ParsePath(attribute).Split()
	return family.Defaulted{Type: "azurerm_" + resource, Block: block.String(), Server: "Azure", Defaults: []family.Default{{Name: name, Effect: effect}}, If: when}
}

// perhaps marks a row for which the documentation only says that there may be a diff.
func perhaps(row family.Defaulted) family.Defaulted {
	row.Inferred = true
	return row
}

func holdsAPIKey(secret, app *eval.Instance) bool {
	return slices.ContainsFunc(secret.Arguments(), func(argument eval.Argument) bool {
		from, attribute := argument.Value().Reference()
		return from == app && attribute == "api_key"
	})
}

var secretName = regexp.MustCompile(`(?i)(password|secret|connectionstring|(access|api|shared)_?key)$`)

func holdsSecret(values eval.Value) eval.Cond {
	some := eval.Never
	items, _ := values.Items()
	for _, item := range items {
		if secretName.MatchString(item.Name) && !item.Value.IsNull() {
			some = some.Or(item.When)
		}
	}
	return some
}
