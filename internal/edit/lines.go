package edit

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Lines returns a span's lines without the indentation of its first, so that they can be nested
// elsewhere. It returns nil if they may hold a heredoc, whose value that could change.
func Lines(at source.Span) []string {
	if strings.Contains(at.Text(), "<<") {
		return nil
	}
	var lines []string
	for line := range strings.Lines(at.Text()) {
		lines = append(lines, strings.TrimRight(strings.TrimPrefix(line, Indentation(at)), "\r\n"))
	}
	return lines
}

// ReplaceLines puts lines in place of a block, with its indentation.
func ReplaceLines(at source.Span, lines []string) []source.Edit {
	return Replace(at, strings.TrimSpace(indented(at.File, Indentation(at), lines)))
}

// Enclose makes a block of lines.
func Enclose(header string, lines []string) []string {
	block := []string{header + " {"}
	for _, line := range lines {
		block = append(block, "\t"+line)
	}
	return append(block, "}")
}
