//go:build lab

package lab

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/tfsettle/tfsettle/internal/cli"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

var (
	firstSeed = flag.Uint64("seed", 1, "seed of the first configuration")
	roots     = flag.Uint64("roots", 8, "how many configurations to generate, of about 190 resource blocks each")
)

// tofu runs OpenTofu with providers from the lab's folder alone, and a dead proxy.
type tofu struct {
	binary string
	env    []string
}

func newTofu(t *testing.T) tofu {
	lab := os.Getenv("TFSETTLE_LAB")
	if lab == "" {
		t.Fatal("TFSETTLE_LAB is not set: run make test-lab")
	}
	home := t.TempDir()
	// The packages are laid out under Terraform's registry name, and OpenTofu asks under its own.
	packaged, _ := filepath.Glob(filepath.Join(lab, "plugins", "*", "hashicorp"))
	if len(packaged) == 0 {
		t.Fatalf("no providers in %s", lab)
	}
	testkit.Must(t, os.CopyFS(filepath.Join(home, "mirror", "registry.opentofu.org", "hashicorp"), os.DirFS(packaged[0])))
	testkit.Files{"tofurc": fmt.Sprintf("provider_installation {\n  filesystem_mirror { path = %q }\n}\n", filepath.Join(home, "mirror"))}.WriteTo(t, home)
	return tofu{filepath.Join(lab, "bin", "tofu"), []string{
		"HOME=" + home, "TF_CLI_CONFIG_FILE=" + filepath.Join(home, "tofurc"), "TF_IN_AUTOMATION=1",
		"HTTP_PROXY=http://127.0.0.1:9", "HTTPS_PROXY=http://127.0.0.1:9",
	}}
}

func (tf tofu) run(t *testing.T, dir string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), tf.binary, append(args, "-no-color")...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, tf.env, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("tofu %v: %v\n%s", args, err, &stderr)
	}
	return out
}

// diffs applies, plans again, and returns the blocks that still change.
func (tf tofu) diffs(t *testing.T, dir string) (addresses []string) {
	tf.run(t, dir, "init")
	tf.run(t, dir, "apply", "-auto-approve")
	time.Sleep(time.Second) // plantimestamp() counts whole seconds
	for line := range bytes.Lines(tf.run(t, dir, "plan", "-json")) {
		var event struct {
			Type   string
			Change struct {
				Resource struct {
					Type string `json:"resource_type"`
					Name string `json:"resource_name"`
				}
			}
		}
		if testkit.Must(t, json.Unmarshal(line, &event)); event.Type == "planned_change" {
			addresses = append(addresses, event.Change.Resource.Type+"."+event.Change.Resource.Name)
		}
	}
	return addresses
}

func alarms(t *testing.T, dir string) (addresses []string) {
	var out bytes.Buffer
	if code := cli.Run(t.Context(), []string{"check", "--format", "json", dir}, nil, &out, &out); code > 1 {
		t.Fatalf("exit code %d: %s", code, &out)
	}
	var report struct{ Findings []struct{ Address string } }
	testkit.Must(t, json.Unmarshal(out.Bytes(), &report))
	for _, finding := range report.Findings {
		addresses = append(addresses, finding.Address)
	}
	return addresses
}

func TestFindingsAgreeWithRealPlans(t *testing.T) {
	tf := newTofu(t)
	var mu sync.Mutex
	var blocks, subjects, real, found, falseAlarms int
	t.Run("roots", func(t *testing.T) {
		for seed := *firstSeed; seed < *firstSeed+*roots; seed++ {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
				t.Parallel()
				c := generate(seed)
				dir := c.files.Write(t)
				alarmed, changed := alarms(t, dir), tf.diffs(t, dir)
				mu.Lock()
				defer mu.Unlock()
				blocks, subjects = blocks+len(c.subjects), subjects+len(c.texts)
				for subject, text := range c.texts {
					concerns := func(address string) bool { return c.subjects[address] == subject }
					switch alarm, diff := slices.ContainsFunc(alarmed, concerns), slices.ContainsFunc(changed, concerns); {
					case alarm && diff:
						real, found = real+1, found+1
					case diff:
						real++
						t.Logf("missed %s:\n%s", subject, text)
					case alarm:
						falseAlarms++
						t.Errorf("false alarm on %s:\n%s", subject, text)
					}
				}
			})
		}
	})
	t.Logf("%d resource blocks in %d subjects: %d real diffs, %d found (%.1f%%), %d false alarms",
		blocks, subjects, real, found, 100*float64(found)/float64(real), falseAlarms)
	if real < subjects/10 || found*100 < real*95 {
		t.Error("want at least 95% of the real diffs found, and a tenth of the subjects to diff")
	}
}

// The evaluator's own tests take these values on trust.
func TestExpectedValuesAreOpenTofus(t *testing.T) {
	rows, text := testkit.Expressions(t), ""
	for i, row := range rows {
		text += fmt.Sprintf("output \"o%d\" { value = jsonencode(%s) }\n", i, row.Text)
	}
	tf, dir := newTofu(t), testkit.Files{"main.tf": text}.Write(t)
	tf.run(t, dir, "apply", "-auto-approve")
	var outputs map[string]struct{ Value string }
	testkit.Must(t, json.Unmarshal(tf.run(t, dir, "output", "-json"), &outputs))
	for i, row := range rows {
		if got := outputs[fmt.Sprint("o", i)].Value; got != row.JSON {
			t.Errorf("%s is %s", row.Text, got)
		}
	}
}
