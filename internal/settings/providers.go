package settings

import (
	"path"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// misspeltProvider returns the provider with rules that a name or an address is a slip for, or "".
// Most providers have no rules, so being unknown is not enough.
func misspeltProvider(written string, known []*rules.Rule) (meant string) {
	address := config.NormalSource(written)
	for _, rule := range known {
		switch {
		case rule.Provider == "":
		case config.SameProvider(address, rule.Provider):
			return ""
		case meant != "":
		case strings.Contains(written, "/") && isSlip(address, rule.Provider):
			meant = rule.Provider
		case !strings.Contains(written, "/") && isSlip(path.Base(address), path.Base(rule.Provider)):
			meant = path.Base(rule.Provider)
		}
	}
	return meant
}

// isSlip is stricter than rules.Nearest, since real names lie close together: gitlab and github, awscc and aws.
func isSlip(word, name string) bool {
	letters := func(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }
	return strings.HasPrefix(name, word) || slices.Equal(letters(word), letters(name)) || levenshtein.Distance(word, name, nil) == 1
}
