version: "2"
run:
  build-tags: [lab, release]
linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [errorlint, misspell, nilerr, unconvert, unparam]
  exclusions:
    paths: [node_modules]
formatters:
  enable: [gofmt]
  exclusions:
    paths: [node_modules]
