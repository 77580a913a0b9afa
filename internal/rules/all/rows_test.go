package all_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

// rowCoverage tells for each table row whether a case makes it fire, and whether one is a near miss.
type rowCoverage map[*rules.Row]struct{ hit, miss bool }

// record counts as a near miss a case that holds all of a row's types and in which the rule finds nothing.
func (c rowCoverage) record(files testkit.Files, rule *rules.Rule, findings []rules.Finding) {
	isWritten := func(name string) bool {
		for _, content := range files {
			if strings.Contains(content, `"`+strings.TrimPrefix(name, "data.")+`"`) {
				return true
			}
		}
		return false
	}
	quiet := !slices.ContainsFunc(findings, func(f rules.Finding) bool { return f.Rule == rule })
	for _, row := range rule.Rows {
		seen := c[row]
		seen.hit = seen.hit || slices.ContainsFunc(findings, func(f rules.Finding) bool { return f.Row == row })
		seen.miss = seen.miss || quiet && !slices.ContainsFunc(row.Names, func(name rules.Name) bool { return !slices.ContainsFunc(name.Types, isWritten) })
		c[row] = seen
	}
}

func (c rowCoverage) verify(t *testing.T, rule *rules.Rule) {
	for i, row := range rule.Rows {
		if seen := c[row]; !seen.hit || !seen.miss {
			t.Errorf("row %d %v: a case fires: %t; a near miss stays quiet: %t", i+1, row.Names, seen.hit, seen.miss)
		}
	}
}
