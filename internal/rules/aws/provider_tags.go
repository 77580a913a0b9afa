package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
	"github.com/tfsettle/tfsettle/internal/source"
)

// providerTags is what a provider block says about the tags of all its resources.
type providerTags struct {
	defaults       []eval.Argument
	keys, prefixes []eval.Case // of ignore_tags
}

func providerTagsOf(instance *eval.Instance) (tags providerTags) {
	if body := instance.ProviderBody(); body != nil {
		tags.defaults = argumentsAt(config.ParsePath("default_tags.tags"), body)
		for _, ignored := range body.Blocks("ignore_tags") {
			tags.keys = append(tags.keys, family.Leaves(ignored.Attr("keys"))...)
			tags.prefixes = append(tags.prefixes, family.Leaves(ignored.Attr("key_prefixes"))...)
		}
	}
	return tags
}

// mayIgnore reports whether ignore_tags may cover a key, of which only the start is known unless isWhole.
func (t providerTags) mayIgnore(key string, isWhole bool) bool {
	covers := func(entry eval.Value, isPrefix bool) bool {
		text, isKnown := entry.Text()
		return !entry.IsNull() && (!isKnown || text == key || isPrefix && strings.HasPrefix(key, text) || !isWhole && strings.HasPrefix(text, key))
	}
	return slices.ContainsFunc(t.keys, func(entry eval.Case) bool { return covers(entry.Value, false) }) ||
		slices.ContainsFunc(t.prefixes, func(entry eval.Case) bool { return covers(entry.Value, true) })
}

// effective is the value that a resource with these tags of its own has for a key.
func (t providerTags) effective(own eval.Value, key string) eval.Value {
	value := own.Get(key)
	for _, defaults := range t.defaults {
		if value.IsNull() {
			value = defaults.Value().Get(key)
		}
	}
	return value
}

// tagsWithKnownKeys lists the members of a tags argument that may be there and whose keys are known.
func tagsWithKnownKeys(tags eval.Argument) []eval.Item {
	items, _ := tags.Value().Items()
	for i := range items {
		items[i].When = items[i].When.And(tags.Exists)
	}
	return slices.DeleteFunc(items, func(tag eval.Item) bool { return tag.Name == "" || tag.Value.IsNull() })
}

// taggedResources lists this provider's instances that write tags and pass a filter.
func taggedResources(p *rules.Pass, filter rules.Filter) []*eval.Instance {
	tagged := p.Managed(func(block *config.Block) bool {
		return strings.HasPrefix(block.Labels[0], "aws_") && block.Attr("tags") != nil && filter(block)
	})
	return slices.DeleteFunc(tagged, func(instance *eval.Instance) bool {
		return !config.SameProvider(instance.Resource.Provider().Source, p.Rule.Provider)
	})
}

// tagPlace covers one tag if it is written in the argument, and else the whole argument.
func tagPlace(tags eval.Argument, tag eval.Item) source.Span {
	if tags.At().Contains(tag.Value.At()) {
		return tag.Value.At()
	}
	return tags.At()
}
