package google

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// BigQueryAccessRole finds entries of a dataset's access list that BigQuery returns in another spelling.
var BigQueryAccessRole = Pack.Add(rules.Rule{
	ID: "google/bigquery-access-role", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{
		{Type: dataset, Attribute: "access.role", Server: "BigQuery", Forms: []family.Form{family.Text(legacyRole)}, Versions: "< 6.48.0"},
		{Type: dataset, Attribute: "access.user_by_email", Server: "BigQuery", Forms: []family.Form{family.Text(strings.ToLower)}, Versions: "< 7.13.0"},
		{Type: dataset, Attribute: "access.group_by_email", Server: "BigQuery", Forms: []family.Form{family.Text(strings.ToLower)}, Versions: "< 7.13.0"},
	}),
})
