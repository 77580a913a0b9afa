locals {
  released = timestamp()
}
