package syntax

import (
	"bytes"
	"unicode/utf8"
)

// wideEncoding names UTF-16 or UTF-32 text, by its mark or by the zero bytes around ASCII.
func wideEncoding(src []byte) string {
	starts := func(mark string) bool { return bytes.HasPrefix(src, []byte(mark)) }
	zeros := func(a, b int) bool { return len(src) >= 4 && src[a] == 0 && src[b] == 0 }
	switch {
	case starts("\xff\xfe\x00\x00"), zeros(1, 2) && src[0] != 0:
		return "UTF-32LE"
	case starts("\x00\x00\xfe\xff"), zeros(0, 1) && src[3] != 0:
		return "UTF-32BE"
	case starts("\xff\xfe"), zeros(1, 3) && src[0] != 0:
		return "UTF-16LE"
	case starts("\xfe\xff"), zeros(0, 2) && src[1] != 0:
		return "UTF-16BE"
	}
	return ""
}

// encodingError explains a file that failed to parse because of how it was
// saved. Terraform rejects these files too.
func encodingError(src []byte) *Error {
	if name := wideEncoding(src); name != "" {
		return limitError(0, "the file is encoded as %s; save it as UTF-8", name)
	}
	for offset := 0; offset < len(src); {
		r, size := utf8.DecodeRune(src[offset:])
		if r == utf8.RuneError && size == 1 {
			return limitError(offset, "byte 0x%02X is not UTF-8: the file is in a legacy encoding such as Windows-1252 or Latin-1; save it as UTF-8", src[offset])
		}
		if r == '\r' && !bytes.HasPrefix(src[offset:], []byte("\r\n")) {
			return limitError(offset, "a line ends in a lone carriage return (CR); save the file with LF or CRLF line endings")
		}
		offset += size
	}
	return nil
}
