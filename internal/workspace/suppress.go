package workspace

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/comments"
	"github.com/tfsettle/tfsettle/internal/settings"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

const marker = "tfsettle:ignore"

var (
	// ignoreComment also matches a comment that names no rule, so that it can be reported.
	ignoreComment = regexp.MustCompile(`(?:#|//)\s*` + marker + `(-file)?(?:[ \t]+([\w*/-]+(?:[ \t]*,[ \t]*[\w*/-]+)*))?`)
	selectorWord  = regexp.MustCompile(`[\w*/][\w*/-]*`)
)

// suppression is an ignore comment.
type suppression struct {
	comments.Comment
	selectors []string
	covers    source.Span
	wholeFile bool
	inValue   bool // it is on a line inside a value, such as one key of a map
}

// fileComments saves lexing a shared module again for each of its callers.
type fileComments struct {
	file  *source.File
	found []suppression
}

// suppress reports whether a comment silences a finding, and notes each one that does.
func (a *analysis) suppress(finding rules.Finding) (suppressed bool) {
	for _, at := range append([]source.Span{finding.At}, finding.Calls...) {
		for _, s := range a.suppressionsIn(at.File) {
			if covered := s.covers.Contains(at.Before()) || s.inValue && at.Contains(s.covers.Before()); !covered {
				continue
			}
			for i, selector := range s.selectors {
				if settings.Matches(finding.Rule, selector) {
					suppressed, a.needed[selectorKeyOf(s.Selectors[i])] = true, true
				}
			}
		}
	}
	return suppressed
}

func (a *analysis) suppressionsIn(file *source.File) []suppression {
	found, done := a.suppressions[file]
	if done || file.IsJSON() {
		return found
	}
	if kept, ok := a.comments.Load(file.Path); ok && kept.(*fileComments).file == file {
		found = kept.(*fileComments).found
	} else if bytes.Contains(file.Bytes, []byte(marker)) {
		found = readSuppressions(file, a.parses.Parse(file.Bytes, syntax.Native))
		a.comments.Store(file.Path, &fileComments{file, found})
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
		for _, s := range suppressionsWithin(syntax.SpanOf(file, lost)) {
			if s.wholeFile {
				found = append(found, s)
			}
		}
	}
	target := source.Span{}
	for _, comment := range tree.Comments(file) {
		for _, s := range suppressionsWithin(comment) {
			if !s.wholeFile {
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

// suppressionsWithin finds the ignore comments in some text, each as if it covered the file.
func suppressionsWithin(text source.Span) (found []suppression) {
	file := text.File
	for _, match := range ignoreComment.FindAllStringSubmatchIndex(text.Text(), -1) {
		start := text.Start + match[0]
		if n := len(found); n > 0 {
			found[n-1].At.End = min(found[n-1].At.End, start)
		}
		s := suppression{covers: file.Span(0, len(file.Bytes)), wholeFile: match[2] >= 0}
		s.At = file.Span(start, file.LineAt(start).End)
		if match[4] >= 0 {
			list := file.Span(text.Start+match[4], text.Start+match[5])
			for _, word := range selectorWord.FindAllStringIndex(list.Text(), -1) {
				if at := file.Span(list.Start+word[0], list.Start+word[1]); !strings.HasPrefix(list.Text(), "--") {
					s.Selectors, s.selectors = append(s.Selectors, at), append(s.selectors, at.Text())
				}
			}
		}
		found = append(found, s)
	}
	return found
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
