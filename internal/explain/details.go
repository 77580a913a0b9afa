package explain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/canon"
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/plan"
)

const (
	maxDetails     = 20
	maxValueLength = 200
)

// inside lists what differs within two JSON or YAML texts.
func (n *node) inside(secrets *plan.Secrets) []*plan.Difference {
	before, wasText := n.Before.(string)
	after, isText := n.After.(string)
	if !wasText || !isText || n.Form != plan.Changed {
		return nil
	}
	old, _, wasDocument := canon.Document(before)
	if !wasDocument {
		return nil
	}
	now, _, isDocument := canon.Document(after)
	if !isDocument {
		return nil
	}
	return secrets.Compare(old, now)
}

func isSecretPath(path config.Path, levels []plan.Sides) bool {
	for i, step := range path {
		if plan.IsSecretName(step.Name) || i < len(path)-1 && (namesSecret(levels[i].Before) || namesSecret(levels[i].After)) {
			return true
		}
	}
	return false
}

// namesSecret is true of a pair such as {name = "DB_PASSWORD", value = "…"}.
func namesSecret(value any) bool {
	object, _ := value.(map[string]any)
	return slices.ContainsFunc([]string{"name", "key", "Name", "Key"}, func(field string) bool {
		name, _ := object[field].(string)
		return plan.IsSecretName(name)
	})
}

// holdsSecretName looks through a value, and through the documents in its strings.
func holdsSecretName(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			if plan.IsSecretName(name) && !plan.IsZero(member) || holdsSecretName(member) {
				return true
			}
		}
		return namesSecret(value)
	case []any:
		return slices.ContainsFunc(value, holdsSecretName)
	case string:
		document, _, isDocument := canon.Document(value)
		return strings.Contains(value, "PRIVATE KEY") || isDocument && holdsSecretName(document)
	}
	return false
}

func (n *node) hasSecretName() bool { return isSecretPath(n.Path, n.Levels) }

// isSecret goes by the plan's masks, by the source, and by names, since each misses some.
func (n *node) isSecret() bool {
	return n.Sensitive || n.hasSecretName() || n.value != nil && n.value.IsSensitive() || holdsSecretName(n.Before) || holdsSecretName(n.After)
}

func (e *explainer) addDetails(item *Item, n *node) {
	if n.Difference == nil {
		return
	}
	add := func(path string, sides plan.Sides, secret func() bool) {
		switch {
		case len(item.Details) == maxDetails:
			item.MoreDetails++
		case e.Values && secret():
			item.Details = append(item.Details, Detail{path, plan.Hidden, plan.Hidden})
		case e.Values:
			item.Details = append(item.Details, Detail{path, show(sides.Before), show(sides.After)})
		case path != "":
			item.Details = append(item.Details, Detail{Path: path})
		}
	}
	before, _ := n.Before.(string)
	after, _ := n.After.(string)
	if e.secrets.Is(before) || e.secrets.Is(after) {
		add("", n.Sides, n.isSecret)
		return
	}
	if inner := n.inside(e.secrets); len(inner) > 0 {
		for _, d := range inner {
			path := e.secrets.Path(append(config.Attribute("$"), d.Path...))
			add(path.String(), d.Sides, func() bool {
				return n.Sensitive || n.hasSecretName() || isSecretPath(d.Path, d.Levels) || holdsSecretName(d.Before) || holdsSecretName(d.After)
			})
		}
	} else if n.kind != Equivalent && strings.Contains(before, "\n") && strings.Contains(after, "\n") {
		path, sides := changedLines(before, after)
		add(path, sides, n.isSecret)
	} else {
		add("", n.Sides, n.isSecret)
	}
}

// changedLines cuts off the lines that two texts start and end with alike. It counts lines as they are after.
func changedLines(before, after string) (string, plan.Sides) {
	old, now := slices.Collect(strings.Lines(before)), slices.Collect(strings.Lines(after))
	first := 1
	for ; len(old) > 0 && len(now) > 0 && old[0] == now[0]; first++ {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	where := fmt.Sprint("line ", first)
	if len(now) > 1 {
		where = fmt.Sprintf("lines %d to %d", first, first+len(now)-1)
	}
	return where, plan.Sides{Before: strings.Join(old, ""), After: strings.Join(now, "")}
}

func show(value any) string {
	if plan.HasUnknown(value) {
		return "(known after apply)"
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it was decoded from JSON or YAML
	shown := strings.TrimSuffix(text.String(), "\n")
	if shown == "" {
		shown = fmt.Sprint(value) // a bare YAML word
	}
	if len(shown) > maxValueLength {
		return strings.ToValidUTF8(shown[:maxValueLength], "") + "…"
	}
	return shown
}
