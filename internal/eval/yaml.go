package eval

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// DecodeYAML returns what a YAML text holds, even if a template puts unknown values into it.
// It takes each of those to stay inside the scalar that it is written in, and knows
// nothing of a document in which one may be a key or a line of its own.
func (b *Body) DecodeYAML(text Value) Value {
	if text.fn == "yamlencode" && len(text.args) == 1 {
		return text.part(text.args[0])
	}
	return b.scope.metered(text.site, func() Value {
		decoded := b.scope.decodeParts(text.site, textParts(Value{term: text.term}, nil), Always, maxTemplateSwitches)
		if text.IsSensitive() {
			decoded = decoded.concealed()
		}
		return text.part(decoded)
	})
}

const (
	// Each conditional that is followed doubles the work.
	maxTemplateSwitches = 4
	maxTemplateParts    = 2_000
	holeWord            = "tfsettlehole"
)

var holePattern = regexp.MustCompile(holeWord + `(\d+)x`)

// textParts appends the pieces that an unknown text is put together from.
func textParts(text Value, parts []Value) []Value {
	switch {
	case text.kind != call || len(parts) > maxTemplateParts:
	case text.fn == "template":
		for _, part := range text.Args() {
			parts = textParts(part, parts)
		}
		return parts
	case text.fn == "templatefile" && text.read != nil:
		return textParts(text.part(text.args[1]), parts)
	}
	return append(parts, text)
}

// switchesLines is true of a conditional that decides which lines a text has.
func switchesLines(part Value) bool {
	return part.kind == choice && len(part.Find(nil, func(v Value) bool {
		text, _ := v.Text()
		return strings.Contains(text, "\n")
	}, Functions("template"))) > 0
}

// decodeParts decodes the text with a word of its own in place of each unknown part.
func (s scope) decodeParts(at site, parts []Value, given Cond, switches int) Value {
	if !s.spend(len(parts)) {
		return at.opaque()
	}
	if i := slices.IndexFunc(parts, switchesLines); i >= 0 {
		part := parts[i]
		branch := func(taken int, when Cond) Value {
			if when.IsNever() || switches == 0 {
				return at.opaque()
			}
			return s.decodeParts(at, slices.Concat(parts[:i], textParts(part.part(part.args[taken]), nil), parts[i+1:]), when, switches-1)
		}
		return at.choose(part.cond, branch(0, given.And(part.cond)), branch(1, given.And(part.cond.Not())))
	}
	written := slices.Clone(parts)
	for i, part := range parts {
		if text, ok := part.Text(); !ok {
			written[i] = site{}.text(holeWord + strconv.Itoa(i) + "x")
		} else if strings.Contains(text, holeWord) {
			return at.opaque()
		}
	}
	decoded := s.apply(at, "yamldecode", library["yamldecode"], []Value{s.concatenate(at, written)}).evaluated()
	if filled, ok := s.fillHoles(decoded, parts); ok {
		return filled
	}
	return at.opaque()
}

// fillHoles puts the unknown parts back. It fails if one of them is in a key.
func (s scope) fillHoles(v Value, parts []Value) (filled Value, ok bool) {
	if v.isCollection() {
		items := slices.Clone(v.items)
		for i, item := range items {
			if items[i].Value, ok = s.fillHoles(item.Value, parts); !ok || strings.Contains(item.Name, holeWord) {
				return v, false
			}
		}
		return v.collection(term{kind: v.kind, items: items}), true
	}
	text, _ := v.Text()
	var pieces []Value
	for text != "" {
		match := holePattern.FindStringSubmatchIndex(text)
		if match == nil {
			break
		}
		// YAML gives a type of its own to what a conditional writes, so its branches say nothing.
		i, _ := strconv.Atoi(text[match[2]:match[3]])
		if i >= len(parts) || parts[i].kind == choice || parts[i].isCollection() || parts[i].IsNull() {
			return v.opaque(), true
		}
		pieces, text = append(pieces, v.text(text[:match[0]]), parts[i]), text[match[1]:]
	}
	if pieces == nil {
		return v, true
	}
	if pieces = slices.DeleteFunc(append(pieces, v.text(text)), func(piece Value) bool { return piece.Is("") }); len(pieces) == 1 {
		return pieces[0], true
	}
	return s.concatenate(v.site, pieces), true
}

// decodeManifests lists the objects in a known text of several YAML documents.
func decodeManifests(c invocation) Value {
	documents := c.apply(c.site, "split", library["split"], []Value{c.text("\n---"), c.args[0]})
	if !documents.isExact() {
		return c.unknown()
	}
	var objects []Value
	for _, document := range documents.values() {
		if text, _ := document.Text(); blankYAML.MatchString(text) {
			continue
		}
		decoded := c.apply(c.site, "yamldecode", library["yamldecode"], []Value{document})
		if decoded.kind != object {
			return c.unknown()
		}
		objects = append(objects, decoded)
	}
	return c.listOf(objects...)
}

var blankYAML = regexp.MustCompile(`^(\s|#.*(\n|$)|---)*$`)

// splitDocuments is split("---", template) where the template has unknown parts. As DecodeYAML does,
// it takes each of those to stay inside its scalar.
func (c invocation) splitDocuments() (documents Value, ok bool) {
	if c.name != "split" || len(c.args) != 2 || !c.args[1].effect().changes.IsNever() {
		return Value{}, false
	}
	separator, _ := c.args[0].Text()
	if strings.TrimSpace(separator) != "---" {
		return Value{}, false
	}
	parts := textParts(c.args[1], nil)
	if len(parts) < 2 || slices.ContainsFunc(parts, switchesLines) || !c.spend(len(parts)) {
		return Value{}, false
	}
	var all, current []Value
	for _, part := range parts {
		text, isKnown := part.Text()
		if !isKnown || !strings.Contains(text, separator) {
			current = append(current, part)
			continue
		}
		for i, piece := range strings.Split(text, separator) {
			if !c.spend(1 + len(piece)/bytesPerStep) {
				return Value{}, false
			}
			if i > 0 {
				all, current = append(all, c.concatenate(c.site, current)), nil
			}
			current = append(current, c.text(piece))
		}
	}
	if all = append(all, c.concatenate(c.site, current)); slices.ContainsFunc(all, mayBeDocuments) {
		return Value{}, false
	}
	if documents = c.listOf(all...); c.args[1].IsSensitive() {
		documents = documents.concealed()
	}
	return documents, true
}

// mayBeDocuments is true of a text with an unknown part at the start of a line.
func mayBeDocuments(text Value) bool {
	atLineStart := true
	for _, part := range textParts(text, nil) {
		written, isKnown := part.Text()
		if !isKnown && atLineStart {
			return true
		}
		atLineStart = isKnown && (strings.HasSuffix(written, "\n") || written == "" && atLineStart)
	}
	return false
}
