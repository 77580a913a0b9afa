package report

import (
	"strings"
	"unicode"

	"github.com/tfsettle/tfsettle/internal/rules"
)

type style string

const (
	bold   style = "1"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
	cyan   style = "1;36"
)

var severityStyles = map[rules.Severity]style{rules.Error: red, rules.Warning: yellow, rules.Info: cyan}

// paint is the one way in which text reaches a terminal, so nothing in it can act as a control code.
func (o Options) paint(s style, text string) string {
	if text = Printable(text); !o.Colour || s == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// Printable replaces control characters, and those that reorder text, by a visible mark.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if controlsTerminal(r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}

func controlsTerminal(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
}

// PrintableLines is Printable for text that may have several lines.
func PrintableLines(text string) string {
	return printableLines(strings.Split(strings.TrimRight(text, "\n"), "\n")...)
}

func printableLines(lines ...string) string {
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}
