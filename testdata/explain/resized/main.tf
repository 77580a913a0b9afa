resource "kubernetes_limit_range_v1" "claims" {
  metadata {
    name = "resized"
  }

  spec {
    limit {
      type = "PersistentVolumeClaim"
      min  = { storage = "1Gi" }
      max  = { storage = "4096Mi" }
    }
  }
}

resource "kubernetes_limit_range_v1" "defaults" {
  metadata {
    name = "defaults"
  }

  spec {
    limit {
      type    = "Container"
      default = { cpu = "1" }
    }
  }
}
