package family

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/eval"
)

var seed = maphash.MakeSeed()

// fingerprint hashes values and blocks. Unlike eval's Identity, it takes two data sources that ask
// one question, and two provider blocks that say the same, to be equal. Past its budget it does not.
type fingerprint struct{ steps int }

func newFingerprint() *fingerprint { return &fingerprint{steps: 500} }

func combined(parts ...any) (hash uint64) {
	for _, part := range parts {
		hash = maphash.Comparable(seed, [2]any{hash, part})
	}
	return hash
}

func (f *fingerprint) value(v eval.Value) uint64 {
	var hash uint64
	instance, _ := v.Reference()
	_, isKnown := v.Text()
	switch f.steps--; {
	case f.steps < 0 || isKnown:
		return v.Identity()
	case instance != nil && instance.Resource.IsData():
		hash = combined(instance.Resource.Type(), f.reach(instance, false), f.body(instance.Body, nil))
	case v.Func() == "template" || v.Func() == "format":
		hash = combined(v.Func())
	default:
		return v.Identity()
	}
	for _, arg := range v.Args() {
		hash = combined(hash, f.value(arg))
	}
	return hash
}

func (f *fingerprint) body(body *eval.Body, except []string) (hash uint64) {
	for _, name := range slices.Sorted(slices.Values(body.Names())) {
		switch {
		case slices.Contains(except, name):
		case body.Argument(name).IsBlock():
			for _, block := range body.Blocks(name) {
				hash = combined(hash, name, block.Exists, f.body(block, nil))
			}
		case !body.Attr(name).IsNull():
			hash = combined(hash, name, f.value(body.Attr(name)))
		}
	}
	return hash
}

// apartFromAccount are the arguments of a provider block that do not say whose account it works on.
var apartFromAccount = strings.Fields("alias version region default_tags ignore_tags default_labels features max_retries")

// reach stands for the account, and unless anyRegion the region, that an instance lies in.
func (f *fingerprint) reach(instance *eval.Instance, anyRegion bool) uint64 {
	provider, body, region := instance.Resource.Provider(), instance.ProviderBody(), instance.Attr("region")
	account := combined(provider)
	switch f.steps--; {
	case provider.IsPickedByKey():
		account = combined(instance)
	// A block with only an alias stands in for one that a caller passes.
	case f.steps >= 0 && body != nil && slices.ContainsFunc(body.Names(), func(name string) bool { return name != "alias" && name != "version" }):
		account = combined(provider.Source, f.body(body, apartFromAccount))
		if region.IsNull() {
			region = body.Attr("region")
		}
	}
	if anyRegion {
		return account
	}
	return combined(account, f.value(region))
}

// Reach is equal for two instances that certainly work on one account and, where their type has one, one region.
func Reach(instance *eval.Instance) uint64 {
	return newFingerprint().reach(instance, isRegionless(instance))
}

// sameAccount leaves regions to the caller, unless the provider blocks differ in theirs.
func sameAccount(a, b *eval.Instance) bool {
	if provider := a.Resource.Provider(); provider == b.Resource.Provider() {
		return true
	}
	anyRegion := isRegionless(a) || isRegionless(b)
	return newFingerprint().reach(a, anyRegion) == newFingerprint().reach(b, anyRegion)
}
