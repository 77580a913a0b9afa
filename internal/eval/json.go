package eval

import "strings"

// hole stands for an unknown part while a template is decoded. It is a character for private use.
const hole = "\ue000"

// jsonWithHoles writes out a template of JSON, with a hole for each part that is unknown.
// A hole outside a string is given quotes, and so stands for a whole value.
func jsonWithHoles(template Value) (text string, ok bool) {
	if template.fn == "templatefile" && len(template.args) == 2 {
		template = template.args[1]
	}
	if template.kind != call || template.fn != "template" {
		return "", false
	}
	var written strings.Builder
	inString, escaped := false, false
	for _, part := range template.args {
		known, isKnown := part.Text()
		switch {
		case isKnown:
			written.WriteString(known)
		case inString:
			written.WriteString(hole)
		default:
			written.WriteString(`"` + hole + `"`)
		}
		for i := range len(known) {
			inString = inString != (known[i] == '"' && !escaped)
			escaped = known[i] == '\\' && !escaped
		}
	}
	return written.String(), true
}

// withoutHoles makes unknown each string that has a hole, and each object that has one in a key.
func (s site) withoutHoles(decoded Value) Value {
	if text, _ := decoded.Text(); strings.Contains(text, hole) {
		return s.opaque()
	}
	if !decoded.isCollection() {
		return decoded
	}
	mended := term{kind: decoded.kind}
	for _, item := range decoded.items {
		if strings.Contains(item.Name, hole) {
			return s.opaque()
		}
		// In a list, one hole may stand for several members.
		mended.open = mended.open || decoded.kind == list && item.Value.Is(hole)
		item.Value = s.withoutHoles(item.Value)
		mended.items = append(mended.items, item)
	}
	return s.collection(mended)
}

// Decode returns what a JSON text holds, even if parts of it are unknown.
func (b *Body) Decode(text Value) Value {
	if text.fn == "jsonencode" && len(text.args) == 1 {
		return text.part(text.args[0])
	}
	return b.scope.metered(text.site, func() Value {
		if filled, ok := jsonWithHoles(text); ok {
			decoded := b.scope.apply(text.site, "jsondecode", library["jsondecode"], []Value{text.text(filled)})
			if decoded.isCollection() {
				return text.part(text.withoutHoles(decoded))
			}
		}
		return b.scope.apply(text.site, "jsondecode", library["jsondecode"], []Value{text}).evaluated()
	})
}
