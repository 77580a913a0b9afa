package rules

import (
	"fmt"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/source"
)

// FilledDefault is a row of the family "server-filled default": the server
// gives an omitted argument a value, the provider reads it back, and every
// plan tries to remove it.
type FilledDefault struct {
	Name  string
	Value string // as HCL
	// Guessed means that the server may have chosen another value, which makes the fix unsafe.
	Guessed bool
}

// ReportFilledDefaults reports the rows that a block omits. server names who fills them in.
func (p *Pass) ReportFilledDefaults(body *eval.Body, server string, rows ...FilledDefault) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row FilledDefault) bool {
		argument := body.Argument(row.Name)
		return !body.Exists.Implies(argument.Value().NullWhen()) || Ignored(body.Instance, argument.Place())
	})
	if len(rows) == 0 {
		return
	}
	var names, plan []string
	fix := Fix{Safe: true}
	for _, row := range rows {
		names, plan = append(names, row.Name), append(plan, fmt.Sprintf("- %s = %s -> null", row.Name, row.Value))
		fix.Safe = fix.Safe && !row.Guessed
	}
	fix.Title = "Set " + List(names)
	if fix.Edits = p.setAll(body, rows); !fix.Safe {
		fix.Title += " (compare with the plan: " + server + " may have chosen otherwise)"
	}
	them := "them"
	if len(rows) == 1 {
		them = "it"
	}
	report := Report{
		At:      body.Header(),
		Message: fmt.Sprintf("%s fills in %s, and every plan then tries to remove %s.", server, List(names), them),
		Advice:  fmt.Sprintf("Set %s explicitly.", them),
		Plan:    plan,
		Fixes:   []Fix{fix},
	}
	if value := body.Attr(rows[0].Name); len(value.Hops()) > 0 {
		report.Cause = &value
	}
	p.Report(body, report)
}

// setAll gives each argument its value: in the block if the user can edit it,
// and otherwise through the input of the module call.
func (p *Pass) setAll(body *eval.Body, rows []FilledDefault) []source.Edit {
	if body.Block == nil {
		return nil
	}
	var edits []source.Edit
	var lines []string
	target := body.Block
	for _, row := range rows {
		attr, value := body.Block.Attr(row.Name), body.Attr(row.Name)
		switch {
		case !p.CanEdit(body.Block.File):
			call, input := defaultedInput(value)
			if call == nil || target != body.Block && target != call {
				return nil
			}
			target, lines = call, append(lines, input+" = "+row.Value)
		case attr == nil:
			lines = append(lines, row.Name+" = "+row.Value)
		case attr.SpanOf(attr.Expr).Text() == "null":
			edits = append(edits, edit.Replace(attr.SpanOf(attr.Expr), row.Value)...)
		default:
			edits = append(edits, edit.Wrap(attr.SpanOf(attr.Expr), "coalesce(", ", "+row.Value+")")...)
		}
	}
	if len(lines) > 0 {
		edits = append(edits, edit.AddArguments(target, lines...)...)
	}
	return edits
}

// defaultedInput finds the call that leaves a variable at the default which is this very value.
func defaultedInput(value eval.Value) (call *config.Block, input string) {
	hops := value.Hops()
	if len(hops) == 0 {
		return nil, ""
	}
	last := hops[len(hops)-1]
	if last.Kind != eval.DefaultHop || last.Module.Call == nil || last.Module.Call.Attr(last.Name) != nil || last.At.End != value.At().End {
		return nil, ""
	}
	return last.Module.Call.Block, last.Name
}
