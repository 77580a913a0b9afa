package kubernetes

import "github.com/tfsettle/tfsettle/internal/rules"

// The resource types that several rules name, in each of their spellings.
const (
	pods        = "kubernetes_pod{,_v1}"
	cronJobs    = "kubernetes_cron_job{,_v1}"
	controllers = "kubernetes_{deployment,stateful_set,job,replication_controller}{,_v1} kubernetes_{daemonset,daemon_set_v1}"
	secrets     = "kubernetes_secret{,_v1}"
	limitRanges = "kubernetes_limit_range{,_v1}"
	// metricAutoscalers are the autoscalers that have metric blocks.
	metricAutoscalers = "kubernetes_horizontal_pod_autoscaler{,_v2,_v2beta2}"
)

// metricTargets are the paths to an autoscaler's target blocks.
var metricTargets = rules.Expand("spec.metric.{resource,container_resource,pods,object,external}.target")
