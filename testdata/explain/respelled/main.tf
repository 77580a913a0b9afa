variable "memory" {
  type = string
}

locals {
  cpu = "1000m"
}

resource "kubernetes_limit_range_v1" "shop" {
  metadata {
    name = "shop"
  }

  spec {
    limit {
      type = "Container"
      max = {
        cpu    = local.cpu
        memory = var.memory
      }
    }
  }
}

module "claims" {
  source = "./claims"
  sizes  = { PersistentVolumeClaim = "0.5Gi" }
}

resource "kubernetes_config_map_v1" "logo" {
  metadata {
    name = "logo"
  }

  binary_data = {
    logo = <<-EOT
      aGVsbG8=
    EOT
  }
}
