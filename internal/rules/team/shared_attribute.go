package team

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// SharedAttribute finds an attribute that the team knows a partner resource to write too.
var SharedAttribute = Pack.Add(rules.Rule{ID: "team/shared-attribute", Class: rules.Perpetual})

// Partnership is a shared_attribute block.
type Partnership struct {
	Types, Partners []string
	Attribute, Link config.Path
	Omitted         bool
	Advice          string
	When            When
}

// Row makes it a table row.
func (p Partnership) Row() *rules.Row {
	return family.Attached{
		Parent: strings.Join(p.Types, " "), Attribute: p.Attribute.String(),
		Partner: strings.Join(p.Partners, " "), Link: p.Link.String(),
		Omitted: p.Omitted, ParentIf: p.When.condition(), Advice: p.Advice,
	}.Row()
}
