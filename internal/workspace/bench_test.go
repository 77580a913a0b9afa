package workspace_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/rules/all"
	"github.com/tfsettle/tfsettle/internal/testkit"
	"github.com/tfsettle/tfsettle/internal/workspace"
)

var repository = flag.String("repository", "", "benchmark this directory in place of a generated one")

// BenchmarkCheck reports the cost of a check as a multiple of just parsing
// every file with the HCL library. Run it with -cpu 1 to compare work, not parallelism.
func BenchmarkCheck(b *testing.B) {
	dir := disk.Resolve(*repository)
	if *repository == "" {
		dir = testkit.Monorepo(40).Write(b)
	}
	var parsing, checking time.Duration
	for b.Loop() {
		started := time.Now()
		snapshot := disk.NewSnapshot(&disk.Cache{})
		selection := workspace.Walk(b.Context(), snapshot, []string{dir}, nil)
		checker := &workspace.Checker{Rules: all.Rules, Tops: []string{dir}, Now: time.Now}
		result := checker.Check(b.Context(), snapshot, selection, nil)
		checking += time.Since(started)

		started = time.Now()
		for module := range selection.Graph {
			listing, err := disk.Direct{}.ReadDir(module)
			testkit.Must(b, err)
			for _, name := range listing.Files {
				if strings.HasSuffix(name, ".tf") {
					file, err := disk.Direct{}.ReadFile(filepath.Join(module, name))
					testkit.Must(b, err)
					_, _ = hclsyntax.ParseConfig(file.Bytes, name, hcl.InitialPos)
				}
			}
		}
		parsing += time.Since(started)
		if result.Stats.Files == 0 {
			b.Fatal("nothing was checked in", dir)
		}
	}
	b.ReportMetric(float64(checking)/float64(parsing), "x-parsing")
}
