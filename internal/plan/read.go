package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/hashicorp/go-version"
	tfjson "github.com/hashicorp/terraform-json"
)

// reader takes a plan apart one entry at a time, and keeps little of what does
// not change. Decoding a tfjson.Plan would hold each value four times over.
type reader struct {
	*Plan
	json    *json.Decoder
	seen    map[string]bool
	objects map[string]*Object
	outputs map[string]*tfjson.Change
	planned int // entries of resource_changes
	depth   int
}

// Parse reads a plan. Its errors say what the input is instead, and which command gives a plan.
func Parse(input io.Reader) (*Plan, error) { return parse(input, MaxBytes) }

func parse(input io.Reader, limit int) (*Plan, error) {
	text, err := decoded(input)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Plan: &Plan{Variables: map[string]any{}, Secrets: newSecrets()},
		json: json.NewDecoder(&limited{text, limit}), seen: map[string]bool{}, objects: map[string]*Object{},
	}
	r.json.UseNumber()
	first, err := r.json.Token()
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF):
		return nil, errEmpty
	case isSyntax:
		return nil, errText
	case err == nil && first != json.Delim('{'):
		return nil, errOther
	case err == nil:
		err = r.members(r.section)
	}
	if err != nil {
		return nil, reworded(err, r.json.InputOffset())
	}
	if err := r.identify(); err != nil {
		return nil, err
	}
	r.finish()
	return r.Plan, nil
}

func (r *reader) section(name string) error {
	r.seen[name] = true
	switch name {
	case "@level", "@message":
		return errStream
	case "encrypted_data":
		return errEncrypted
	case "format_version":
		return decode(r, checkVersion)
	case "errored":
		return r.json.Decode(&r.Errored)
	case "output_changes":
		return r.json.Decode(&r.outputs)
	case "variables":
		return r.object(func(name string) error {
			return decode(r, func(variable tfjson.PlanVariable) error {
				r.Variables[name] = variable.Value
				return nil
			})
		})
	case "resource_changes":
		return each(r, r.addChange)
	case "resource_drift":
		return each(r, r.addDrift)
	case "deferred_changes":
		return each(r, func(deferred tfjson.DeferredResourceChange) error {
			if deferred.ResourceChange == nil {
				return errOther
			}
			return r.addBare(deferred.ResourceChange.Address, Defer)
		})
	case "action_invocations":
		return each(r, func(action tfjson.ActionInvocation) error { return r.addBare(action.Address, Invoke) })
	case "prior_state":
		return r.state("")
	case "configuration":
		return decode(r, r.addConfiguration)
	}
	return r.json.Decode(&skipped{})
}

func checkVersion(text string) error {
	format, err := version.NewVersion(text)
	if err != nil {
		return errOther
	}
	if (&tfjson.Plan{FormatVersion: text}).Validate() != nil {
		return fmt.Errorf("its format is version %d.%d, and this tfsettle reads up to 1.x: upgrade tfsettle, or write it with an older %s",
			format.Segments()[0], format.Segments()[1], howToShow)
	}
	return nil
}

// identify tells a plan from the other JSON that Terraform writes.
func (r *reader) identify() error {
	isPlan := r.seen["planned_values"] || r.seen["resource_changes"] || r.seen["output_changes"] || r.seen["configuration"]
	switch {
	case isPlan && r.seen["format_version"]:
	case r.seen["lineage"], r.seen["serial"], r.seen["format_version"] && (r.seen["values"] || len(r.seen) == 1):
		return errState
	default:
		return errOther
	}
	if _, err := r.json.Token(); !errors.Is(err, io.EOF) {
		return errTrailing
	}
	return nil
}

// state walks down to the resources of the prior state. Data sources, and their secrets, are only there.
func (r *reader) state(name string) error {
	switch name {
	case "", "values", "root_module":
		return r.object(r.state)
	case "child_modules":
		return r.array(func() error { return r.object(r.state) })
	case "resources":
		return each(r, r.addStored)
	}
	return r.json.Decode(&skipped{})
}

func (r *reader) finish() {
	for _, name := range slices.Sorted(maps.Keys(r.outputs)) {
		if output := r.outputs[name]; output != nil {
			r.addOutput(name, output)
		}
	}
	if r.Config != nil {
		r.Secrets.addVariables(r.Config, r.Variables)
	}
	r.RefreshOnly = r.planned == 0 && r.seen["resource_drift"]
	// Only now are all the secrets known.
	for _, object := range r.Objects {
		r.Secrets.addKeys(object.Address)
		if object.saved != nil && object.refreshed != nil {
			object.Drift = r.Secrets.differences(object.saved, object.refreshed, object.driftMasks)
		}
	}
	for _, change := range r.Changes {
		if change.Action == Update || change.Action == Replace || change.Action == Read {
			change.compare(r.Secrets)
		}
	}
	for _, object := range r.Objects {
		object.saved, object.refreshed, object.driftMasks = nil, nil, masks{}
	}
}

type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

func decode[T any](r *reader, use func(T) error) error {
	var value T
	if err := r.json.Decode(&value); err != nil {
		return err
	}
	return use(value)
}

func each[T any](r *reader, use func(T) error) error {
	return r.array(func() error { return decode(r, use) })
}

// open reads the start of an object or an array, and reports false for null.
func (r *reader) open(want json.Delim) (bool, error) {
	token, err := r.json.Token()
	if err == nil && token != nil && token != want {
		err = errOther
	}
	return err == nil && token != nil, err
}

func (r *reader) object(member func(name string) error) error {
	if opened, err := r.open('{'); !opened {
		return err
	}
	return r.members(member)
}

func (r *reader) members(member func(name string) error) error {
	return r.untilClosed(func() error {
		token, err := r.json.Token()
		if err != nil {
			return err
		}
		name, _ := token.(string)
		return member(name)
	})
}

func (r *reader) array(element func() error) error {
	if opened, err := r.open('['); !opened {
		return err
	}
	return r.untilClosed(element)
}

// maxNesting bounds the recursion through the state's modules.
const maxNesting = 500

func (r *reader) untilClosed(next func() error) error {
	if r.depth++; r.depth > maxNesting {
		return errOther
	}
	for r.json.More() {
		if err := next(); err != nil {
			return err
		}
	}
	r.depth--
	_, err := r.json.Token()
	return err
}
