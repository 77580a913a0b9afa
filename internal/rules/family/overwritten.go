package family

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// Overwritten is a row for an attribute that something outside Terraform writes.
type Overwritten struct {
	Type, Attribute string
	// With names an attribute of the same block that the writer sets at the same time.
	With   string
	Writer string // such as "the autoscaler"
	// Omitted is for an attribute that is not computed: it diffs when left out too.
	Omitted bool
	If      When
	// Actor is the type that declares the writer, if one has to be in sight. It names the resource
	// in its argument Link, or else Acts says whether it acts on it. ActorIf is asked of the actor.
	Actor, Link string
	Acts        func(actor, target *eval.Instance) bool
	ActorIf     When
	// Declared says that If shows the writer. That, or an Actor, makes the finding a warning.
	Declared bool

	Class          rules.Class // if not the rule's
	Effect, Advice string
	// Fixes come before the usual fix, which ignores the attribute.
	Fixes    func(*rules.Pass, eval.Argument) []rules.Fix
	Versions string
	Inferred bool
}

// Row makes it a table row.
func (o Overwritten) Row() *rules.Row {
	types, actorTypes, attribute := rules.Expand(o.Type), rules.Expand(o.Actor), pathOf(o.Attribute)
	names := []rules.Name{name(types, append(o.If.below(attribute.blocks), o.Attribute)...)}
	attributes := []path{attribute}
	if o.With != "" {
		attributes = append(attributes, pathOf(attribute.blocks.With(config.Step{Name: o.With}).String()))
		names[0].Paths = append(names[0].Paths, attributes[1].whole.String())
	}
	if o.Actor != "" {
		names = append(names, name(actorTypes, append(o.ActorIf.below(nil), o.Link)...))
	}
	return &rules.Row{Names: names, Versions: o.Versions, Inferred: o.Inferred, Check: func(p *rules.Pass) {
		if o.Actor != "" && !p.Tree.HasType(actorTypes...) {
			return
		}
		actors := slices.DeleteFunc(p.Instances(actorTypes...), func(actor *eval.Instance) bool { return !o.ActorIf.Holds(actor.Body) })
		links := o.links(p.Instances(types...), actors)
		for _, instance := range p.Instances(types...) {
			for _, body := range instance.Descend(attribute.blocks) {
				o.check(p, body, attributes, links[instance])
			}
		}
	}}
}

// check reports, as one fault, the attributes of one block that the writer changes.
func (o Overwritten) check(p *rules.Pass, body *eval.Body, attributes []path, links []Link) {
	var actor []rules.Note
	written := slices.DeleteFunc(slices.Clone(attributes), func(attribute path) bool {
		found, when := place{body.Argument(attribute.name), attribute.keys}, body.Exists
		if !o.Omitted {
			when = found.setWhen()
		}
		if rules.Ignored(body.Instance, found.path()) || !o.Omitted && !found.isCertainlySet() || !when.Implies(o.If.Of(body)) {
			return true
		}
		i := slices.IndexFunc(links, func(link Link) bool { return eval.Coexist(when, link.When) })
		if i >= 0 {
			actor = []rules.Note{links[i].Note("makes " + o.Writer + " act on it")}
		}
		return i < 0 && o.Actor != ""
	})
	if len(written) > 0 {
		o.report(p, body, written, actor)
	}
}

// maxPairs bounds the search for actors that name their target in a way of their own.
const maxPairs = 100_000

func (o Overwritten) links(targets, actors []*eval.Instance) map[*eval.Instance][]Link {
	links := map[*eval.Instance][]Link{}
	if o.Acts == nil {
		for _, link := range Links(targets, actors, o.Link, "") {
			links[link.Parent] = append(links[link.Parent], link)
		}
		return links
	}
	for _, target := range targets[:min(len(targets), maxPairs/max(len(actors), 1))] {
		for _, actor := range actors {
			if o.Acts(actor, target) {
				links[target] = append(links[target], Link{target, actor, actor.Argument(o.Link), actor.Exists})
			}
		}
	}
	return links
}

func (o Overwritten) report(p *rules.Pass, body *eval.Body, attributes []path, actor []rules.Note) {
	found, labels, them := place{body.Argument(attributes[0].name), attributes[0].keys}, attributes[0].label(), pronoun(len(attributes))
	if len(attributes) > 1 {
		labels += " and " + attributes[1].label()
	}
	report := rules.Report{
		At: found.At(), Place: found.path(), Subject: attributes[0].label(), Class: o.Class, Related: actor,
		Message: sentences(fmt.Sprintf("Once %s has changed %s, every plan changes %s back.", o.Writer, labels, them), o.Effect),
		Advice:  cmp.Or(o.Advice, "Add "+them+" to ignore_changes."),
	}
	if o.Declared || len(actor) > 0 {
		report.Severity = rules.Warning
	}
	if o.Fixes != nil {
		report.Fixes = o.Fixes(p, found.Argument)
	}
	report.Fixes = append(report.Fixes, attributes[0].ignoreFix(body.Instance, attributes[1:]...))
	p.Report(body, report)
}
