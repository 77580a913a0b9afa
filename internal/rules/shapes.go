package rules

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
)

// No provider schemas are shipped. These tables hold the few facts about
// shapes that ignore_changes depends on; a name that is missing only costs a
// finding, or makes a fix ignore more than it has to.

// mapNames are maps wherever the providers below have them as an argument that takes keys.
var mapNames = strings.Fields(`tags tags_all volume_tags labels annotations match_labels node_labels node_selector
	user_labels resource_labels resource_manager_tags app_settings environment_variables variables parameters
	triggers keepers data binary_data metadata limits requests extra_args provider_details`)

var mapProviders = strings.Fields("aws azurerm azapi google kubernetes rancher2 null random time")

// blockProviders have no nested block besides timeouts that is a single object.
var blockProviders = strings.Fields("aws azurerm google kubernetes rancher2")

// listBlocks are lists, so they take an index, in the provider named first.
var listBlocks = map[string][]string{
	"aws": strings.Fields(`environment scaling_config launch_template vpc_config tracing_config logging_config ephemeral_storage dead_letter_config
		metadata_options network_configuration deployment_controller default_action forward stickiness health_check
		default_cache_behavior ordered_cache_behavior viewer_certificate mixed_instances_policy instances_distribution update_config
		cluster_config ebs_options versioning_configuration serverlessv2_scaling_configuration scaling_configuration
		block_device_mappings ebs compute_resources`),
	"azurerm": strings.Fields(`site_config default_node_pool template container identity os_disk application_stack high_availability upgrade_settings sku
		ip_configuration network_acls blob_properties auth_settings auth_settings_v2 logs cors ingress env source_image_reference
		auto_scaler_profile maintenance_window backup sticky_settings`),
	"google": strings.Fields(`template metadata spec containers settings node_config boot_disk initialize_params network_interface rotation
		ip_configuration backup_configuration maintenance_window autoscaling management cluster_autoscaling addons_config
		private_cluster_config scaling resources vpc_access service_config build_config http_target retry_config scheduling
		access_config kubelet_config upgrade_settings`),
}

// setBlocks are the only blocks that are ever sets, in the providers that have so few.
var setBlocks = map[string][]string{
	"kubernetes": strings.Fields("port secret image_pull_secret subset address not_ready_address"),
	"rancher2":   nil,
}

// setNames cannot be indexed at all.
var setNames = map[string][]string{
	"aws_security_group":    {"ingress", "egress"},
	"aws_network_acl":       {"ingress", "egress"},
	"aws_route_table":       {"route"},
	"aws_instance":          {"ebs_block_device", "network_interface", "vpc_security_group_ids", "security_groups"},
	"aws_autoscaling_group": {"tag"},
	"aws_ecs_service":       {"load_balancer"},
	"azurerm_route_table":   {"route"},
}

// dynamicArguments take the type of whatever they are given.
var dynamicArguments = map[string][]string{
	"terraform_data":        {"input", "triggers_replace"},
	"kubernetes_manifest":   {"manifest", "object"},
	"azapi_resource":        {"body"},
	"azapi_update_resource": {"body"},
	"azapi_resource_action": {"body"},
}

// azureTaggable lists common azurerm types that have tags.
var azureTaggable = strings.Fields(`resource_group storage_account key_vault virtual_network network_security_group
	network_interface public_ip route_table nat_gateway lb private_endpoint private_dns_zone dns_zone
	container_registry kubernetes_cluster service_plan linux_web_app windows_web_app linux_function_app
	windows_function_app linux_virtual_machine windows_virtual_machine managed_disk log_analytics_workspace
	application_insights user_assigned_identity mssql_server mssql_database postgresql_flexible_server
	mysql_flexible_server cosmosdb_account redis_cache servicebus_namespace eventhub_namespace container_app`)

// Shape answers questions about the attributes of one resource block.
type Shape struct{ *config.Block }

func (s Shape) provider() string {
	name, _, _ := strings.Cut(s.Labels[0], "_")
	return name
}

// HasUnwritten reports whether the type is known to have an attribute, even if the block does not write it.
func (s Shape) HasUnwritten(name string) bool {
	azureType, isAzure := strings.CutPrefix(s.Labels[0], "azurerm_")
	return isAzure && (name == "tags" && slices.Contains(azureTaggable, azureType) || name == "private_dns_zone_group" && azureType == "private_endpoint")
}

// IsDynamic reports whether a path starts at an argument without a fixed type.
func (s Shape) IsDynamic(path config.Path) bool {
	return slices.Contains(dynamicArguments[s.Labels[0]], path[0].Name)
}

// IsMap reports whether the attribute at path is certainly a map.
func (s Shape) IsMap(path config.Path) bool {
	last := path[len(path)-1]
	if last.Kind == config.IndexStep || s.IsDynamic(path) || !slices.Contains(mapNames, last.Name) || s.writtenBlock(path) != nil {
		return false
	}
	if last.Name == "metadata" {
		return s.provider() == "google" && len(path) == 1
	}
	// Below the top, a name is an attribute only inside a block, which an index leads into.
	nested := len(path) > 1 && path[len(path)-2].Kind != config.IndexStep && !s.File.IsJSON()
	return slices.Contains(mapProviders, s.provider()) && !nested
}

// IsSet reports whether the attribute at path is certainly a set.
func (s Shape) IsSet(path config.Path) bool {
	return len(path) == 1 && slices.Contains(setNames[s.Labels[0]], path[0].Name)
}

// IsListBlock reports whether the block at path certainly takes an index.
func (s Shape) IsListBlock(path config.Path) bool {
	name := path[len(path)-1].Name
	isList := slices.Contains(listBlocks[s.provider()], name)
	if sets, known := setBlocks[s.provider()]; known {
		isList = !slices.Contains(sets, name) && name != "timeouts"
	}
	return isList && s.writtenBlock(path) != nil ||
		name == "root_block_device" && s.Labels[0] == "aws_instance"
}

// IsRepeatedBlock reports whether the block at path is certainly a list or a set.
func (s Shape) IsRepeatedBlock(path config.Path) bool {
	return slices.Contains(blockProviders, s.provider()) && path[0].Name != "timeouts" && s.writtenBlock(path) != nil
}

// writtenBlock returns the nested block that a path ends at, or nil.
func (s Shape) writtenBlock(path config.Path) *config.Block {
	block := s.Block
	for _, step := range path {
		if step.Kind == config.NameStep {
			if block = block.Block(step.Name); block != nil && block.IsDynamic() {
				block = block.Block("content")
			}
		}
	}
	if path[len(path)-1].Kind != config.NameStep {
		return nil
	}
	return block
}
