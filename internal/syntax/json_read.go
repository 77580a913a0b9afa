package syntax

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/hashicorp/hcl/v2"

	"github.com/tfsettle/tfsettle/internal/source"
)

// jsonNode is a JSON value with its place. Objects keep order and repeated keys.
type jsonNode struct {
	token    json.Token // the scalar, or the opening delimiter
	at       hcl.Range
	key      *jsonNode // set on the members of an object
	children []*jsonNode
}

func (n *jsonNode) isObject() bool { return n.token == json.Delim('{') }
func (n *jsonNode) isArray() bool  { return n.token == json.Delim('[') }
func (n *jsonNode) name() string   { return n.key.token.(string) }

type jsonReader struct {
	src     []byte
	base    int
	decoder *json.Decoder
}

func readJSON(src []byte) (*jsonNode, *Error) {
	if len(src) > MaxFileBytes {
		return nil, limitError(0, "the file is over the size limit of 2 MiB")
	}
	text := bytes.TrimPrefix(src, []byte(source.BOM))
	r := jsonReader{src: src, base: len(src) - len(text), decoder: json.NewDecoder(bytes.NewReader(text))}
	r.decoder.UseNumber()

	// Unmarshal words its errors better than Token does, and is not recursive here.
	var invalid *json.SyntaxError
	if errors.As(json.Unmarshal(text, new(json.RawMessage)), &invalid) {
		offset := r.base + max(int(invalid.Offset)-1, 0)
		if bytes.HasSuffix([]byte(invalid.Error()), []byte("exceeded max depth")) {
			return nil, jsonTooDeep(offset)
		}
		return nil, &Error{Offset: offset, Message: "Invalid JSON: " + invalid.Error() + "."}
	}
	if countWords(text) > maxWords {
		return nil, limitError(0, "the file is over the limit of %d words and symbols", maxWords)
	}
	return r.value(0)
}

func jsonTooDeep(offset int) *Error {
	return limitError(offset, "arrays and objects are nested over the limit of %d levels", maxNesting)
}

func (r *jsonReader) offset() int { return r.base + int(r.decoder.InputOffset()) }

func (r *jsonReader) value(depth int) (*jsonNode, *Error) {
	start := len(r.src) - len(bytes.TrimLeft(r.src[r.offset():], " \t\r\n,:"))
	if depth > maxNesting {
		return nil, jsonTooDeep(start)
	}
	token, err := r.decoder.Token()
	if err != nil {
		return nil, &Error{Offset: start, Message: "Invalid JSON: " + err.Error() + "."}
	}
	node := &jsonNode{token: token}
	if node.isObject() || node.isArray() {
		for r.decoder.More() {
			child, err := r.value(depth + 1)
			if err == nil && node.isObject() {
				key := child
				if child, err = r.value(depth + 1); err == nil {
					child.key = key
				}
			}
			if err != nil {
				return nil, err
			}
			node.children = append(node.children, child)
		}
		_, _ = r.decoder.Token() // the closing delimiter, already validated
	}
	node.at = byteRange(start, r.offset())
	return node, nil
}
