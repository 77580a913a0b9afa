package explain

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/plan"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// A resource that undoes another one's work looks just like a hand edit, so the plan's other objects are searched first.

// attachment matches the types that manage a part of some other object.
var attachment = regexp.MustCompile(`_(?:attachments?|association|rule|tag|route|policy|entry|permission|member|membership|binding|labels|annotations|data|env|exclusive|configuration)$`)

func identities(object *plan.Object) (texts []string) {
	for _, attribute := range []string{"id", "arn", "name", "filename", "metadata.name"} {
		if text := object.Names[attribute]; text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// rivalOf returns another managed resource that seems to write what a change undoes.
func (e *explainer) rivalOf(n *node) *plan.Object {
	own := n.change.Object
	mine := identities(own)
	var remote []string
	if n.Difference != nil {
		remote = slices.DeleteFunc(plan.Texts(n.Before), func(text string) bool { return slices.Contains(mine, text) })
	}
	for _, text := range mine {
		for _, other := range e.holding(text) {
			if other != own && !other.Address.IsData() && (isSameObject(own, other) || patches(own, other) || n.Difference != nil && writesPart(other, own, n.path[0].Name, remote)) {
				return other
			}
		}
	}
	return nil
}

func isSameObject(a, b *plan.Object) bool {
	same := func(attribute string) bool { return a.Names[attribute] == b.Names[attribute] }
	if a.Address.Type() != b.Address.Type() || !same("region") || !same("project") {
		return false
	}
	return a.Names["id"] != "" && same("id") && same("arn") && same("filename") || strings.HasPrefix(a.Address.Type(), "local_") && same("filename")
}

// patch matches the Kubernetes resources that write some fields of an object that is there already.
var patch = regexp.MustCompile(`^kubernetes_(?:labels|annotations|env|\w+_data)$`)

func patches(a, b *plan.Object) bool {
	same := func(attribute string) bool { return a.Names[attribute] == b.Names[attribute] }
	return patch.MatchString(a.Address.Type()) && same("metadata.name") && same("metadata.namespace") && a.Names["metadata.name"] != ""
}

func writesPart(other, own *plan.Object, attribute string, remote []string) bool {
	mine, theirs := own.Address.Type(), other.Address.Type()
	if part, isPart := strings.CutPrefix(theirs, mine+"_"); isPart && strings.HasPrefix(part+"_", strings.TrimSuffix(attribute, "_rule")+"_") {
		return true
	}
	if !attachment.MatchString(theirs) && !strings.HasPrefix(mine, theirs+"_") {
		return false
	}
	held := 0
	for _, text := range remote {
		if other.Holds(text) {
			held++
		}
	}
	// A rule that shares only its protocol with a new one is no rival. Its own ID may be all that it lacks.
	return held > 0 && held >= len(remote)-len(remote)/4
}

func (e *explainer) rivalry(rival *plan.Object, what string) verdict {
	v := unexplained("%s seems to manage %s too, so the two undo each other's work. Leave it to one of them.", rival.Address.Static(), what)
	if h := e.homeOf(rival.Address); h.block != nil {
		v.notes = []rules.Note{{Message: "the other owner", At: h.block.Header()}}
	}
	return v
}
