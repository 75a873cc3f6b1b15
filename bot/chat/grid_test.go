package chat

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"

	"wordhunt/engine"
)

func TestRulersKeepCellsTwoWide(t *testing.T) {
	for side, want := range map[int][]string{
		2:  {"  0 1", "0 é é", "1 é é"},
		10: {"  0 1 2 3 4 5 6 7 8 9", "0 é é é é é é é é é é", "9 é é é é é é é é é é"},
		11: {"                       1", "   0 1 2 3 4 5 6 7 8 9 0", " 0 é é é é é é é é é é é", "10 é é é é é é é é é é é"},
	} {
		board, _ := engine.BoardOf(slices.Repeat([]string{strings.Repeat("é", side)}, side)...)
		grid := PositionGrid(board, board)
		if got := slices.Concat(grid.Ruler, grid.Rows[:1], grid.Rows[side-1:]); !slices.Equal(got, want) {
			t.Errorf("got\n%s", strings.Join(got, "\n"))
		}
	}
}

func TestHolesAreBlankAndTakenLettersAreNot(t *testing.T) {
	start, _ := engine.BoardOf("_a_", "cat", "___")
	position, _ := engine.BoardOf("_a_", "___", "___")
	if got, want := PositionGrid(start, position).Rows, []string{"0   a", "1 _ _ _", "2"}; !slices.Equal(got, want) {
		t.Errorf("PositionGrid gives %q", got)
	}
}

// The Unicode bidirectional algorithm reverses each right-to-left run, so no run may be longer than a cell.
func TestRightToLeftCellsStayUnderTheirNumbers(t *testing.T) {
	for _, row := range []string{"ספר", "كتب", "Aשל", "ש_ל", "𞤀𞤁𞤂"} {
		board, _ := engine.BoardOf(row)
		grid := PositionGrid(board, board)
		lines := slices.Concat(grid.Ruler, grid.Rows)
		for _, line := range lines {
			var paragraph bidi.Paragraph
			if _, err := paragraph.SetString(line); err != nil {
				t.Fatal(err)
			}
			order, err := paragraph.Order()
			if err != nil || order.Direction() != bidi.LeftToRight {
				t.Fatalf("%q does not start from the left: %v", line, err)
			}
			for i := range order.NumRuns() {
				if run := order.Run(i); run.Direction() == bidi.RightToLeft && utf8.RuneCountInString(run.String()) > 1 {
					t.Errorf("in %q, %q is reversed", line, run.String())
				}
			}
		}
		want := "  0 1 2\n0 " + strings.ReplaceAll(strings.Join(strings.Split(row, ""), " "), "_", " ")
		if got := strings.ReplaceAll(strings.Join(lines, "\n"), leftToRightMark, ""); got != want {
			t.Errorf("without its marks, the grid is\n%s", got)
		}
	}
}
