// Package all registers the rules.
package all

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/alicloud"
	"github.com/tfsettle/tfsettle/internal/rules/azurerm"
	"github.com/tfsettle/tfsettle/internal/rules/core"
	"github.com/tfsettle/tfsettle/internal/rules/helm"
	"github.com/tfsettle/tfsettle/internal/rules/kubernetes"
	"github.com/tfsettle/tfsettle/internal/rules/rancher2"
	"github.com/tfsettle/tfsettle/internal/rules/rke"
)

// Rules lists every rule, sorted by ID.
var Rules = []*rules.Rule{
	alicloud.CSPermissionsSharedUID,
	azurerm.PolicyManagedDNSZoneGroup,
	azurerm.PolicyManagedTags,
	core.AbsolutePathStored,
	core.AlwaysRunSpreads,
	core.ArchiveContainsState,
	core.ArchiveFileMode,
	core.CountOverList,
	core.DataSourceInCheck,
	core.IgnoreChangesDotKey,
	core.IgnoreChangesMissesTarget,
	core.IgnoreChangesNotStatic,
	core.ImpureFunctionInArgument,
	core.ImpureFunctionInDataSource,
	core.ImpureFunctionInOutput,
	core.LifecycleInModule,
	core.LineEndings,
	core.LocalFileSamePath,
	core.ResourceTogglesItself,
	core.TimeRotatingFixedBase,
	core.TLSRenewalCoversValidity,
	core.YAMLEncodeInBootData,
	helm.ValuesFileAsText,
	kubernetes.AWSAuthSharedWithEKS,
	rancher2.AppV2ValuesReadBack,
	rancher2.MonitoringInputWithoutMonitoring,
	rke.IngressDefaults,
}

// Lookup returns the rule with an ID, or nil.
func Lookup(id string) *rules.Rule {
	if i := slices.IndexFunc(Rules, func(rule *rules.Rule) bool { return rule.ID == id }); i >= 0 {
		return Rules[i]
	}
	return nil
}
