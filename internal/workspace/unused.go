package workspace

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/comments"
	"github.com/tfsettle/tfsettle/internal/settings"
	"github.com/tfsettle/tfsettle/internal/source"
)

// selectorKey names one rule of one ignore comment.
type selectorKey struct {
	file  string
	start int
}

func selectorKeyOf(at source.Span) selectorKey { return selectorKey{at.File.Real, at.Start} }

// maxJudged bounds the work on one file's comments. Those past it still silence findings.
const maxJudged = 500

// judgeComments reports ignore comments that name no rule, and puts forward those
// that this entry module had no use for. Another may still need them.
func (a *analysis) judgeComments(tree *config.Tree) {
	for _, m := range tree.Modules {
		if !m.Owned {
			continue
		}
		for _, file := range m.Files {
			left := maxJudged
			for _, s := range a.suppressionsIn(file) {
				if left -= max(len(s.Selectors), 1); left >= 0 {
					a.judgeComment(m, s)
				}
			}
		}
	}
}

func (a *analysis) judgeComment(m *config.Module, s suppression) {
	local := a.settingsOf(s.At.File.Path, false)
	if local == nil {
		return
	}
	if len(s.Selectors) == 0 {
		a.findings = a.addAboutComment(a.findings, s, s.Malformed())
	}
	for i, at := range s.Selectors {
		selected := settings.Selected(a.Rules, at.Text())
		running := slices.ContainsFunc(selected, local.Enabled) &&
			!slices.ContainsFunc(selected, func(rule *rules.Rule) bool { return !rule.Off && !local.Enabled(rule) })
		switch {
		case len(selected) == 0:
			a.findings = a.addAboutComment(a.findings, s, s.Unknown(i, settings.Selectors(a.Rules)))
		case !running || a.needed[selectorKeyOf(at)] || strings.HasPrefix(at.Text(), comments.Prefix):
		case a.cuts > 0 || a.takesUnseenValues(m, s.covers):
			a.needed[selectorKeyOf(at)] = true
		default:
			a.unused = a.addAboutComment(a.unused, s, s.Unused(i))
		}
	}
}

// takesUnseenValues reports whether the covered code may give a finding once
// modules are installed, or once a caller sets the variables.
func (a *analysis) takesUnseenValues(m *config.Module, covered source.Span) bool {
	mentions := func(prefix string) bool {
		text := covered.File.Bytes[covered.Start:covered.End]
		// What each and local stand for is written elsewhere.
		indirect := bytes.Contains(text, []byte("local.")) || bytes.Contains(text, []byte("each."))
		return bytes.Contains(text, []byte(prefix)) || indirect && slices.ContainsFunc(m.Files, func(file *source.File) bool { return bytes.Contains(file.Bytes, []byte(prefix)) })
	}
	if a.openInputs && mentions("var.") {
		return true
	}
	return len(a.opaque) > 0 && mentions("module.") || slices.ContainsFunc(m.Calls, func(call *config.Call) bool {
		return call.Span().Touches(covered) && leadsOutOfSight(call, map[*config.Module]bool{})
	})
}

func leadsOutOfSight(call *config.Call, seen map[*config.Module]bool) bool {
	if call.Target == nil {
		return true
	}
	if seen[call.Target] {
		return false
	}
	seen[call.Target] = true
	return slices.ContainsFunc(call.Target.Calls, func(inner *config.Call) bool { return leadsOutOfSight(inner, seen) })
}

// addAboutComment applies the settings. Only a comment that names the pack silences
// such a finding, or else "ignore *" would excuse itself.
func (a *analysis) addAboutComment(findings []rules.Finding, s suppression, finding rules.Finding) []rules.Finding {
	silenced := slices.ContainsFunc(a.suppressionsIn(s.At.File), func(other suppression) bool {
		return (other.covers.Contains(s.covers) || other.covers.Contains(s.At)) && slices.ContainsFunc(other.selectors, func(selector string) bool {
			return strings.HasPrefix(selector, comments.Prefix) && settings.Matches(finding.Rule, selector)
		})
	})
	if silenced || !a.isWanted(&finding) {
		return findings
	}
	if !s.wholeFile {
		finding.Address, _ = a.outline.name(s.covers)
	}
	finding.Attribute = finding.At.Text()
	if len(s.Selectors) == 0 {
		finding.Attribute = "" // it is free text
	}
	finding.Private = !a.loader.Repository.Contains(s.At.File.Real)
	if !a.loader.Repository.Owns(s.At.File.Real) {
		finding.Fixes = nil
	}
	return append(findings, finding)
}
