package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/fix"
	"github.com/tfsettle/tfsettle/internal/report"
	"github.com/tfsettle/tfsettle/internal/source"
)

func fixCommand() *cobra.Command {
	var j job
	var unsafe, diff bool
	cmd := &cobra.Command{
		Use:   "fix [PATH...]",
		Short: "Apply safe fixes in place",
		Long: `Apply safe fixes in place, then report the findings that remain. A safe fix
keeps the meaning, replaces nothing and hides no later edit.`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if diff && j.format != "text" {
				return fmt.Errorf("--diff prints a patch, so it cannot be combined with --format %s", j.format)
			}
			if err := j.start(cmd, paths, true); err != nil {
				return err
			}
			choose := fix.Safe
			if unsafe {
				choose = fix.SafeOrPreferred
			}
			outcome := fix.Run(j.snapshot, j.check, choose)
			j.progress.stop()
			if diff {
				return j.printDiff(outcome)
			}
			return j.write(outcome)
		},
	}
	j.addFlags(cmd)
	cmd.Flags().BoolVar(&unsafe, "unsafe", false, "also apply each finding's preferred unsafe fix")
	cmd.Flags().BoolVar(&diff, "diff", false, "print a unified diff and write nothing")
	return cmd
}

func (j *job) write(outcome *fix.Outcome) error {
	result := outcome.After
	written, failures := j.save(outcome)
	if len(failures) > 0 {
		result = j.check(written)
	}
	result.Problems = slices.Concat(result.Problems, outcome.Problems, failures)
	return j.finish(result)
}

// save writes the fixed files, and returns the disk as it then is.
func (j *job) save(outcome *fix.Outcome) (written disk.Snapshot, failures []source.Problem) {
	j.options.Fixed, written = &report.Fixed{}, j.snapshot
	for _, batch := range outcome.Batches {
		if err := disk.Write(batch.Changes); err != nil {
			failures = append(failures, source.Problem{Path: err.Path, Message: "not fixed: " + err.Err.Error()})
			continue
		}
		j.options.Fixed.Fixes += batch.Fixes
		j.options.Fixed.Files += len(batch.Changes)
		for _, change := range batch.Changes {
			written = written.With(change.Before.WithBytes(change.After))
		}
	}
	return written, failures
}

// printDiff keeps stdout a clean patch. Since nothing is written, every finding remains.
func (j *job) printDiff(outcome *fix.Outcome) error {
	result := outcome.Before
	withheld, err := j.diff(j.cmd.OutOrStdout(), outcome)
	if err != nil {
		return err
	}
	result.Problems = slices.Concat(result.Problems, outcome.Problems, withheld)
	j.logRemarks(result)
	return j.verdict(result)
}

func (j *job) diff(w io.Writer, outcome *fix.Outcome) (withheld []source.Problem, err error) {
	for _, batch := range outcome.Batches {
		for _, change := range batch.Changes {
			if !slices.ContainsFunc(j.checker.Tops, func(top string) bool {
				return j.checker.Repository(j.snapshot, top).Contains(change.Before.Real)
			}) {
				withheld = append(withheld, source.Problem{Path: change.Before.Path, Message: "its diff is not shown, because it is outside the project"})
			} else if err := report.Diff(w, change, j.options, isTerminal(j.cmd.OutOrStdout())); err != nil {
				return nil, err
			}
		}
	}
	return withheld, nil
}
