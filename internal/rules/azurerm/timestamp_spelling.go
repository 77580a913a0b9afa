package azurerm

import (
	"regexp"
	"strings"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// TimestampSpelling finds a time that a service returns with another number of fractional digits.
var TimestampSpelling = Pack.Add(rules.Rule{
	ID: "azurerm/timestamp-spelling", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{sharePolicyTime("start"), sharePolicyTime("expiry"), maintenanceTime("start"), maintenanceTime("end")}),
})

// sharePolicyTime is about the storage service's own API, which a share uses if it names its account by name.
func sharePolicyTime(name string) family.Respelled {
	return family.Respelled{
		Type: "azurerm_storage_share", Attribute: "acl.access_policy." + name, Server: "Azure Files", If: family.Set("/storage_account_name"),
		Forms: []family.Form{family.Text(sevenDigits), family.Reference("time_{offset,rotating,static}", "rfc3339 rotation_rfc3339", "", "a time with seven fractional digits")},
	}
}

var shortTime = regexp.MustCompile(`^(.+T\d\d:\d\d:\d\d)(?:\.(\d{1,6}))?Z$`)

func sevenDigits(time string) string {
	parts := shortTime.FindStringSubmatch(time)
	if parts == nil {
		return time
	}
	return parts[1] + "." + parts[2] + strings.Repeat("0", 7-len(parts[2])) + "Z"
}

func maintenanceTime(name string) family.Respelled {
	return family.Respelled{
		Type: cluster, Attribute: "maintenance_window.not_allowed." + name, Server: "AKS", Inferred: true,
		Forms: []family.Form{family.Text(family.Rewrite(`(:\d\d)\.0+Z$`, "${1}Z"))},
	}
}
