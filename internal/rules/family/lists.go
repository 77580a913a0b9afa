package family

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
)

// MayList makes an Agree. It is true if what the owner has at path, in any of the
// blocks on the way, may be or hold the other's argument item.
func MayList(path, item string) func(owner, other *eval.Instance) bool {
	parsed := pathOf(path)
	return func(owner, other *eval.Instance) bool {
		return slices.ContainsFunc(parsed.in(owner.Body), func(found place) bool { return !Lacks(found.value(), other.Attr(item)) })
	}
}

// Omits makes a Disagree, which is the opposite of MayList.
func Omits(path, item string) func(owner, other *eval.Instance) bool {
	mayList := MayList(path, item)
	return func(owner, other *eval.Instance) bool { return !mayList(owner, other) }
}

// MayEqual makes an Agree for an argument that both have.
func MayEqual(name string) func(owner, other *eval.Instance) bool {
	return func(owner, other *eval.Instance) bool { return !Differ(owner.Attr(name), other.Attr(name)) }
}
