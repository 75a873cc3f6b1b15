package read

import (
	"fmt"
	"testing"

	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
)

func TestThemeNamesItsKeyWord(t *testing.T) {
	const added = "[{piano  false} {map  false} {Keyring  true}]"
	for file, want := range map[string]string{
		"# Players\n# Key: Keyring\npiano\nmap\n":                "Players " + added,
		"# KEY: Keyring\r\n# Players\r\npiano\r\nmap\r\n":        "Players " + added,
		"# Key: Keyring\npiano\nmap\n":                           " " + added,
		"piano, map\n#key:Keyring":                               " " + added,
		"# Key players\n\"# Key: Keyring\",\npiano,\nmap,\n":     "Key players " + added,
		"# Key: PIANO\npiano: it has 88\nmap: folds\n":           " [{piano it has 88 true} {map folds false}]",
		"# Key: key ring: it jingles\npiano\nmap\n":              " [{piano  false} {map  false} {key ring it jingles true}]",
		`{"words": ["map", {"word": "piano", "key": true}]}`:     " [{map  false} {piano  true}]",
		"key: opens a door\nlock: stays shut\nmap: folds flat\n": " [{key opens a door false} {lock stays shut false} {map folds flat false}]",
	} {
		theme, err := Theme([]byte(file), puzzles.ChatLimits())
		if got := fmt.Sprint(theme.Title, " ", theme.Entries); err != nil || got != want || theme.Notes != nil {
			t.Errorf("%q gave %s, %v, %v", file, got, theme.Notes, err)
		}
	}
}

func TestThemeWithAFaultyKeyWordIsRefused(t *testing.T) {
	for _, c := range []struct{ lines, id, part string }{
		{"# Key: organ\n# key: lock", "themes.several_keys", "“lock”"},
		{"# Key: r2d2", "themes.key_not_a_word", "r2d2"},
		{"# Key: organ, lock", "themes.key_not_a_word", "organ, lock"},
		{"# Key:", "themes.key_not_a_word", "one word"},
		{"# Key: map", "themes.key_length", "has 3"},
		{"# Key: misunderstandings", "themes.key_length", "has 17"},
	} {
		_, err := Theme([]byte(c.lines+"\npiano\nmap\n"), puzzles.ChatLimits())
		faulttest.Want(t, err, c.id, c.part)
	}
}

func TestThemedHuntFileKeepsItsKeyWord(t *testing.T) {
	const file = `{"rows": ["lock", "maps"], "words": [{"word": "lock", "row": 0, "col": 0, "path": "rrr", "key": true},
		{"word": "maps", "row": 1, "col": 0, "path": "rrr", "key": %v}]}`
	if got, err := Puzzle(fmt.Appendf(nil, file, false), nil, puzzles.ChatLimits()); err != nil || got.KeyWord != "lock" {
		t.Errorf("got the key word %q, %v", got.KeyWord, err)
	}
	_, err := Puzzle(fmt.Appendf(nil, file, true), nil, puzzles.ChatLimits())
	faulttest.Want(t, err, "themes.several_keys", "maps")
}
