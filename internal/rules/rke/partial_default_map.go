package rke

import (
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/rules/family"
)

const flexVolumeDir = `"/usr/libexec/kubernetes/kubelet-plugins/volume/exec/nodeagent~uds"`

// PartialDefaultMap finds a map into which RKE merges its defaults.
var PartialDefaultMap = Pack.Add(rules.Rule{
	ID: "rke/partial-default-map", Class: rules.Perpetual,
	Rows: rules.Table([]family.Added{
		merged("services[0].etcd[0].extra_args", family.When{}, key("election-timeout", `"5000"`), key("heartbeat-interval", `"500"`)),
		merged("network[0].options", family.Is("plugin", "flannel"), flannelKeys("")...),
		merged("network[0].options", family.Any(family.Unset("plugin"), family.Is("plugin", "canal")), append(flannelKeys("canal_"), key("canal_flex_volume_plugin_dir", flexVolumeDir))...),
		merged("network[0].options", family.Is("plugin", "calico"), key("calico_cloud_provider", `"none"`), key("calico_flex_volume_plugin_dir", flexVolumeDir)),
	}),
})

func merged(path string, when family.When, keys ...family.Default) family.Added {
	return family.Added{Type: "rke_cluster", Attribute: path, Server: "RKE", If: when, Keys: keys}
}

func key(name, value string) family.Default { return family.Default{Name: name, Value: value} }

func flannelKeys(prefix string) []family.Default {
	return []family.Default{key(prefix+"flannel_backend_type", `"vxlan"`), key(prefix+"flannel_backend_port", `"8472"`), key(prefix+"flannel_backend_vni", `"1"`)}
}
