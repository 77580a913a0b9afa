package workspace

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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

func merge(selection *Selection, outcomes map[entry]*outcome) *Result {
	result := &Result{Problems: slices.Clone(selection.Problems)}
	files, dirs, opaque, suppressed := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[findingKey]bool{}
	for _, e := range slices.SortedFunc(maps.Keys(outcomes), func(a, b entry) int { return cmp.Compare(a.dir, b.dir) }) {
		out := outcomes[e]
		for _, finding := range out.findings {
			if selection.shows(e.dir, finding.At.File.Path) {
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
		addAll(opaque, out.opaque)
		addAll(suppressed, out.suppressed)
	}
	result.Stats.Files, result.Stats.Modules, result.Stats.OpaqueCalls, result.Stats.Suppressed = len(files), len(dirs), len(opaque), len(suppressed)

	result.Findings = deduplicate(result.Findings)
	slices.SortStableFunc(result.Findings, func(a, b rules.Finding) int {
		return cmp.Or(cmp.Compare(a.At.File.Path, b.At.File.Path), a.At.Start-b.At.Start, cmp.Compare(a.Rule.ID, b.Rule.ID))
	})
	slices.SortFunc(result.Problems, func(a, b source.Problem) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, cmp.Compare(a.Message, b.Message))
	})
	result.Problems = slices.Compact(result.Problems)
	return result
}

func addAll[T comparable](set map[T]bool, items []T) {
	for _, item := range items {
		set[item] = true
	}
}

type findingKey struct {
	rule       *rules.Rule
	file       string
	start, end int
}

func keyOf(f rules.Finding) findingKey {
	return findingKey{f.Rule, f.At.File.Real, f.At.Start, f.At.End}
}

// deduplicate keeps one finding for each rule and place, however many instances,
// callers, scenarios and symlinks lead there. The most severe one stays.
func deduplicate(findings []rules.Finding) []rules.Finding {
	var kept []rules.Finding
	places := map[findingKey]int{}
	for _, finding := range findings {
		i, seen := places[keyOf(finding)]
		if !seen {
			places[keyOf(finding)] = len(kept)
			kept = append(kept, finding)
			continue
		}
		winner, loser := kept[i], finding
		isOriginal := loser.At.File.Path == loser.At.File.Real && winner.At.File.Path != winner.At.File.Real
		if loser.Severity > winner.Severity || loser.Severity == winner.Severity && isOriginal {
			winner, loser = loser, winner
		}
		winner.Private = winner.Private || loser.Private
		winner.Fixes = reconcile(winner.Fixes, loser.Fixes)
		kept[i] = winner
	}
	return kept
}

// reconcile makes a fix unsafe if another use of the same code needs other text in its place.
func reconcile(fixes, others []rules.Fix) []rules.Fix {
	for i, fix := range fixes {
		if fix.Safe && slices.ContainsFunc(others, func(other rules.Fix) bool { return contradicts(fix, other) }) {
			fixes = slices.Clone(fixes)
			fixes[i].Safe, fixes[i].Title = false, fix.Title+" (other uses of this code need other values)"
		}
	}
	return fixes
}

// contradicts is true of the same fix made for another use, if that is unsafe or writes other text.
func contradicts(fix, other rules.Fix) bool {
	sameText := slices.EqualFunc(fix.Edits, other.Edits, func(a, b source.Edit) bool { return a.Text == b.Text })
	return strings.HasPrefix(other.Title, fix.Title) && (!other.Safe || !sameText)
}
