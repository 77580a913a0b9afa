package core

import (
	"fmt"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
)

// CountOverList finds resources that are keyed by their position in a list.
var CountOverList = Pack.Add(rules.Rule{
	ID: "core/count-over-list", Class: rules.Churn, Off: true,
	Run: func(p *rules.Pass) {
		for _, instance := range p.Managed(func(block *config.Block) bool { return block.Attr("count") != nil }) {
			count := instance.Block.Attr("count")
			counted := countedLists(count)
			for _, attr := range instance.Block.Attrs {
				argument := instance.Argument(attr.Name)
				if list := indexedList(attr, counted); list != "" && forcesReplacement(argument) {
					p.Report(instance.Body, rules.Report{
						At: count.Span(), Place: argument.Place(),
						Related: []rules.Note{{Message: "a change to this replaces the instance", At: attr.NameSpan()}},
						Message: fmt.Sprintf("Instances are keyed by position, so removing or inserting an item in the list shifts %s for all later ones and replaces them.", attr.Name),
						Advice:  "Use for_each, with moved blocks for the existing instances.",
					})
				}
			}
		}
	},
})

// countedLists returns the text of each x in length(x).
func countedLists(count *config.Attr) map[string]bool {
	lists := map[string]bool{}
	count.Visit(func(node hclsyntax.Node) {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == "length" && len(call.Args) == 1 {
			lists[count.SpanOf(call.Args[0]).Text()] = true
		}
	})
	return lists
}

// indexedList returns the counted list from which an argument takes the item at count.index.
func indexedList(attr *config.Attr, counted map[string]bool) (found string) {
	attr.Visit(func(node hclsyntax.Node) {
		var list, key hclsyntax.Expression
		if index, ok := node.(*hclsyntax.IndexExpr); ok {
			list, key = index.Collection, index.Key
		} else if call, ok := node.(*hclsyntax.FunctionCallExpr); ok && call.Name == "element" && len(call.Args) == 2 {
			list, key = call.Args[0], call.Args[1]
		}
		if config.StaticPath(key).String() == "count.index" && counted[attr.SpanOf(list).Text()] {
			found = attr.SpanOf(list).Text()
		}
	})
	return found
}
