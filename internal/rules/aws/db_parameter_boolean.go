package aws

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

// DBParameterBoolean finds true as the value of a switch that RDS returns as 1.
var DBParameterBoolean = Pack.Add(rules.Rule{
	ID: "aws/db-parameter-boolean", Class: rules.Perpetual,
	Rows: rules.Table([]family.Respelled{{
		Type: "aws_db_parameter_group", Attribute: "parameter.value", Server: "RDS", Inferred: true,
		If:    family.Is("name", postgresSwitches...),
		Forms: []family.Form{family.Text(family.Rewrite(`^true$`, "1"))},
	}}),
})

// postgresSwitches are boolean in every release of PostgreSQL.
var postgresSwitches = rules.Expand(`autovacuum jit hot_standby_feedback track_{activities,counts,io_timing,commit_timestamp}
	log_{checkpoints,disconnections,duration,hostname,lock_waits,replication_commands} rds.{force_ssl,logical_replication}`)
