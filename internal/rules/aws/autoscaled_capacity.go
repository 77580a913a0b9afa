package aws

import (
	"slices"
	"strings"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// AutoscaledCapacity finds a capacity that both Terraform and a scaler set.
var AutoscaledCapacity = Pack.Add(rules.Rule{
	ID: "aws/autoscaled-capacity", Class: rules.Conditional,
	Rows: rules.Table([]family.Overwritten{
		applicationScaled("ecs:service:DesiredCount", scalesService, family.Overwritten{
			Type: "aws_ecs_service", Attribute: "desired_count", Omitted: true, If: family.Not(family.Is("scheduling_strategy", "DAEMON")),
			Advice: "Add it to ignore_changes; leaving it out means 0.",
		}),
		scaledTable("read_capacity", "dynamodb:table:ReadCapacityUnits"),
		scaledTable("write_capacity", "dynamodb:table:WriteCapacityUnits"),
		scaledTable("global_secondary_index", "dynamodb:index:ReadCapacityUnits dynamodb:index:WriteCapacityUnits"),
		scaledGroup("a scaling policy", "aws_autoscaling_policy", "autoscaling_group_name", family.Not(family.Is("enabled", "false")), family.RoomToScale("min_size", "max_size")),
		scaledGroup("a scheduled action", "aws_autoscaling_schedule", "autoscaling_group_name", family.Not(family.Is("desired_capacity", "-1")), family.When{}),
		scaledGroup("ECS managed scaling", "aws_ecs_capacity_provider", "auto_scaling_group_provider.auto_scaling_group_arn",
			family.Is("auto_scaling_group_provider.managed_scaling.status", "ENABLED"), family.RoomToScale("min_size", "max_size")),
		{
			Type: "aws_eks_node_group", Attribute: "scaling_config[0].desired_size", If: family.RoomToScale("min_size", "max_size"),
			Writer: "Cluster Autoscaler", Actor: "helm_release", Link: "chart", ActorIf: family.Is("chart", "cluster-autoscaler"), Acts: installedOnGroupsCluster,
		},
	}),
})

func scaledGroup(writer, actor, link string, actorIf, groupIf family.When) family.Overwritten {
	return family.Overwritten{
		Type: "aws_autoscaling_group", Attribute: "desired_capacity", If: groupIf, Writer: writer, Actor: actor, Link: link, ActorIf: actorIf,
		Advice: "Remove it, or add it to ignore_changes.",
		Fixes: func(_ *rules.Pass, capacity eval.Argument) []rules.Fix {
			remove := rules.RemoveFix(capacity, "a new group starts at min_size")
			return []rules.Fix{rules.Guarded(capacity.Body, remove, capacity.Value())}
		},
	}
}

func scaledTable(attribute, dimensions string) family.Overwritten {
	return applicationScaled(dimensions, func(id []string, table *eval.Instance) bool {
		return len(id) > 1 && id[0] == "table" && id[1] == family.Spell(table.Attribute("name"))
	}, family.Overwritten{Type: "aws_dynamodb_table", Attribute: attribute, If: family.Not(family.Is("billing_mode", "PAY_PER_REQUEST"))})
}

// applicationScaled completes a row. scales is given the parts of the scaling target's resource_id.
func applicationScaled(dimensions string, scales func(id []string, scaled *eval.Instance) bool, row family.Overwritten) family.Overwritten {
	row.Writer, row.Actor, row.Link = "Application Auto Scaling", "aws_appautoscaling_target", "resource_id"
	suspended := family.All(
		family.Is("suspended_state.dynamic_scaling_in_suspended", "true"), family.Is("suspended_state.dynamic_scaling_out_suspended", "true"),
		family.Is("suspended_state.scheduled_scaling_suspended", "true"),
	)
	row.ActorIf = family.All(family.Is("scalable_dimension", strings.Fields(dimensions)...), family.RoomToScale("min_capacity", "max_capacity"), family.Not(suspended))
	row.Acts = func(target, scaled *eval.Instance) bool {
		id := family.Spell(target.Attr("resource_id").Given(target.Exists))
		return scales(strings.Split(id, "/"), scaled) && family.Reach(target) == family.Reach(scaled)
	}
	return row
}

// scalesService goes by the cluster only where both names are known, since it is often cut out of an ARN.
func scalesService(id []string, service *eval.Instance) bool {
	if len(id) != 3 || id[2] != family.Spell(service.Attribute("name")) {
		return false
	}
	link := service.Attr("cluster")
	if managed := family.Resolve(link).Instance; managed != nil {
		link = managed.Attribute("name")
	}
	cluster := family.Spell(link)
	return strings.Contains(cluster+id[1], family.Unspelled) || cluster == id[1] || strings.HasSuffix(cluster, "/"+id[1])
}

// installedOnGroupsCluster reports whether a release's values or its provider name the node group's cluster.
func installedOnGroupsCluster(release, group *eval.Instance) bool {
	values := append(argumentsAt(config.ParsePath("set.value"), release.Body), release.Argument("values"))
	if provider := release.ProviderBody(); provider != nil {
		values = append(values, argumentsAt(config.ParsePath("kubernetes.host"), provider)...)
	}
	cluster := group.Attr("cluster_name")
	managed := family.Resolve(cluster).Instance
	namesCluster := func(value eval.Value) bool {
		instance, _ := value.Reference()
		return instance != nil && instance == managed || family.SameTarget(value, cluster)
	}
	return slices.ContainsFunc(values, func(argument eval.Argument) bool { return len(argument.Value().Find(nil, namesCluster, eval.Any)) > 0 })
}
