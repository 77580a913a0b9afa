package explain

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/canon"
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/plan"
)

// The spellings that take more than two texts to see.
const (
	emptiness     canon.Spelling = "how they say that nothing is set"
	otherName     canon.Spelling = "which name of one object they use"
	otherArgument canon.Spelling = "which argument holds the value"
)

// spellingOf says how the two sides may be one value.
func (e *explainer) spellingOf(n *node) (canon.Spelling, bool) {
	before, wasScalar := plan.Text(n.Before)
	after, isScalar := plan.Text(n.After)
	spelling := canon.Different
	switch {
	case n.Form == plan.Reordered:
		spelling = canon.Order
	case n.Form == plan.Changed && plan.IsEmpty(n.Before) && plan.IsEmpty(n.After):
		spelling = emptiness
	case n.Form == plan.Changed && wasScalar && isScalar && before == after:
		spelling = canon.Units // a number and its string
	case n.Form == plan.Changed && wasScalar && isScalar && before != "" && after != "":
		if spelling = canon.Respelling(before, after); spelling == canon.Different && (e.otherAttribute(n) != "" || isShortFor(before, after) || isShortFor(after, before)) {
			spelling = otherName
		}
	case (e.AfterApply || n.Undoes) && n.twin() != "":
		spelling = otherArgument
	}
	return spelling, spelling != canon.Different
}

// isShortFor is true of a name and the ARN, URL or path that ends in it.
func isShortFor(short, long string) bool {
	rest, ok := strings.CutSuffix(long, short)
	isQualified := strings.HasPrefix(long, "arn:") || strings.HasPrefix(long, "https://") || strings.HasPrefix(long, "projects/") || strings.HasPrefix(long, "/subscriptions/")
	return ok && isQualified && (strings.HasSuffix(rest, "/") || strings.HasSuffix(rest, ":"))
}

var identifier = regexp.MustCompile(`(?:^|_)(?:id|arn|name|self_link|url|number|email)$`)

// otherAttribute names the attribute of a referenced object that has the server's value.
func (e *explainer) otherAttribute(n *node) string {
	if !n.reached || n.value == nil {
		return ""
	}
	object, read := e.referent(*n.value)
	if object == nil || !identifier.MatchString(read) || object.Names[read] != n.After {
		return ""
	}
	for _, name := range append([]string{"id", "arn"}, slices.Sorted(maps.Keys(object.Names))...) {
		if identifier.MatchString(name) && !strings.Contains(name, ".") && object.Names[name] == n.Before && n.Before != "" {
			return name
		}
	}
	return ""
}

// twin names the argument beside this one under which the server reports what
// the source sets, or the one whose value the server reports under this.
func (n *node) twin() string {
	if n.argument.Body == nil || n.derived {
		return ""
	}
	mine, around := n.Levels[n.depth-1], plan.Sides{Before: n.change.Before, After: n.change.After}
	if n.depth > 1 {
		around = n.Levels[n.depth-2]
	}
	before, _ := around.Before.(map[string]any)
	after, _ := around.After.(map[string]any)
	isMove := func(from, to string) bool {
		set := plan.Texts(after[from])
		// A computed attribute may hold the value too, but cannot be set.
		isArgument := plan.IsZero(after[to]) || strings.Contains(to, strings.TrimSuffix(from, "s"))
		return isArgument && len(set) > 0 && slices.Equal(set, plan.Texts(before[to])) && !n.argument.Block.Writes(to) && n.argument.Block.Attr(from) != nil
	}
	if len(n.change.Differences) > 4*maxCandidates || plan.IsZero(mine.Before) == plan.IsZero(mine.After) {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if plan.IsZero(mine.Before) && !plan.IsZero(before[name]) && isMove(n.argument.Name, name) ||
			plan.IsZero(mine.After) && plan.IsZero(before[name]) && isMove(name, n.argument.Name) {
			return name
		}
	}
	return ""
}

// weight is what a difference of spelling means to whoever receives the value.
type weight uint8

