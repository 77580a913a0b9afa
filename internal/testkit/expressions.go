package testkit

import (
	"os"
	"strings"
	"testing"
)

// Expression is HCL and the JSON of its value.
type Expression struct{ Text, JSON string }

// Expressions reads testdata/evaluator/functions.txt.
func Expressions(t testing.TB) []Expression {
	t.Helper()
	content, err := os.ReadFile(Testdata(t, "evaluator/functions.txt"))
	Must(t, err)
	var rows []Expression
	for line := range strings.Lines(string(content)) {
		if i := strings.LastIndex(line, " => "); line[0] != '#' {
			rows = append(rows, Expression{line[:i], strings.TrimSpace(line[i+len(" => "):])})
		}
	}
	return rows
}
