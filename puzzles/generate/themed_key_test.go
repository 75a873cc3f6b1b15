package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
)

func themeWithKey(key string, words ...string) *puzzles.Theme {
	theme := themeOf(words...)
	theme.Entries = append(theme.Entries, puzzles.Entry{Word: key, Key: true})
	return theme
}

func checkKeyWord(t *testing.T, p engine.Puzzle, want string) {
	t.Helper()
	p.Hidden = slices.DeleteFunc(slices.Clone(p.Hidden), func(m engine.Move) bool { return m.Word != want })
	if p.KeyWord != want || !joinsOppositeSides(p) {
		t.Errorf("%s has the key word %q, and %q must join two sides", p.Board.Lines(), p.KeyWord, want)
	}
}

func TestBuiltinKeyWordsJoinTwoSidesOfTheUsualBoard(t *testing.T) {
	for _, theme := range puzzles.Themes("") {
		at := slices.IndexFunc(theme.Entries, func(entry puzzles.Entry) bool { return entry.Key })
		for seed := uint64(0); at >= 0 && seed < 5; seed++ {
			made := checkThemedHunt(t, Recipe{Seed: seed, Theme: &theme})
			checkKeyWord(t, made.Puzzle, theme.Entries[at].Word)
			if p := made.Puzzle; p.Board.Rows() != 6 || p.Board.Cols() != 6 || blanks(p) > 0 || made.Notes != nil {
				t.Errorf("%s gave %s, %v", theme.Name, p.Board.Lines(), made.Notes)
			}
		}
	}
}

func TestKeyWordJoinsTwoSidesWhateverTheSizeAndTheOtherWords(t *testing.T) {
	for _, key := range []string{"Jinx", "Waltz", "Jazz band", "Congratulations", "Misunderstanding"} {
		for seed := range 40 {
			others := everydayWords(uint64(seed), []int{0, 1, 3, 8, 40}[seed%5], 3, 8)
			r := Recipe{Rows: 4 + seed%9, Cols: 4 + seed/5, Seed: uint64(seed), Theme: themeWithKey(key, others...)}
			checkKeyWord(t, checkThemedHunt(t, r).Puzzle, strings.ToLower(strings.ReplaceAll(key, " ", "")))
		}
	}
}

func TestShortKeyWordNarrowsTheBoard(t *testing.T) {
	theme := themeWithKey("waltz", everydayWords(1, 60, 3, 8)...)
	for side, want := range map[int]string{
		0: "6x5 []",
		5: "5x5 []",
		8: "8x5 [This theme’s key word is too short to join two sides of 8x8, so the board is 8x5.]",
	} {
		made := checkThemedHunt(t, Recipe{Rows: side, Cols: side, Theme: theme})
		if got := fmt.Sprintf("%dx%d %v", made.Puzzle.Board.Rows(), made.Puzzle.Board.Cols(), made.Notes); got != want {
			t.Errorf("a side of %d gave %s", side, got)
		}
	}
}

func TestKeyWordThatNoBoardCanHaveIsRefused(t *testing.T) {
	for key, id := range map[string]string{"owl": "themes.key_length", "shit": "generate.blocked_word"} {
		_, err := Puzzle(t.Context(), engine.Themed, Recipe{Theme: themeWithKey(key, "robin")})
		faulttest.Want(t, err, id)
	}
}

func TestHardThemedHuntHidesLengths(t *testing.T) {
	for _, r := range []Recipe{{}, {Hard: true}, {Hard: true, Entries: entries("cat", "dog")}} {
		if p := checkThemedHunt(t, r).Puzzle; p.HidesLengths != r.Hard {
			t.Errorf("%+v gave HidesLengths %v", r, p.HidesLengths)
		}
	}
}

func TestKeyWordAmongGivenWordsJoinsTwoSides(t *testing.T) {
	for seed := range uint64(20) {
		r := Recipe{Seed: seed, Entries: themeWithKey("waltz", everydayWords(seed, 1+int(seed%8), 4, 6)...).Entries}
		checkKeyWord(t, checkThemedHunt(t, r).Puzzle, "waltz")
	}
	_, err := Puzzle(t.Context(), engine.Themed, Recipe{Rows: 6, Cols: 6, Entries: themeWithKey("waltz", "tango").Entries})
	faulttest.Want(t, err, "generate.key_too_short", "6x6")
}
