package edit_test

import (
	"testing"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

func edited(t *testing.T, text string, change func(*config.Block) []source.Edit) string {
	t.Helper()
	file := source.NewFile("/main.tf", []byte(text))
	after, err := edit.Apply(file, change(config.NewBlock(file, syntax.Parse(file.Bytes, syntax.Native).Body.Blocks[0])))
	if err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return string(after)
}

func TestIgnoreChanges(t *testing.T) {
	for before, want := range map[string]string{
		"r {\n  a = <<E\nx\nE\n}\nugly   {  }":                             "r {\n  a = <<E\nx\nE\n\n  lifecycle {\n    ignore_changes = [x]\n  }\n}\nugly   {  }",
		"r {\n\ta=1 # kept\n\t# last\n}\n":                                 "r {\n\ta=1 # kept\n\t# last\n\n\tlifecycle {\n\t\tignore_changes = [x]\n\t}\n}\n",
		"r { /* kept */ }\r\n":                                             "r {\r\n  /* kept */\r\n  lifecycle {\r\n    ignore_changes = [x]\r\n  }\r\n}\r\n",
		"r { a = [\n  1,\n] }\n":                                           "r {\n  a = [\n    1,\n  ]\n\n  lifecycle {\n    ignore_changes = [x]\n  }\n}\n",
		"r {\n  lifecycle { prevent_destroy = true }\n}\n":                 "r {\n  lifecycle {\n    prevent_destroy = true\n    ignore_changes  = [x]\n  }\n}\n",
		"r {\n  lifecycle { ignore_changes = [] }\n}\n":                    "r {\n  lifecycle { ignore_changes = [x] }\n}\n",
		"r {\n  lifecycle { ignore_changes = [a, ] }\n}\n":                 "r {\n  lifecycle { ignore_changes = [a, x, ] }\n}\n",
		"r {\n  lifecycle { ignore_changes = [\"x\"] }\n}\n":               "r {\n  lifecycle { ignore_changes = [\"x\"] }\n}\n",
		"r {\n lifecycle {\n  ignore_changes = [\n   a # b, c\n  ]\n }\n}": "r {\n lifecycle {\n  ignore_changes = [\n   a, # b, c\n   x\n  ]\n }\n}",
		"r {\n lifecycle {\n  ignore_changes = [\n   a,\n  ]\n }\n}":       "r {\n lifecycle {\n  ignore_changes = [\n   a,\n   x,\n  ]\n }\n}",
		"r {\n lifecycle {\n  ignore_changes = [\n   # a,\n  ]\n }\n}":     "r {\n lifecycle {\n  ignore_changes = [\n   # a,\n   x,\n  ]\n }\n}",
	} {
		if got := edited(t, before, func(b *config.Block) []source.Edit { return edit.IgnoreChanges(b, config.Attribute("x")) }); got != want {
			t.Errorf("from %q\n got %q\nwant %q", before, got, want)
		}
	}
}

func TestRemove(t *testing.T) {
	for before, want := range map[string]string{
		"r {\n  x {\n  }\n\n  a = 1\n}\n":                 "r {\n  a = 1\n}\n",
		"r {\r\n  a = 1\r\n\r\n  x {}\r\n}\r\n":           "r {\r\n  a = 1\r\n}\r\n",
		"r {\n  a = 1\n\n  x {}\n\n  b = 2\n}\n":          "r {\n  a = 1\n\n  b = 2\n}\n",
		"r {\n  a = 1\n  x {}\n  long = 2\n}\n":           "r {\n  a    = 1\n  long = 2\n}\n",
		"r {\n  # above\n  x {} # beside\n  # below\n}\n": "r {\n  # above\n  # beside\n  # below\n}\n",
	} {
		if got := edited(t, before, func(b *config.Block) []source.Edit { return edit.Remove(b.Block("x").Span()) }); got != want {
			t.Errorf("from %q\n got %q\nwant %q", before, got, want)
		}
	}
}

func TestApplyRefusesToBreakAFile(t *testing.T) {
	file := source.NewFile("/main.tf", []byte("r {\n}\n"))
	for name, edits := range map[string][]source.Edit{
		"syntax":  edit.Replace(file.Span(4, 5), ""),
		"overlap": append(edit.Replace(file.Span(0, 1), "a"), edit.Replace(file.Span(0, 1), "b")...),
	} {
		if _, err := edit.Apply(file, edits); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
