package puzzles

import "testing"

func TestBoardSpelling(t *testing.T) {
	for entry, want := range map[string]string{
		"Ice cream": "ICECREAM", "jack-o’-lantern": "JACKOLANTERN", "St. Ives": "STIVES",
		"cafe\u0301": "CAFÉ", "οδος": "ΟΔΟΣ", "R2D2": "", "<b>": "", " - ": "",
	} {
		if got := BoardSpelling(entry); got != want {
			t.Errorf("BoardSpelling(%q) = %q, want %q", entry, got, want)
		}
	}
}
