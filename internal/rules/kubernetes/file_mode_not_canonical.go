package kubernetes

import (
	"strconv"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// FileModeNotCanonical finds a volume's mode whose leading zeros come back otherwise.
var FileModeNotCanonical = Pack.Add(rules.Rule{
	ID: "kubernetes/file-mode-not-canonical", Class: rules.Perpetual,
	Rows: rules.Table(fileModeRows()),
})

func fileModeRows() (rows []family.Respelled) {
	for _, spec := range podSpecs {
		for _, path := range rules.Expand(spec.path + ".volume.{secret,config_map,projected,downward_api}.default_mode") {
			rows = append(rows, family.Respelled{Type: spec.types, Attribute: path, Server: "The provider", Forms: []family.Form{family.Text(fileMode)}})
		}
	}
	return rows
}

func fileMode(text string) string {
	mode, err := strconv.ParseUint(text, 8, 32)
	if err != nil || text[0] != '0' {
		return text // it does not validate
	}
	return "0" + strconv.FormatUint(mode, 8)
}
