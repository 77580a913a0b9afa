package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/tfsettle/tfsettle/internal/baseline"
	"github.com/tfsettle/tfsettle/internal/disk"
	"github.com/tfsettle/tfsettle/internal/report"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/workspace"
)

// baselineWriter is --write-baseline and the flags that go with it.
type baselineWriter struct {
	path  string
	terms baseline.Terms
}

func (w *baselineWriter) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&w.path, "write-baseline", "", "accept what is found by writing it to this `file`; its reasons and dates are kept")
	flags.StringVar(&w.terms.Reason, "reason", "", "give the baseline's new entries this `text` as their reason")
	flags.StringVar(&w.terms.Expires, "expires", "", "let the baseline's new entries hold until this `date`, such as 2030-12-31")
}

func (w *baselineWriter) validate() error {
	if err := w.terms.Validate(); err != nil {
		return fmt.Errorf("--expires: %w", err)
	}
	switch {
	case w.terms.Expired(time.Now()):
		return fmt.Errorf("--expires: %s has passed", w.terms.Expires)
	case w.path == "" && w.terms != baseline.Terms{}:
		return errors.New("--reason and --expires go with --write-baseline")
	}
	return nil
}

// writeBaseline records a result that no baseline has touched, and then holds it against what was written.
func (j *job) writeBaseline(result *workspace.Result) *source.Problem {
	now := time.Now()
	after, problem := j.rewriteBaseline(baseline.Findings, func(before *baseline.Baseline) *baseline.Baseline {
		return result.Rewrite(before, j.writer.terms, now)
	})
	if problem == nil {
		result.Subtract(after, now)
	}
	return problem
}

// rewriteBaseline brings one section of the file up to date, and returns the file as it then is.
func (j *job) rewriteBaseline(section baseline.Section, rewrite func(*baseline.Baseline) *baseline.Baseline) (*baseline.Baseline, *source.Problem) {
	path := j.absolute(j.writer.path)
	before, problem := baseline.LoadOrStart(j.snapshot, path)
	if problem != nil {
		return nil, problem
	}
	if j.baselinePath != "" && j.absolute(j.baselinePath) != path {
		other, problem := baseline.Load(j.snapshot, j.absolute(j.baselinePath))
		if problem != nil {
			return nil, problem
		}
		before = before.Including(other)
	}
	if problem = rewrite(before).Save(); problem != nil {
		return nil, problem
	}
	after, problem := baseline.Load(disk.Direct{}, path)
	if problem == nil {
		_, _ = fmt.Fprintf(j.cmd.ErrOrStderr(), "Wrote %s. Entries for %s: %d before, %d now.\n",
			report.Printable(j.options.Path(path)), section, len(before.Entries(section)), len(after.Entries(section)))
	}
	return after, problem
}
