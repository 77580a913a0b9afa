package rules

import (
	"cmp"
	"io/fs"
	"path"
	"strings"
)

// Pack is the rules of one package, with their pages.
type Pack struct {
	Provider string // for the rules that name none
	Pages    fs.FS
	Rules    []*Rule
}

// Add registers a rule. It is meant for the initialiser of a package variable.
func (p *Pack) Add(rule Rule) *Rule {
	page, err := fs.ReadFile(p.Pages, path.Base(rule.PageFile()))
	if err != nil {
		panic(err)
	}
	rule.Page, rule.Provider = string(page), cmp.Or(rule.Provider, p.Provider)
	p.Rules = append(p.Rules, &rule)
	return &rule
}

// PageFile is where the rule's page lies below this package: "aws/s3_object_etag.md" for aws/s3-object-etag.
func (r *Rule) PageFile() string { return strings.ReplaceAll(r.ID, "-", "_") + ".md" }
