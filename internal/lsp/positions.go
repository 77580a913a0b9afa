package lsp

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"go.lsp.dev/protocol"
)

// lineIndex converts between byte offsets and the protocol's positions, which
// count UTF-16 units and, unlike HCL, also end a line at a lone CR.
type lineIndex struct {
	text   []byte
	starts []int
}

// indexLines treats the first skip bytes as if they were not there.
func indexLines(text []byte, skip int) lineIndex {
	starts := []int{skip}
	for i, b := range text {
		if b == '\n' || b == '\r' && (i+1 == len(text) || text[i+1] != '\n') {
			starts = append(starts, i+1)
		}
	}
	return lineIndex{text, starts}
}

func (l lineIndex) position(offset int) protocol.Position {
	line := max(sort.SearchInts(l.starts, offset+1)-1, 0)
	units := 0
	for _, r := range string(l.text[min(l.starts[line], offset):offset]) {
		units += utf16.RuneLen(r)
	}
	return protocol.Position{Line: uint32(line), Character: uint32(units)}
}

func (l lineIndex) between(start, end int) protocol.Range {
	return protocol.Range{Start: l.position(start), End: l.position(end)}
}

// offset clamps a position that is past the end of its line or of the text.
func (l lineIndex) offset(p protocol.Position) int {
	if int(p.Line) >= len(l.starts) {
		return len(l.text)
	}
	offset := l.starts[p.Line]
	for units := 0; units < int(p.Character) && offset < len(l.text) && l.text[offset] != '\n' && l.text[offset] != '\r'; {
		r, size := utf8.DecodeRune(l.text[offset:])
		offset, units = offset+size, units+utf16.RuneLen(r)
	}
	return offset
}
