package family

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
)

// Comparison is a row's Agree or Disagree. The owner is the parent, and the other its partner or guest.
type Comparison = func(owner, other *eval.Instance) bool

// MayList makes an Agree. It is true if what the owner has at path, in any of the
// blocks on the way, may be or hold the other's argument item.
func MayList(path, item string) Comparison {
	parsed := pathOf(path)
	return func(owner, other *eval.Instance) bool {
		return slices.ContainsFunc(parsed.in(owner.Body), func(found place) bool { return !Lacks(found.value(), other.Attr(item)) })
	}
}

// Omits makes a Disagree, which is the opposite of MayList.
func Omits(path, item string) Comparison { return Unless(MayList(path, item)) }

// Unless turns an Agree into a Disagree.
func Unless(agree Comparison) Comparison {
	return func(owner, other *eval.Instance) bool { return !agree(owner, other) }
}

// MayEqual makes an Agree for an argument that both have.
func MayEqual(name string) Comparison {
	return func(owner, other *eval.Instance) bool { return !Differ(owner.Attr(name), other.Attr(name)) }
}

// MayRepeat makes an Agree. It is true if one of the owner's blocks may say all that the other says, apart from the named arguments.
func MayRepeat(block string, except ...string) Comparison {
	return func(owner, other *eval.Instance) bool {
		return slices.ContainsFunc(owner.Blocks(block), func(inline *eval.Body) bool { return !BodiesDiffer(inline, other.Body, except...) })
	}
}
