package eval

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/source"
)

// Origin returns the place where some bytes of a known text are written, be that
// a string, a file or a template. It is nowhere if they are not written in one piece.
func (v Value) Origin(start, end int) source.Span {
	text, ok := v.Text()
	if !ok || start >= end || end > len(text) {
		return source.Span{}
	}
	switch v.fn {
	case "":
		return occurrence(text, start, end, v.At())
	case "file":
		return occurrence(text, start, end, v.read.Span(0, len(v.read.Bytes)))
	case "template":
		for _, part := range v.args {
			piece, _ := part.Text()
			if start < len(piece) {
				return part.Origin(start, end)
			}
			start, end = start-len(piece), end-len(piece)
		}
	}
	// A function such as split() or trimspace() returns a stretch of its argument.
	for _, arg := range v.args {
		if whole, _ := arg.Text(); strings.Count(whole, text) == 1 {
			offset := strings.Index(whole, text)
			return arg.Origin(offset+start, offset+end)
		}
	}
	return source.Span{}
}

// occurrence finds text[start:end] in the text's source by counting, since
// quotes, escapes and stripped indentation shift the offsets.
func occurrence(text string, start, end int, in source.Span) source.Span {
	if in.File == nil {
		return source.Span{}
	}
	wanted := text[start:end]
	between := strings.Split(in.Text(), wanted)
	if len(between)-1 != strings.Count(text, wanted) {
		return source.Span{}
	}
	at := in.Start + len(strings.Join(between[:strings.Count(text[:start], wanted)+1], wanted))
	return in.File.Span(at, at+len(wanted))
}
