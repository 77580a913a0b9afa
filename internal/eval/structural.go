package eval

// structuralFunction works on values as they are, so that members stay apart
// and unknown ones stay symbolic.
type structuralFunction struct {
	minArgs, maxArgs int
	// mode says how the first argument is handed over.
	mode  argumentMode
	apply func(invocation) Value
}

type argumentMode uint8

const (
	asIs argumentMode = iota
	// perBranch calls the function once for each branch of a choice. If the
	// argument is volatile as a whole, so is the result.
	perBranch
)

const anyNumber = 1 << 30

func (c invocation) applyStructural(f structuralFunction) Value {
	if len(c.args) < f.minArgs || len(c.args) > f.maxArgs {
		return c.unsure()
	}
	cost, fails := 0, Never
	for _, arg := range c.args {
		fails = fails.Or(arg.effect().fails)
		for _, branch := range arg.Cases() {
			cost += 1 + len(branch.Value.items) + len(branch.Value.loose)
		}
	}
	// Looking one member up does not depend on how many there are.
	if c.name == "lookup" || c.name == "element" || c.name == "length" {
		cost = 1
	}
	if !c.spend(cost) {
		return c.unsure()
	}
	if f.mode == asIs {
		return f.apply(c).failingWhen(fails)
	}
	return c.eachBranch(c.args[0], func(first Value) Value {
		branch := c
		branch.args = append([]Value{first}, c.args[1:]...)
		if first.isVolatile() {
			return c.strict(c.name, first)
		}
		return f.apply(branch)
	}).failingWhen(fails)
}

var structural map[string]structuralFunction

// The table is filled here because its functions lead back to call.
func init() {
	structural = map[string]structuralFunction{
		"abspath":        {1, 1, perBranch, absolutePath},
		"alltrue":        {1, 1, perBranch, allTrue},
		"anytrue":        {1, 1, perBranch, anyTrue},
		"chunklist":      {2, 2, perBranch, chunkList},
		"coalesce":       {1, anyNumber, asIs, coalesce},
		"coalescelist":   {1, anyNumber, asIs, coalesceList},
		"compact":        {1, 1, perBranch, compact},
		"concat":         {0, anyNumber, asIs, concat},
		"contains":       {2, 2, perBranch, contains},
		"distinct":       {1, 1, perBranch, distinctList},
		"element":        {2, 2, perBranch, element},
		"file":           {1, 1, asIs, readFile},
		"filebase64":     {1, 1, asIs, readFile},
		"fileexists":     {1, 1, asIs, fileExists},
		"fileset":        {2, 2, asIs, fileSet},
		"flatten":        {1, 1, perBranch, flatten},
		"formatlist":     {1, anyNumber, asIs, formatList},
		"keys":           {1, 1, asIs, keys},
		"length":         {1, 1, asIs, length},
		"lookup":         {2, 3, perBranch, lookup},
		"merge":          {0, anyNumber, asIs, merge},
		"nonsensitive":   {1, 1, asIs, func(c invocation) Value { return c.args[0] }},
		"one":            {1, 1, perBranch, one},
		"pathexpand":     {1, 1, perBranch, expandPath},
		"reverse":        {1, 1, perBranch, reverse},
		"sensitive":      {1, 1, asIs, func(c invocation) Value { return c.args[0].concealed() }},
		"setproduct":     {2, anyNumber, asIs, setProduct},
		"setunion":       {1, anyNumber, asIs, setUnion},
		"slice":          {3, 3, perBranch, slice},
		"sort":           {1, 1, perBranch, sortList},
		"startswith":     {2, 2, asIs, startsWith},
		"templatefile":   {2, 2, asIs, templateFile},
		"templatestring": {2, 2, asIs, templateString},
		"tobool":         {1, 1, perBranch, toPrimitive},
		"tolist":         {1, 1, perBranch, recast},
		"tomap":          {1, 1, perBranch, recast},
		"tonumber":       {1, 1, perBranch, toPrimitive},
		"toset":          {1, 1, perBranch, recast},
		"tostring":       {1, 1, perBranch, toPrimitive},
		"values":         {1, 1, perBranch, values},
		"zipmap":         {2, 2, perBranch, zipmap},

		"provider::kubernetes::manifest_decode_multi": {1, 1, perBranch, decodeManifests},
	}
}
