package family

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
)

// Differ reports whether two values evidently say different things. It is less strict than
// eval.Same: the IDs of two resources differ, and so do documents that are built differently.
// Order in a list, and the layout of JSON, make no difference.
func Differ(a, b eval.Value) bool { return newComparison().values(a, b) }

// BodiesDiffer is Differ for all the arguments and blocks of two bodies, except the named ones.
func BodiesDiffer(a, b *eval.Body, except ...string) bool {
	return newComparison().bodies(a, b, except)
}

// Lacks reports whether a list, or a single value, evidently is not and does not hold an item.
func Lacks(list, item eval.Value) bool {
	return !slices.ContainsFunc(list.Cases(), func(branch eval.Case) bool {
		if !branch.Value.IsList() {
			return !branch.Value.IsNull() && !Differ(branch.Value, item)
		}
		items, complete := branch.Value.Items()
		return !complete || slices.ContainsFunc(items, func(have eval.Item) bool { return !Differ(have.Value, item) })
	})
}

// comparison has a budget, past which nothing differs.
type comparison struct{ steps int }

func newComparison() *comparison { return &comparison{steps: 20_000} }

func (c *comparison) values(a, b eval.Value) bool {
	if c.steps--; c.steps < 0 {
		return false
	}
	a, b = echoed(a), echoed(b)
	textA, knownA := a.Text()
	textB, knownB := b.Text()
	refA, attrA := a.Reference()
	refB, attrB := b.Reference()
	switch same := eval.Same(a, b); {
	case same == eval.Yes:
		return false
	case knownA && knownB:
		return !sameJSON(textA, textB)
	case a.IsNull() || b.IsNull():
		return isSubstantial(a) || isSubstantial(b)
	case a.IsList() && b.IsList():
		return c.lacksSome(a, b) || c.lacksSome(b, a)
	case a.IsObject() && b.IsObject():
		return c.objects(a, b)
	case refA != nil && refB != nil && isDocument(a) && isDocument(b):
		return c.bodies(refA.Body, refB.Body, nil)
	case refA != nil && refB != nil:
		return refA != refB && isOwnID(refA, attrA) && isOwnID(refB, attrB)
	case a.Func() != "" && a.Func() == b.Func() && len(a.Args()) == len(b.Args()) && keepsApart[a.Func()]:
		return same == eval.No || c.anyPair(a.Args(), b.Args())
	case isDocument(a) && isDocument(b), knownA && isOwnID(refB, attrB) && !mayName(textA, refB), knownB && isOwnID(refA, attrA) && !mayName(textB, refA):
		return true
	default:
		return same == eval.No
	}
}

// keepsApart are the functions that give different results for different arguments.
var keepsApart = map[string]bool{"template": true, "format": true, "jsonencode": true, "yamlencode": true, "base64encode": true, "templatefile": true}

func echoed(v eval.Value) eval.Value {
	for range maxEchoes {
		next, ok := v.Echo()
		if !ok {
			break
		}
		v = next
	}
	return v
}

func isOwnID(instance *eval.Instance, attribute string) bool {
	return instance != nil && !instance.Resource.IsData() && (identifies(instance, attribute) || strings.HasSuffix(attribute, "arn"))
}

// mayName is true if text could be the instance's ID or ARN, written out.
func mayName(text string, instance *eval.Instance) bool {
	return slices.ContainsFunc(ownNames(instance), func(name eval.Value) bool { return strings.Contains(text, name.Prefix()) })
}

// isSubstantial is false of what may be the default of an omitted argument.
func isSubstantial(v eval.Value) bool {
	instance, attribute := v.Reference()
	return isOwnID(instance, attribute) || isDocument(v) || (v.IsList() || v.IsObject()) && v.NonEmpty().IsAlways()
}

func isDocument(v eval.Value) bool {
	if instance, attribute := v.Reference(); instance != nil {
		return instance.Resource.IsData() && slices.Contains([]string{"json", "minified_json", "policy_data"}, attribute)
	}
	return v.Func() == "jsonencode" || strings.HasPrefix(strings.TrimSpace(v.Prefix()), "{")
}

func sameJSON(a, b string) bool {
	var x, y any
	return json.Unmarshal([]byte(a), &x) == nil && json.Unmarshal([]byte(b), &y) == nil && reflect.DeepEqual(x, y)
}

func (c *comparison) anyPair(a, b []eval.Value) bool {
	for i := range a {
		if c.values(a[i], b[i]) {
			return true
		}
	}
	return false
}

// lacksSome reports whether all has a member that is certainly not in list.
func (c *comparison) lacksSome(list, all eval.Value) bool {
	have, complete := list.Items()
	wanted, _ := all.Items()
	return complete && slices.ContainsFunc(wanted, func(item eval.Item) bool {
		return item.When.IsAlways() && !slices.ContainsFunc(have, func(other eval.Item) bool { return !c.values(item.Value, other.Value) })
	})
}

func (c *comparison) objects(a, b eval.Value) bool {
	itemsA, _ := a.Items()
	itemsB, _ := b.Items()
	return slices.ContainsFunc(slices.Concat(itemsA, itemsB), func(item eval.Item) bool {
		x, y := a.Get(item.Name), b.Get(item.Name)
		// In an object, unlike a block, a key that is absent has no default.
		return item.Name != "" && (x.IsNull() && y.SetWhen().IsAlways() || y.IsNull() && x.SetWhen().IsAlways() || c.values(x, y))
	})
}

func (c *comparison) bodies(a, b *eval.Body, except []string) bool {
	return slices.ContainsFunc(slices.Concat(a.Names(), b.Names()), func(name string) bool {
		if slices.Contains(except, name) {
			return false
		}
		if a.Argument(name).IsBlock() || b.Argument(name).IsBlock() {
			return c.lacksBlock(a, b, name) || c.lacksBlock(b, a, name)
		}
		return c.values(a.Attr(name), b.Attr(name))
	})
}

// lacksBlock reports whether b certainly has a block that is unlike all of a's.
func (c *comparison) lacksBlock(a, b *eval.Body, name string) bool {
	return slices.ContainsFunc(b.Blocks(name), func(block *eval.Body) bool {
		return b.Exists.Implies(block.Exists) && !slices.ContainsFunc(a.Blocks(name), func(other *eval.Body) bool {
			c.steps--
			return c.steps < 0 || !c.bodies(block, other, nil)
		})
	})
}
