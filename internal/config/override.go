package config

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/syntax"
)

// override merges a block of an override file into b: arguments replace
// arguments, and blocks replace all blocks of their type. Lifecycle merges by argument.
func (b *Block) override(with *Block) {
	for _, attr := range with.Attrs {
		if b.Type == "lifecycle" && keepsIgnores(b.Attr(attr.Name), attr) {
			continue
		}
		b.drop(attr.Name)
		if b.Attrs = append(b.Attrs, attr); b.byName != nil {
			b.byName[attr.Name] = attr
		}
	}
	var added []*Block
	for _, nested := range with.Blocks {
		if base := b.Block("lifecycle"); base != nil && nested.Type == "lifecycle" {
			base.override(nested)
			continue
		}
		b.drop(nested.Name())
		added = append(added, nested)
	}
	b.Blocks = append(b.Blocks, added...)
}

// keepsIgnores is true where Terraform does not let an override take effect:
// an empty list changes nothing, and "all" cannot be taken back.
func keepsIgnores(base, with *Attr) bool {
	items, isList := syntax.Elements(with.Expr)
	return base != nil && (isList && len(items) == 0 || syntax.Keyword(syntax.Unquote(base.Expr)) == "all")
}

func (b *Block) drop(name string) {
	delete(b.byName, name)
	b.Attrs = slices.DeleteFunc(b.Attrs, func(attr *Attr) bool { return attr.Name == name })
	b.Blocks = slices.DeleteFunc(b.Blocks, func(nested *Block) bool { return nested.Name() == name })
}
