package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// The functions here tell whether a parent's nested blocks say what a partner resource says.
// Each takes pairs of paths, with spaces between: "a=b" sets the block's a against the
// partner's b, and "a" is short for "a=a".

type pathPair struct{ inline, standalone config.Path }

func pathPairs(text string) []pathPair {
	var pairs []pathPair
	for word := range strings.FieldsSeq(text) {
		paths := strings.Split(word, "=")
		pairs = append(pairs, pathPair{config.ParsePath(paths[0]), config.ParsePath(paths[len(paths)-1])})
	}
	return pairs
}

// argumentsAt lists the argument at the end of a path in each of the blocks on the way.
func argumentsAt(path config.Path, bodies ...*eval.Body) []eval.Argument {
	blocks, name, _ := path.Split()
	var arguments []eval.Argument
	for _, body := range bodies {
		for _, holder := range body.Descend(blocks) {
			arguments = append(arguments, holder.Argument(name))
		}
	}
	return arguments
}

// someBlockMatches holds if one of the parent's blocks matches the partner in every pair.
func someBlockMatches(block, compared string, matches func(inline, standalone eval.Value) bool) family.Comparison {
	pairs := pathPairs(compared)
	return func(parent, partner *eval.Instance) bool {
		return slices.ContainsFunc(parent.Blocks(block), func(inline *eval.Body) bool {
			return !slices.ContainsFunc(pairs, func(pair pathPair) bool {
				return slices.ContainsFunc(argumentsAt(pair.standalone, partner.Body), func(standalone eval.Argument) bool {
					return !matches(inline.Attr(pair.inline[0].Name), standalone.Value().Given(partner.Exists))
				})
			})
		})
	}
}

// repeatsPartner is for what AWS refuses to create twice. Only an import makes the two one, so
// values that merely may be equal do not count.
func repeatsPartner(block, compared string) family.Comparison {
	return someBlockMatches(block, compared, func(inline, standalone eval.Value) bool {
		return !slices.ContainsFunc(family.Leaves(standalone), func(wanted eval.Case) bool {
			return !wanted.Value.IsNull() && !slices.ContainsFunc(family.Leaves(inline), func(have eval.Case) bool { return family.SameTarget(have.Value, wanted.Value) })
		})
	})
}

// mayHoldPartner is for what can be written twice without an error.
func mayHoldPartner(block, compared string) family.Comparison {
	return someBlockMatches(block, compared, func(inline, standalone eval.Value) bool {
		return inline.IsNull() == standalone.IsNull() && !family.Differ(inline, standalone)
	})
}

// settingsMayAgree is for one setting that both write whole, in different shapes.
func settingsMayAgree(block, compared string) family.Comparison {
	pairs := pathPairs(compared)
	return func(parent, partner *eval.Instance) bool {
		both := parent.Argument(block).SetWhen().And(partner.Exists)
		return !slices.ContainsFunc(pairs, func(pair pathPair) bool {
			inline, standalone := argumentsAt(pair.inline, parent.Blocks(block)...), argumentsAt(pair.standalone, partner.Body)
			return !rules.Ignored(partner, pair.standalone[:1]) && (hasUnmatched(inline, standalone, both) || hasUnmatched(standalone, inline, both))
		})
	}
}

// hasUnmatched reports whether one of the arguments is set, and unlike all the others.
func hasUnmatched(arguments, others []eval.Argument, given eval.Cond) bool {
	return slices.ContainsFunc(arguments, func(argument eval.Argument) bool {
		return given.Implies(argument.SetWhen()) &&
			!slices.ContainsFunc(others, func(other eval.Argument) bool { return !family.Differ(argument.Value(), other.Value()) })
	})
}
