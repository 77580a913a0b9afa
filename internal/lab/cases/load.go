package cases

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2/hclsimple"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

// Load reads every case, sorted by ID.
func Load(t testing.TB) (all []*Case) {
	testdata := testkit.Testdata(t, "lab")
	archives, _ := filepath.Glob(testdata + "/*/*.txtar")
	for _, archive := range archives {
		folder, name := filepath.Base(filepath.Dir(archive)), strings.TrimSuffix(filepath.Base(archive), ".txtar")
		if name == "parts" {
			continue
		}
		byCase := map[string]testkit.Files{}
		for file, text := range readArchive(t, archive) {
			variant, inside, _ := strings.Cut(file, "/")
			if byCase[variant] == nil {
				byCase[variant] = testkit.Files{}
			}
			byCase[variant][inside] = text
		}
		for _, variant := range slices.Sorted(maps.Keys(byCase)) {
			c := &Case{ID: path.Join(folder, name, variant), Files: testkit.Files{}, Remedy: testkit.Files{}}
			if name != "myths" {
				c.Rule = path.Join(folder, name)
			}
			c.read(t, folder, byCase[variant])
			all = append(all, c)
		}
	}
	if len(all) == 0 {
		t.Fatalf("no cases in %s", testdata)
	}
	return all
}

func readArchive(t testing.TB, file string) testkit.Files {
	text, err := os.ReadFile(file)
	testkit.Must(t, err)
	return testkit.Archive(string(text))
}

func (c *Case) read(t testing.TB, folder string, files testkit.Files) {
	testkit.Must(t, hclsimple.Decode(c.ID+"/case.hcl", []byte(files["case.hcl"]), nil, &c.Settings))
	delete(files, "case.hcl")
	switch c.Backend = backendNamed(cmp.Or(c.On, folder)); {
	case c.Backend == nil:
		t.Fatalf("%s has no backend", c.ID)
	case c.IsMyth() != (len(c.Causes()) == 0 && c.Fails == ""):
		t.Fatalf("%s: a rule's case needs diffs, rivals or fails, and a myth takes none", c.ID)
	case !slices.Contains([]string{"", FilledInDefault, RespelledValue}, c.Kind):
		t.Fatalf("%s: unknown kind %q", c.ID, c.Kind)
	case !c.Alone && (c.Moves || !c.Plans()):
		t.Fatalf("%s would disturb its batch, so it must run alone", c.ID)
	}

	for _, part := range c.With {
		if files[part] = readArchive(t, testkit.Testdata(t, "lab/"+folder+"/parts.txtar"))[part]; files[part] == "" {
			t.Fatalf("%s: no part %s", c.ID, part)
		}
	}
	for name, text := range files {
		if plain, ok := strings.CutSuffix(name, ".crlf"); ok {
			name, text = plain, strings.ReplaceAll(text, "\n", "\r\n")
		}
		if c.Files[name] = text; path.Ext(name) != ".tf" {
			continue
		}
		c.Files[name] = side(text, "-", "+")
		if remedied := side(text, "+", "-"); remedied != c.Files[name] {
			c.Remedy[name] = remedied
		}
	}
	c.Files["lab.tf"] = Requirements(c.Providers()) + fmt.Sprintf("\nlocals {\n  name = %q\n}\n", c.UniqueName())
}

// side returns one side of a file that is written like a diff.
func side(text, kept, dropped string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, dropped) {
			out.WriteString(strings.TrimPrefix(line, kept))
		}
	}
	return string(hclwrite.Format([]byte(out.String())))
}
