package azurerm

import (
	"cmp"
	"slices"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// eitherName is family.Is for an argument that 4.0 renamed. Code that has the
// old name runs on an old provider, whatever its constraints allow.
func eitherName(name, oldName string, texts ...string) family.When {
	return family.Test(family.Any(family.Is(name, texts...), family.Is(oldName, texts...)).Of, name)
}

// restates is for a parent whose block says what the partner says. renamed holds
// the partner's names for those of the block's arguments that it calls otherwise.
func restates(name string, renamed map[string]string) family.Comparison {
	return func(parent, partner *eval.Instance) bool {
		return slices.ContainsFunc(parent.Blocks(name), func(block *eval.Body) bool {
			return !block.Exists.And(partner.Exists).IsNever() && !slices.ContainsFunc(block.Names(), func(name string) bool {
				mine, theirs := block.Attr(name), partner.Attr(cmp.Or(renamed[name], name))
				// What the block omits is computed. A scalar that the partner omits may be said in another way.
				return !mine.IsNull() && (!theirs.IsNull() || mine.IsList()) && family.Differ(mine, theirs)
			})
		})
	}
}
