variable "sizes" {
  type = map(string)
}

resource "kubernetes_limit_range_v1" "claims" {
  metadata {
    name = "claims"
  }

  spec {
    dynamic "limit" {
      for_each = var.sizes
      content {
        type = limit.key
        max  = { storage = limit.value }
      }
    }
  }
}
