variable "built" {
  type = string
}

locals {
  tag = "app:${random_id.build.hex}"
}

resource "random_id" "build" {
  byte_length = 4
  keepers = {
    team  = "shop"
    built = var.built
  }
}

resource "terraform_data" "image" {
  input = local.tag
}

output "image" {
  value = terraform_data.image.output
}

output "name" {
  value = "shop"
}
