resource "aws_sqs_queue" "this" {
  name = "jobs"
  tags = { team = "data" }
}
