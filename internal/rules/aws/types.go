package aws

// The types that several rules name, as rules.Expand reads them.
const (
	archiveTypes   = "{,data.}archive_file"
	cloudInitTypes = "{,data.}cloudinit_config data.template_cloudinit_config"
)
