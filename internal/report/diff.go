package report

import (
	"io"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/tfsettle/tfsettle/internal/disk"
)

// Diff writes a change as a unified diff. Off a terminal it is byte-exact, so that patch can apply it.
func Diff(w io.Writer, change disk.Change, o Options, terminal bool) error {
	name := o.Path(change.Before.Real)
	if strings.Contains(name, " ") {
		name += "\t" // or patch takes the rest of the name for a date
	}
	before := string(change.Before.Bytes)
	patch, err := udiff.ToUnified("a/"+name, "b/"+name, before, udiff.Lines(before, string(change.After)), udiff.DefaultContextLines)
	if err != nil {
		return err
	}
	if terminal {
		styles := map[byte]style{'+': green, '-': red, '@': cyan}
		var painted strings.Builder
		for line := range strings.Lines(patch) {
			painted.WriteString(o.paint(styles[line[0]], strings.TrimRight(line, "\r\n")) + "\n")
		}
		patch = painted.String()
	}
	_, err = io.WriteString(w, patch)
	return err
}
