package report

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/tfsettle/tfsettle/internal/source"
)

// excerpt is the first line of a span, cut to fit, with the columns to mark.
type excerpt struct {
	text          string
	indent, width int
}

const (
	maxBefore = 60
	maxLine   = 140
)

// secretStart matches where a literal secret may begin. The rest of the line is not shown.
var secretStart = regexp.MustCompile(`\bsensitive\s*\(|\bbcrypt\s*\(\s*"`)

func excerptOf(at source.Span) (excerpt, bool) {
	file, line := at.File, at.File.LineAt(at.Start)
	// JSON can have a whole module, secrets and all, on one line.
	if file.IsJSON() && line.End-line.Start > maxLine && bytes.Contains(file.Bytes, []byte("sensitive")) {
		return excerpt{}, false
	}
	text, start, end := line.Text(), at.Start-line.Start, min(at.End, line.End)-line.Start
	if secret := secretStart.FindStringIndex(text); secret != nil {
		if text = text[:secret[1]] + "…"; start >= secret[1] {
			return excerpt{}, false
		}
		if end > secret[1] {
			end = len(text)
		}
	}
	start = min(max(start, 0), len(text))
	before, marked, after := []rune(Printable(text[:start])), []rune(Printable(text[start:max(end, start)])), []rune(Printable(text[max(end, start):]))
	if len(before) > maxBefore && len(before)+len(marked) > maxLine {
		before = append([]rune("…"), before[len(before)-maxBefore:]...)
	}
	shown := append(append(before[:len(before):len(before)], marked...), after...)
	if len(shown) > maxLine {
		shown = append(shown[:maxLine], '…')
		marked = marked[:min(len(marked), len(shown)-len(before))]
	}
	return excerpt{strings.TrimRight(string(shown), " "), uniseg.StringWidth(string(before)), max(uniseg.StringWidth(string(marked)), 1)}, true
}
