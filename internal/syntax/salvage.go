package syntax

import (
	"bytes"
	"regexp"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// maxSalvageBytes keeps a second parse of a broken file cheap.
const maxSalvageBytes = 256 << 10

var (
	blockHeader = regexp.MustCompile(`^(?:(?:resource|data|ephemeral|module|variable|output|provider|check)[ \t]+["\w]|(?:locals|terraform|moved|import|removed)[ \t]*\{)`)
	lineNoise   = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|#.*|//.*|/\*.*?\*/`)
	heredocOpen = regexp.MustCompile(`<<-?([\w-]+)\s*$`)
)

// salvage parses each top-level block of a broken file on its own. The
// parser's own recovery loses later blocks and keeps mutilated ones.
func (g *guard) salvage(src []byte) (*hclsyntax.Body, []hcl.Range) {
	body := &hclsyntax.Body{}
	if len(src) > maxSalvageBytes {
		return body, []hcl.Range{byteRange(0, len(src))}
	}
	var lost []hcl.Range
	start := 0
	for _, end := range append(blockStarts(src), len(src)) {
		if piece, err := g.parseBody(src[start:end], start); err == nil && len(piece.Attributes) == 0 {
			body.Blocks = append(body.Blocks, piece.Blocks...)
		} else {
			lost = append(lost, byteRange(start, end))
		}
		start = end
	}
	return body, lost
}

// blockStarts finds the headers in column 0 outside comments and heredocs.
// A header takes the comment lines above it along.
func blockStarts(src []byte) []int {
	lastLine := map[string]int{}
	offset := 0
	for line := range bytes.Lines(src) {
		lastLine[string(bytes.TrimSpace(line))] = offset
		offset += len(line)
	}

	var starts []int
	var heredoc string
	inComment, lead := false, 0
	offset = 0
	for line := range bytes.Lines(src) {
		switch {
		case heredoc != "":
			if string(bytes.TrimSpace(line)) == heredoc {
				heredoc = ""
			}
		case inComment:
			inComment = !bytes.Contains(line, []byte("*/"))
		default:
			if blockHeader.Match(line) {
				starts = append(starts, lead)
			}
			code := lineNoise.ReplaceAll(line, nil)
			before, _, opens := bytes.Cut(code, []byte("/*"))
			inComment = opens && !bytes.ContainsRune(before, '"')
			if match := heredocOpen.FindSubmatch(code); match != nil && lastLine[string(match[1])] > offset {
				heredoc = string(match[1])
			}
		}
		offset += len(line)
		if line[0] != '#' && !bytes.HasPrefix(line, []byte("//")) {
			lead = offset
		}
	}
	return starts
}
