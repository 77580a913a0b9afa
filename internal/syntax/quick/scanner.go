package quick

import (
	"strings"

	"github.com/hashicorp/hcl/v2"
)

// endOfFile is a byte that valid UTF-8 does not have.
const endOfFile = 0xff

// scanner reads tokens as the parser asks for them.
type scanner struct {
	text     string
	pos      int
	end      int  // of the last token taken
	newlines bool // they are tokens here, rather than white space
}

func require(ok bool) {
	if !ok {
		panic(declined{})
	}
}

func (s *scanner) at(offset int) byte {
	if offset < len(s.text) {
		return s.text[offset]
	}
	return endOfFile
}

// peek passes white space and comments, and returns the first byte of the next token.
func (s *scanner) peek() byte {
	for {
		switch c := s.at(s.pos); {
		case c == ' ', c == '\t', c == '\n' && !s.newlines, c == '\r' && s.at(s.pos+1) == '\n':
			s.pos++
		case c == '#', c == '/' && s.at(s.pos+1) == '/':
			s.pos += lineLength(s.text[s.pos:])
		case c == '/' && s.at(s.pos+1) == '*':
			length := strings.Index(s.text[s.pos+2:], "*/")
			require(length >= 0)
			s.pos += length + len("/**/")
		default:
			return c
		}
	}
}

func lineLength(text string) int {
	if length := strings.IndexByte(text, '\n'); length >= 0 {
		return length
	}
	return len(text)
}

func (s *scanner) skipNewlines() {
	for s.peek() == '\n' {
		s.pos++
	}
}

// setNewlines changes the mode, and returns the one to go back to.
func (s *scanner) setNewlines(areTokens bool) (before bool) {
	before, s.newlines = s.newlines, areTokens
	return before
}

func (s *scanner) take(length int) hcl.Range {
	s.pos += length
	s.end = s.pos
	return span(s.pos-length, s.pos)
}

// expect takes a token of one byte that is not the start of a longer one.
func (s *scanner) expect(c byte) hcl.Range {
	require(s.peek() == c)
	next := s.at(s.pos + 1)
	isLonger := c == '=' && (next == '=' || next == '>') || c == ':' && next == ':'
	require(!isLonger)
	return s.take(1)
}

func (s *scanner) sees(token string) bool {
	return s.peek() == token[0] && strings.HasPrefix(s.text[s.pos:], token)
}

func (s *scanner) accept(token string) bool {
	if !s.sees(token) {
		return false
	}
	s.take(len(token))
	return true
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

// nextWord returns the identifier that comes next, or "". A letter outside ASCII
// ends it, and is then declined as a token of its own.
func (s *scanner) nextWord() string {
	if !isLetter(s.peek()) {
		return ""
	}
	end := s.pos + 1
	for c := s.at(end); isLetter(c) || isDigit(c) || c == '-'; c = s.at(end) {
		end++
	}
	return s.text[s.pos:end]
}

func (s *scanner) word() (string, hcl.Range) {
	word := s.nextWord()
	require(word != "")
	return word, s.take(len(word))
}

func (s *scanner) acceptWord(word string) bool { return s.nextWord() == word && s.accept(word) }

// numeral takes digits with an optional fraction. Exponents are declined.
func (s *scanner) numeral() (string, hcl.Range) {
	const maxDigits = 40
	digits := func(from int) int {
		for isDigit(s.at(from)) {
			from++
		}
		return from
	}
	end := digits(s.pos)
	if s.at(end) == '.' && isDigit(s.at(end+1)) {
		end = digits(end + 1)
	}
	next := end
	for s.at(next) == '.' {
		next++
	}
	isExponent := s.at(next)|0x20 == 'e' && (isDigit(s.at(next+1)) || s.at(next+1) == '+' || s.at(next+1) == '-')
	require(end-s.pos <= maxDigits && !isDigit(s.at(next)) && !isExponent)
	text := s.text[s.pos:end]
	return text, s.take(len(text))
}
