//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

func TestPipesAndDevicesAreNeverOpened(t *testing.T) {
	dir := withBystander(tf(stored(`file("pipe")`))).Write(t)
	for _, name := range []string{"pipe", "pipe.tf", "terraform.tfvars", ".gitignore"} {
		testkit.Must(t, syscall.Mkfifo(filepath.Join(dir, name), 0o644))
	}
	testkit.Must(t, os.Symlink("/dev/zero", filepath.Join(dir, "zero.tf")))
	testkit.Must(t, os.Symlink(".", filepath.Join(dir, "loop")))
	result := checkJSON(t, dir)
	if !result.has("terraform_data.bystander") || len(result.Problems) != 3 {
		t.Fatalf("got %+v", result)
	}
	for _, problem := range result.Problems {
		if !strings.Contains(problem.Message, "not a regular file") {
			t.Errorf("got %+v", problem)
		}
	}
}

// BenchmarkHostile runs the real binary on each input, for its CPU time and peak memory.
func BenchmarkHostile(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "tfsettle")
	testkit.Must(b, exec.Command("go", "build", "-o", binary, "../../cmd/tfsettle").Run())
	for _, row := range hostile {
		b.Run(row.name, func(b *testing.B) {
			dir := withBystander(row.files()).Write(b)
			var state *os.ProcessState
			for b.Loop() {
				cmd := exec.Command(binary, "check", dir)
				if _ = cmd.Run(); cmd.ProcessState.ExitCode() < 1 {
					b.Fatal(cmd.ProcessState)
				}
				state = cmd.ProcessState
			}
			peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
			if runtime.GOOS == "darwin" {
				peak /= 1024
			}
			b.ReportMetric((state.UserTime() + state.SystemTime()).Seconds(), "cpu-s")
			b.ReportMetric(peak, "peak-MiB")
		})
	}
}
