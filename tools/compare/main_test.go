package main

import (
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

func printing(output string) build {
	return func(string) ([]byte, error) { return []byte(output), nil }
}

func TestCompare(t *testing.T) {
	folder := testkit.Files{"shop/main.tf": "", "notes.txt": ""}.Write(t)
	before := printing(`{"findings": [{"rule": "a/kept", "file": "a.tf"}, {"rule": "a/milder", "severity": "warning", "file": "b.tf", "message": "m"}]}`)
	after := printing(`{"findings": [{"rule": "a/kept", "file": "a.tf"}, {"rule": "a/milder", "severity": "info", "file": "b.tf", "message": "m"}],
		"problems": [{"file": "c.tf", "line": 3, "message": "broken"}]}`)

	var out strings.Builder
	const want = `- shop/b.tf:0:0 warning a/milder: m []
+ shop/b.tf:0:0 info a/milder: m []
+ shop/c.tf:3 problem: broken
a/milder: 1 gone, 1 new
problems: 0 gone, 1 new
1 repositories, 2 rules changed
`
	if differ, err := compare(&out, before, after, folder); !differ || err != nil || out.String() != want {
		t.Errorf("got %t, %v:\n%s", differ, err, &out)
	}
	if differ, err := compare(&out, after, after, folder); differ || err != nil {
		t.Errorf("a build against itself gives %t, %v", differ, err)
	}
	if _, err := compare(&out, before, printing("panic"), folder); err == nil || !strings.Contains(err.Error(), "shop") {
		t.Errorf("a crash gives %v", err)
	}
}
