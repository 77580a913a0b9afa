package family

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// Target is what a link such as "bucket = ..." names: a managed instance, or else a value.
type Target struct {
	Instance *eval.Instance
	ByName   bool // the link holds the instance's name, which another account or region may use too
	Value    eval.Value
}

const maxEchoes = 8

// Resolve follows a link through the arguments that resources and data sources read back.
func Resolve(link eval.Value) Target {
	for range maxEchoes {
		instance, attribute := link.Reference()
		if instance == nil {
			break
		}
		next, echoes := link.Echo()
		switch {
		case !identifies(instance, attribute):
		case !instance.Resource.IsData():
			return Target{instance, echoes, link}
		default:
			next, echoes = lookedUpBy(instance)
		}
		if !echoes {
			break
		}
		link = next
	}
	return Target{Value: link}
}

var identifyingAttributes = strings.Fields("id arn name url self_link email number object_id slug full_name identifier metadata")

// identifies reports whether an attribute stands for the instance itself, as
// bucket does for aws_s3_bucket but not for aws_s3_bucket_policy.
func identifies(instance *eval.Instance, attribute string) bool {
	if slices.Contains(identifyingAttributes, attribute) {
		return true
	}
	for _, suffix := range []string{"_id", "_name", "_arn", "_identifier"} {
		attribute = strings.TrimSuffix(attribute, suffix)
	}
	return strings.HasSuffix(instance.Block.Labels[0], "_"+attribute)
}

// lookedUpBy returns the name that is all that a data source goes by.
func lookedUpBy(data *eval.Instance) (eval.Value, bool) {
	if arguments := data.Arguments(); len(arguments) == 1 && identifies(data, arguments[0].Name) {
		return arguments[0].Value(), true
	}
	return eval.Value{}, false
}

// ownNames lists the values by which an instance can be named without a reference.
func ownNames(instance *eval.Instance) []eval.Value {
	var names []eval.Value
	for _, attr := range instance.Block.Attrs {
		if identifies(instance, attr.Name) && !instance.Attr(attr.Name).IsNull() {
			names = append(names, instance.Attr(attr.Name))
		}
	}
	return names
}

// scopes are the arguments within which a name is unique.
var scopes = strings.Fields("resource_group_name project region location zone namespace")

// Directory finds the instances that links name.
type Directory struct {
	instances map[*eval.Instance]bool
	byName    map[uint64][]*eval.Instance
}

// NewDirectory indexes instances by their own names.
func NewDirectory(instances []*eval.Instance) Directory {
	d := Directory{map[*eval.Instance]bool{}, map[uint64][]*eval.Instance{}}
	for _, instance := range instances {
		if !d.instances[instance] {
			d.instances[instance] = true
			for _, name := range ownNames(instance) {
				d.byName[name.Identity()] = append(d.byName[name.Identity()], instance)
			}
		}
	}
	return d
}

// Find returns the one instance that a link of from certainly names, or nil.
func (d Directory) Find(from *eval.Instance, link eval.Value) *eval.Instance {
	target := Resolve(link)
	if d.instances[target.Instance] {
		if target.ByName && !mayShareScope(from, target.Instance) {
			return nil
		}
		return target.Instance
	}
	named := d.byName[target.Value.Identity()]
	if len(named) > maxCompared {
		return nil
	}
	named = slices.DeleteFunc(slices.Clone(named), func(instance *eval.Instance) bool { return !sharesScope(from, instance) })
	if named = slices.Compact(named); len(named) != 1 {
		return nil
	}
	return named[0]
}

func mayShareScope(a, b *eval.Instance) bool {
	return a.Resource.Provider() == b.Resource.Provider() && !slices.ContainsFunc(scopes, func(scope string) bool {
		x, y := a.Attr(scope), b.Attr(scope)
		return !x.IsNull() && !y.IsNull() && Differ(x, y)
	})
}

// sharesScope is true if one name means the same thing to both. A place in the
// world matters only if both state it, since a partner often has no such argument.
func sharesScope(a, b *eval.Instance) bool {
	return a.Resource.Provider() == b.Resource.Provider() && !slices.ContainsFunc(scopes, func(scope string) bool {
		x, y := a.Attr(scope), b.Attr(scope)
		if x.IsNull() != y.IsNull() {
			return scope == "project" || scope == "region" || scope == "namespace"
		}
		return !SameTarget(x, y)
	})
}

// SameTarget reports whether two links certainly name one thing.
func SameTarget(a, b eval.Value) bool {
	x, y := Resolve(a), Resolve(b)
	if x.Instance == nil {
		x, y = y, x
	}
	if x.Instance == nil || y.Instance != nil {
		return x.Instance == y.Instance && (x.Instance != nil || x.Value.Identity() == y.Value.Identity())
	}
	return slices.ContainsFunc(ownNames(x.Instance), func(name eval.Value) bool { return name.Identity() == y.Value.Identity() })
}

// Link is a partner that names a parent.
type Link struct {
	Parent, Partner *eval.Instance
	Argument        eval.Argument
	When            eval.Cond // the partner exists and names this parent
}

// Note points at the partner.
func (l Link) Note(does string) rules.Note {
	return rules.Note{Message: l.Partner.Block.Address() + " " + does, At: l.Argument.At()}
}

// Links lists the partners whose argument at path names one of the parents, alone or in a list.
// via is the parent's attribute that the link holds, if that is not the parent's own ID or name.
func Links(parents, partners []*eval.Instance, path, via string) []Link {
	if len(parents) == 0 || len(partners) == 0 {
		return nil
	}
	var links []Link
	directory, parsed := NewDirectory(parents), pathOf(path)
	find := directory.Find
	if via != "" {
		find = func(_ *eval.Instance, link eval.Value) *eval.Instance {
			if instance, attribute := link.Reference(); attribute == via && directory.instances[instance] {
				return instance
			}
			return nil
		}
	}
	for _, partner := range partners {
		for _, found := range parsed.in(partner.Body) {
			for _, link := range Leaves(found.value()) {
				if parent := find(partner, link.Value); parent != nil && parent != partner {
					links = append(links, Link{parent, partner, found.Argument, found.Exists.And(link.When)})
				}
			}
		}
	}
	return links
}

// Leaves lists the alternatives of a value, with the members of a list in place of the list.
func Leaves(value eval.Value) []eval.Case {
	var leaves []eval.Case
	for _, branch := range value.Cases() {
		if !branch.Value.IsList() {
			leaves = append(leaves, branch)
			continue
		}
		items, _ := branch.Value.Items()
		for _, item := range items {
			for _, inner := range item.Value.Cases() {
				leaves = append(leaves, eval.Case{Value: inner.Value, When: branch.When.And(item.When).And(inner.When)})
			}
		}
	}
	return leaves
}
