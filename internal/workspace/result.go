package workspace

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// Result is the outcome of a check, in an order that depends only on the input.
type Result struct {
	Findings []rules.Finding
	Problems []source.Problem
	Stats    Stats
	// Lost is the text that did not parse.
	Lost []source.Span
	// Baseline is nil if none was used.
	Baseline *BaselineUse

	*sight
}

// Stats says how much was seen, and how much could not be.
type Stats struct {
	Files        int `json:"files"`
	Modules      int `json:"modules"`
	EntryModules int `json:"entry_modules"`
	OpaqueCalls  int `json:"modules_not_installed"`
	Cuts         int `json:"values_cut_short"`
	Suppressed   int `json:"suppressed"`
}

func (c *Checker) merge(reader source.Reader, selection *Selection, outcomes map[entry]*outcome) *Result {
	result := &Result{Problems: slices.Clone(selection.Problems), sight: &sight{c, reader, selection, map[string]bool{}, map[callKey]bool{}}}
	files, dirs, suppressed, needed := map[string]bool{}, map[string]bool{}, map[findingKey]bool{}, map[selectorKey]bool{}
	for e, out := range outcomes {
		maps.Copy(needed, out.needed)
		if len(out.problems) > 0 {
			result.doubt(append([]string{e.dir}, out.dirs...)...)
		}
	}
	for _, e := range slices.SortedFunc(maps.Keys(outcomes), func(a, b entry) int { return cmp.Compare(a.dir, b.dir) }) {
		out := outcomes[e]
		unused := slices.DeleteFunc(slices.Clone(out.unused), func(f rules.Finding) bool {
			return needed[selectorKeyOf(f.At)] || !result.seesAllUses(e, out, f.At.File.Path)
		})
		for _, finding := range slices.Concat(out.findings, unused) {
			if finding.Entry = e.dir; selection.shows(e.dir, finding.At.File.Path) {
				result.Findings = append(result.Findings, finding)
			}
		}
		for _, problem := range out.problems {
			if !selection.passedOver(problem.Path) {
				result.Problems = append(result.Problems, problem)
			}
		}
		result.Lost = append(result.Lost, out.lost...)
		result.Stats.Cuts += out.cuts
		result.Stats.EntryModules += min(len(out.dirs), 1)
		addAll(files, out.files)
		addAll(dirs, out.dirs)
		addAll(result.opaque, out.opaque)
		addAll(suppressed, out.suppressed)
	}
	result.Stats.Files, result.Stats.Modules, result.Stats.OpaqueCalls, result.Stats.Suppressed = len(files), len(dirs), len(result.opaque), len(suppressed)

	result.Findings = deduplicate(result.Findings)
	result.sort()
	return result
}

func (r *Result) sort() {
	slices.SortStableFunc(r.Findings, func(a, b rules.Finding) int {
		return cmp.Or(cmp.Compare(a.At.File.Path, b.At.File.Path), a.At.Start-b.At.Start, cmp.Compare(a.Rule.ID, b.Rule.ID), cmp.Compare(a.Subject, b.Subject))
	})
	slices.SortFunc(r.Problems, func(a, b source.Problem) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	r.Problems = slices.Compact(r.Problems)
}

func addAll[T comparable](set map[T]bool, items []T) {
	for _, item := range items {
		set[item] = true
	}
}
