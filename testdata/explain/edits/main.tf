resource "terraform_data" "reformatted" {
  input = "{ \"b\": [true], \"a\": 1.0 }"
}

resource "terraform_data" "json_edited" {
  input = "{ \"id\": 9007199254740993, \"name\": \"a  b\" }"
}

resource "terraform_data" "yaml_reformatted" {
  input = "b:\n  - x\n  - 'z'\na: 1 # one\n"
}

resource "terraform_data" "yaml_edited" {
  input = "image:\n  tag: 1\nreplicas: 2\n"
}

resource "terraform_data" "line_endings" {
  input = "one\ntwo\n"
}

resource "terraform_data" "script" {
  input = { user_data = "echo one\n", port = 1 }
}

resource "terraform_data" "big_number" {
  input = 9007199254740993
}

resource "terraform_data" "order" {
  input = ["second", "first"]
}

resource "terraform_data" "case" {
  input = "shop"
}

resource "terraform_data" "argument_removed" {}

resource "terraform_data" "stamped" {
  input = { at = timestamp(), team = "billing" }
}

resource "terraform_data" "upstream" {
  input = "green"
}

resource "terraform_data" "follows" {
  input = "colour ${terraform_data.upstream.input}"
}

resource "terraform_data" "follows_and_edited" {
  input = "shade ${terraform_data.upstream.input}"
}

resource "terraform_data" "forced" {
  triggers_replace = "{\"a\":1}"
}

resource "terraform_data" "created" {}

removed {
  from = terraform_data.forgotten
  lifecycle {
    destroy = false
  }
}

resource "terraform_data" "new_name" {}

moved {
  from = terraform_data.old_name
  to   = terraform_data.new_name
}

resource "terraform_data" "imported" {}

import {
  to = terraform_data.imported
  id = "from-elsewhere"
}

resource "terraform_data" "shrunk" {
  count = 1
}

resource "terraform_data" "concealed" {
  input = sensitive("plain words")
}

output "only" {
  value = 2
}