const (
	significant weight = iota // it may be all that somebody meant to change
	doubtful                  // nothing is known of the attribute
	harmless                  // the receiver parses the value
)

func names(pattern string) *regexp.Regexp { return regexp.MustCompile(`(?:^|_)(?:` + pattern + `)$`) }

// These match the last words of an attribute's name, in any provider.
var (
	exactBytes = names(`user_data|user_data_base64|custom_data|script|scripts|commands?|args|entrypoint|content_base64|public_key`)
	freeText   = names(`tags?|tags_all|labels|annotations|env|environment|variables|app_settings|description|comment|title|display_name|subject|message`)
	parsedText = names(`policy|policies|json|yaml|definitions?|document|values|manifest|schema|pattern|template_body|yaml_body|dashboard_body`)
	anyCase    = names(`location|region|protocol|sku|sku_name|tier|type|engine|mode|size|resource_group_name|domain_name|dns_name|hostname|fqdn|mac_address|scope|window`)
	exactCase  = names(`name|names|key|path|prefix|filename|content|value|values|data|image|username|handler|branch|pattern|expression|query`)
	anyOrder   = names(`ids|arns|zones|cidr_blocks|prefixes|ranges|members|groups|subnets|scopes|permissions|verbs|methods|origins|capabilities|addresses`)
	exactOrder = names(`values|layers|servers|order|priorities|preferences?|ciphers|steps|stages|path|paths|keys|columns|instance_types`)
	pathLike   = names(`path|prefix|key|dir|directory`)

	// serverless resources keep what they are given, so nothing respells their values or fills them in.
	serverless = regexp.MustCompile(`^(?:terraform_data|output|(?:null|random|local|time|tls|archive|cloudinit)_.*)$`)
)

func (n *node) isNamed(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(n.path, func(step config.Step) bool { return step.Kind == config.NameStep && pattern.MatchString(step.Name) })
}

// lastName is that of the innermost attribute, not of a map's key.
func (n *node) lastName() string {
	for _, step := range slices.Backward(n.path) {
		if step.Kind == config.NameStep {
			return step.Name
		}
	}
	return ""
}

func (n *node) isServerless() bool { return serverless.MatchString(n.change.Address.Type()) }

func weigh(spelling canon.Spelling, n *node) weight {
	name, isFree := n.lastName(), n.isNamed(freeText)
	choose := func(isSignificant, isHarmless bool) weight {
		switch {
		case isSignificant:
			return significant
		case isHarmless:
			return harmless
		}
		return doubtful
	}
	if spelling != emptiness && (n.isNamed(exactBytes) || n.hasSecretName()) {
		return significant
	}
	switch spelling {
	case canon.JSON, canon.YAML, canon.Policy, canon.LineEndings:
		return choose(false, parsedText.MatchString(name))
	case canon.Whitespace:
		return choose(isFree || n.Sensitive, parsedText.MatchString(name))
	case canon.Units, emptiness:
		return choose(isFree && spelling == canon.Units, spelling == emptiness || n.isNamed(quantities))
	case canon.Case:
		isKey := n.path[len(n.path)-1].Kind == config.KeyStep
		return choose(isFree || isKey || n.Sensitive || n.isServerless() || exactCase.MatchString(name) && !anyCase.MatchString(name), anyCase.MatchString(name))
	case canon.Order:
		return choose(isFree || n.isServerless() || exactOrder.MatchString(name) || hasObjects(n.After), anyOrder.MatchString(name))
	case canon.Spacing, canon.Ending:
		return choose(isFree || n.Sensitive || n.isServerless() || pathLike.MatchString(name), false)
	case otherName:
		return choose(isFree || n.isServerless() || !n.Undoes, false)
	case otherArgument:
		return doubtful
	}
	return significant
}

var quantities = names(`limits|requests|limit|hard|capacity|duration|interval|period|timeout|ttl`)

func hasObjects(value any) bool {
	list, _ := value.([]any)
	return slices.ContainsFunc(list, func(member any) bool {
		_, isObject := member.(map[string]any)
		return isObject
	})
}
