//go:build lab

package proof

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/cli"
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/lab/cases"
	"github.com/tfsettle/tfsettle/internal/lab/sandbox"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

// leastLocated is the share of cases, in percent, for which explain must point at the right block.
const leastLocated = 90

// explained is how explain fared with one case.
type explained struct {
	mislocated error // nil if it points at the right block
	named      bool  // it names a cause, too
	unsettled  error // nil unless the case has a Kind, and its fix leaves a change
}

// head is a change that explain traces to no other.
type head struct {
	Kind, Address, File, Follows string
	Range                        struct{ Start struct{ Line int } }
}

// runExplain goes by the plan alone: no static rule may help.
func (b *batch) runExplain(t *testing.T, plan *sandbox.Plan, flags ...string) []head {
	t.Helper()
	var stdout, stderr bytes.Buffer
	args := append([]string{"explain", plan.JSONFile, "--dir", b.cli.Dir, "--after-apply", "--ignore", "*", "--format", "json"}, flags...)
	if code := cli.Run(t.Context(), args, nil, &stdout, &stderr); code > 1 {
		t.Fatalf("explain: exit code %d: %s%s", code, &stdout, &stderr)
	}
	var report struct{ Causes, Unexplained []head }
	testkit.Must(t, json.Unmarshal(stdout.Bytes(), &report))
	return slices.DeleteFunc(append(report.Causes, report.Unexplained...), func(h head) bool { return h.Follows != "" })
}

func (b *batch) explain(t *testing.T, plan *sandbox.Plan) {
	heads := b.runExplain(t, plan)
	b.explained = map[*cases.Case]explained{}
	for _, c := range b.cases {
		own := slices.DeleteFunc(slices.Clone(heads), func(h head) bool { return !strings.HasPrefix(h.Address, prefixOf(c)) })
		if len(c.Causes()) > 0 {
			b.explained[c] = explained{mislocated: locate(t, c, own), named: slices.ContainsFunc(own, func(h head) bool { return h.Kind != "unexplained" })}
		}
	}
	if !slices.ContainsFunc(b.cases, func(c *cases.Case) bool { return c.Kind != "" }) {
		return
	}

	sources := testkit.Files{}
	testkit.Must(t, filepath.WalkDir(b.cli.Dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || !config.IsModuleFile(entry.Name()) && !config.IsValuesFile(entry.Name()) {
			return err
		}
		text, err := os.ReadFile(path)
		sources[strings.TrimPrefix(path, b.cli.Dir)] = string(text)
		return err
	}))
	defer sources.WriteTo(t, b.cli.Dir)
	b.runExplain(t, plan, "--fix", "--unsafe")
	fixed := b.cli.Plan(t)
	for c, result := range b.explained {
		if c.Kind != "" {
			result.unsettled = noChanges(b.changes(c, fixed))
			b.explained[c] = result
		}
	}
}

// locate checks that each line which explain gives lies in a block that causes the diff, and not in one that follows.
func locate(t *testing.T, c *cases.Case, heads []head) error {
	if len(heads) == 0 {
		return fmt.Errorf("nothing is listed for %v", c.Causes())
	}
	for _, h := range heads {
		if block := blockAt(t, h.File, h.Range.Start.Line); !slices.Contains(c.Causes(), block) {
			return fmt.Errorf("%s is placed in %q, not in %v", h.Address, block, c.Causes())
		}
	}
	return nil
}

func blockAt(t *testing.T, path string, line int) string {
	if path == "" {
		return ""
	}
	text, err := os.ReadFile(path)
	testkit.Must(t, err)
	file, _ := hclsyntax.ParseConfig(text, path, hcl.InitialPos)
	blocks := file.Body.(*hclsyntax.Body).Blocks
	for i := 0; i < len(blocks); i++ {
		switch block := blocks[i]; {
		case block.Type == "check":
			blocks = append(blocks, block.Body.Blocks...)
		case block.Range().Start.Line <= line && line <= block.Range().End.Line:
			return strings.TrimPrefix(strings.Join(append([]string{block.Type}, block.Labels...), "."), "resource.")
		}
	}
	return ""
}

func summariseExplain(t *testing.T, batches []*batch) {
	// A case that runs under two programs counts once, and must hold under both.
	all, mislocated, unnamed, withKind, unsettled := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, b := range batches {
		for c, result := range b.explained {
			if all[c.ID] = true; c.Kind != "" {
				withKind[c.ID] = true
			}
			if !result.named {
				unnamed[c.ID] = true
			}
			if result.mislocated != nil {
				mislocated[c.ID] = true
				t.Logf("%s: explain: %v", c.ID, result.mislocated)
			}
			if result.unsettled != nil {
				unsettled[c.ID] = true
				t.Errorf("%s: plan after explain --fix --unsafe: %v", c.ID, result.unsettled)
			}
		}
	}
	located := len(all) - len(mislocated)
	t.Logf("explain without rules: the right block in %d of %d cases, and a named cause in %d; its fixes settle %d of %d defaults and respelled values",
		located, len(all), len(all)-len(unnamed), len(withKind)-len(unsettled), len(withKind))
	if 100*located < leastLocated*len(all) {
		t.Errorf("explain must point at the right block in %d%% of the cases", leastLocated)
	}
}
