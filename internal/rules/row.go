package rules

import "github.com/tfsettle/tfsettle/internal/source"

// Row is one line of a rule's table. Package family makes most rows.
type Row struct {
	// Names are the types and attributes that the row relies on. Tests check them
	// against the providers' schemas. Check runs only if one of the first name's types is there,
	// or always if a row from the settings names none.
	Names []Name
	// Versions limits the row to provider versions such as "< 5.55.0".
	Versions string
	// Inferred is for a row that no source or test confirms. Its findings are info.
	Inferred bool
	// Origin is where the settings state the row, if it is not built in.
	Origin source.Span
	Check  func(*Pass)
}

// Name is some attributes that each of some types has.
type Name struct {
	Types []string
	Paths []string
}

// Table turns the rows of a family into a rule's Rows.
func Table[T interface{ Row() *Row }](lines []T) []*Row {
	rows := make([]*Row, len(lines))
	for i, line := range lines {
		rows[i] = line.Row()
	}
	return rows
}

// checkRows runs rows as part of the pass's rule.
func (p *Pass) checkRows(rows []*Row) {
	for _, row := range rows {
		applies := len(row.Names) == 0 || p.Tree.HasType(row.Names[0].Types...)
		if applies && (row.Versions == "" || p.VersionIn(row.Versions)) {
			p.row = row
			row.Check(p)
		}
	}
	p.row = nil
}
