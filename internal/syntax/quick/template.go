package quick

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

func literal(text string, at hcl.Range) hclsyntax.Expression {
	return &hclsyntax.LiteralValueExpr{Val: cty.StringVal(text), SrcRange: at}
}

func (p *parser) quoted() hclsyntax.Expression {
	start := p.take(1).Start.Byte
	var parts []hclsyntax.Expression
	hasText := false
	for p.at(p.pos) != '"' {
		from := p.pos
		if text := p.quotedText(); text != "" {
			parts, hasText = append(parts, literal(text, span(from, p.pos))), true
		} else {
			parts = append(parts, p.interpolation())
		}
	}
	p.take(1)
	if len(parts) == 1 && !hasText {
		return &hclsyntax.TemplateWrapExpr{Wrapped: parts[0], SrcRange: span(start, p.end)}
	}
	return p.template(start, parts)
}

func (p *parser) template(start int, parts []hclsyntax.Expression) hclsyntax.Expression {
	if parts == nil {
		parts = append(parts, literal("", span(p.end, p.end)))
	}
	return &hclsyntax.TemplateExpr{Parts: parts, SrcRange: span(start, p.end)}
}

// interpolation reads "${...}". Directives and "~" are declined.
func (p *parser) interpolation() hclsyntax.Expression {
	require(strings.HasPrefix(p.text[p.pos:], "${"))
	p.pos++
	return p.enclosed('{', '}')
}

var escapes = [256]string{'n': "\n", 'r': "\r", 't': "\t", '"': `"`, '\\': `\`}

func (p *parser) quotedText() string { return p.literalText(true) }

// literalText reads up to an interpolation, a directive, a closing quote, or past a heredoc's line ending.
func (p *parser) literalText(quoted bool) string {
	var decoded []byte
	from := p.pos
	replace := func(length int, with string) {
		decoded = append(append(decoded, p.text[from:p.pos]...), with...)
		p.pos += length
		from = p.pos
	}
	for done := false; !done; {
		switch c := p.at(p.pos); {
		case c > '%' && c != '\\' && c != endOfFile:
			p.pos++
		case c == '"' && quoted, (c == '$' || c == '%') && p.at(p.pos+1) == '{':
			done = true
		case c == '\\' && quoted:
			require(escapes[p.at(p.pos+1)] != "")
			replace(2, escapes[p.at(p.pos+1)])
		case c == '$' || c == '%':
			isEscape := p.at(p.pos+1) == c && p.at(p.pos+2) == '{'
			// The library's lexer looks ahead of these signs in ways of its own.
			ahead := p.text[p.pos+1 : min(p.pos+3, len(p.text))]
			require(isEscape || quoted || !strings.ContainsAny(ahead, "\r\n"))
			if isEscape {
				replace(3, ahead)
			} else {
				p.pos++
			}
		default:
			require(c != endOfFile && (c != '\n' || !quoted) && (c != '\r' || !quoted && p.at(p.pos+1) == '\n'))
			p.pos, done = p.pos+1, c == '\n'
		}
	}
	if decoded == nil {
		return p.text[from:p.pos]
	}
	return string(decoded) + p.text[from:p.pos]
}

// piece is an interpolation of a heredoc, or text within one of its lines.
type piece struct {
	expr       hclsyntax.Expression
	text       string
	start, end int
	startsLine bool
}

func (p *parser) heredoc() hclsyntax.Expression {
	start := p.pos
	require(p.accept("<<"))
	flush := p.at(p.pos) == '-' && p.accept("-")
	require(isLetter(p.at(p.pos)))
	marker, _ := p.word()
	if p.at(p.pos) == '\r' {
		p.pos++
	}
	require(p.at(p.pos) == '\n')
	p.pos++

	var pieces []piece
	for startsLine := true; !startsLine || !p.acceptLine(marker); {
		next := piece{start: p.pos, startsLine: startsLine}
		if next.text = p.literalText(false); next.text == "" {
			next.expr = p.interpolation()
		}
		next.end, startsLine = p.pos, strings.HasSuffix(next.text, "\n")
		pieces = append(pieces, next)
	}
	if flush {
		unindent(pieces)
	}
	return p.template(start, join(pieces))
}

// acceptLine takes a line that holds only the marker, up to its line ending.
func (p *parser) acceptLine(marker string) bool {
	line := p.text[p.pos:][:lineLength(p.text[p.pos:])]
	if strings.TrimSpace(line) != marker {
		return false
	}
	require(p.at(p.pos+len(line)) == '\n')
	line = strings.TrimSuffix(line, "\r")
	require(strings.Trim(line, " \t") == marker)
	p.take(len(line))
	return true
}

// unindent removes the indentation that all lines with something in them share.
func unindent(pieces []piece) {
	shared := math.MaxInt
	var lines []*piece
	for i := range pieces {
		line := &pieces[i]
		rest := strings.TrimLeft(line.text, " \t")
		if line.startsLine && rest != "\n" && rest != "\r\n" {
			require(rest == "" || ' ' < rest[0] && rest[0] < utf8.RuneSelf)
			shared, lines = min(shared, len(line.text)-len(rest)), append(lines, line)
		}
	}
	for _, line := range lines {
		line.text, line.start = line.text[shared:], line.start+shared
	}
}

// join makes one literal of each run of text.
func join(pieces []piece) (parts []hclsyntax.Expression) {
	for len(pieces) > 0 {
		if pieces[0].expr != nil {
			parts, pieces = append(parts, pieces[0].expr), pieces[1:]
			continue
		}
		var text strings.Builder
		at := span(pieces[0].start, 0)
		for ; len(pieces) > 0 && pieces[0].expr == nil; pieces = pieces[1:] {
			text.WriteString(pieces[0].text)
			at.End.Byte = pieces[0].end
		}
		parts = append(parts, literal(text.String(), at))
	}
	return parts
}
