// Package lab compares tfsettle with real plans of generated configurations.
// Its tests need OpenTofu and the build tag "lab": run them with make test-lab.
package lab
