package canon

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Document decodes a JSON or YAML object or list into the tree that
// encoding/json gives, with each number as a json.Number in one spelling.
func Document(text string) (tree any, isJSON, ok bool) {
	trimmed := strings.TrimSpace(text)
	if (strings.HasPrefix(trimmed, "{") || strings.HasPrefix(trimmed, "[")) && json.Valid([]byte(trimmed)) {
		decoder := json.NewDecoder(strings.NewReader(trimmed))
		decoder.UseNumber()
		if decoder.Decode(&tree) == nil {
			return withPlainNumbers(tree), true, true
		}
	}
	// Much that is not YAML parses as it: one line of prose, or a script whose lines begin with #.
	if !strings.Contains(text, "\n") || strings.HasPrefix(trimmed, "#!") {
		return nil, false, false
	}
	tree, ok = yamlDocuments(text)
	return tree, false, ok
}

func withPlainNumbers(tree any) any {
	switch tree := tree.(type) {
	case map[string]any:
		for key, member := range tree {
			tree[key] = withPlainNumbers(member)
		}
	case []any:
		for i, member := range tree {
			tree[i] = withPlainNumbers(member)
		}
	case json.Number:
		return plainNumber(tree.String())
	}
	return tree
}

var decimal = regexp.MustCompile(`^(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([-+]?\d{1,2}))?$`)

// plainNumber respells a decimal exactly: a float64 would make large numbers equal that are not.
func plainNumber(text string) json.Number {
	parts := decimal.FindStringSubmatch(text)
	if parts == nil {
		return json.Number(text)
	}
	exponent, _ := strconv.Atoi(parts[4])
	padding := strings.Repeat("0", max(exponent, -exponent))
	digits, point := padding+parts[2]+parts[3]+padding, len(padding)+len(parts[2])+exponent
	whole, fraction := strings.TrimLeft(digits[:point], "0"), strings.TrimRight(digits[point:], "0")
	if whole == "" {
		whole = "0"
	}
	return json.Number(parts[1] + strings.TrimSuffix(whole+"."+fraction, "."))
}

// maxComparedYAML is higher than the limit on evaluation, since a plan is read once.
const maxComparedYAML = 4 << 20

// yamlDocuments gives a list for a stream of several documents.
func yamlDocuments(text string) (any, bool) {
	if len(text) > maxComparedYAML {
		return nil, false
	}
	var documents []any
	decoder, budget := yaml.NewDecoder(strings.NewReader(text)), 2*len(text)
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil || len(document.Content) != 1 {
			return nil, false
		}
		root := document.Content[0]
		if root.Tag == "!!null" {
			continue
		}
		if documents = append(documents, yamlTree(root, 0, &budget)); budget < 0 || root.Kind == yaml.ScalarNode {
			return nil, false
		}
	}
	if len(documents) == 1 {
		return documents[0], true
	}
	return documents, len(documents) > 0
}

// ambiguous matches the plain scalars that are strings to some readers of YAML, and not to others.
var ambiguous = regexp.MustCompile(`(?i)^(?:y|n|yes|no|on|off|\d+(?::\d\d?)+)$`)

// yamlTree spends budget on each node, so that aliases cannot multiply the work.
func yamlTree(node *yaml.Node, depth int, budget *int) any {
	if *budget--; *budget < 0 || depth > maxYAMLDepth {
		*budget = -1
		return nil
	}
	var tree any
	switch node.Kind {
	case yaml.AliasNode:
		return yamlTree(node.Alias, depth+1, budget)
	case yaml.SequenceNode:
		list := make([]any, len(node.Content))
		for i, child := range node.Content {
			list[i] = yamlTree(child, depth+1, budget)
		}
		tree = list
	case yaml.MappingNode:
		object := map[string]any{}
		for i := 0; i+1 < len(node.Content); i += 2 {
			if node.Content[i].Kind != yaml.ScalarNode {
				*budget = -1
			}
			object[node.Content[i].Value] = yamlTree(node.Content[i+1], depth+1, budget)
		}
		tree = object
	default:
		tree = yamlScalar(node)
	}
	if !strings.HasPrefix(node.Tag, "!!") {
		return map[string]any{node.Tag: tree}
	}
	return tree
}

func yamlScalar(node *yaml.Node) any {
	switch {
	case node.Tag == "!!null":
		return nil
	case node.Tag == "!!bool":
		return strings.EqualFold(node.Value, "true")
	case node.Tag == "!!int", node.Tag == "!!float":
		return plainNumber(node.Value)
	case node.Tag == "!!timestamp", node.Style == 0 && ambiguous.MatchString(node.Value):
		return json.Number(node.Value) // equal only to the same bare word
	}
	return node.Value
}
