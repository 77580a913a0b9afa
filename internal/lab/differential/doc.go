// Package differential compares tfsettle with real plans of generated
// configurations. Its tests need the build tag "lab": run make test-lab.
package differential
