package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/tfsettle/tfsettle/internal/rules"
)

func defaultState(rule *rules.Rule) string {
	if rule.Off {
		return "off"
	}
	return "on"
}

// RulesText lists rules for people.
func RulesText(w io.Writer, list []*rules.Rule) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "RULE\tCLASS\tDEFAULT\tFINDS")
	for _, rule := range list {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", rule.ID, rule.Class, defaultState(rule), strings.ReplaceAll(rule.Summary(), "`", ""))
	}
	return table.Flush()
}

// Reference is the Markdown page that lists the rules and links to their pages.
func Reference(list []*rules.Rule) string {
	var page strings.Builder
	page.WriteString("# Rules\n\n<!-- Generated from the rules' own pages by `make docs`. -->\n\n")
	page.WriteString("`tfsettle rules ID` prints a rule's page, with its example, fix and evidence. [Classes and severities](cli.md#classes-and-severities) explains the classes.\n\n")
	page.WriteString("| Rule | Class | Default | Finds |\n|---|---|---|---|\n")
	for _, rule := range list {
		fmt.Fprintf(&page, "| [%s](../internal/rules/%s) | %s | %s | %s |\n", rule.ID, rule.PageFile(), rule.Class, defaultState(rule), rule.Summary())
	}
	return page.String()
}
