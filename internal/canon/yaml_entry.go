package canon

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/tfsettle/tfsettle/internal/source"
)

// YAMLEntry says where a key and its value lie in a text, in bytes.
type YAMLEntry struct {
	Start, KeyEnd int
	// End is 0 unless the value is a simple scalar, "[]" or "{}" on the key's line.
	End int
	// The scalar lies between these, without its quotes.
	ValueStart, ValueEnd int
	OwnLine              bool // the line holds nothing else but a comment
	Only                 bool // its mapping has no other key
}

// FindYAML follows keys and list indexes through a document to a key. It does not follow aliases.
func FindYAML(text string, path []string) (YAMLEntry, bool) {
	node, ok := oneDocument([]byte(text))
	var parent, key *yaml.Node
	for i := 0; ok && i < len(path); i++ {
		parent = node
		key, node = child(parent, path[i])
		ok = node != nil
	}
	if !ok || key == nil {
		return YAMLEntry{}, false
	}
	entry := YAMLEntry{Start: offsetOf(text, key), Only: len(parent.Content) == 2}
	if entry.KeyEnd = entry.Start + len(written(key)); !strings.HasPrefix(text[entry.Start:], written(key)) {
		return YAMLEntry{}, false
	}
	line, _, _ := strings.Cut(text[entry.KeyEnd:], "\n")
	afterColon, hasColon := strings.CutPrefix(line, ":")
	value := written(node)
	if value != "" {
		afterColon = strings.TrimLeft(afterColon, " \t")
	}
	if rest, isSimple := strings.CutPrefix(afterColon, value); hasColon && isSimple && len(node.Content) == 0 && node.Alias == nil {
		entry.End = entry.KeyEnd + len(line) - len(rest)
		quotes := (len(value) - len(node.Value)) / 2
		entry.ValueStart, entry.ValueEnd = entry.End-len(value)+quotes, entry.End-quotes
		before, rest := text[strings.LastIndexByte(text[:entry.Start], '\n')+1:entry.Start], strings.TrimSpace(rest)
		entry.OwnLine = parent.Style == 0 && strings.TrimSpace(before) == "" && (rest == "" || rest[0] == '#')
	}
	return entry, true
}

func child(parent *yaml.Node, step string) (key, value *yaml.Node) {
	for i, node := range parent.Content {
		switch {
		case parent.Kind == yaml.SequenceNode && strconv.Itoa(i) == step:
			value = node
		case parent.Kind == yaml.MappingNode && i%2 == 0 && node.Value == step:
			key, value = node, parent.Content[i+1] // of repeated keys, the last one counts
		}
	}
	return key, value
}

// written is the usual spelling of a scalar or an empty collection.
func written(node *yaml.Node) string {
	switch {
	case node.Kind == yaml.SequenceNode:
		return "[]"
	case node.Kind == yaml.MappingNode:
		return "{}"
	case node.Style == yaml.DoubleQuotedStyle:
		return `"` + node.Value + `"`
	case node.Style == yaml.SingleQuotedStyle:
		return "'" + node.Value + "'"
	}
	return node.Value
}

func offsetOf(text string, node *yaml.Node) int {
	rest := strings.TrimPrefix(text, source.BOM)
	for range node.Line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	return len(text) - len(rest)
}
