package google

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// SQLDiskAutoresize finds a disk size that Cloud SQL may outgrow.
var SQLDiskAutoresize = Pack.Add(rules.Rule{
	ID: "google/sql-disk-autoresize", Class: rules.Conditional,
	Rows: rules.Table([]family.Overwritten{
		growingDisk(family.Is("disk_autoresize", "true"), true),
		growingDisk(family.Unset("disk_autoresize"), false),
	}),
})

func growingDisk(when family.When, declared bool) family.Overwritten {
	return family.Overwritten{
		Type: sqlInstance, Attribute: "settings[0].disk_size", Writer: "Cloud SQL's autoresize", If: when, Declared: declared, Versions: "< 7.4.0",
		Effect: "A disk cannot shrink, so the plan replaces the database.", Advice: "Add it to ignore_changes, or upgrade.",
	}
}
