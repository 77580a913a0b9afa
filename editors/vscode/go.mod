// Keeps `go ./...` out of node_modules, where some packages ship Go files.
module vscode

go 1.26
