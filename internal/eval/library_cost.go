package eval

import (
	"regexp"
	"strings"
)

const unaffordable = 1 << 30

var wideVerb = regexp.MustCompile(`%[^a-zA-Z%]*\d{4}`)

// extraCost estimates, in steps, what a function costs beyond reading its
// arguments. It runs first, because a few bytes of input can ask for more
// memory than there is, and a call cannot be interrupted.
func extraCost(name string, args []Value) int {
	text := func(i int) string {
		if i >= len(args) {
			return ""
		}
		text, _ := args[i].Text()
		return text
	}
	if len(args) == 0 {
		return 0
	}
	size, quadratic := 0, 0
	for _, arg := range args {
		size += arg.size
		if !arg.isUniform() {
			quadratic += len(arg.items) * arg.size / 64
		}
	}
	switch name {
	case "format":
		if wideVerb.MatchString(text(0)) {
			return unaffordable
		}
		const widestVerb = 1000 / bytesPerStep
		return strings.Count(text(0), "%") * (size + widestVerb)
	case "indent":
		width, _ := args[0].Int()
		return min(max(width, 0), unaffordable) * (strings.Count(text(1), "\n") + 1) / bytesPerStep
	case "join":
		return quadratic + size*(len(text(0))/bytesPerStep)
	case "split":
		return strings.Count(text(1), text(0))
	case "replace":
		if isRegexPattern(text(1)) {
			return regexCost(text(1), text(0)) + (len(text(0))+1)*len(text(2))/bytesPerStep
		}
		return strings.Count(text(0), text(1)) * len(text(2)) / bytesPerStep
	case "regex":
		return regexCost(text(0), text(1))
	case "regexall":
		return regexCost(text(0), text(1)) + len(text(1))/4
	case "parseint":
		return len(text(0))
	case "trim":
		return len(text(0)) * len(text(1)) / 1024
	case "jsondecode", "yamldecode", "csvdecode":
		return decodeCost(name, text(0))
	case "setintersection", "setsubtract", "matchkeys", "transpose":
		return quadratic + size*8 + size*size/1024
	case "jsonencode", "yamlencode":
		return size * int(args[0].depth)
	}
	return quadratic
}

var countedRepeat = regexp.MustCompile(`\{\d*,?\d{3}`)

func regexCost(pattern, subject string) int {
	weight := len(pattern)
	if countedRepeat.MatchString(pattern) {
		weight *= 200
	}
	return weight + weight*len(subject)/256
}
