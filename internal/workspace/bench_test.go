package workspace_test

import (
	"flag"
	"testing"
	"time"

	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/rules/all"
	"github.com/tfsettle/tfsettle/internal/testkit"
	"github.com/tfsettle/tfsettle/internal/workspace"
)

var folder = flag.String("folder", "", "benchmark this directory in place of a generated one")

// BenchmarkCheck is for profiling. Package bench has the figures.
func BenchmarkCheck(b *testing.B) {
	dir := disk.Resolve(*folder)
	if *folder == "" {
		dir = testkit.Monorepo(40).Write(b)
	}
	for b.Loop() {
		snapshot := disk.NewSnapshot(&disk.Cache{})
		selection := workspace.Walk(b.Context(), snapshot, []string{dir}, nil)
		checker := &workspace.Checker{Rules: all.Rules, Tops: []string{dir}, Now: time.Now}
		if checker.Check(b.Context(), snapshot, selection, nil).Stats.Files == 0 {
			b.Fatal("nothing was checked in", dir)
		}
	}
}
