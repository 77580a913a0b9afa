package cases

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/lab/pins"
	"github.com/tfsettle/tfsettle/internal/rules/all"
)

var (
	claim = regexp.MustCompile(`(?i)\bproven\b`)

	programs = map[string]string{
		"tofu":      "OpenTofu " + pins.Get("core", "opentofu").Version,
		"terraform": "Terraform " + pins.Get("core", "terraform").Version,
	}
	servers = map[string]string{"moto": "moto", "kubernetes-server": "Kubernetes", "postgresql": "PostgreSQL", "vault": "Vault"}
)

// sentence returns what a page says of its rule's cases, or "" if there are none.
func sentence(cases []*Case) string {
	var tools, providers, against []string
	for _, c := range cases {
		for _, program := range c.Backend.Programs {
			tools = append(tools, programs[program])
		}
		for _, p := range c.Providers() {
			providers = append(providers, p.Name+" "+p.Version)
		}
		if server := c.Backend.Server; server.Package != "" {
			against = append(against, servers[server.Package]+" "+server.Version)
		}
	}
	if len(cases) == 0 {
		return ""
	}
	text := "Proven by apply and plan with " + list(slices.Concat(unique(tools), unique(providers)))
	if len(against) > 0 {
		text += ", against " + list(unique(against))
	}
	return text + "."
}

func unique(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func list(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// agrees reports whether a page's evidence opens with the sentence, and claims no other proof.
func agrees(page, sentence string) bool {
	before, evidence, _ := strings.Cut(page, "\n## Evidence\n\n")
	rest, opens := strings.CutPrefix(evidence, sentence)
	return opens && !claim.MatchString(before+rest)
}

func TestPagesSayProvenWhereACaseStandsBehindThem(t *testing.T) {
	byRule := map[string][]*Case{}
	for _, c := range Load(t) {
		byRule[c.Rule] = append(byRule[c.Rule], c)
	}
	for _, rule := range all.Rules {
		switch want := sentence(byRule[rule.ID]); {
		case agrees(rule.Page, want):
		case want == "":
			t.Errorf(`%s: the page says "proven", and testdata/lab has no case for it`, rule.ID)
		default:
			t.Errorf(`%s: Evidence must open with this sentence, and the page must not say "proven" again: %s`, rule.ID, want)
		}
	}
}

func TestFalseEvidenceIsCaught(t *testing.T) {
	const proven = "Proven by apply and plan with OpenTofu 1.2.3."
	for _, row := range []struct {
		evidence, sentence string
		want               bool
	}{
		{proven + " Reported too.", proven, true},
		{"Read in the source.", "", true},
		{proven, "", false},
		{"This was proven once.", "", false},
		{"Read in the source.", proven, false},
		{"Proven by apply and plan with OpenTofu 1.2.4.", proven, false},
		{proven + " Also proven on AWS.", proven, false},
	} {
		if agrees("# rule\n\n## Evidence\n\n"+row.evidence, row.sentence) != row.want {
			t.Errorf("%q against %q: want %t", row.evidence, row.sentence, row.want)
		}
	}
}
