package azuread

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ApplicationAndParts finds an application that clears what a resource for one of its parts sets.
var ApplicationAndParts = Pack.Add(rules.Rule{
	ID: "azuread/application-and-parts", Class: rules.Perpetual,
	Rows: rules.Table([]family.Attached{
		part("identifier_uri", "identifier_uris", family.MayList("identifier_uris", "identifier_uri")),
		part("api_access", "required_resource_access", hasBlock("required_resource_access", "resource_app_id", "api_client_id")),
		part("app_role", "app_role", hasBlock("app_role", "id", "role_id")),
		part("permission_scope", "api[0].oauth2_permission_scope", hasBlock("api.oauth2_permission_scope", "id", "scope_id")),
		part("optional_claims", "optional_claims", family.MayRepeat("optional_claims", "application_id")),
		redirects("Web", "web"),
		redirects("SPA", "single_page_application"),
		redirects("PublicClient", "public_client"),
		incompatible("owner", "owners", lists("owners", "owner_object_id")),
		incompatible("known_clients", "api[0].known_client_applications", sameList("api", "known_client_applications", "known_client_ids")),
		incompatible("fallback_public_client", "fallback_public_client_enabled", sameFallback),
	}),
})

func part(name, attribute string, agree family.Comparison) family.Attached {
	return family.Attached{
		Parent: "azuread_application", Attribute: attribute, Omitted: true,
		Partner: "azuread_application_" + name, Link: "application_id", Agree: agree,
	}
}

// incompatible is for the parts that the provider means only for azuread_application_registration.
func incompatible(name, attribute string, agree family.Comparison) family.Attached {
	row := part(name, attribute, agree)
	row.Advice = "Add it to ignore_changes, or use azuread_application_registration."
	return row
}

func redirects(kind, block string) family.Attached {
	row := incompatible("redirect_uris", block+"[0].redirect_uris", sameList(block, "redirect_uris", "redirect_uris"))
	row.If = family.Is("type", kind)
	return row
}

// hasBlock is for an application with a block whose key may be the part's.
func hasBlock(path, key, partKey string) family.Comparison {
	blocks := config.ParsePath(path)
	return func(application, part *eval.Instance) bool {
		return slices.ContainsFunc(application.Descend(blocks), func(block *eval.Body) bool {
			return !block.Exists.And(part.Exists).IsNever() && !family.Differ(block.Attr(key), part.Attr(partKey))
		})
	}
}

func sameList(block, list, partList string) family.Comparison {
	return func(application, part *eval.Instance) bool {
		wanted := part.Attr(partList)
		return wanted.NonEmpty().IsNever() || slices.ContainsFunc(application.Blocks(block), func(block *eval.Body) bool {
			return !block.Attr(list).IsNull() && !family.Differ(block.Attr(list), wanted)
		})
	}
}

func sameFallback(application, part *eval.Instance) bool {
	mine, theirs := application.Attr("fallback_public_client_enabled").Truth(), part.Attr("enabled").Truth()
	return !mine.And(theirs).IsNever() || !mine.Not().And(theirs.Not()).IsNever()
}
