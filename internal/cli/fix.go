package cli

import (
	"fmt"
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
	j.options.Fixed = &report.Fixed{}
	result, problems, written := outcome.After, outcome.Problems, j.snapshot
	for _, batch := range outcome.Batches {
		if err := disk.Write(batch.Changes); err != nil {
			problems, result = append(problems, source.Problem{Path: err.Path, Message: "not fixed: " + err.Err.Error()}), nil
			continue
		}
		j.options.Fixed.Fixes += batch.Fixes
		j.options.Fixed.Files += len(batch.Changes)
		for _, change := range batch.Changes {
			written = written.With(change.Before.WithBytes(change.After))
		}
	}
	if result == nil {
		result = j.check(written)
	}
	result.Problems = slices.Concat(result.Problems, problems)
	return j.finish(result)
}

// printDiff keeps stdout a clean patch. Since nothing is written, every finding remains.
func (j *job) printDiff(outcome *fix.Outcome) error {
	stdout, result := j.cmd.OutOrStdout(), outcome.Before
	result.Problems = slices.Concat(result.Problems, outcome.Problems)
	for _, batch := range outcome.Batches {
		for _, change := range batch.Changes {
			if !slices.ContainsFunc(j.checker.Tops, func(top string) bool {
				return j.checker.Repository(j.snapshot, top).Contains(change.Before.Real)
			}) {
				result.Problems = append(result.Problems, source.Problem{Path: change.Before.Path, Message: "its diff is not shown, because it is outside the project"})
			} else if err := report.Diff(stdout, change, j.options, isTerminal(stdout)); err != nil {
				return err
			}
		}
	}
	j.logRemarks(result)
	return j.verdict(result)
}
