package azurerm

import (
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// HiddenLinkTags finds an app that would remove the tags by which Azure links it to Application Insights.
var HiddenLinkTags = Pack.Add(rules.Rule{
	ID: "azurerm/hidden-link-tags", Class: rules.Conditional,
	Rows: rules.Table([]family.Added{{
		Type: apps, Attribute: "tags", Omitted: true, Server: "When it links this app to Application Insights, Azure",
		Keys: []family.Default{{Name: linkTag + "resource-id"}, {Name: linkTag + "conn-string"}, {Name: linkTag + "instrumentation-key"}},
		If: family.All(family.Test(leavesLinkToAzure), family.Any(
			family.Test(hasInsightsArgument),
			family.Value("app_settings", hasInsightsSetting),
		)),
	}}),
})

const linkTag = "hidden-link: /app-insights-"

// leavesLinkToAzure is false once the resource ID's tag is dealt with: many apps get no other.
func leavesLinkToAzure(app *eval.Body) eval.Cond {
	tags, key := app.Argument("tags"), linkTag+"resource-id"
	if rules.Ignored(app.Instance, tags.Place().Key(key)) || !tags.Value().IsNull() && !tags.Value().Get(key).IsNull() {
		return eval.Never
	}
	return eval.Always
}

// hasInsightsArgument reads what only function apps have.
var hasInsightsArgument = family.Any(
	family.Set("site_config.application_insights_key"),
	family.Set("site_config.application_insights_connection_string"),
).Of

func hasInsightsSetting(settings eval.Value) eval.Cond {
	some := eval.Never
	items, _ := settings.Items()
	for _, item := range items {
		if item.Name == "APPINSIGHTS_INSTRUMENTATIONKEY" || item.Name == "APPLICATIONINSIGHTS_CONNECTION_STRING" {
			some = some.Or(item.When.And(item.Value.SetWhen()))
		}
	}
	return some
}
