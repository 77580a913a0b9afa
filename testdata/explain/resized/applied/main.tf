resource "kubernetes_limit_range_v1" "claims" {
  metadata {
    name   = "resized"
    labels = { team = "shop" }
  }

  spec {
    limit {
      type = "PersistentVolumeClaim"
      min  = { storage = "1Gi" }
      max  = { storage = "2Gi" }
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
      default = { cpu = "1", memory = "1Gi" }
    }
  }
}
