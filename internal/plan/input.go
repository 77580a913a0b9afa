package plan

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest plan that is read, as UTF-8.
const MaxBytes = 1 << 30

// No error quotes the input, which may be a secret.
const (
	howToShow = "`terraform show -json tfplan > plan.json`"
	howToPlan = "run `terraform plan -out=tfplan`, then " + howToShow + " (or the same with tofu)"
)

var (
	errEmpty     = errors.New("it is empty: " + howToPlan)
	errBinary    = errors.New("it is a binary plan file: convert it with " + howToShow + " (or the same with tofu)")
	errEncrypted = errors.New("it is an encrypted plan or state: convert a saved plan with `tofu show -json tfplan > plan.json`")
	errState     = errors.New("it is a state, not a plan: " + howToPlan)
	errStream    = errors.New("it is the event stream of `plan -json`, which holds no values: " + howToPlan)
	errText      = errors.New("it is not JSON; if it is the text of a plan, " + howToPlan)
	errWrapped   = errors.New("it holds the log of setup-terraform's wrapper too: set terraform_wrapper to false, and write it again with " + howToShow)
	errOther     = errors.New("it is JSON, but not a plan: " + howToPlan)
	errTruncated = errors.New("its JSON is truncated: the file ends too early. Write it again with " + howToShow)
	errTrailing  = errors.New("more text follows the plan's JSON: give each plan a file of its own, written by " + howToShow)
	errTooLarge  = fmt.Errorf("it is over the limit of %d GiB: plan a part of it with -target", MaxBytes>>30)
)

const wrapperEcho = "[command]"

// decoded drops a byte order mark and converts UTF-16, which PowerShell writes for a redirect.
func decoded(r io.Reader) (io.Reader, error) {
	input := bufio.NewReader(r)
	start, err := input.Peek(len(wrapperEcho))
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return nil, errBinary
	case string(start) == wrapperEcho:
		return nil, errWrapped
	}
	return transform.NewReader(input, unicode.BOMOverride(transform.Nop)), nil
}

// limited fails, where io.LimitReader would pass for a truncated file.
type limited struct {
	io.Reader
	left int
}

func (l *limited) Read(into []byte) (int, error) {
	n, err := l.Reader.Read(into)
	if l.left -= n; l.left < 0 {
		return 0, errTooLarge
	}
	return n, err
}

// reworded names what is wrong with the JSON.
func reworded(err error, offset int64) error {
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	_, isType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return errTruncated
	case isSyntax:
		return fmt.Errorf("its JSON is not valid after byte %d: write it again with %s", offset, howToShow)
	case isType:
		return errOther
	}
	return err
}
