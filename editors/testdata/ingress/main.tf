resource "rke_cluster" "edge" {
  cluster_name = "edge"

  ingress {
    provider = "nginx" # Zürich 🏔
  }

  nodes {
    address = "192.0.2.10"
    user    = "deploy"
    role    = ["controlplane", "etcd", "worker"]
  }
}
