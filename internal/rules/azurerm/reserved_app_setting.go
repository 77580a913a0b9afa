package azurerm

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ReservedAppSetting finds a key of app_settings that the provider takes out when it reads the app.
var ReservedAppSetting = Pack.Add(rules.Rule{
	ID: "azurerm/reserved-app-setting", Class: rules.Perpetual,
	Rows: reservedRows([]reserved{
		{keys: "APPINSIGHTS_INSTRUMENTATIONKEY", on: functionApps + " " + flexApps, instead: "site_config.application_insights_key", movable: true},
		{keys: "APPLICATIONINSIGHTS_CONNECTION_STRING", on: functionApps + " " + flexApps, instead: "site_config.application_insights_connection_string", movable: true},
		{keys: "FUNCTIONS_EXTENSION_VERSION", on: functionApps, instead: "functions_extension_version", movable: true},
		{keys: "AzureWebJobsStorage", on: functionApps + " " + flexApps, instead: "the app's storage arguments"},
		{keys: "AzureWebJobsStorage__accountName", on: functionApps, instead: "storage_account_name with storage_uses_managed_identity"},
		{keys: "AzureWebJobsDashboard{,__accountName}", on: functionApps, instead: "builtin_logging_enabled"},
		{keys: "DEPLOYMENT_STORAGE_CONNECTION_STRING", on: flexApps, instead: "storage_access_key"},
		{keys: "WEBSITE_NODE_DEFAULT_VERSION", on: functionApps, instead: "site_config.application_stack.node_version"},
		{keys: "WEBSITE_NODE_DEFAULT_VERSION", on: "azurerm_windows_web_app{,_slot}", instead: "site_config.application_stack.node_version", versions: ">= 3.63.0"},
		{keys: "WEBSITE_VNET_ROUTE_ALL", on: functionApps, instead: "site_config.vnet_route_all_enabled", versions: ">= 3.28.0"},
		{keys: "WEBSITE_VNET_ROUTE_ALL", on: webApps, instead: "site_config.vnet_route_all_enabled"},
		{keys: "WEBSITE_HEALTHCHECK_MAXPINGFAILURES", on: apps + " " + flexApps, instead: "site_config.health_check_eviction_time_in_min"},
		{keys: registryKeys, on: functionApps, instead: "the docker block of site_config.application_stack"},
		{keys: registryKeys, on: webApps, instead: "the docker_registry arguments of site_config.application_stack", versions: ">= 3.63.0", when: family.Not(usesOldImage)},
		{keys: "WEBSITE_HTTPLOGGING_RETENTION_DAYS", on: functionApps, instead: "site_config.app_service_logs"},
		{keys: "WEBSITE_HTTPLOGGING_{RETENTION_DAYS,CONTAINER_URL} DIAGNOSTICS_AZUREBLOB{CONTAINERSASURL,RETENTIONINDAYS}", on: webApps, instead: "the logs block"},
		{keys: "spring.datasource.{url,username,password}", on: webApps, instead: "the same name in capitals, with underscores for the dots,"},
	}),
})

const registryKeys = "DOCKER_REGISTRY_SERVER_{URL,USERNAME,PASSWORD}"

// reserved is some keys that some types do not read back.
type reserved struct {
	keys, on string // as rules.Expand reads them
	instead  string
	movable  bool // instead is the path of an argument that takes the very same value
	versions string
	when     family.When
}

func reservedRows(lines []reserved) []*rules.Row {
	var rows []family.Dropped
	for _, line := range lines {
		for _, key := range rules.Expand(line.keys) {
			rows = append(rows, family.Dropped{
				Type: line.on, Attribute: config.Attribute("app_settings").Key(key).String(), If: line.when, Versions: line.versions,
				Because: "in state, because the provider keeps that key for itself", Advice: "Use " + line.instead + " instead.",
				// Removing the key alone would take the setting away from the app.
				Fixes: func(_ *rules.Pass, settings eval.Argument) []rules.Fix {
					if !line.movable {
						return nil
					}
					return []rules.Fix{moveSettingFix(settings, key, line.instead)}
				},
			})
		}
	}
	return rules.Table(rows)
}

// usesOldImage holds where an argument that only 3.x has names the image, which leaves the registry to app_settings.
var usesOldImage = family.Test(family.Any(
	family.Set("site_config.application_stack.docker_image"),
	family.Set("site_config.application_stack.docker_container_name"),
).Of)
