package config

import (
	"slices"
	"strings"
)

// shadowedBy maps each extension of a module's files to the one that OpenTofu prefers to it.
var shadowedBy = map[string]string{".tf": ".tofu", ".tf.json": ".tofu.json", ".tofu": "", ".tofu.json": ""}

func splitExtension(name string) (stem, extension string) {
	for extension := range shadowedBy {
		if stem, ok := strings.CutSuffix(name, extension); ok && !strings.HasPrefix(name, ".") {
			return stem, extension
		}
	}
	return name, ""
}

// IsModuleFile reports whether a file of this name belongs to its directory's module.
func IsModuleFile(name string) bool {
	_, extension := splitExtension(name)
	return extension != ""
}

// IsValuesFile reports whether a file of this name holds variable values.
func IsValuesFile(name string) bool {
	return strings.HasSuffix(strings.TrimSuffix(name, ".json"), ".tfvars")
}

func isOverride(name string) bool {
	stem, _ := splitExtension(name)
	return stem == "override" || strings.HasSuffix(stem, "_override")
}

// ModuleFiles picks a module's files from a sorted listing, override files last.
func ModuleFiles(names []string) []string {
	var primary, overrides []string
	for _, name := range names {
		stem, extension := splitExtension(name)
		if extension == "" {
			continue
		}
		if twin := shadowedBy[extension]; twin != "" {
			if _, shadowed := slices.BinarySearch(names, stem+twin); shadowed {
				continue
			}
		}
		if isOverride(name) {
			overrides = append(overrides, name)
		} else {
			primary = append(primary, name)
		}
	}
	return append(primary, overrides...)
}

// automaticValuesFiles picks the tfvars files that load by themselves, weakest first.
func automaticValuesFiles(names []string) []string {
	var standard, auto []string
	for _, name := range names {
		if stem := strings.TrimSuffix(name, ".json"); stem == "terraform.tfvars" {
			standard = append(standard, name)
		} else if strings.HasSuffix(stem, ".auto.tfvars") {
			auto = append(auto, name)
		}
	}
	return append(standard, auto...)
}
