package engine_test

import "testing"

func TestWordFindTakesAFinalFormForTheOrdinaryLetter(t *testing.T) {
	s := sessionOf(t, "שלומ טיפא", []string{"שלום", "טיף", "טיפ"})
	for _, c := range []struct{ row, way, want string }{
		{"0", "right 3", "Invalid word – “שלו” is not on the list"},
		{"0", "right 4", "Word found: שלום"},
		{"0", "right 4", "Invalid word – “שלום” was already found"},
		{"1", "right 3", "Word found: טיפ"},
		{"1", "right 3", "Word found: טיף"},
	} {
		if got := try(s, c.row, "0", c.way); got != c.want {
			t.Errorf("%s 0 %s gives %q, want %q", c.row, c.way, got, c.want)
		}
	}
	if !s.Solved() {
		t.Errorf("%q are left", s.Missing())
	}
}

func TestWordFindLineCrossesNoHole(t *testing.T) {
	s := sessionOf(t, "CA_T", []string{"CAT", "CA_T"})
	for _, way := range []string{"right 3", "right 4", "0 3"} {
		if got := try(s, "0", "0", way); got != "Invalid path – out of range" {
			t.Errorf("%s gives %q", way, got)
		}
	}
}
