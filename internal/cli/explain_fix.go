package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/explain"
	"github.com/tfsettle/tfsettle/internal/fix"
	"github.com/tfsettle/tfsettle/internal/report"
)

func (j *explainJob) applyFixes(result *explain.Result) error {
	choose := fix.Safe
	if j.unsafe {
		choose = fix.SafeOrPreferred
	}
	outcome := explain.Fix(j.snapshot, result, j.explainAgain, choose)
	result.Problems = slices.Concat(result.Problems, outcome.Problems)
	if j.asDiff {
		return j.printDiff(result, outcome)
	}
	written, failures := j.save(outcome)
	if j.options.Fixed.Fixes > 0 {
		result = result.Remaining(j.explainAgain(written), choose)
	}
	result.Problems = append(result.Problems, failures...)
	return j.finish(result)
}

func (j *explainJob) explainAgain(snapshot disk.Snapshot) *explain.Result {
	results := make([]*explain.Result, len(j.subjects))
	for i, subject := range j.subjects {
		results[i] = explain.Run(j.cmd.Context(), j.checker, snapshot, subject)
	}
	result := explain.Merge(results...)
	j.subtractBaselines(result)
	return result
}

// printDiff keeps stdout a clean patch. The lines around an edit may hold a secret that is written in the source.
func (j *explainJob) printDiff(result *explain.Result, outcome *fix.Outcome) error {
	var patch strings.Builder
	withheld, err := j.diff(&patch, outcome)
	if err != nil {
		return err
	}
	result.Problems = append(result.Problems, withheld...)
	shown := patch.String()
	for _, subject := range j.subjects {
		shown = subject.Plan.Secrets.Scrub(shown)
	}
	remarks := report.Options{Dir: j.options.Dir}.ExplainRemarks(result)
	if shown != patch.String() {
		remarks = append(remarks, "Secrets in the diff are hidden, so patch cannot apply it; --fix can.")
	}
	if shown == "" && !j.unsafe && slices.ContainsFunc(result.Items, func(item *explain.Item) bool { return len(item.Fixes) > 0 }) {
		remarks = append(remarks, "No fix is safe; add --unsafe to see the others.")
	}
	for _, remark := range remarks {
		_, _ = fmt.Fprintln(j.cmd.ErrOrStderr(), remark)
	}
	if _, err := io.WriteString(j.cmd.OutOrStdout(), shown); err != nil {
		return err
	}
	return explainVerdict(result)
}
