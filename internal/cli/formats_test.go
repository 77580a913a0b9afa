package cli_test

import (
	"encoding/json"
	"encoding/xml"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

type sarifPlace struct {
	ArtifactLocation struct{ URI string }
	Replacements     []struct {
		DeletedRegion   struct{ StartLine, StartColumn, EndLine, EndColumn int }
		InsertedContent struct{ Text string }
	}
}

type sarifRun struct {
	Invocations []struct{ ExecutionSuccessful bool }
	Tool        struct {
		Driver struct {
			Rules []struct {
				ID   string
				Help struct{ Markdown string }
			}
		}
	}
	Results []struct {
		RuleID           string
		RuleIndex        int
		RelatedLocations []struct{ Message struct{ Text string } }
		Message          struct{ Text string }
		Locations        []struct{ PhysicalLocation sarifPlace }
		Fixes            []struct{ ArtifactChanges []sarifPlace }
	}
}

func checkSARIF(t *testing.T, dir string) sarifRun {
	var log struct{ Runs []sarifRun }
	testkit.Must(t, json.Unmarshal([]byte(run(t, dir, "check", "--format", "sarif").stdout), &log))
	return log.Runs[0]
}

func TestHostileTextStaysText(t *testing.T) {
	dir := testkit.Awkward().Write(t)
	outputs := map[string]string{}
	for _, format := range []string{"text", "json", "sarif", "github", "gitlab", "junit"} {
		out := run(t, dir, "check", "--format", format)
		if outputs[format] = out.stdout; out.code != 2 || strings.ContainsAny(out.stdout+out.stderr, "\x1b\x00\r\u009b\u202e") {
			t.Errorf("%s: exit code %d, %q", format, out.code, out.stdout+out.stderr)
		}
	}

	command := regexp.MustCompile(`^::(error|warning|notice) file=[^,:]+(,\w+=\d+)+,title=[^,:]+::.+$`)
	lines := strings.Split(strings.TrimSuffix(outputs["github"], "\n"), "\n")
	if len(lines) != 3 || slices.ContainsFunc(lines, func(line string) bool { return !command.MatchString(line) }) || !strings.Contains(lines[0], "100%250A") {
		t.Errorf("github: %q", lines)
	}

	var junit struct {
		Cases []struct {
			Failure struct {
				Message string `xml:"message,attr"`
			} `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	if err := xml.Unmarshal([]byte(outputs["junit"]), &junit); err != nil || len(junit.Cases) != 3 || !strings.Contains(junit.Cases[0].Failure.Message, "]]></failure>&") {
		t.Errorf("junit: %v %+v", err, junit)
	}

	var gitlab []struct{ Location struct{ Path string } }
	if err := json.Unmarshal([]byte(outputs["gitlab"]), &gitlab); err != nil || len(gitlab) != 3 || gitlab[0].Location.Path != testkit.AwkwardName {
		t.Errorf("gitlab: %v %+v", err, gitlab)
	}

	sarif := checkSARIF(t, dir)
	link, err := url.Parse(sarif.Results[0].Locations[0].PhysicalLocation.ArtifactLocation.URI)
	if err != nil || link.Path != testkit.AwkwardName || sarif.Invocations[0].ExecutionSuccessful || !strings.Contains(sarif.Results[0].Message.Text, `{{0}} \[click\](1)`) {
		t.Errorf("sarif: %v %+v", err, sarif)
	}
}

func TestSARIFHasRuleHelpAndTheWayBack(t *testing.T) {
	sarif := checkSARIF(t, "../../testdata/example")
	for _, result := range sarif.Results {
		if rule := sarif.Tool.Driver.Rules[result.RuleIndex]; rule.ID != result.RuleID || !strings.Contains(rule.Help.Markdown, "## Why") {
			t.Errorf("%s has the help of %+v", result.RuleID, rule)
		}
	}
	if related := sarif.Results[1].RelatedLocations; len(related) != 3 || related[2].Message.Text != "timestamp() is called here" {
		t.Errorf("got %+v", related)
	}
}

func TestFingerprintsOutlastEditsAndDiffer(t *testing.T) {
	const lb = "resource \"acme_lb\" \"lb\" {\n  port { a = uuid() }\n  port { a = uuid() }\n}\n"
	for _, format := range []string{"sarif", "gitlab"} {
		prints := func(files testkit.Files) []string {
			return regexp.MustCompile(`"[0-9a-f]{32}"`).FindAllString(run(t, files.Write(t), "check", "--format", format).stdout, -1)
		}
		before, after := prints(testkit.Files{"a.tf": lb}), prints(testkit.Files{"b.tf": "\n\n" + strings.ReplaceAll(lb, "uuid", "   timestamp")})
		if len(before) != 2 || before[0] == before[1] || !slices.Equal(before, after) {
			t.Errorf("%s: %v, then %v", format, before, after)
		}
	}
}

func TestSARIFFixesCureTheirFindings(t *testing.T) {
	text := source.BOM + "# größe\r\nresource \"rke_cluster\" \"a\" {\r\n  /* 資 */ ingress { provider = \"nginx\" }\r\n}\r\n"
	dir := testkit.Files{"main.tf": text}.Write(t)
	lines := strings.SplitAfter(strings.TrimPrefix(text, source.BOM), "\n")
	offset := func(line, column int) int {
		return len(source.BOM + strings.Join(lines[:line-1], "") + string([]rune(lines[line-1])[:column-1]))
	}
	for _, r := range slices.Backward(checkSARIF(t, dir).Results[0].Fixes[0].ArtifactChanges[0].Replacements) {
		at := r.DeletedRegion
		text = text[:offset(at.StartLine, at.StartColumn)] + r.InsertedContent.Text + text[offset(at.EndLine, at.EndColumn):]
	}
	if out := run(t, testkit.Files{"main.tf": text}.Write(t), "check"); out.code != 0 {
		t.Errorf("%s\n%s", text, out.stdout)
	}
}

func TestACleanCheckIsStillAReport(t *testing.T) {
	dir := testkit.Files{"main.tf": ""}.Write(t)
	for format, want := range map[string]string{"sarif": `"results": []`, "gitlab": "[]\n", "junit": `tests="1" failures="0" errors="0"`, "github": ""} {
		if out := run(t, dir, "check", "--format", format); out.code != 0 || !strings.Contains(out.stdout, want) || want == "" && out.stdout != "" {
			t.Errorf("%s: got %+v", format, out)
		}
	}
}
