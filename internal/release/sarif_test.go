//go:build release

package release

import (
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/tfsettle/tfsettle/internal/cli"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

func TestSARIFMeetsItsSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(os.Getenv("TFSETTLE_SARIF_SCHEMA"))
	testkit.Must(t, err)
	validate := func(log string) error {
		parsed, err := jsonschema.UnmarshalJSON(strings.NewReader(log))
		testkit.Must(t, err)
		return schema.Validate(parsed)
	}

	// The cases of all rules give every kind of location and fix that there is.
	cases := testkit.Files{}
	for suite, text := range testkit.Read(t, checkout+"/testdata/rules") {
		for name, content := range testkit.Archive(text) {
			cases[suite+"/"+name] = content
		}
	}
	stale := example(t)
	maps.Copy(stale, testkit.Files{".tfsettle.hcl": `baseline = "b.json"`, "b.json": `{"version": 1, "findings": [{"file": "a.tf", "rule": "core/line-endings"}]}`})
	for name, files := range map[string]testkit.Files{"cases": cases, "stale": stale, "awkward": testkit.Awkward(), "clean": {"main.tf": ""}} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(files.Write(t))
			var log, errors bytes.Buffer
			cli.Run(t.Context(), []string{"check", "--format", "sarif", "--select", "*"}, nil, &log, &errors)
			testkit.Must(t, validate(log.String()))
			t.Logf("%d results", strings.Count(log.String(), `"ruleId"`))
			if validate(strings.Replace(log.String(), "columnKind", "columnKnid", 1)) == nil {
				t.Error("the schema accepts a misspelt property")
			}
		})
	}
}
