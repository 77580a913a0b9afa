package canon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// sameWords is true of two comma-separated lists with the same members.
func sameWords(a, b string) bool {
	words := func(text string) []string {
		list := strings.Split(withoutSpacing(text), ",")
		slices.Sort(list)
		return list
	}
	return strings.Contains(a, ",") && slices.Equal(words(a), words(b))
}

func isPolicy(tree any) bool {
	object, _ := tree.(map[string]any)
	return object["Statement"] != nil
}

// loose writes a document so that order, and the type of a scalar, do not
// show. In an AWS policy a list of one also stands for its member. An empty
// list there can deny or allow, so only other documents lose their empty members.
func loose(tree any, policy bool) string {
	var parts []string
	switch tree := tree.(type) {
	case nil:
		return ""
	case map[string]any:
		for key, member := range tree {
			text := loose(member, policy)
			if empty := text == "" || text == `""` || text == "[]" || text == "{}"; !empty || policy && key != "Sid" {
				parts = append(parts, strconv.Quote(key)+":"+text)
			}
		}
		slices.Sort(parts)
		return "{" + strings.Join(parts, ",") + "}"
	case []any:
		for _, member := range tree {
			parts = append(parts, loose(member, policy))
		}
		if slices.Sort(parts); policy {
			if parts = slices.Compact(parts); len(parts) == 1 {
				return parts[0]
			}
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	return strconv.Quote(fmt.Sprint(tree))
}
