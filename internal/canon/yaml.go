// Package canon answers what happens to text when it is decoded and written again.
package canon

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

const (
	maxYAMLBytes = 512 << 10
	maxYAMLNodes = 50_000
	maxYAMLDepth = 100
)

// oneDocument returns the only document in text, unless its aliases or its
// nesting would make it too large to work with.
func oneDocument(text []byte) (*yaml.Node, bool) {
	if len(text) > maxYAMLBytes {
		return nil, false
	}
	var document yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	if decoder.Decode(&document) != nil || len(document.Content) != 1 || !errors.Is(decoder.Decode(new(yaml.Node)), io.EOF) {
		return nil, false
	}
	nodes := 0
	var fits func(node *yaml.Node, depth int) bool
	fits = func(node *yaml.Node, depth int) bool {
		if nodes++; nodes > maxYAMLNodes || depth > maxYAMLDepth {
			return false
		}
		if node.Alias != nil {
			return fits(node.Alias, depth+1)
		}
		return !slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return !fits(child, depth+1) })
	}
	return document.Content[0], fits(&document, 0)
}

// YAMLIsBounded reports whether text is one document that is cheap to decode.
func YAMLIsBounded(text []byte) bool {
	_, ok := oneDocument(text)
	return ok
}

// alteredScalar matches the plain scalars that Helm and yamldecode read
// differently: octal modes, dates, digits with underscores, and infinities.
var alteredScalar = regexp.MustCompile(`(?i)^(?:[-+]?0[0-7]+|\d{4}-\d\d?-\d\d?(?:[t ].*)?|[-+]?\.?\d[\w.+-]*_[\w.+-]*|[-+]?0b[01]+|[-+]?\.(?:inf|nan))$`)

// YAMLSurvivesRoundTrip reports whether Helm reads yamlencode(yamldecode(text))
// as it reads text.
func YAMLSurvivesRoundTrip(text []byte) bool {
	root, ok := oneDocument(text)
	return ok && root.Kind == yaml.MappingNode && !altered(root)
}

func altered(node *yaml.Node) bool {
	if node.Style&yaml.TaggedStyle != 0 || node.Kind == yaml.ScalarNode && node.Style == 0 && alteredScalar.MatchString(node.Value) {
		return true
	}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		// yamldecode rejects a merge of several mappings, and keys that are null or not scalars.
		if key.Kind != yaml.ScalarNode || key.Tag == "!!null" || key.Tag == "!!merge" && value.Kind == yaml.SequenceNode {
			return true
		}
	}
	return slices.ContainsFunc(node.Content, altered)
}
