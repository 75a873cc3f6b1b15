package engine

import (
	"slices"
	"testing"
)

func TestOnlyAThemedHuntsHiddenWordsUseUpLetters(t *testing.T) {
	board, err := BoardOf("cats", "umoo")
	if err != nil {
		t.Fatal(err)
	}
	s := NewSession(Puzzle{Board: board, Hidden: []Move{
		{Word: "cats", Cells: right.Line(Cell{0, 0}, 4)}, {Word: "oomu", Cells: left.Line(Cell{1, 3}, 4)},
	}}, NewDictionary([]string{"cat", "cats", "moo", "too"}))
	for _, step := range []struct{ typed, want string }{
		{"cat", "Bonus word: cat"},
		{"cat", "Invalid word – “cat” was already found"},
		{"tam", "Invalid word – non-existent word “tam”"},
		{"at", "Invalid path – path too short"},
		{"cáts", "Word found: cats"},
		{"too", "Invalid word – “too” is not on the board"},
		{"moo", "Bonus word: moo"},
	} {
		got := ""
		if move, err := s.JudgeWord(step.typed); err != nil {
			got = err.Error()
		} else {
			s.Apply(move)
			got = s.Announcement()[0]
		}
		if got != step.want {
			t.Fatalf("%s gave %q, want %q", step.typed, got, step.want)
		}
	}
	if !slices.Equal(s.Position().Lines(), []string{"____", "umoo"}) || s.Solved() {
		t.Errorf("the position is %v", s.Position().Lines())
	}
	move, err := s.Judge(Cell{1, 3}, "lll")
	if err != nil {
		t.Fatalf("a hidden word that the dictionary lacks was refused: %v", err)
	}
	if s.Apply(move); !s.Solved() || s.Score() != 16+16+2 || len(s.Moves()) != 2 {
		t.Errorf("solved %v, score %d, moves %v", s.Solved(), s.Score(), s.Moves())
	}
}
