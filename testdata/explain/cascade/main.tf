variable "teams" {
  type = set(string)
}

locals {
  stamp = timestamp()
}

module "app" {
  source = "./app"
  built  = local.stamp
}

resource "terraform_data" "notice" {
  for_each = var.teams
  input    = "${each.key}: ${module.app.image}"
}

resource "local_file" "manifest" {
  filename = "out/manifest.txt"
  content  = module.app.image != "" ? "built" : "empty"
}

data "local_file" "manifest" {
  filename   = "out/manifest.txt"
  depends_on = [local_file.manifest]
}

resource "terraform_data" "upload" {
  triggers_replace = data.local_file.manifest.content
}

resource "terraform_data" "restart" {
  lifecycle {
    replace_triggered_by = [terraform_data.notice["web"]]
  }
}

resource "terraform_data" "steady" {
  input = module.app.name
}

output "image" {
  value = module.app.image
}
