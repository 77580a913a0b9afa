package family

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// Respelled is a row for a value that the server accepts in one spelling and returns in another.
// If the attribute is a list or a map, the row is about each member.
type Respelled struct {
	Type, Attribute string
	Server          string
	// Forms are the spellings that do not come back.
	Forms []Form
	If    When
	// Wrap is a function such as "lower" that mends any value, for when the value's source cannot be edited.
	Wrap           string
	Effect, Advice string
	// MoreFixes come after the fix that respells the value.
	MoreFixes func(*rules.Pass, eval.Argument) []rules.Fix
	Versions  string
	Inferred  bool
}

// Form recognises a spelling that does not come back.
type Form func(*rules.Pass, eval.Value) (Spelling, bool)

// Spelling is what the server returns instead.
type Spelling struct {
	As  string // such as "the key's ARN"
	Fix rules.Fix
}

// Text is the Form of a known string that canonical changes.
func Text(canonical func(string) string) Form {
	return func(p *rules.Pass, value eval.Value) (Spelling, bool) {
		text, ok := value.Text()
		if !ok || canonical(text) == text {
			return Spelling{}, false
		}
		s := Spelling{"another spelling", rules.Fix{Title: "Write it as it is returned", Safe: true, Edits: rules.RespellEdits(value, canonical(text))}}
		if quoted := config.Quote(canonical(text)); p.MayQuote(value) && len(quoted) <= maxQuoted {
			s.As, s.Fix.Title = quoted, "Write "+quoted
		}
		return s, true
	}
}

const maxQuoted = 60

// Reference is the Form of a reference to some attributes of some types. The fix reads right instead, if that is given.
func Reference(types, attributes, right, as string) Form {
	return func(_ *rules.Pass, value eval.Value) (Spelling, bool) {
		if !Reads(value, types, attributes) {
			return Spelling{}, false
		}
		if right == "" {
			return Spelling{As: as}, true
		}
		return Spelling{as, rules.Fix{Title: "Use ." + right, Safe: true, Edits: rules.SwapAttributeEdits(value, right)}}, true
	}
}

// Like is the Form of a value that passes a test and has no mechanical fix.
func Like(as string, passes func(eval.Value) bool) Form {
	return func(_ *rules.Pass, value eval.Value) (Spelling, bool) { return Spelling{As: as}, passes(value) }
}

// Row makes it a table row.
func (r Respelled) Row() *rules.Row {
	types, attribute := rules.Expand(r.Type), pathOf(r.Attribute)
	return &rules.Row{
		Names:    []rules.Name{name(types, append(r.If.below(attribute.blocks), r.Attribute)...)},
		Versions: r.Versions, Inferred: r.Inferred,
		Check: func(p *rules.Pass) {
			for _, found := range attribute.everywhere(p, types) {
				if !found.value().IsNull() && r.If.Holds(found.Body) {
					r.check(p, found, attribute.label())
				}
			}
		},
	}
}

func (r Respelled) check(p *rules.Pass, found place, label string) {
	whole := found.value().Given(found.Exists)
	members, places := []eval.Value{whole}, []config.Path{found.path()}
	if whole.IsList() || whole.IsObject() {
		members, places = nil, nil
		items, _ := whole.Items()
		for _, item := range items {
			members, places = append(members, item.Value), append(places, found.path())
			if item.Name != "" {
				places[len(places)-1] = found.path().Key(item.Name)
			}
		}
	}
	for i, member := range members {
		var spelling Spelling
		var fixes []rules.Fix
		cause, ok := Always(member, func(value eval.Value) bool {
			return slices.ContainsFunc(r.Forms, func(form Form) (matches bool) {
				if spelling, matches = form(p, value); matches {
					fixes = append(fixes, rules.AtSourceOf(found.Argument, value, spelling.Fix))
				}
				return matches
			})
		})
		if !ok {
			continue
		}
		report := rules.Report{
			At: found.At(), Place: places[i], Cause: &cause, CauseNote: "the value is made here", Advice: cmp.Or(r.Advice, "Write it that way."),
			Message: sentences(fmt.Sprintf("%s returns this %s as %s, so every plan tries to change it back.", r.Server, label, spelling.As), r.Effect),
			Fixes:   []rules.Fix{rules.Guarded(found.Body, rules.Together(fixes), r.If.values(found.Body)...)},
		}
		if len(members) > 1 && found.At().Contains(cause.At()) {
			report.At = cause.At()
		}
		if r.Wrap != "" && whole.Identity() == member.Identity() && len(found.keys) == 0 && (!report.Fixes[0].Safe || report.Fixes[0].Edits == nil) {
			wrap := rules.Fix{Title: "Wrap it in " + r.Wrap + "()", Safe: true, Edits: rules.WrapEdits(found.Argument, r.Wrap+"(", ")")}
			// The function would fail on the null that another caller may pass.
			if found.Instance.Resource.Module.Parent != nil || found.Instance.Block.Repetition() != nil {
				wrap = rules.WithCost(wrap, "it then must not be null")
			}
			report.Fixes = slices.Insert(report.Fixes, 0, wrap)
		}
		if r.MoreFixes != nil {
			report.Fixes = append(report.Fixes, r.MoreFixes(p, found.Argument)...)
		}
		p.Report(found.Body, report)
	}
}

// Rewrite makes a function for Text that replaces what a regular expression matches.
func Rewrite(pattern, replacement string) func(string) string {
	compiled := regexp.MustCompile(pattern)
	return func(text string) string { return compiled.ReplaceAllString(text, replacement) }
}
