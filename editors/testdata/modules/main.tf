module "jobs" {
  source = "./queue"

  lifecycle {
    ignore_changes = [tags]
  }
}
