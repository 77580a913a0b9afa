package team

import (
	"strings"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// RivalOwners finds two resources that the team knows to own one target.
var RivalOwners = Pack.Add(rules.Rule{ID: "team/rival-owners", Class: rules.Perpetual})

// Rivals is a rival_owners block. A path of a target ends in "?" if the argument may be absent.
type Rivals struct {
	Types, Target       []string
	Guests, GuestTarget []string
	Global              bool
	Advice              string
	When                When
}

// Row makes it a table row.
func (r Rivals) Row() *rules.Row {
	return family.Rivals{
		Type: strings.Join(r.Types, " "), Target: strings.Join(r.Target, " "),
		Guest: strings.Join(r.Guests, " "), GuestTarget: strings.Join(r.GuestTarget, " "),
		Global: r.Global, If: r.When.condition(), Advice: r.Advice,
	}.Row()
}
