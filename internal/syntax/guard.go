package syntax

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// The parser overflows its stack or takes quadratic time on some input, and
// neither can be recovered from, so such input is refused before it is parsed.
const (
	MaxFileBytes = 2 << 20

	maxWords        = 600_000
	maxNesting      = 1_000
	maxNumberBytes  = 32 << 10
	maxTemplateCost = 30_000_000 // about 5,000 lines in one heredoc
)

// guard vets the pieces of one file, which share its budget for templates.
type guard struct {
	maxNesting    int
	estimatedCost int
	templateCost  int
}

func newGuard() *guard { return &guard{maxNesting: maxNesting} }

type lexer func(src []byte, filename string, start hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)

// check counts bytes first. Nearly every real file is too small to break any
// limit, and only the others pay for being lexed twice.
func (g *guard) check(src []byte, lex lexer) *Error {
	if len(src) > MaxFileBytes {
		return limitError(0, "the file is over the size limit of 2 MiB")
	}
	if len(src) <= maxNumberBytes {
		openers, breaks := countRisks(src)
		cost := templateCost(2*breaks, len(src))
		if openers <= g.maxNesting && g.estimatedCost+cost <= maxTemplateCost {
			g.estimatedCost += cost
			return nil
		}
	} else if countWords(src) > maxWords {
		return limitError(0, "the file is over the limit of %d words and symbols", maxWords)
	}
	// The lexer rescans the rest of the file at each unclosed "/*". Closing it keeps that linear.
	tokens, _ := lex(slices.Concat(src, []byte("\n*/")), "", hcl.InitialPos)
	return g.checkTokens(tokens, len(src))
}

// countRisks counts the bytes that could deepen the parser's recursion, and
// those that could split a template into pieces.
func countRisks(src []byte) (openers, breaks int) {
	for _, b := range src {
		switch b {
		case '(', '[', '{', '"', '<', '!', '-', '?', '*':
			openers++
		case '\n', '$', '%':
			breaks++
		}
	}
	return openers, breaks
}

// countWords is an upper estimate of the number of tokens.
func countWords(src []byte) int {
	words, inWord := 0, false
	for _, r := range string(src) {
		letter := r < utf8.RuneSelf && (r == '_' || 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9')
		if r != ' ' && (!letter || !inWord) {
			words++
		}
		inWord = letter
	}
	return words
}

// templateCost models the parser's joining of adjacent pieces of text.
func templateCost(pieces, size int) int { return pieces * max(pieces, size/64) }

var closers = map[hclsyntax.TokenType]hclsyntax.TokenType{
	hclsyntax.TokenOParen:          hclsyntax.TokenCParen,
	hclsyntax.TokenOBrack:          hclsyntax.TokenCBrack,
	hclsyntax.TokenOBrace:          hclsyntax.TokenCBrace,
	hclsyntax.TokenOQuote:          hclsyntax.TokenCQuote,
	hclsyntax.TokenOHeredoc:        hclsyntax.TokenCHeredoc,
	hclsyntax.TokenTemplateInterp:  hclsyntax.TokenTemplateSeqEnd,
	hclsyntax.TokenTemplateControl: hclsyntax.TokenTemplateSeqEnd,
}

// level is one open bracket, quote or heredoc.
type level struct {
	closer     hclsyntax.TokenType
	base       int // the depth at which it was opened
	chain      int // operators since the last separator; each may recurse
	directives int // open %{if} and %{for}
	pieces     int
	size       int
}

func (l *level) depth() int { return l.base + l.chain + l.directives }

func (g *guard) checkTokens(tokens hclsyntax.Tokens, size int) *Error {
	levels := []level{{}}
	for i, token := range tokens {
		top, offset := &levels[len(levels)-1], token.Range.Start.Byte
		if offset >= size {
			break
		}
		switch token.Type {
		case hclsyntax.TokenComment:
			if bytes.HasPrefix(token.Bytes, []byte("/*")) && token.Range.End.Byte > size {
				return &Error{Offset: offset, Message: "Unclosed comment: there is no */ after this /*."}
			}
		case hclsyntax.TokenNumberLit:
			if len(token.Bytes) > maxNumberBytes {
				return limitError(offset, "a number is over the limit of %d digits", maxNumberBytes)
			}
		case hclsyntax.TokenQuotedLit, hclsyntax.TokenStringLit:
			g.templateCost -= templateCost(top.pieces, top.size)
			top.pieces++
			top.size += len(token.Bytes)
			if g.templateCost += templateCost(top.pieces, top.size); g.templateCost > maxTemplateCost {
				return limitError(offset, "strings and heredocs are over the limit of about 5,000 lines or escapes in one piece")
			}
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenStar:
			top.chain++
		case hclsyntax.TokenComma, hclsyntax.TokenEqual:
			top.chain = 0
		case hclsyntax.TokenTemplateControl:
			top.directives = max(top.directives+directiveStep(tokens[i+1:]), 0)
		case hclsyntax.TokenOBrack:
			if next := firstWord(tokens[i+1:]); next.Type == hclsyntax.TokenStar {
				top.chain++
			}
		}
		if closer, opens := closers[token.Type]; opens {
			levels = append(levels, level{closer: closer, base: top.depth() + 1})
		} else if token.Type == top.closer && len(levels) > 1 {
			levels = levels[:len(levels)-1]
		}
		if levels[len(levels)-1].depth() > g.maxNesting {
			return limitError(offset, "brackets, blocks and operators are nested over the limit of %d levels", g.maxNesting)
		}
	}
	return nil
}

func directiveStep(after hclsyntax.Tokens) int {
	switch string(firstWord(after).Bytes) {
	case "if", "for":
		return 1
	case "endif", "endfor":
		return -1
	}
	return 0
}

func firstWord(tokens hclsyntax.Tokens) hclsyntax.Token {
	for _, token := range tokens {
		if token.Type != hclsyntax.TokenNewline && token.Type != hclsyntax.TokenComment {
			return token
		}
	}
	return hclsyntax.Token{}
}

func limitError(offset int, format string, args ...any) *Error {
	return &Error{Offset: offset, Message: fmt.Sprintf(format, args...), Refused: true}
}
