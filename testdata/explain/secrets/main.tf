variable "password" {
  type      = string
  sensitive = true
}

variable "settings" {
  type      = map(string)
  sensitive = true
}

resource "terraform_data" "marked" {
  input = var.password
}

resource "terraform_data" "unmarked_copy" {
  input = nonsensitive("postgres://app:${var.password}@db")
}

resource "terraform_data" "in_document" {
  input = nonsensitive(jsonencode({ login = var.password, pool = length(var.password) }))
}

resource "terraform_data" "as_key" {
  input = nonsensitive(tomap({ (var.password) = "on" }))
}

resource "terraform_data" "in_address" {
  for_each = toset([nonsensitive(var.password)])
}

resource "terraform_data" "secret_keys" {
  input = var.settings
}

resource "terraform_data" "copied_map" {
  input = nonsensitive(var.settings)
}

resource "terraform_data" "by_name" {
  input = { api_key = "CANARY-named-${nonsensitive(length(var.password))}" }
}

resource "terraform_data" "beside_a_fix" {
  input = { login = sensitive("CANARY-in-source"), at = timestamp() }
}

resource "terraform_data" "plain" {
  input = "length ${nonsensitive(length(var.password))}"
}

output "leaked" {
  value = nonsensitive(base64encode(var.password))
}
