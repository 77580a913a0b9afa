// Package lab holds no code. The packages below it test tfsettle against real
// plans: see docs/lab.md.
package lab
