locals {
  tags = {
    Team    = "shop"
    Created = timestamp()
  }
}

module "assets" {
  source = "./modules/bucket"
  name   = "shop-assets"
  tags   = local.tags
}

resource "rke_cluster" "edge" {
  ingress {
    provider = "none"
  }
}
