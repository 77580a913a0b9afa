// Package family holds the mechanisms that recur across providers. Each is a kind of
// table row, so a provider adds rows and no logic.
//
// In a row, a type may be several, as rules.Expand reads them. A path is written as in
// ignore_changes: a.b leads into every block a, and a[0].b does the same but also says
// that a is a list, so that a fix can ignore b alone. A final ["key"] leads into a map.
package family
