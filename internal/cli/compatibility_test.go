package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

// Each setting, comment and entry in the stored projects changes what is found, so none can be skipped unnoticed.
func TestStoredFormatsOpenWhole(t *testing.T) {
	for _, name := range []string{"v1-minimal", "v1-full"} {
		t.Run(name, func(t *testing.T) {
			text, err := os.ReadFile(filepath.Join("../../testdata/compatibility", name+".txtar"))
			testkit.Must(t, err)
			files := testkit.Archive(string(text))
			dir := files.Write(t)
			found := checkJSON(t, dir, "--stats")
			var got strings.Builder
			for _, f := range found.Findings {
				fmt.Fprintln(&got, f.File, f.Address, f.Rule, f.Severity, f.Scenarios)
			}
			fmt.Fprintln(&got, "suppressed", found.Stats["suppressed"])
			if got.String() != files["want"] || len(found.Problems)+len(found.Baseline.Stale) > 0 {
				t.Errorf("got\n%s%+v %+v", &got, found.Problems, found.Baseline)
			}
			if stored, has := files["baseline.json"]; has {
				out := run(t, dir, "check", "--write-baseline", "baseline.json", "--select", "core/impure-*", "--exclude", "*.old.tf,legacy")
				if rewritten := testkit.Read(t, dir)["baseline.json"]; rewritten != stored || out.code != 1 {
					t.Errorf("rewritten as\n%s%+v", rewritten, out)
				}
			}
		})
	}
}
