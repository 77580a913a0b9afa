package workspace

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/settings"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

const marker = "tfsettle:ignore"

var ignoreComment = regexp.MustCompile(`(?:#|//)\s*` + marker + `(-file)?[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*)`)

// suppression is an ignore comment.
type suppression struct {
	selectors []string
	covers    source.Span
	inValue   bool // it is on a line inside a value, such as one key of a map
}

func (a *analysis) isSuppressed(finding rules.Finding) bool {
	return slices.ContainsFunc(append([]source.Span{finding.At}, finding.Calls...), func(at source.Span) bool {
		return slices.ContainsFunc(a.suppressionsIn(at.File), func(s suppression) bool {
			return (s.covers.Contains(at.Before()) || s.inValue && at.Contains(s.covers.Before())) && settings.Matches(finding.Rule, s.selectors...)
		})
	})
}

func (a *analysis) suppressionsIn(file *source.File) []suppression {
	found, done := a.suppressions[file]
	if !done && !file.IsJSON() && bytes.Contains(file.Bytes, []byte(marker)) {
		found = readSuppressions(file, a.parses.Parse(file.Bytes, syntax.Native))
	}
	a.suppressions[file] = found
	return found
}

func readSuppressions(file *source.File, tree *syntax.Tree) []suppression {
	starts := map[int]source.Span{}
	indexByLine(file, tree.Body, starts)
	var found []suppression
	// A comment for the whole file holds even while the block below it is broken.
	for _, lost := range tree.Lost {
		for _, match := range ignoreComment.FindAllStringSubmatch(syntax.SpanOf(file, lost).Text(), -1) {
			if match[1] != "" {
				found = append(found, fileWide(file, match[2]))
			}
		}
	}
	target := source.Span{}
	for _, comment := range tree.Comments(file) {
		for _, match := range ignoreComment.FindAllStringSubmatch(comment.Text(), -1) {
			s := fileWide(file, match[2])
			if match[1] == "" {
				if target.End <= comment.Start {
					target = codeLine(file, comment.Start)
				}
				var whole bool
				if s.covers, whole = starts[target.Start]; !whole {
					s.covers, s.inValue = target, true
				}
			}
			found = append(found, s)
		}
	}
	return found
}

func fileWide(file *source.File, selectors string) suppression {
	return suppression{selectors: strings.Fields(strings.ReplaceAll(selectors, ",", " ")), covers: file.Span(0, len(file.Bytes))}
}

// codeLine returns the line at offset if it has code, or else the next one that has.
func codeLine(file *source.File, offset int) source.Span {
	for number := file.Position(offset).Line; ; number++ {
		line := file.Line(number)
		text := strings.TrimSpace(line.Text())
		if line.Start == len(file.Bytes) || text != "" && text[0] != '#' && !strings.HasPrefix(text, "//") {
			return line
		}
	}
}

// indexByLine maps the start of each line to the outermost argument or block that begins on it.
func indexByLine(file *source.File, body *hclsyntax.Body, starts map[int]source.Span) {
	for _, attr := range body.Attributes {
		at := syntax.SpanOf(file, attr.SrcRange)
		starts[file.LineAt(at.Start).Start] = at
	}
	for _, block := range body.Blocks {
		indexByLine(file, block.Body, starts)
		at := syntax.SpanOf(file, block.Range())
		starts[file.LineAt(at.Start).Start] = at
	}
}

// IgnoreHere returns the edit that silences a finding: a comment above the argument or block it is in.
func IgnoreHere(finding rules.Finding) []source.Edit {
	file := finding.At.File
	if file.IsJSON() {
		return nil
	}
	starts := map[int]source.Span{}
	indexByLine(file, syntax.Parse(file.Bytes, syntax.Native).Body, starts)
	var innermost source.Span
	for _, at := range starts {
		if at.Contains(finding.At.Before()) && at.Start >= innermost.Start {
			innermost = at
		}
	}
	if innermost.File == nil {
		return nil
	}
	return edit.AddLineAbove(innermost, "# "+marker+" "+finding.Rule.ID)
}

// IgnoreInFile returns the edit that silences a finding's rule in its whole file.
func IgnoreInFile(finding rules.Finding) []source.Edit {
	file := finding.At.File
	if file.IsJSON() {
		return nil
	}
	return edit.Replace(file.Line(1).Before(), "# "+marker+"-file "+finding.Rule.ID+file.Newline())
}
