package plan

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"
)

func (r *reader) objectAt(text string) (*Object, error) {
	if r.objects[text] == nil {
		address, err := ParseAddress(text)
		if err != nil {
			return nil, err
		}
		r.objects[text] = &Object{Address: address}
		r.Objects = append(r.Objects, r.objects[text])
	}
	return r.objects[text], nil
}

func (r *reader) newChange(object *Object, raw *tfjson.Change) *Change {
	change := &Change{
		Object: object, Action: actionOf(raw.Actions), Imported: raw.Importing != nil,
		masks: masks{raw.BeforeSensitive, raw.AfterSensitive}, replacePaths: raw.ReplacePaths,
	}
	r.Secrets.addMarked(raw.Before, raw.BeforeSensitive)
	r.Secrets.addMarked(raw.After, raw.AfterSensitive)
	change.Before, _ = raw.Before.(map[string]any)
	change.After, _ = withUnknowns(raw.After, raw.AfterUnknown).(map[string]any)
	return change
}

func (r *reader) addChange(entry tfjson.ResourceChange) error {
	if entry.Change == nil || len(entry.Change.Actions) == 0 {
		return errOther
	}
	object, err := r.objectAt(entry.Address)
	if err != nil {
		return err
	}
	r.planned++
	change := r.newChange(object, entry.Change)
	change.Reason, change.Deposed = entry.ActionReason, entry.DeposedKey != ""
	if entry.PreviousAddress != "" && entry.PreviousAddress != entry.Address {
		previous, err := ParseAddress(entry.PreviousAddress)
		if err != nil {
			return err
		}
		change.MovedFrom = &previous
	}
	if !change.Deposed {
		values := change.Before
		if values == nil {
			values = change.After
		}
		object.remember(values)
	}
	if change.Action == nothing {
		switch {
		case change.Imported:
			change.Action = Import
		case change.MovedFrom != nil:
			change.Action = Move
		default:
			return nil
		}
	} else if !change.Deposed {
		object.Change = change
	}
	r.Changes = append(r.Changes, change)
	return nil
}

// addBare adds a change of which only the address matters.
func (r *reader) addBare(text string, action Action) error {
	address, err := ParseAddress(text)
	if err != nil {
		// A deferred block whose keys are unknown is written with [*].
		address, err = ParseAddress(wildcards.Replace(text))
	}
	if err == nil {
		r.Changes = append(r.Changes, &Change{Object: &Object{Address: address}, Action: action})
	}
	return err
}

var wildcards = strings.NewReplacer("[*]", "")

func (r *reader) addDrift(entry tfjson.ResourceChange) error {
	if entry.Change == nil || entry.DeposedKey != "" {
		return nil
	}
	object, err := r.objectAt(entry.Address)
	if err != nil {
		return err
	}
	drift := r.newChange(object, entry.Change)
	object.saved, object.refreshed, object.driftMasks = drift.Before, drift.After, drift.masks
	object.Vanished = drift.Action == Delete
	return nil
}

// stored is a resource in the prior state. tfjson.StateResource would leave its mask undecoded.
type stored struct {
	Address string              `json:"address"`
	Mode    tfjson.ResourceMode `json:"mode"`
	Values  map[string]any      `json:"values"`
	Mask    any                 `json:"sensitive_values"`
}

func (r *reader) addStored(entry stored) error {
	r.Secrets.addMarked(entry.Values, entry.Mask)
	// Old versions leave the module out of these addresses, so one that does not parse is no error.
	if entry.Mode == tfjson.DataResourceMode {
		if object, err := r.objectAt(entry.Address); err == nil && object.Names == nil {
			object.remember(entry.Values)
		}
	}
	return nil
}

func (r *reader) addOutput(name string, raw *tfjson.Change) {
	wrap := func(value any) any { return map[string]any{"value": value} }
	change := r.newChange(&Object{Address: Address{{Block: "output." + name}}}, &tfjson.Change{
		Actions: raw.Actions, Before: wrap(raw.Before), After: wrap(raw.After), AfterUnknown: wrap(raw.AfterUnknown),
		BeforeSensitive: wrap(raw.BeforeSensitive), AfterSensitive: wrap(raw.AfterSensitive),
	})
	if change.Action != nothing {
		change.Change, r.Changes = change, append(r.Changes, change)
	}
}

func (r *reader) addConfiguration(text json.RawMessage) error {
	var configuration struct {
		Root *tfjson.ConfigModule `json:"root_module"`
	}
	if json.Unmarshal(text, &configuration) != nil {
		// The library rejects some valid expressions, such as a number beyond float64. The rest is still of use.
		configuration.Root = nil
		decoder := json.NewDecoder(bytes.NewReader(expressionKey.ReplaceAll(text, []byte(`$1"":`))))
		decoder.UseNumber()
		if err := decoder.Decode(&configuration); err != nil {
			return err
		}
	}
	r.Config = configuration.Root
	return nil
}

var expressionKey = regexp.MustCompile(`([,{]\s*)"(?:\w+_)?expressions?"\s*:`)
