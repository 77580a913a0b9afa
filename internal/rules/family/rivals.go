package family

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// Rivals is a row for a type of which each instance believes that it alone owns its target.
type Rivals struct {
	// Target lists the arguments that together name what an instance owns, with spaces between.
	// "a?" may be absent, and "a=x" is x if absent. With none, the target is the provider's account.
	Type, Target string
	// Guest is a type that adds to the target without owning it, and GuestTarget its Target if that differs.
	// With a Guest, the row is about an owner and a guest, not about two owners.
	Guest, GuestTarget string
	// Global targets are the same in every region and under every provider configuration.
	Global bool
	// Disagree is true if the two want different things. By default two owners
	// disagree if their Content, or else their other arguments, differ, and a guest always does.
	Disagree Comparison
	// Content names the arguments that diff. If either side ignores them all, the plan settles.
	Content     string
	If, GuestIf When

	What           string // such as "this bucket's policy"
	Effect, Advice string
	Fixes          func(p *rules.Pass, later, earlier *eval.Instance) []rules.Fix
	Versions       string
	Inferred       bool
}

// Row makes it a table row.
func (r Rivals) Row() *rules.Row {
	types, guestTypes := rules.Expand(r.Type), rules.Expand(r.Guest)
	keys, guestKeys := keysOf(r.Target), keysOf(cmp.Or(r.GuestTarget, r.Target))
	names := []rules.Name{name(types, slices.Concat(keys.paths(), strings.Fields(r.Content), r.If.below(nil))...)}
	if r.Guest != "" {
		names = append(names, name(guestTypes, append(guestKeys.paths(), r.GuestIf.below(nil)...)...))
	}
	return &rules.Row{Names: names, Versions: r.Versions, Inferred: r.Inferred, Check: func(p *rules.Pass) {
		owners := slices.DeleteFunc(p.Instances(types...), func(owner *eval.Instance) bool { return !r.If.Holds(owner.Body) || r.ignoresContent(owner) })
		guests := slices.DeleteFunc(p.Instances(guestTypes...), func(guest *eval.Instance) bool { return !r.GuestIf.Holds(guest.Body) })
		if len(owners)+len(guests) < 2 || r.Guest != "" && len(guests) == 0 {
			return
		}
		directory := NewDirectory(append(keys.referenced(owners), guestKeys.referenced(guests)...))
		contest := Contest{Owners: owners, Guests: guests, Global: r.Global, Disagree: r.Disagree}
		contest.Target = func(instance *eval.Instance) (uint64, bool) {
			if slices.Contains(guestTypes, instance.Resource.Type()) {
				return guestKeys.identity(instance, directory)
			}
			return keys.identity(instance, directory)
		}
		if r.Disagree == nil && r.Guest == "" {
			contest.Disagree = func(a, b *eval.Instance) bool { return r.contentDiffers(a, b, keys) }
		}
		contest.Each(func(later, earlier *eval.Instance) {
			if r.Guest == "" {
				r.report(p, keys, later, earlier)
			} else {
				r.report(p, guestKeys, later, earlier)
			}
		})
	}}
}

// contentDiffers passes over the arguments that either side ignores, since that side gives way.
func (r Rivals) contentDiffers(a, b *eval.Instance, keys keys) bool {
	content := strings.Fields(r.Content)
	skipped := slices.DeleteFunc(slices.Concat(a.Names(), b.Names()), func(name string) bool {
		whole := config.Attribute(name)
		counts := len(content) == 0 || slices.ContainsFunc(content, func(path string) bool { return pathOf(path).whole[0].Name == name })
		return counts && name != "region" && !rules.Ignored(a, whole) && !rules.Ignored(b, whole)
	})
	return BodiesDiffer(a.Body, b.Body, append(skipped, keys.paths()...)...)
}

func (r Rivals) ignoresContent(owner *eval.Instance) bool {
	return !slices.ContainsFunc(strings.Fields(cmp.Or(r.Content, "all")), func(path string) bool { return !rules.Ignored(owner, pathOf(path).whole) })
}

func (r Rivals) report(p *rules.Pass, keys keys, later, earlier *eval.Instance) {
	what := cmp.Or(r.What, "this target")
	report := rules.Report{
		At: later.Header(), Related: RivalNotes(later, earlier),
		Message: fmt.Sprintf("Two resources each write the whole of %s, and they disagree, so every plan restores what the other overwrote.", what),
		Advice:  cmp.Or(r.Advice, "Merge them into one."),
	}
	if r.Guest != "" {
		report.Message = fmt.Sprintf("%s owns the whole of %s, so it removes what this resource adds, and the next plan adds it again.", earlier.Block.Address(), what)
		report.Advice = cmp.Or(r.Advice, "Keep one of the two styles.")
	}
	if len(keys) > 0 {
		if found := keys[0].path.in(later.Body); len(found) > 0 {
			value := found[0].value()
			report.At, report.Cause = found[0].At(), &value
		}
	}
	if r.Fixes != nil {
		report.Fixes = r.Fixes(p, later, earlier)
	}
	report.Message = sentences(report.Message, r.Effect)
	p.Report(later.Body, report)
}

// key is one argument of a Target.
type key struct {
	path     path
	optional bool
	fallback string
}

type keys []key

func keysOf(target string) keys {
	var all keys
	for word := range strings.FieldsSeq(target) {
		word, fallback, hasFallback := strings.Cut(word, "=")
		word, optional := strings.CutSuffix(word, "?")
		all = append(all, key{pathOf(word), optional || hasFallback, fallback})
	}
	return all
}

func (all keys) paths() []string {
	paths := make([]string, len(all))
	for i, k := range all {
		paths[i] = k.path.whole.String()
	}
	return paths
}

// referenced lists the instances that targets refer to, so that a name written out can be matched with them.
func (all keys) referenced(instances []*eval.Instance) []*eval.Instance {
	var referenced []*eval.Instance
	for _, instance := range instances {
		for _, k := range all {
			for _, found := range k.path.in(instance.Body) {
				if target := Resolve(found.value().Given(instance.Exists)); target.Instance != nil {
					referenced = append(referenced, target.Instance)
				}
			}
		}
	}
	return referenced
}

func (all keys) identity(instance *eval.Instance, directory Directory) (identity uint64, ok bool) {
	for _, k := range all {
		found := k.path.in(instance.Body)
		if len(found) > 1 {
			return 0, false
		}
		var part uint64
		for _, only := range found {
			link := only.value().Given(instance.Exists)
			if target := Resolve(link); !isBlank(target.Value) && !target.Value.Is(k.fallback) {
				target.Instance = cmp.Or(target.Instance, directory.Find(instance, link))
				part = target.byUniqueName().Identity()
			}
		}
		if part == 0 && !k.optional {
			return 0, false
		}
		identity = Hash(identity, part)
	}
	return identity, true
}
