package azurerm

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// StandaloneNeedsIgnore finds a parent that clears what a resource of its own sets.
var StandaloneNeedsIgnore = Pack.Add(rules.Rule{
	ID: "azurerm/standalone-needs-ignore", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		swift("azurerm_linux_web_app", ">= 3.12.0"),
		swift("azurerm_windows_web_app azurerm_{linux,windows}_function_app", ">= 3.16.0"),
		swift("azurerm_logic_app_standard "+flexApps, ""),
		slotSwift("azurerm_linux_web_app_slot", ">= 3.12.0"),
		slotSwift("azurerm_windows_web_app_slot azurerm_{linux,windows}_function_app_slot", ">= 3.16.0"),
		block("storage_account", "customer_managed_key", "storage_account_id", ">= 2.97.0"),
		block("cognitive_account", "customer_managed_key", "cognitive_account_id", ">= 3.25.0"),
		block("servicebus_namespace", "customer_managed_key", "namespace_id", ""),
		block("iothub", "file_upload", "iothub_id", ""),
		{
			Parent: "azurerm_stream_analytics_job", Attribute: "job_storage_account", Omitted: true,
			Partner: "azurerm_stream_analytics_job_storage_account", Link: "stream_analytics_job_id",
			Agree: restates("job_storage_account", map[string]string{"account_name": "storage_account_name"}),
		}, {
			Parent: "azurerm_mssql_server", Attribute: "transparent_data_encryption_key_vault_key_id", Omitted: true, Versions: ">= 3.56.0",
			Partner: "azurerm_mssql_server_transparent_data_encryption", Link: "server_id", Item: "key_vault_key_id", If: family.Set("key_vault_key_id"),
		}, {
			Parent: "azurerm_ip_group", Attribute: "cidrs", Omitted: true,
			Partner: "azurerm_ip_group_cidr", Link: "ip_group_id", Item: "cidr",
		}, {
			Parent: "azurerm_{linux,windows}_virtual_machine", Attribute: "gallery_application", Omitted: true,
			Partner: "azurerm_virtual_machine_gallery_application_assignment", Link: "virtual_machine_id",
			Agree: restates("gallery_application", map[string]string{"version_id": "gallery_application_version_id"}),
		}, {
			Parent: "azurerm_{linux,windows}_function_app", Attribute: "auth_settings_v2", Omitted: true, Inferred: true,
			Partner: "azurerm_static_web_app_function_app_registration", Link: "function_app_id", Agree: restates("auth_settings_v2", nil),
		},
	}),
})

func swift(parent, versions string) family.Attached {
	return family.Attached{
		Parent: parent, Attribute: "virtual_network_subnet_id", Omitted: true, Versions: versions,
		Partner: "azurerm_app_service_virtual_network_swift_connection", Link: "app_service_id", Item: "subnet_id",
		Effect: "Every other apply takes the app off the network.",
	}
}

func slotSwift(parent, versions string) family.Attached {
	row := swift(parent, versions)
	row.Partner, row.Link = "azurerm_app_service_slot_virtual_network_swift_connection", "slot_name"
	// A slot's name means something only within its app.
	row.Agree = func(slot, connection *eval.Instance) bool {
		app := connection.Attr("app_service_id")
		return !family.SameTarget(slot.Attr("app_service_id"), app) && !family.SameTarget(slot.Attr("function_app_id"), app)
	}
	return row
}

// block is the row for a partner that is named after its parent and the block that it stands in for.
func block(parent, name, link, versions string) family.Attached {
	return family.Attached{
		Parent: "azurerm_" + parent, Attribute: name, Omitted: true, Versions: versions,
		Partner: "azurerm_" + parent + "_" + name, Link: link, Agree: restates(name, nil),
	}
}
