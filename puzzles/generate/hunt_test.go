package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// checkHunt generates a hunt, and holds it to every promise that does not depend on the vocabulary.
func checkHunt(t *testing.T, r Recipe) (*engine.Board, []engine.Move) {
	t.Helper()
	made, err := Puzzle(t.Context(), engine.Hunt, r)
	if err != nil {
		t.Fatalf("%dx%d, seed %d: %v", r.Rows, r.Cols, r.Seed, err)
	}
	board, moves := made.Puzzle.Board, made.Solution.Clear
	name := fmt.Sprintf("seed %d, %s", r.Seed, board.Lines())
	if r.sized() && (board.Rows() != r.Rows || board.Cols() != r.Cols) {
		t.Fatalf("%s is not %dx%d", name, r.Rows, r.Cols)
	}
	score := checkClear(t, name, board, moves)
	solution := engine.Solve(t.Context(), board, r.dictionary(), engine.Budget{})
	if !solution.Proven || solution.Score != score {
		t.Errorf("%s: the clear scores %d, the solver %d (proven: %t)", name, score, solution.Score, solution.Proven)
	}
	checkClear(t, name+", as solved", board, solution.Moves)
	plantable := r.plantable()
	for _, m := range slices.Concat(moves, solution.Moves) {
		if !r.dictionary().Has(m.Word) || puzzles.Reserved(m.Word) || !slices.Contains(plantable[len(m.Cells)], m.Word) {
			t.Errorf("%s: %q is in a best play", name, m.Word)
		}
	}
	for _, word := range shunnedIn(r.Locale) {
		if tracings(board, word) != nil {
			t.Errorf("%s spells %q", name, word)
		}
	}
	return board, moves
}

// checkClear walks the moves, which must use every cell once, and gives their score.
func checkClear(t *testing.T, name string, board *engine.Board, moves []engine.Move) (score int) {
	t.Helper()
	used := map[engine.Cell]bool{}
	for _, m := range moves {
		spelled := ""
		for i, c := range m.Cells {
			if used[c] || i > 0 && !slices.Contains(cellsBeside(m.Cells[i-1]), c) {
				t.Errorf("%s: %v is no path", name, m)
			}
			used[c], spelled = true, spelled+string(board.At(c))
		}
		if spelled != m.Word {
			t.Errorf("%s: %v spells %q", name, m, spelled)
		}
		score += len(m.Cells) * len(m.Cells)
	}
	if len(used) != board.Rows()*board.Cols() {
		t.Errorf("%s: the moves use %d cells", name, len(used))
	}
	return score
}

func cellsBeside(c engine.Cell) []engine.Cell {
	return []engine.Cell{{Row: c.Row - 1, Col: c.Col}, {Row: c.Row + 1, Col: c.Col}, {Row: c.Row, Col: c.Col - 1}, {Row: c.Row, Col: c.Col + 1}}
}

func inside(board *engine.Board, c engine.Cell) bool {
	return c.Row >= 0 && c.Row < board.Rows() && c.Col >= 0 && c.Col < board.Cols()
}

// checkVariedHunt adds the promises that hold with a built-in vocabulary.
func checkVariedHunt(t *testing.T, r Recipe) {
	t.Helper()
	board, moves := checkHunt(t, r)
	words, lengths := map[string]bool{}, map[int]bool{}
	for _, m := range moves {
		words[m.Word], lengths[len(m.Cells)] = true, true
		if path := m.Path(); strings.Trim(path, path[:1]) == "" {
			t.Errorf("%s: %q runs straight", board.Lines(), m.Word)
		}
	}
	if len(words) != len(moves) || len(lengths) < min(3, len(moves)) {
		t.Errorf("%s: %v repeats a word, or has too few lengths", board.Lines(), moves)
	}
}

func TestHuntsOfEverySizeKeepTheirPromises(t *testing.T) {
	for seed := range 100 {
		checkVariedHunt(t, Recipe{Rows: 3 + seed%10, Cols: 3 + seed/10%10, Seed: uint64(seed)})
	}
}

func TestHuntIsFiveByFiveAndNewForEachSeed(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(30) {
		board, _ := checkHunt(t, Recipe{Seed: seed})
		letters := strings.Join(board.Lines(), "")
		if board.Rows() != 5 || board.Cols() != 5 || seen[letters] {
			t.Errorf("seed %d gave %s", seed, board.Lines())
		}
		seen[letters] = true
	}
}

func TestHuntIsTheSameWithoutBlockedWords(t *testing.T) {
	chat := puzzles.English().Adjusted(nil, blockedWords())
	for seed := range uint64(10) {
		whole, _ := checkHunt(t, Recipe{Rows: 9, Cols: 9, Seed: seed})
		without, _ := checkHunt(t, Recipe{Rows: 9, Cols: 9, Seed: seed, Dictionary: chat})
		if !slices.Equal(whole.Lines(), without.Lines()) {
			t.Errorf("seed %d gave %s and %s", seed, whole.Lines(), without.Lines())
		}
	}
}

func TestHuntFollowsAllowAndBan(t *testing.T) {
	for seed := range uint64(10) {
		_, moves := checkHunt(t, Recipe{Seed: seed})
		// Each allowed word outscores a planted one, had that stayed.
		var allow []string
		for letter := 'a'; letter <= 'z'; letter++ {
			allow = append(allow, moves[1].Word+string(letter), string(letter)+moves[1].Word)
		}
		checkHunt(t, Recipe{Seed: seed, Dictionary: puzzles.English().Adjusted(allow, nil)})
		checkHunt(t, Recipe{Seed: seed, Dictionary: puzzles.English().Adjusted(nil, []string{moves[0].Word})})
	}
}

func TestHuntFromUploadedDictionaries(t *testing.T) {
	for name, c := range map[string]struct {
		words []string
		side  int
	}{
		"Turkish":           {madeUpWords(1, 3000, 3, 10, "abcçdefgğhıijklmnoöprsştuüvyz"), 8},
		"Cyrillic":          {madeUpWords(2, 200, 3, 8, "абвгдежзиклмнопрстуя"), 12},
		"Chinese":           {madeUpWords(3, 100, 3, 4, "的一是不了人我在有他这为之大来以个中上们"), 6},
		"dense":             {madeUpWords(4, 30_000, 3, 8, "bdeghjlmnoqvxy"), 6},
		"every word needed": {strings.Fields("apple banana cherry plum lime"), 5},
		"only threes":       {strings.Fields("cat dog owl bee elk"), 3},
	} {
		t.Run(name, func(t *testing.T) {
			r := recipeFrom(c.words)
			r.Rows, r.Cols = c.side, c.side
			for r.Seed = range 5 {
				checkHunt(t, r)
			}
		})
	}
}

func TestHuntIsRefusedWhereNoneIsFair(t *testing.T) {
	// Nine cells take three threes, but any four of them in a row outscore their share.
	r := recipeFrom(madeUpWords(1, 500, 3, 4, "xy"))
	r.Rows, r.Cols = 3, 3
	_, err := Puzzle(t.Context(), engine.Hunt, r)
	wantFault(t, err, "No fair 3x3 hunt")
}

func TestHuntsKeepTheirPromisesInEveryLanguage(t *testing.T) {
	for _, l := range puzzles.Languages() {
		for seed := range uint64(200) {
			checkVariedHunt(t, Recipe{Locale: l.Code, Seed: seed})
		}
	}
}

func TestTheDensestDictionaryFillsTheLargestHunt(t *testing.T) {
	checkVariedHunt(t, Recipe{Locale: "pt", Rows: longestHuntSide, Cols: longestHuntSide, Seed: 1}) // needs a second round
}
