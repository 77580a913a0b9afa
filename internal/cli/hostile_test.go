package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

var repeat = strings.Repeat

// stored makes rules evaluate an expression.
func stored(expr string) string {
	return "resource \"terraform_data\" \"hostile\" {\n  input = " + expr + "\n}\n"
}

// chain defines l0, and n more locals that each use the one before as PREV.
func chain(n int, first, step, use string) string {
	var text strings.Builder
	text.WriteString("locals {\n  l0 = " + first + "\n")
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, "  l%d = %s\n", i, strings.ReplaceAll(step, "PREV", fmt.Sprint("local.l", i-1)))
	}
	return text.String() + "}\n" + stored(strings.ReplaceAll(use, "LAST", fmt.Sprint("local.l", n)))
}

func numbered(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.ReplaceAll(pattern, "#", fmt.Sprint(i)))
	}
	return text.String()
}

func tf(text string) testkit.Files { return testkit.Files{"hostile.tf": text} }

func nest(n int, opening, middle, closing string) string {
	return repeat(opening, n) + middle + repeat(closing, n)
}

func moduleFanOut() testkit.Files {
	files := tf(`module "a" { source = "./m0" }`)
	for i := range 40 {
		files[fmt.Sprintf("m%d/main.tf", i)] = numbered(2, fmt.Sprintf("module \"c#\" {\n  source = \"../m%d\"\n  count  = 3\n}\n", i+1)) +
			numbered(20, "resource \"terraform_data\" \"r#\" {\n  input = [for i in range(9) : i]\n}\n")
	}
	return files
}

