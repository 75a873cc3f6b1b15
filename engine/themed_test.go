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
	s := NewSession(Puzzle{Rules: Themed, Board: board, Hidden: []Move{
		{Word: "cats", Cells: right.Line(Cell{0, 0}, 4)}, {Word: "oomu", Cells: left.Line(Cell{1, 3}, 4)},
	}}, NewDictionary([]string{"cat", "cats", "moo", "too"}))
	for _, step := range []struct{ typed, want string }{
		{"cat", "bonus cat"},
		{"cat", "rule.already_found cat"},
		{"tam", "rule.non_existent tam"},
		{"at", "rule.path_too_short"},
		{"cáts", "cats"},
		{"too", "rule.not_on_board too"},
		{"moo", "bonus moo"},
	} {
		got := ""
		if move, err := s.JudgeWord(step.typed); err != nil {
			got = err.Error()
		} else {
			s.Apply(move)
			if got = move.Word; s.IsBonus(got) {
				got = "bonus " + got
			}
		}
		if got != step.want {
			t.Fatalf("%s gave %q, want %q", step.typed, got, step.want)
		}
	}
	if !slices.Equal(s.Position().Lines(), []string{"____", "umoo"}) || s.Solved() {
		t.Errorf("the position is %v", s.Position().Lines())
	}
	move, err := s.Judge(left.Line(Cell{1, 3}, 4))
	if err != nil {
		t.Fatalf("a hidden word that the dictionary lacks was refused: %v", err)
	}
	if s.Apply(move); !s.Solved() || s.Score() != 16+16+2 || len(s.Moves()) != 2 {
		t.Errorf("solved %v, score %d, moves %v", s.Solved(), s.Score(), s.Moves())
	}
}
