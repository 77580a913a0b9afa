package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// MQPatchVersion finds a patch number in the version of a broker whose patches AWS manages.
var MQPatchVersion = Pack.Add(rules.Rule{
	ID: "aws/mq-patch-version", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{
		managedBrokerVersions("RabbitMQ", `3\.(?:1[3-9]|[2-9]\d)|[4-9]\.\d+`),
		managedBrokerVersions("ActiveMQ", `5\.(?:1[89]|[2-9]\d)|[6-9]\.\d+`),
	}),
})

func managedBrokerVersions(engine, minorVersions string) family.Respelled {
	return family.Respelled{
		Type: "aws_mq_broker", Attribute: "engine_version", Server: "Amazon MQ", Versions: ">= 5.68.0",
		If:     family.Matches("engine_type", "(?i)^"+engine+"$"),
		Forms:  []family.Form{family.Text(family.Rewrite(`^(`+minorVersions+`)\.\d+$`, "$1"))},
		Advice: "Leave out the patch number, which a new broker would reject too.",
	}
}
