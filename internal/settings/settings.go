// Package settings reads .tfsettle.hcl and combines it with flags.
package settings

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/tfsettle/tfsettle/internal/rules"
)

// FileName is the name of the settings file.
const FileName = ".tfsettle.hcl"

// Flags come from the command line or the editor, and win over files.
type Flags struct {
	Select, Ignore []string
	Exclude        Patterns
	Config         string // one file to use in place of those found
	VarFiles       []string
	Vars           map[string]string
}

// Validate rejects a selector that matches no rule, which is always a typo.
func (f Flags) Validate(known []*rules.Rule) error {
	return validateSelectors(slices.Concat(f.Select, f.Ignore), known)
}

func validateSelectors(selectors []string, known []*rules.Rule) error {
	for _, selector := range selectors {
		if !slices.ContainsFunc(known, func(rule *rules.Rule) bool { return Matches(rule, selector) }) {
			return fmt.Errorf("no rule matches %q; tfsettle rules lists them", selector)
		}
	}
	return nil
}

// Matches reports whether any selector, an ID or a glob, names the rule.
func Matches(rule *rules.Rule, selectors ...string) bool {
	// A star crosses the slash, so that "*" is every rule.
	flatten := func(text string) string { return strings.ReplaceAll(text, "/", ":") }
	return slices.ContainsFunc(selectors, func(selector string) bool {
		matched, _ := doublestar.Match(flatten(selector), flatten(rule.ID))
		return matched
	})
}

// Settings hold for one directory.
type Settings struct {
	VarFiles []string // globs, relative to each root module
	Tool     string   // "terraform", "opentofu" or ""

	flags    Flags
	selected []string // nil for the default set
	ignored  []string
	exclude  Patterns
	rules    map[string]ruleSettings
}

type ruleSettings struct {
	enabled  *bool
	severity rules.Severity
	options  map[string][]string
}

// New returns the settings of a directory that no file covers.
func New(flags Flags) *Settings { return &Settings{flags: flags, rules: map[string]ruleSettings{}} }

func (s *Settings) clone() *Settings {
	copied := *s
	copied.rules = maps.Clone(s.rules)
	return &copied
}

// Enabled reports whether a rule runs.
func (s *Settings) Enabled(rule *rules.Rule) bool {
	switch own := s.rules[rule.ID]; {
	case Matches(rule, s.flags.Ignore...):
		return false
	case len(s.flags.Select) > 0:
		return Matches(rule, s.flags.Select...)
	case own.enabled != nil:
		return *own.enabled
	case Matches(rule, s.ignored...):
		return false
	case s.selected != nil:
		return Matches(rule, s.selected...)
	}
	return !rule.Off
}

// Severity returns the severity set for a rule, or zero.
func (s *Settings) Severity(rule *rules.Rule) rules.Severity { return s.rules[rule.ID].severity }

// Option returns one of a rule's options.
func (s *Settings) Option(rule *rules.Rule, name string) []string {
	return s.rules[rule.ID].options[name]
}

// Excludes reports whether nothing is to be reported for a path.
func (s *Settings) Excludes(path string, isDir bool) bool {
	return s.flags.Exclude.Match(path, isDir) || s.exclude.Match(path, isDir)
}
