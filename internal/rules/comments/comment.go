package comments

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// Comment is an ignore comment, from its # to the end of its reason.
type Comment struct {
	At        source.Span
	Selectors []source.Span // each an ID or a glob
}

func finding(rule *rules.Rule, at source.Span, message string, fixes ...rules.Fix) rules.Finding {
	return rules.Finding{Rule: rule, Class: rule.Class, Severity: rule.Class.Severity(), At: at, Message: message, Fixes: fixes}
}

// without removes one selector, or the whole comment if it has no other.
func (c Comment) without(i int) []source.Edit {
	file, selector, line := c.At.File, c.Selectors[i], c.At.File.LineAt(c.At.Start)
	code := strings.TrimRight(file.Span(line.Start, c.At.Start).Text(), " \t")
	switch {
	case i > 0:
		return edit.Replace(file.Span(c.Selectors[i-1].End, selector.End), "")
	case len(c.Selectors) > 1:
		return edit.Replace(file.Span(selector.Start, c.Selectors[1].Start), "")
	case c.At.End < line.End:
		return edit.Replace(c.At, "")
	case code != "":
		return edit.Replace(file.Span(line.Start+len(code), c.At.End), "")
	}
	return edit.Replace(file.Span(line.Start, file.Line(file.Position(line.Start).Line+1).Start), "")
}
