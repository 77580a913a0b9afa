//go:build lab

package differential

import (
	"math/rand/v2"
	"regexp"
)

// The grammar writes well-typed expressions. Each placeholder is one of:
//
//	<S> a non-empty string    <B> a bool    <T> a time
//	<L> a non-empty list of <S>    <O> an object or map of <S> with keys a and b
//
// It knows nothing of what is impure or what tfsettle can see: OpenTofu is the judge.
var productions = map[string][]string{
	"S": {
		`"x-${<S>}"`, `"${<S>}-${<S>}"`, `"%{if <B>}${<S>}%{else}n%{endif}"`, `"%{for s in <L>}${s}%{endfor}"`,
		`upper(<S>)`, `md5(<S>)`, `base64encode(<S>)`, `substr(<S>, 0, 3)`, `trimspace(<S>)`, `replace(<S>, "-", "_")`,
		`format("%s/%s", <S>, <S>)`, `join(",", <L>)`, `jsonencode(<O>)`, `yamlencode(<L>)`, `uuidv5("dns", <S>)`, `tostring(<S>)`,
		`(<B> ? <S> : <S>)`, `(<B> ? <S> : <S>)`, `coalesce(<S>, <S>)`, `coalesce("", null, <S>)`, `try(<S>, <S>)`, `try(<O>.zz, <S>)`,
		`<O>.a`, `<O>.b`, `<O>["a"]`, `lookup(<O>, "a", <S>)`, `lookup(<O>, "zz", <S>)`, `<L>[0]`, `element(<L>, 1)`, `one([<S>])`,
		`<O>[<B> ? "a" : "b"]`, `tostring(length(<L>))`, `formatdate("YYYY", <T>)`, `<T>`, `nonsensitive(sensitive(<S>))`,
		`templatefile("${path.root}/first.tftpl", { first = <S>, second = <S> })`,
	},
	"T": {`timeadd(<T>, "1h")`, `(<B> ? <T> : <T>)`},
	"B": {
		`!<B>`, `(<B> && <B>)`, `(<B> || <B>)`, `(<S> == "p")`, `(<S> != "")`, `(<S> == null)`, `(length(<L>) > 1)`,
		`contains(keys(<O>), "a")`, `contains(<L>, "p")`, `can(<O>.zz)`, `startswith(<S>, "x")`, `anytrue([<B>, <B>])`,
		`(timecmp(<T>, "2020-01-01T00:00:00Z") > 0)`,
	},
	"L": {
		`[<S>]`, `[<S>, <S>]`, `[<S>, <S>]`, `concat(<L>, <L>)`, `flatten([<L>, [<L>]])`, `reverse(<L>)`, `slice(<L>, 0, 1)`, `tolist(<L>)`,
		`compact(<L>)`, `distinct(<L>)`, `sort(<L>)`, `keys(<O>)`, `values(<O>)`, `[for s in <L> : lower(s)]`, `[for k, v in <O> : k]`, `[for s in <L> : "k"]`,
		`[for k, v in <O> : v if k == "a"]`, `([<O>, <O>][*].a)`, `split(",", <S>)`, `coalescelist([], <L>)`, `(<B> ? [<S>] : [<S>])`, `(<B> ? tolist(<L>) : tolist(<L>))`, `formatlist("%s!", <L>)`,
		`chunklist(<L>, 1)[0]`, `setproduct([<S>], [<S>, <S>])[1]`,
	},
	"O": {
		`{ a = <S>, b = <S> }`, `{ a = <S>, b = <S> }`, `{ a = <S>, b = <S> }`, `merge(<O>, { b = <S> })`, `merge(<O>, <O>)`, `merge([<O>, { a = <S> }]...)`,
		`tomap(<O>)`, `zipmap(["a", "b"], [<S>, <S>])`, `zipmap(["a", "b"], sort([<S>, <S>]))`, `{ for k, v in <O> : k => upper(v) }`, `{ for k, v in <O> : k => v if v != "" }`,
		`(<B> ? { a = <S>, b = <S> } : { a = <S>, b = <S> })`, `(<B> ? tomap(<O>) : tomap(<O>))`, `try(<O>, {})`, `jsondecode(jsonencode(<O>))`, `{ o = <O>, s = <S> }.o`,
	},
}

var leaves = map[string][]string{
	"S": {`"p"`, `"q"`, `"r"`, `"p"`, `"q"`, `path.module`, `timestamp()`, `uuid()`, `bcrypt("p", 4)`, `plantimestamp()`, `"s"`, `"t"`, `"u"`, `"v"`},
	"T": {`timestamp()`, `"2024-05-06T07:08:09Z"`, `"2019-01-01T00:00:00Z"`},
	"B": {`true`, `false`},
	"L": {`["p", "q"]`, `["p", timestamp()]`},
	"O": {`{ a = "p", b = "q" }`, `{ a = "p", b = uuid() }`, `{ a = timestamp(), b = "q" }`},
}

var placeholder = regexp.MustCompile(`<[STBLO]>`)

// grammar writes expressions that may also use the names in scope.
type grammar struct {
	*rand.Rand
	names map[string][]string
}

func (g grammar) pick(options ...string) string { return options[g.IntN(len(options))] }

func (g grammar) expr(kind string, depth int) string {
	if depth <= 0 || g.IntN(6) == 0 {
		if names := g.names[kind]; len(names) > 0 && g.IntN(2) == 0 {
			return g.pick(names...)
		}
		return g.pick(leaves[kind]...)
	}
	return g.fill(g.pick(productions[kind]...), depth-1)
}

func (g grammar) fill(pattern string, depth int) string {
	return placeholder.ReplaceAllStringFunc(pattern, func(hole string) string { return g.expr(hole[1:2], depth) })
}
