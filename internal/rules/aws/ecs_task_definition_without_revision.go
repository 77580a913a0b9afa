package aws

import (
	"regexp"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// ECSTaskDefinitionWithoutRevision finds a service that names only its task definition's family.
var ECSTaskDefinitionWithoutRevision = Pack.Add(rules.Rule{
	ID: "aws/ecs-task-definition-without-revision", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{{
		Type: "aws_ecs_service", Attribute: "task_definition", Server: "ECS",
		Forms: []family.Form{
			taskFamilyReference("aws_ecs_task_definition", "family id arn_without_revision"),
			taskFamilyReference("data.aws_ecs_task_definition", "family arn_without_revision"),
			family.Like(asTaskRevision, func(value eval.Value) bool {
				text, _ := value.Text()
				return taskFamilyOnly.MatchString(text)
			}),
			spelledAsTaskFamily,
		},
		Advice:    "Use the task definition's arn, or ignore task_definition if a pipeline deploys new revisions.",
		MoreFixes: ignoreArgumentFixes,
	}}),
})

const asTaskRevision = "one revision"

var taskFamilyOnly = regexp.MustCompile(`^(arn:.*:task-definition/)?[\w-]+$`)

func taskFamilyReference(types, attributes string) family.Form {
	form := family.Reference(types, attributes, "arn", asTaskRevision)
	return func(p *rules.Pass, value eval.Value) (family.Spelling, bool) {
		spelling, ok := form(p, value)
		spelling.Fix = rules.WithCost(spelling.Fix, "the service then runs the revision that Terraform knows")
		return spelling, ok
	}
}

// spelledAsTaskFamily is the Form of an unknown text that is also the family of a task definition.
func spelledAsTaskFamily(p *rules.Pass, value eval.Value) (family.Spelling, bool) {
	families := rules.Memo(p, "aws task families", func() map[string]bool {
		spelled := map[string]bool{}
		for _, definition := range p.Instances("aws_ecs_task_definition") {
			spelled[family.Spell(definition.Attr("family"))] = true
		}
		return spelled
	})
	return family.Spelling{As: asTaskRevision}, families[family.Spell(value)]
}
