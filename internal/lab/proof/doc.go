// Package proof applies and plans the cases with real providers. Its tests
// need the build tag "lab": run make prove.
package proof
