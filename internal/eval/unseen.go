package eval

import (
	"cmp"

	"github.com/zclconf/go-cty/cty"

	"github.com/tfsettle/tfsettle/internal/config"
)

// UnseenOutput is an output of a module that is not installed.
type UnseenOutput struct {
	Caller *Module
	Call   *config.Call
	Name   string // the last name on the way to the value
}

// UnseenOutput tells which output the value is, or is a member of. Its Call is nil for any other value.
func (v Value) UnseenOutput() UnseenOutput {
	name := ""
	for v.kind == call && len(v.args) > 0 {
		switch v.fn {
		case "index":
			if key := v.args[len(v.args)-1]; key.kind == known && !key.IsNull() && key.scalar.Type() == cty.String {
				name = cmp.Or(name, key.scalar.AsString())
			}
		case "element", "each.value", "convert":
		default:
			return UnseenOutput{}
		}
		v = v.args[0]
	}
	if v.unseen == nil || name == "" {
		return UnseenOutput{}
	}
	return UnseenOutput{v.module, v.unseen, name}
}

// Passed lists what a call gives one of its inputs, for each of its instances that may exist.
func (m *Module) Passed(call *config.Call, input string) []Case {
	attr := call.Attr(input)
	if attr == nil {
		return nil
	}
	var passed []Case
	spread := m.scope().expand(call.Block, maxInstancesPerBlock)
	for _, round := range spread.turns {
		if exists := m.Exists.And(round.present()); !exists.IsNever() {
			passed = append(passed, Case{spread.bind(m.scope(), round).argument(attr), exists})
		}
	}
	return passed
}
