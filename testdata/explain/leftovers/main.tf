variable "round" {
  default = 2
}

resource "terraform_data" "deposed" {
  triggers_replace = var.round

  lifecycle {
    create_before_destroy = true
  }

  provisioner "local-exec" {
    command = "test ${var.round} = 1"
  }
}

resource "terraform_data" "tainted" {}

resource "local_file" "edited_by_hand" {
  filename = "out/a.txt"
  content  = "a"
}

resource "local_file" "shared" {
  for_each = toset(["blue", "green"])
  filename = "out/shared.txt"
  content  = each.key
}
