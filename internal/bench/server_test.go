//go:build linux

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

func read(b *testing.B, path string) string {
	content, err := os.ReadFile(path)
	testkit.Must(b, err)
	return string(content)
}

func fileToEdit(b *testing.B, dir string) (path, text string) {
	path = filepath.Join(dir, *edited)
	if *edited == "" {
		path = slices.MaxFunc(terraformFiles(dir), func(x, y string) int { return len(read(b, x)) - len(read(b, y)) })
	}
	return path, read(b, path)
}

// keystroke returns the text with a local at its top, so that everything below it moves.
func keystroke(text string, n int) string {
	return fmt.Sprintf("locals {\n  typed = %d\n}\n%s", n, text)
}

func BenchmarkEdit(b *testing.B) {
	dir := workspace(b)
	path, text := fileToEdit(b, dir)
	e := startEditor(b, tfsettle(b, dir, "serve"))
	e.open(path, text)
	var edits, parses []time.Duration
	for b.Loop() {
		for range 50 {
			started := time.Now()
			e.edit(path, keystroke(text, len(edits)))
			edits, started = append(edits, time.Since(started)), time.Now()
			_, _ = hclsyntax.ParseConfig([]byte(text), path, hcl.InitialPos)
			parses = append(parses, time.Since(started))
		}
	}
	b.ReportMetric(ratio(percentile(edits, 95), percentile(parses, 50)), "p95-x-parse")
	b.ReportMetric(ratio(percentile(edits, 95), time.Millisecond), "p95-ms")
}

func BenchmarkEditAgainstTFLint(b *testing.B) {
	needsTFLint(b)
	dir := workspace(b)
	path, text := fileToEdit(b, dir)
	// tflint publishes only for a file with findings. An unused local is one.
	editors := []*editor{startEditor(b, command(dir, "tflint", "--langserver")), startEditor(b, tfsettle(b, dir, "serve"))}
	var took [2][]time.Duration
	for _, e := range editors {
		e.open(path, keystroke(text, 0))
	}
	for b.Loop() {
		for i, e := range editors {
			started := time.Now()
			e.edit(path, keystroke(text, 1+len(took[i])))
			took[i] = append(took[i], time.Since(started))
		}
	}
	b.ReportMetric(ratio(percentile(took[0], 50), percentile(took[1], 50)), "x-sooner")
}

// BenchmarkFirstDiagnostics counts from the start of the process.
func BenchmarkFirstDiagnostics(b *testing.B) {
	dir := workspace(b)
	path, text := fileToEdit(b, dir)
	var ratios []float64
	for b.Loop() {
		started := time.Now()
		e := startEditor(b, tfsettle(b, dir, "serve"))
		e.open(path, text)
		took := time.Since(started)
		testkit.Must(b, e.process.Kill())
		ratios = append(ratios, ratio(took, check(b, dir).wall))
	}
	b.ReportMetric(percentile(ratios, 50), "x-check")
}

// BenchmarkLongSession opens 500 files, and edits each 20 times before it closes it.
func BenchmarkLongSession(b *testing.B) {
	const files, editsPerFile, rest = 500, 20, 10 * time.Second
	dir := workspace(b)
	paths := terraformFiles(dir)
	e := startEditor(b, tfsettle(b, dir, "serve"))
	var resident []float64
	for i := range files {
		path := paths[i*len(paths)/files]
		text := read(b, path)
		e.open(path, text)
		for n := range editsPerFile {
			e.edit(path, keystroke(text, n))
		}
		e.close(path)
		_, megabytes := usage(b, e.process)
		resident = append(resident, megabytes)
	}
	time.Sleep(rest / 2)
	before, _ := usage(b, e.process)
	time.Sleep(rest)
	after, _ := usage(b, e.process)
	b.ReportMetric(percentile(resident[:files/4], 50), "first-quarter-MB")
	b.ReportMetric(percentile(resident[files*3/4:], 50), "last-quarter-MB")
	b.ReportMetric(slices.Max(resident), "peak-MB")
	b.ReportMetric(100*ratio(after-before, rest), "idle-cpu-%")
}
