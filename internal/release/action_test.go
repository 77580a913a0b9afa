//go:build release

package release

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []yaml.Node }
}

func readAction(t *testing.T) (action, string) {
	text, err := os.ReadFile(checkout + "/action.yml")
	testkit.Must(t, err)
	var parsed action
	testkit.Must(t, yaml.Unmarshal(text, &parsed))
	return parsed, string(text)
}

// actionlint reads only workflows. One uses the action, one holds its steps, and one is the manual's.
func TestActionLints(t *testing.T) {
	type obj = map[string]any
	parsed, text := readAction(t)
	inputs := obj{}
	for name := range parsed.Inputs {
		inputs[name] = obj{"type": "string"}
	}
	steps, err := yaml.Marshal(obj{
		"on":   obj{"workflow_call": obj{"inputs": inputs}},
		"jobs": obj{"steps": obj{"runs-on": "ubuntu-latest", "steps": parsed.Runs.Steps}},
	})
	testkit.Must(t, err)
	page, err := os.ReadFile(checkout + "/docs/adopting.md")
	testkit.Must(t, err)
	documented := regexp.MustCompile("(?s)```yaml\n(on:.*?)```").FindSubmatch(page)[1]
	expect(t, 0, commit(t, testkit.Files{
		"action.yml": text, ".github/workflows/steps.yml": string(steps),
		".github/workflows/documented.yml": regexp.MustCompile(`tfsettle/tfsettle@\S+`).ReplaceAllString(string(documented), "./"),
	}), nil, "actionlint")
}

// The scripts run as a runner would run them. Only the step that installs Go is left out.
func TestActionScripts(t *testing.T) {
	parsed, _ := readAction(t)
	files := testkit.Files{}
	for name, content := range example(t) {
		files["my infra/"+name] = content
	}
	workspace, temp := files.Write(t), t.TempDir()
	source, err := filepath.Abs(checkout)
	testkit.Must(t, err)
	run := func(code int, with map[string]string) (out string) {
		values := []string{"${{ github.action_ref }}", tag}
		for name, input := range parsed.Inputs {
			value, given := with[name]
			if !given {
				value = input.Default
			}
			values = append(values, "${{ inputs."+name+" }}", value)
		}
		for i, node := range parsed.Runs.Steps {
			var step struct {
				Run string
				Env map[string]string
			}
			testkit.Must(t, node.Decode(&step))
			env, want := []string{"GITHUB_ACTION_PATH=" + source, "RUNNER_TEMP=" + temp}, 0
			for name, value := range step.Env {
				env = append(env, name+"="+strings.NewReplacer(values...).Replace(value))
			}
			if i == len(parsed.Runs.Steps)-1 {
				want = code
			}
			out = expect(t, want, workspace, env, "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		}
		return out
	}
	if out := run(1, nil); strings.Count(out, "::warning file=my infra/") != 2 {
		t.Errorf("got\n%s", out)
	}
	out := run(0, map[string]string{"paths": "my infra\n", "fail-on": "error", "args": "--select rke/*\n--stats", "sarif-file": "a log.sarif"})
	if log := testkit.Read(t, workspace)["a log.sarif"]; strings.Count(out, "::warning") != 1 || !strings.Contains(log, `"version": "`+tag[1:]) {
		t.Errorf("got\n%s%s", out, log)
	}
}
