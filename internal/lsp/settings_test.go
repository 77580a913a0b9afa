package lsp_test

import (
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

func (c *client) messageIn(name string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.diagnostics[c.uri(name)][0].Message
}

func TestTheLastGoodSettingsStay(t *testing.T) {
	const good = "path \"quiet.tf\" { ignore = [\"core/*\"] }\n"
	c := start(t, testkit.Files{".tfsettle.hcl": good})
	c.open("a/main.tf", impure)
	c.open("b/quiet.tf", impure)
	c.expect("a/main.tf", 1)
	for i, broken := range []string{"exlude = []\n", "exclude = [\n"} {
		c.open(".tfsettle.hcl", good+broken)
		c.notify("workspace/didChangeConfiguration", obj{"settings": obj{"ignore": []string{"rke/*", "helm/*"}[:i+1]}})
		c.expect("a/main.tf", 1)
		c.expect("b/quiet.tf")
		if message := c.messageIn(".tfsettle.hcl"); !strings.HasSuffix(message, "(the last good settings stay in use)") || i == 0 && !strings.Contains(message, `did you mean "exclude"?`) {
			t.Errorf("got %q", message)
		}
	}
	c.open(".tfsettle.hcl", "")
	c.expect(".tfsettle.hcl")
	c.expect("b/quiet.tf", 1)
}

func TestASettingsFileIsCheckedWithNoModuleOpen(t *testing.T) {
	c := start(t, testkit.Files{})
	c.open(".tfsettle.hcl", "\nexlude = []\n")
	c.expect(".tfsettle.hcl", 1)
}

func TestTheEditorAgreesWithTheCommand(t *testing.T) {
	const main = `variable "stamp" {}
resource "terraform_data" "known" { input = uuid() }
resource "terraform_data" "new" { input = var.stamp ? uuid() : 1 }
resource "terraform_data" "clean" {} # tfsettle:ignore core/impure-function-in-argument
`
	c := start(t, testkit.Files{
		".tfsettle.hcl": "baseline = \"b.json\"\nvar_files = [\"*.tfvars\"]\n", "main.tf": main,
		"dev.tfvars": "stamp = true", "prod.tfvars": "stamp = false",
		"b.json": `{"version": 1, "findings": [{"file": "main.tf", "address": "terraform_data.known", "attribute": "input", "rule": "core/impure-function-in-argument"}]}`,
	})
	c.open("main.tf", main)
	c.expect("main.tf", 2, 3)
	if message := c.messageIn("main.tf"); !strings.HasSuffix(message, "(In scenario dev.)") {
		t.Errorf("got %q", message)
	}
	testkit.Files{"b.json": `{"version": 1}`}.WriteTo(t, c.dir)
	c.expectSoon("main.tf", 1, 2, 3)
	c.notify("workspace/didChangeConfiguration", obj{"settings": obj{"baseline": "missing.json"}})
	c.await("the missing baseline", func(m message) bool {
		return strings.Contains(string(m.Params), "missing.json:1: this baseline does not exist")
	})
}
