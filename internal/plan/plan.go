// Package plan reads the output of "terraform show -json", and works out what
// differs in each change. It knows nothing of the source.
package plan

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"
)

// Plan is the part of a plan that explaining it needs.
type Plan struct {
	Changes   []*Change // without those that do nothing
	Objects   []*Object // every resource and data source that the plan mentions
	Variables map[string]any
	Config    *tfjson.ConfigModule // nil if the plan has none
	Secrets   *Secrets

	Errored     bool // planning failed, so changes may be missing
	RefreshOnly bool // it holds drift, and plans nothing for any resource
}

// Object is a resource instance, a data source or an output.
type Object struct {
	Address Address
	// Names holds its short top-level strings after the refresh, by attribute, and a Kubernetes
	// object's "metadata.name" and "metadata.namespace". Others refer to it by these.
	Names map[string]string
	// Texts holds its short strings and numbers at any depth, sorted.
	Texts []string
	// Drift is what the refresh changed, from the saved state to the real one.
	Drift    []*Difference
	Vanished bool    // the refresh no longer found it
	Change   *Change // nil if nothing is planned for it

	saved, refreshed map[string]any
	driftMasks       masks
}

// Holds reports whether a short string or number is among the object's values.
func (o *Object) Holds(text string) bool {
	_, found := slices.BinarySearch(o.Texts, text)
	return found
}

// Action is what a plan does to an object.
type Action string

// The actions. One that a later format adds keeps the plan's own word.
const (
	Create  Action = "create"
	Read    Action = "read"
	Update  Action = "update"
	Replace Action = "replace"
	Delete  Action = "delete"
	Forget  Action = "forget"
	Move    Action = "move"
	Import  Action = "import"
	Defer   Action = "defer"
	Invoke  Action = "invoke"

	nothing Action = "no-op"
)

// Change is one entry of a plan. An output's value is its attribute "value".
type Change struct {
	*Object
	Action    Action
	Reason    tfjson.ActionReason
	Deposed   bool     // it concerns a leftover of an earlier replacement
	MovedFrom *Address // nil unless the object moves
	Imported  bool

	Before, After map[string]any // After holds Unknown where the plan does not know
	Differences   []*Difference  // of an update, a replacement or a read

	masks        masks
	replacePaths []any
}

// Unknown stands for a value that is known only after apply.
type Unknown struct{}

func actionOf(actions tfjson.Actions) Action {
	if len(actions) == 2 && slices.Contains(actions, tfjson.ActionCreate) {
		return Replace // the old object is deleted or forgotten
	}
	words := make([]string, len(actions))
	for i, action := range actions {
		words[i] = string(action)
	}
	return Action(strings.Join(words, " and "))
}

// withUnknowns puts back what the plan leaves out of "after" and marks in a mask instead.
func withUnknowns(value, mask any) any {
	switch mask := mask.(type) {
	case bool:
		if mask {
			return Unknown{}
		}
	case map[string]any:
		object, _ := value.(map[string]any)
		for name, inner := range mask {
			if member := withUnknowns(object[name], inner); member != nil {
				if object == nil {
					object = map[string]any{}
				}
				object[name], value = member, object
			}
		}
	case []any:
		list, _ := value.([]any)
		for i, inner := range mask {
			if i < len(list) {
				list[i] = withUnknowns(list[i], inner)
			} else if member := withUnknowns(nil, inner); member != nil {
				list = append(list, member)
				value = list
			}
		}
	}
	return value
}

// maxNameBytes is longer than any ID, and shorter than most documents.
const maxNameBytes = 512

func (o *Object) remember(values map[string]any) {
	o.Names = map[string]string{}
	for name, value := range values {
		if text, ok := value.(string); ok && text != "" && len(text) <= maxNameBytes {
			o.Names[name] = text
		}
	}
	if metadata, _ := values["metadata"].([]any); len(metadata) == 1 {
		fields, _ := metadata[0].(map[string]any)
		name, _ := fields["name"].(string)
		namespace, _ := fields["namespace"].(string)
		o.Names["metadata.name"], o.Names["metadata.namespace"] = name, cmp.Or(namespace, "default")
	}
	o.Texts = Texts(values)
}

// Texts lists the short strings and numbers in a value, sorted, without empty ones.
func Texts(value any) []string {
	var texts []string
	eachScalar(value, func(scalar any) {
		if _, isBool := scalar.(bool); !isBool && !IsZero(scalar) {
			if text, ok := Text(scalar); ok && len(text) <= maxNameBytes {
				texts = append(texts, text)
			}
		}
	})
	slices.Sort(texts)
	return slices.Clone(slices.Compact(texts))
}

// Text writes a string, a number or a bool as Terraform would convert it.
func Text(value any) (string, bool) {
	switch value := value.(type) {
	case string:
		return value, true
	case json.Number:
		return value.String(), true
	case bool:
		if value {
			return "true", true
		}
		return "false", true
	}
	return "", false
}
