package picture

import (
	"testing"

	"wordhunt/engine"
)

func TestOnlyABendingPathWithADiagonalIsBeaded(t *testing.T) {
	for _, test := range []struct {
		last engine.Cell
		via  engine.Cell
		want bool
	}{
		{via: engine.Cell{Col: 1}, last: engine.Cell{Row: 1, Col: 1}},
		{via: engine.Cell{Row: 1, Col: 1}, last: engine.Cell{Row: 2, Col: 2}},
		{via: engine.Cell{Row: 1, Col: 1}, last: engine.Cell{Col: 1}, want: true},
	} {
		if got := needsBeads([]engine.Cell{{}, test.via, test.last}); got != test.want {
			t.Errorf("a path by %v to %v is beaded: %v", test.via, test.last, got)
		}
	}
}
