// Command compare shows how the findings of two builds differ on a folder of repositories.
//
//	compare OLD NEW FOLDER [FLAGS OF CHECK]
//
// It exits with 1 if they differ, and with 2 if a build could not be run.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/report"
)

func main() {
	if len(os.Args) < 4 {
		fmt.Fprintln(os.Stderr, "usage: compare OLD NEW FOLDER [FLAGS OF CHECK]")
		os.Exit(2)
	}
	flags := os.Args[4:]
	differ, err := compare(os.Stdout, binary(os.Args[1], flags), binary(os.Args[2], flags), os.Args[3])
	if err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(2)
	}
	if differ {
		os.Exit(1)
	}
}

// build returns what check --format json prints for a repository.
type build func(repository string) ([]byte, error)

func binary(path string, flags []string) build {
	return func(repository string) ([]byte, error) {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		cmd := exec.Command(absolute, append([]string{"check", "--format", "json"}, flags...)...)
		var stderr strings.Builder
		cmd.Dir, cmd.Stderr = repository, &stderr
		// Findings and unreadable files change the exit code, and are in the output.
		output, err := cmd.Output()
		if err != nil && len(output) == 0 && !strings.Contains(stderr.String(), "no Terraform files") {
			return nil, fmt.Errorf("%s: %w: %s", path, err, &stderr)
		}
		return output, nil
	}
}

// line is one finding or problem, with everything about it that a change could affect.
type line struct{ rule, text string }

func linesOf(run build, repository string) ([]line, error) {
	output, err := run(repository)
	if err != nil || len(output) == 0 {
		return nil, err
	}
	var result struct {
		Findings []struct {
			Rule, Severity, Message, File string
			Range                         struct{ Start struct{ Line, Column int } }
			Fixes                         []struct {
				Title string
				Safe  bool
			}
		}
		Problems []struct {
			File, Message string
			Line          int
		}
	}
	if err := json.Unmarshal(output, &result); err != nil {
		return nil, err
	}
	var lines []line
	for _, f := range result.Findings {
		lines = append(lines, line{f.Rule, fmt.Sprintf("%s:%d:%d %s %s: %s %v", f.File, f.Range.Start.Line, f.Range.Start.Column, f.Severity, f.Rule, f.Message, f.Fixes)})
	}
	for _, p := range result.Problems {
		lines = append(lines, line{"problems", fmt.Sprintf("%s:%d problem: %s", p.File, p.Line, p.Message)})
	}
	return lines, nil
}

func compare(w io.Writer, before, after build, folder string) (differ bool, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return false, err
	}
	counts, repositories := map[string][2]int{}, 0
	for _, entry := range entries {
		repository := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(repository); err != nil || !info.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		var sides [2][]line
		for i, run := range []build{before, after} {
			if sides[i], err = linesOf(run, repository); err != nil {
				return false, fmt.Errorf("%s: %w", repository, err)
			}
		}
		repositories++
		for i, sign := range []string{"-", "+"} {
			for _, l := range without(sides[i], sides[1-i]) {
				_, _ = fmt.Fprintln(w, sign, report.Printable(entry.Name()+"/"+l.text))
				count := counts[l.rule]
				count[i]++
				counts[l.rule] = count
			}
		}
	}
	if repositories == 0 {
		return false, fmt.Errorf("%s holds no folders", folder)
	}
	for _, rule := range slices.Sorted(maps.Keys(counts)) {
		_, _ = fmt.Fprintf(w, "%s: %d gone, %d new\n", rule, counts[rule][0], counts[rule][1])
	}
	_, err = fmt.Fprintf(w, "%d repositories, %d rules changed\n", repositories, len(counts))
	return len(counts) > 0, err
}

func without(lines, others []line) []line {
	known := map[line]bool{}
	for _, other := range others {
		known[other] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return known[l] })
}