// hostile lists input that kills or stalls the HCL and cty libraries. Each ends
// as a refusal whose message holds the given words or, if there are none, as an unknown value.
var hostile = []struct {
	name, refusal string
	files         func() testkit.Files
}{
	{"parentheses", "1000 levels", func() testkit.Files { return tf(stored(nest(80_000, "(", "1", ")"))) }},
	{"brackets", "1000 levels", func() testkit.Files { return tf(stored(nest(100_000, "[", "1", "]"))) }},
	{"interpolations", "1000 levels", func() testkit.Files { return tf(stored(nest(100_000, `"${`, "1", `}"`))) }},
	{"braces", "1000 levels", func() testkit.Files { return tf(stored(nest(100_000, "{a=", "1", "}"))) }},
	{"calls", "1000 levels", func() testkit.Files { return tf(stored(nest(100_000, "f(", "1", ")"))) }},
	{"negations", "1000 levels", func() testkit.Files { return tf(stored(repeat("!", 300_000) + "true")) }},
	{"blocks", "limit", func() testkit.Files { return tf(nest(300_000, "a{\n", "", "}\n")) }},
	{"conditionals", "1000 levels", func() testkit.Files { return tf(stored(repeat("a?b:", 100_000) + "c")) }},
	{"splats", "1000 levels", func() testkit.Files { return tf(stored("a" + repeat("[*]", 100_000))) }},
	{"directives", "1000 levels", func() testkit.Files { return tf(stored(`"` + nest(50_000, "%{if a}", "", "%{endif}") + `"`)) }},
	{"sums", "", func() testkit.Files { return tf(stored(repeat("1+", 200_000) + "1")) }},
	{"a million brackets", "words and symbols", func() testkit.Files { return tf(repeat("(", 1_000_000)) }},
	{"json arrays", "1000 levels", func() testkit.Files {
		return testkit.Files{"hostile.tf.json": `{"locals":{"a":` + nest(900_000, "[", "", "]") + "}}"}
	}},
	{"code in json", "1000 levels", func() testkit.Files {
		return testkit.Files{"hostile.tf.json": `{"locals":{"a":"${` + nest(80_000, "(", "1", ")") + `}"}}`}
	}},
	{"tfvars", "1000 levels", func() testkit.Files {
		return testkit.Files{"hostile.auto.tfvars": "a = " + nest(80_000, "(", "1", ")")}
	}},
	{"long heredoc", "5,000 lines", func() testkit.Files { return tf(stored("<<E\n" + repeat(repeat("x", 63)+"\n", 16_000) + "E")) }},
	{"dollars", "5,000 lines", func() testkit.Files { return tf(stored(`"` + repeat("$ ", 140_000) + `"`)) }},
	{"unclosed comments", "Unclosed comment", func() testkit.Files { return tf(repeat("/* ", 100_000)) }},
	{"digits", "digits", func() testkit.Files { return tf(stored(repeat("7", 1_000_000))) }},
	{"junk", "limit", func() testkit.Files { return tf(repeat("@`^ ", 250_000)) }},
	{"less junk", "Invalid character", func() testkit.Files { return tf(repeat("@`^ ", 190_000)) }},
	{"broken lines", "expression", func() testkit.Files { return tf(repeat("a =\n", 190_000)) }},
	{"broken blocks", "expression", func() testkit.Files { return tf(repeat("locals {\na =\n}\n", 17_000)) }},
	{"deep and wide", "", func() testkit.Files { return tf(stored("[" + repeat(nest(900, "(", "1", ")")+",", 300) + "]")) }},
	{"too large", "2 MiB", func() testkit.Files { return tf(repeat("# padding\n", 300_000)) }},
	{"long list", "", func() testkit.Files { return tf(stored("[" + repeat(`"ab",`, 140_000) + "]")) }},

	{"doubling a string", "", func() testkit.Files { return tf(chain(60, `"ab"`, `"${PREV}${PREV}"`, "LAST")) }},
	{"doubling by concat", "", func() testkit.Files { return tf(chain(60, `[1]`, `concat(PREV, PREV)`, "LAST")) }},
	{"doubling by nesting", "", func() testkit.Files {
		return tf(chain(60, `[1]`, `[PREV, PREV]`, "[length(LAST), jsonencode(LAST), flatten(LAST), distinct(LAST), LAST == LAST, toset(LAST)]"))
	}},
	{"doubling an impure value", "", func() testkit.Files { return tf(chain(60, `[timestamp()]`, `[PREV, PREV]`, "LAST")) }},
	{"doubling by join", "", func() testkit.Files { return tf(chain(60, `"ab"`, `join(PREV, [PREV, PREV, PREV])`, "LAST")) }},
	{"doubling by replace", "", func() testkit.Files { return tf(chain(20, `"aaaa"`, `replace(PREV, "a", PREV)`, "LAST")) }},
	{"doubling by encoding", "", func() testkit.Files { return tf(chain(200, `"\""`, `jsonencode(PREV)`, "LAST")) }},
	{"doubling a choice", "", func() testkit.Files { return tf(chain(60, `var.a`, `var.b == PREV ? PREV : [PREV][0]`, "LAST")) }},
	{"squaring", "", func() testkit.Files { return tf(chain(40, `10`, `PREV * PREV`, `"n${LAST}"`)) }},
	{"long chain", "", func() testkit.Files { return tf(chain(50_000, `1`, `PREV`, "LAST")) }},
	{"setproduct", "", func() testkit.Files { return tf(stored("setproduct(range(100), range(100), range(100), range(100))")) }},
	{"nested for", "", func() testkit.Files { return tf(stored(nest(9, "[for x in [0,1,2,3,4,5,6,7,8,9] : ", "x", "]"))) }},
	{"wide format", "", func() testkit.Files {
		return tf(stored(`[format("%9999999999s", "a"), indent(9999999999, "a\nb"), format("%.9999999999f", 1), formatlist("%9999999999d", [1])]`))
	}},
	{"exponents", "", func() testkit.Files {
		return tf(stored(`["a${1e10000000}", "a${1e-100000}", 1e600000000 + 1, 1e600000000 == 1, 1e600000000 % 7, [1][1e600000000], ` +
			`"1e600000000" + 1, tonumber("1e600000000") + 1, format("%d", "1e60000000"), jsondecode("1e60000000"), yamldecode("1e60000000"), yamldecode("!!float '1e60000000'"), pow(10, 99999)]`))
	}},
	{"unifying a long tuple", "", func() testkit.Files { return tf(stored("true ? [" + numbered(16_000, `"#",`) + "] : []")) }},
	{"distinct", "", func() testkit.Files {
		return tf(stored("[distinct([" + numbered(8_000, `"#",`) + "]), sort([" + numbered(8_000, `#,"a",`) + "])]"))
	}},
	{"deep json", "", func() testkit.Files { return tf(stored(`jsondecode("` + nest(5_000, "[", "", "]") + `")`)) }},
	{"yaml aliases", "", func() testkit.Files {
		text := "a0: &a0 [x, x]\n"
		for i := 1; i < 40; i++ {
			text += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
		}
		return testkit.Files{"v.yaml": text, "hostile.tf": stored(`yamldecode(file("v.yaml"))`) + `resource "helm_release" "a" { values = [file("v.yaml")] }`}
	}},
	{"optional default", "", func() testkit.Files {
		return tf("variable \"v\" {\n  default = {}\n  type = object({ a = optional(any, " + nest(9, "[for x in [0,1,2,3,4,5,6,7,8,9] : ", "x", "]") + ") })\n}\n" + stored("var.v"))
	}},
	{"template includes itself", "", func() testkit.Files {
		return testkit.Files{"t": `${templatefile("t", {})}${templatefile("t", {})}`, "hostile.tf": stored(`templatefile("t", {})`)}
	}},
	{"hostile template", "", func() testkit.Files {
		return testkit.Files{"t": nest(80_000, "${(", "1", ")}"), "hostile.tf": stored(`templatefile("t", {})`)}
	}},
	{"cycle", "", func() testkit.Files { return tf("locals {\n  a = local.b\n  b = local.a\n}\n" + stored("local.a")) }},
	{"module calls itself", "", func() testkit.Files { return tf(numbered(3, "module \"m#\" {\n  source = \"./\"\n  count = 9\n}\n")) }},
	{"module fan-out", "", moduleFanOut},
	{"huge counts", "", func() testkit.Files {
		return tf(numbered(200, "resource \"local_file\" \"f#\" {\n  count = 999999999999\n  filename = \"a\"\n  content = \"same\"\n}\n"))
	}},
	{"costly in every instance", "", func() testkit.Files {
		return tf(numbered(30, "resource \"terraform_data\" \"r#\" {\n  count = 1000\n  input = [for a in range(999) : [for b in range(999) : \"${a}${b}\"]]\n}\n"))
	}},
	{"nested dynamic blocks", "", func() testkit.Files {
		return tf("resource \"a\" \"b\" {\n" + nest(12, "dynamic \"d\" {\nfor_each = range(10)\ncontent {\n", "a = 1\n", "}\n}\n") + "}\n")
	}},
	{"many blocks in many instances", "", func() testkit.Files {
		return tf("resource \"a\" \"b\" {\n  count = 1000\n" + numbered(8_000, "a# = 1\nd {\n}\n") + "}\n")
	}},
	{"many findings", "", func() testkit.Files {
		return tf(numbered(3_000, "resource \"terraform_data\" \"r#\" {\n  count = 10\n  input = uuid()\n}\n"))
	}},
	{"a device", "", func() testkit.Files { return tf(stored(`[file("/dev/zero"), templatefile("/dev/zero", {})]`)) }},
}

// withBystander adds a healthy file, which sorts after the hostile one, to the same module.
func withBystander(files testkit.Files) testkit.Files {
	files["other.tf"] = "resource \"terraform_data\" \"bystander\" {\n  input = timestamp()\n}\n"
	return files
}

func TestHostileInputIsRefusedOrUnknown(t *testing.T) {
	for _, row := range hostile {
		t.Run(row.name, func(t *testing.T) {
			result := checkJSON(t, withBystander(row.files()).Write(t))
			if !result.has("terraform_data.bystander") {
				t.Error("the other file's finding is missing")
			}
			if row.refusal == "" && len(result.Problems) > 0 {
				t.Errorf("refused: %v", result.Problems)
			}
			if row.refusal != "" && (len(result.Problems) != 1 || !strings.HasPrefix(result.Problems[0].File, "hostile.") || !strings.Contains(result.Problems[0].Message, row.refusal)) {
				t.Errorf("want a refusal with %q, got %v", row.refusal, result.Problems)
			}
		})
	}
}
