package azurerm

// The kinds of app that several rules are about, as rules.Expand reads them.
const (
	functionApps = "azurerm_{linux,windows}_function_app{,_slot}"
	webApps      = "azurerm_{linux,windows}_web_app{,_slot}"
	flexApps     = "azurerm_function_app_flex_consumption"
	apps         = functionApps + " " + webApps

	cluster  = "azurerm_kubernetes_cluster"
	nodePool = "azurerm_kubernetes_cluster_node_pool"
)
