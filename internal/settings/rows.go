package settings

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/team"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// TeamRow is a row that a settings file adds to a rule.
type TeamRow struct {
	Rule *rules.Rule
	Row  *rules.Row
}

// HasRow reports whether a row is among these settings' own.
func (s *Settings) HasRow(row *rules.Row) bool {
	return slices.ContainsFunc(s.rows, func(added TeamRow) bool { return added.Row == row })
}

func (p *parser) outsideWriter(block *config.Block) {
	p.only(block, "type", "attribute", "writer", "omitted", "when", "advice")
	row := team.Writer{
		Types: p.typePatterns(p.required(block, "type")), Attribute: p.attribute(p.required(block, "attribute")),
		Writer: p.text(p.required(block, "writer")), Advice: p.text(block.Attr("advice")), When: p.when(block.Attr("when")),
	}
	if omitted := block.Attr("omitted"); omitted != nil {
		row.Omitted = new(p.flag(omitted))
	}
	p.addRow(block, team.OutsideWriter, row)
}

func (p *parser) rivalOwners(block *config.Block) {
	p.only(block, "type", "target", "guest", "guest_target", "global", "when", "advice")
	row := team.Rivals{
		Types: p.types(p.required(block, "type")), Target: p.target(p.required(block, "target")),
		Guests: p.types(block.Attr("guest")), GuestTarget: p.target(block.Attr("guest_target")),
		Global: p.flag(block.Attr("global")), Advice: p.text(block.Attr("advice")), When: p.when(block.Attr("when")),
	}
	if attr := block.Attr("guest_target"); attr != nil && (row.Guests == nil || len(row.GuestTarget) != len(row.Target)) {
		p.failf(attr.Span(), "guest_target needs a guest, and one path for each in target")
	}
	if slices.ContainsFunc(row.Guests, func(guest string) bool { return slices.Contains(row.Types, guest) }) {
		p.failf(block.Attr("guest").Span(), "a type cannot be its own guest; without guest, its resources are rivals of each other")
	}
	p.addRow(block, team.RivalOwners, row)
}

func (p *parser) sharedAttribute(block *config.Block) {
	p.only(block, "type", "attribute", "partner", "link", "omitted", "when", "advice")
	p.addRow(block, team.SharedAttribute, team.Partnership{
		Types: p.types(p.required(block, "type")), Attribute: p.attribute(p.required(block, "attribute")),
		Partners: p.types(p.required(block, "partner")), Link: p.attribute(p.required(block, "link")),
		Omitted: p.flag(block.Attr("omitted")), Advice: p.text(block.Attr("advice")), When: p.when(block.Attr("when")),
	})
}

func (p *parser) addRow(block *config.Block, rule *rules.Rule, data interface{ Row() *rules.Row }) {
	if len(block.Labels) > 0 {
		p.failf(block.Header(), "%s takes no label", block.Type)
	}
	if p.problem != nil {
		return
	}
	row := data.Row()
	row.Origin = block.Header()
	p.change(func(s *Settings) { s.rows = append(s.rows, TeamRow{rule, row}) })
}

// oneOrMore reads a string, or a list of them.
func (p *parser) oneOrMore(attr *config.Attr) []string {
	if attr != nil {
		if text, ok := syntax.StringLiteral(attr.Expr); ok {
			return []string{text}
		}
	}
	return p.list(attr)
}

func (p *parser) types(attr *config.Attr) []string {
	types := p.typePatterns(attr)
	if strings.Contains(strings.Join(types, ""), "*") {
		p.failf(attr.Span(), "only the type of an outside_writer may hold a *")
	}
	return types
}

func (p *parser) typePatterns(attr *config.Attr) []string {
	types := p.oneOrMore(attr)
	isInvalid := func(name string) bool { return !hclsyntax.ValidIdentifier(strings.ReplaceAll(name, "*", "x")) }
	if attr != nil && (len(types) == 0 || slices.ContainsFunc(types, isInvalid)) {
		p.failf(attr.Span(), `%s takes a resource type such as "aws_ecs_service", or a list of them`, attr.Name)
	}
	return types
}

// pathForm keeps anything but names, small indexes and plain keys away from the HCL parser.
var pathForm = regexp.MustCompile(`^[\w-]+(\.[\w-]+|\[\d{1,6}\]|\["([^"\\]|\\.)*"\])*$`)

func (p *parser) parsePath(at source.Span, text string) config.Path {
	var path config.Path
	if pathForm.MatchString(text) {
		path = config.ParsePath(text)
	}
	if path == nil {
		p.failf(at, `%q is not a path such as image, spec[0].replicas or tags["Owner"]`, text)
	}
	return path
}

// attribute reads a path in a string, or bare as in ignore_changes, which spares escaping its quotes.
func (p *parser) attribute(attr *config.Attr) config.Path {
	if attr == nil {
		return nil
	}
	if bare := config.StaticPath(attr.Expr); bare != nil {
		return p.parsePath(attr.Span(), bare.String())
	}
	return p.parsePath(attr.Span(), p.text(attr))
}

func (p *parser) target(attr *config.Attr) []string {
	paths := p.oneOrMore(attr)
	for _, path := range paths {
		if p.parsePath(attr.Span(), strings.TrimSuffix(path, "?")); strings.Contains(path, "=") || len(strings.Fields(path)) > 1 {
			p.failf(attr.Span(), "a path in %s cannot hold a space or an equals sign", attr.Name)
		}
	}
	return paths
}

func (p *parser) when(attr *config.Attr) team.When {
	if attr == nil {
		return nil
	}
	const form = `when maps arguments to a value or a list of values, as in { launch_type = "FARGATE" }`
	object, ok := attr.Expr.(*hclsyntax.ObjectConsExpr)
	if !ok {
		p.failf(attr.Span(), form)
		return nil
	}
	when := team.When{}
	for _, item := range object.Items {
		key, _ := syntax.KeyName(item.KeyExpr)
		p.parsePath(attr.SpanOf(item.KeyExpr), key)
		values, _ := syntax.Elements(item.ValueExpr)
		if len(values) == 0 {
			values = []hclsyntax.Expression{item.ValueExpr}
		}
		for _, value := range values {
			text, ok := syntax.StringLiteral(value)
			if literal, isLiteral := value.(*hclsyntax.LiteralValueExpr); isLiteral && (literal.Val.Type() == cty.Bool || literal.Val.Type() == cty.Number) {
				text, ok = attr.SpanOf(value).Text(), true
			}
			if when[key] = append(when[key], text); !ok {
				p.failf(attr.SpanOf(value), form)
			}
		}
	}
	return when
}
