package quick_test

import (
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"golang.org/x/tools/txtar"

	"github.com/tfsettle/tfsettle/internal/syntax/quick"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

var folder = flag.String("folder", "../../../testdata", "compare with the library on the .tf and .txtar files below this folder")

// difference returns the path to the first place where two trees differ, lines and columns aside.
func difference(a, b reflect.Value) string {
	if a.Kind() != b.Kind() || a.IsValid() && a.Type() != b.Type() {
		return fmt.Sprintf(": %v and %v", a, b)
	}
	same := true
	switch {
	case !a.IsValid():
	case a.Type() == reflect.TypeFor[hcl.Pos]():
		same = a.FieldByName("Byte").Int() == b.FieldByName("Byte").Int()
	case a.Type() == reflect.TypeFor[cty.Value]():
		same = a.Interface().(cty.Value).RawEquals(b.Interface().(cty.Value))
	case a.Type() == reflect.TypeFor[*hclsyntax.Operation]():
		same = a.Pointer() == b.Pointer()
	case a.Kind() == reflect.Pointer, a.Kind() == reflect.Interface:
		return difference(a.Elem(), b.Elem())
	case a.Kind() == reflect.Struct:
		for i := range a.NumField() {
			if field := a.Type().Field(i); field.IsExported() {
				if d := difference(a.Field(i), b.Field(i)); d != "" {
					return "." + field.Name + d
				}
			}
		}
	case a.Kind() == reflect.Slice, a.Kind() == reflect.Map:
		if same = a.Len() == b.Len(); same {
			for key, member := range a.Seq2() {
				other := b.MapIndex
				if a.Kind() == reflect.Slice {
					other = func(i reflect.Value) reflect.Value { return b.Index(int(i.Int())) }
				}
				if d := difference(member, other(key)); d != "" {
					return fmt.Sprintf("[%v]%s", key, d)
				}
			}
		}
	default:
		same = a.Equal(b)
	}
	if !same {
		return fmt.Sprintf(": %#v and %#v", a, b)
	}
	return ""
}

// agrees fails unless the text is declined or gives the library's tree.
func agrees(t *testing.T, text string) (accepted bool) {
	t.Helper()
	got := quick.Parse([]byte(text))
	if got == nil {
		return false
	}
	file, diagnostics := hclsyntax.ParseConfig([]byte(text), "", hcl.InitialPos)
	if diagnostics.HasErrors() {
		t.Fatalf("accepted %.2000q: %v", text, diagnostics)
	}
	want := file.Body.(*hclsyntax.Body)
	want.SrcRange, want.EndRange = got.SrcRange, got.EndRange // the library's begin at the first token
	if d := difference(reflect.ValueOf(got), reflect.ValueOf(want)); d != "" {
		t.Fatalf("%.2000q differs at %s", text, d)
	}
	return true
}

var everyday = []string{
	"\xef\xbb\xbfa \"b\" c {\r\n  d = 1.5 # note\r\n  e { f = -g }\n  h {}\n} // end",
	`a = "x${b}y\n\"$${c} %%{d} $5 100% é" /* note */`,
	`a = ["${b}", "", (c), !d ? e : f ? g : h, 1 + 2 * 3 - 4 % 5 >= 6 == true && i || null != j / 7,]`,
	"a = {\n  b = 1, (c) : 2\n  \"d\" = [\n3]\n}",
	`a = [b.*.c.0.d[0].e, f[*].g[h]["i"].*, j.0.email, k(l).m, p::q::r(s, t...), u()[1]]`,
	`a = [{ for b, c in d : b => c... if e }, [for f in g : f if h <= 1]]`,
	"a = <<EOT\n one ${b}\n\n$${c} $HOME \\n\n  EOT\n",
	"a = f(<<-EOT\r\n    one\r\n \r\n    ${b} two\r\n      three\r\n    EOT\r\n, <<X\nX\n)\n",
}

func TestEverydaySyntaxIsAccepted(t *testing.T) {
	for _, text := range everyday {
		if !agrees(t, text) {
			t.Errorf("declined %q", text)
		}
	}
}

func TestFilesAgreeWithTheLibrary(t *testing.T) {
	files, accepted := 0, 0
	compare := func(name string, content []byte) {
		if strings.HasSuffix(name, ".tf") {
			if files++; agrees(t, string(content)) {
				accepted++
			}
		}
	}
	testkit.Must(t, filepath.WalkDir(*folder, func(path string, entry fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); err != nil || !entry.Type().IsRegular() || extension != ".tf" && extension != ".txtar" {
			return err
		}
		content, err := os.ReadFile(path)
		compare(path, content)
		for _, inner := range txtar.Parse(content).Files {
			compare(inner.Name, inner.Data)
		}
		return err
	}))
	if t.Logf("accepted %d of %d files", accepted, files); accepted <= files*9/10 {
		t.Error("too many were declined")
	}
}

func TestDamagedTextAgreesWithTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	bits := append(strings.Fields(`$ % { } ${ %{ ~ " \ \u00e9 . ... 0 1e3 e * [ ] ( ) , = => : :: ? ! - < << # // /* */ for if in a é EOT`), " ", "\t", "\n", "\r", "\u00a0", "\u0301", "")
	accepted := 0
	for range 40_000 {
		text := everyday[random.IntN(len(everyday))]
		for range 1 + random.IntN(3) {
			at := random.IntN(len(text) + 1)
			text = text[:at] + bits[random.IntN(len(bits))] + text[min(at+random.IntN(3), len(text)):]
		}
		if agrees(t, text) {
			accepted++
		}
	}
	if accepted < 1_000 {
		t.Errorf("only %d were compared", accepted)
	}
}

func FuzzAgreesWithTheLibrary(f *testing.F) {
	for _, text := range everyday {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { agrees(t, text) })
}
