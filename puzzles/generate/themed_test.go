package generate

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

// tracings finds every path that spells a word, by brute force. It shares no code with the generator.
func tracings(board *engine.Board, word string) (paths [][]engine.Cell) {
	letters := []rune(word)
	var walk func(path []engine.Cell, next engine.Cell)
	walk = func(path []engine.Cell, next engine.Cell) {
		if !inside(board, next) || board.At(next) != letters[len(path)] || slices.Contains(path, next) {
			return
		}
		if path = append(slices.Clip(path), next); len(path) == len(letters) {
			paths = append(paths, path)
			return
		}
		for _, c := range cellsBeside(next) {
			walk(path, c)
		}
	}
	for i := range board.Rows() * board.Cols() {
		walk(nil, engine.Cell{Row: i / board.Cols(), Col: i % board.Cols()})
	}
	return paths
}

func shunnedIn(code string) []string {
	return slices.Collect(puzzles.LanguageOf(code).Shunned().Words())
}

// brokenGuarantees lists all that is unfair about a themed hunt.
func brokenGuarantees(p engine.Puzzle, shunned []string) (broken []string) {
	owners := map[engine.Cell]string{}
	for _, m := range p.Hidden {
		for _, c := range m.Cells {
			if owners[c] != "" {
				broken = append(broken, m.Word+" overlaps "+owners[c])
			}
			owners[c] = m.Word
		}
	}
	if letters := len([]rune(strings.ReplaceAll(strings.Join(p.Board.Lines(), ""), "_", ""))); letters != len(owners) {
		broken = append(broken, fmt.Sprintf("the words cover %d of %d letters", len(owners), letters))
	}
	leaves := func(path []engine.Cell, word string) bool {
		return slices.ContainsFunc(path, func(c engine.Cell) bool { return owners[c] != word })
	}
	for _, m := range p.Hidden {
		paths := tracings(p.Board, m.Word)
		if !slices.ContainsFunc(paths, func(path []engine.Cell) bool { return slices.Equal(path, m.Cells) }) {
			broken = append(broken, m.Word+" is not on its path")
		}
		if slices.ContainsFunc(paths, func(path []engine.Cell) bool { return leaves(path, m.Word) }) {
			broken = append(broken, m.Word+" can be traced elsewhere")
		}
	}
	for _, word := range shunned {
		for _, path := range tracings(p.Board, word) {
			host := owners[path[0]]
			if leaves(path, host) || !strings.Contains(host, word) && !strings.Contains(host, reversed(word)) {
				broken = append(broken, "a path spells "+word)
			}
		}
	}
	return broken
}

func joinsOppositeSides(p engine.Puzzle) bool {
	return slices.ContainsFunc(p.Hidden, func(m engine.Move) bool {
		rows, cols := map[int]bool{}, map[int]bool{}
		for _, c := range m.Cells {
			rows[c.Row], cols[c.Col] = true, true
		}
		return len(rows) == p.Board.Rows() || len(cols) == p.Board.Cols()
	})
}

func blanks(p engine.Puzzle) int { return strings.Count(strings.Join(p.Board.Lines(), ""), "_") }

func hiddenWords(p engine.Puzzle) []string {
	var words []string
	for _, m := range p.Hidden {
		words = append(words, m.Word)
	}
	return slices.Sorted(slices.Values(words))
}

func checkThemedHunt(t *testing.T, r Recipe) Generated {
	t.Helper()
	made, err := Puzzle(t.Context(), engine.Themed, r)
	if err != nil {
		t.Fatalf("%dx%d, seed %d, %v %v: %v", r.Rows, r.Cols, r.Seed, r.Theme, r.Entries, err)
	}
	if broken := brokenGuarantees(made.Puzzle, shunnedIn(r.Locale)); broken != nil {
		t.Errorf("seed %d, %s: %q", r.Seed, made.Puzzle.Board.Lines(), broken)
	}
	return made
}

func themeOf(words ...string) *puzzles.Theme {
	return &puzzles.Theme{Title: "Test", Entries: entries(words...)}
}

func TestBruteForceSeesAnUnfairBoard(t *testing.T) {
	board, err := engine.BoardOf("cats", "dtax")
	if err != nil {
		t.Fatal(err)
	}
	p := engine.Puzzle{Rules: engine.Themed, Board: board, Hidden: []engine.Move{
		{Word: "cat", Cells: []engine.Cell{{Col: 0}, {Col: 1}, {Col: 2}}},
		{Word: "tax", Cells: []engine.Cell{{Row: 1, Col: 1}, {Row: 1, Col: 2}, {Row: 1, Col: 3}}},
	}}
	want := []string{"the words cover 6 of 8 letters", "cat can be traced elsewhere", "tax can be traced elsewhere", "a path spells sx"}
	if got := brokenGuarantees(p, []string{"sx", "ac"}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryBuiltinThemeMakesAFairBoard(t *testing.T) {
	for _, code := range locale.Codes() {
		for i, theme := range puzzles.Themes(code) {
			r := Recipe{Rows: 6 + i%2*2, Cols: 6, Seed: uint64(i), Theme: &theme, Locale: code}
			made := checkThemedHunt(t, r)
			if p := made.Puzzle; p.Board.Rows() != r.Rows || p.Board.Cols() != r.Cols || blanks(p) > 0 || !joinsOppositeSides(p) || p.Title != theme.Title || made.Notes != nil {
				t.Errorf("%s %s gave %q, %s, %v", code, theme.Name, p.Title, p.Board.Lines(), made.Notes)
			}
		}
	}
}

func TestThemedHuntsOfEverySize(t *testing.T) {
	theme := themeOf(everydayWords(1, 80, 3, 8)...)
	for seed := range 81 {
		r := Recipe{Rows: 4 + seed%9, Cols: 4 + seed/9, Seed: uint64(seed), Theme: theme}
		p := checkThemedHunt(t, r).Puzzle
		if p.Board.Rows() != r.Rows || p.Board.Cols() != r.Cols || blanks(p) > 0 || min(r.Rows, r.Cols) <= 8 && !joinsOppositeSides(p) {
			t.Errorf("%dx%d gave %s", r.Rows, r.Cols, p.Board.Lines())
		}
	}
}

func TestUnplacedThemeWordsCannotBeTraced(t *testing.T) {
	theme := themeOf(everydayWords(1, 150, 3, 5)...)
	for seed := range uint64(20) {
		p := checkThemedHunt(t, Recipe{Rows: 5, Cols: 5, Seed: seed, Theme: theme}).Puzzle
		for _, entry := range theme.Entries {
			if !slices.Contains(hiddenWords(p), entry.Word) && tracings(p.Board, entry.Word) != nil {
				t.Errorf("%s hides %q, but spells %s", p.Board.Lines(), hiddenWords(p), entry.Word)
			}
		}
	}
}

func TestGivenWordsAreAllPlacedOnANearSquare(t *testing.T) {
	for seed := range uint64(40) {
		words := everydayWords(seed, 2+int(seed%16), 3, 8)
		p := checkThemedHunt(t, Recipe{Seed: seed, Entries: entries(words...)}).Puzzle
		rows, cols := p.Board.Rows(), p.Board.Cols()
		if slices.Sort(words); !slices.Equal(hiddenWords(p), words) || rows < cols || rows > cols+2 || blanks(p) >= rows {
			t.Errorf("%q gave %s", words, p.Board.Lines())
		}
	}
}

func TestThemedHuntTakesWordsAsTyped(t *testing.T) {
	for _, c := range []struct{ locale, typed, want string }{
		{"", "Ice cream, rock-’n’-roll, Pikachu", "icecream pikachu rocknroll"},
		{"", "cat CAT dog level", "cat dog level"},
		{"", "grass peacock class", "class grass peacock"},
		{"", "café İzmir Fuß", "café fuß izmir"},
		{"", "кошка собака", "кошка собака"},
		{"es", "ratón Niño pingüino", "niño pinguino raton"},
		{"fr", "cœur garçon", "coeur garcon"},
	} {
		entries, err := read.Entries(c.typed)
		if err != nil {
			t.Fatal(err)
		}
		if got := hiddenWords(checkThemedHunt(t, Recipe{Entries: entries, Locale: c.locale}).Puzzle); strings.Join(got, " ") != c.want {
			t.Errorf("%q gave %q", c.typed, got)
		}
	}
}

func TestGivenWordsKeepTheirCluesAndSize(t *testing.T) {
	r := Recipe{Rows: 4, Cols: 5, Theme: &puzzles.Theme{Title: "Pets"}, Entries: []puzzles.Entry{{Word: "Perro", Clue: "dog"}, {Word: "gato", Clue: "cat"}, {Word: "pez", Clue: ""}}}
	p := checkThemedHunt(t, r).Puzzle
	if p.Title != "Pets" || !maps.Equal(p.Clues, map[string]string{"perro": "dog", "gato": "cat"}) || p.Board.Cols() != 5 || blanks(p) != 8 {
		t.Errorf("got %q, %v, %s", p.Title, p.Clues, p.Board.Lines())
	}
}

func TestSmallThemeGetsTheLargestBoardThatItFills(t *testing.T) {
	for words, want := range map[string]string{
		"apple grape lemon mango peach":                   "5x5",
		"apple grape lemon mango peach olive melon guava": "6x5",
		"apple grape lemon mango pineapple ox shit":       "6x4",
		"cat dog pig hen cow":                             "4x4",
		"banana cherry apricot":                           "5x4",
		"cat":                                             "2x2",
	} {
		made := checkThemedHunt(t, Recipe{Theme: themeOf(strings.Fields(words)...)})
		if got := fmt.Sprint(made.Notes); got != "[This theme’s words cannot fill 6x6, so the board is "+want+".]" {
			t.Errorf("%s gave %s", words, got)
		}
	}
}

func TestThemedHuntIsRefusedWithTheWordsAndTheWayOut(t *testing.T) {
	for _, c := range []struct {
		recipe Recipe
		id     string
		parts  []string
	}{
		{Recipe{Rows: 3, Cols: 6}, "generate.themed_sides", []string{"4 to 12"}},
		{Recipe{Rows: 6, Cols: 13}, "generate.themed_sides", nil},
		{Recipe{Entries: entries("sunflower", "cat", "sun", "catfish")}, "generate.inside", []string{"“sun” is inside “sunflower”", "“cat” is inside “catfish”", "Leave out"}},
		{Recipe{Entries: entries("star", "rat")}, "generate.inside_backwards", []string{"“rat” is inside “star” backwards"}},
		{Recipe{Entries: entries("stop", "pots")}, "generate.inside_backwards", []string{"stop", "pots"}},
		{Recipe{Entries: entries("ox", "cat", "misunderstandings")}, "generate.themed_word_length", []string{"ox, misunderstandings"}},
		{Recipe{Entries: entries(everydayWords(1, 19, 8, 8)...)}, "generate.too_many_letters", []string{"152 letters", "Leave out " + everydayWords(1, 19, 8, 8)[18]}},
		{Recipe{Rows: 4, Cols: 4, Entries: entries("elephant", "giraffe", "zebra")}, "generate.no_room_for", []string{"on 4x4 for zebra", "fit 5x4"}},
		{Recipe{Entries: entries("cat", "r2d2")}, "generate.not_a_word", []string{"r2d2"}},
		{Recipe{Entries: entries("cat", "shit")}, "generate.blocked_word", nil},
		{Recipe{Entries: entries("gato", "Cabrón"), Locale: "es"}, "generate.blocked_word", nil},
		{Recipe{Entries: entries(strings.Fields("aab abb aba bab")...)}, "generate.words_too_alike", []string{"aab"}},
		{Recipe{Theme: themeOf("ox", "shit")}, "generate.theme_has_no_words", nil},
	} {
		_, err := Puzzle(t.Context(), engine.Themed, c.recipe)
		faulttest.Want(t, err, c.id, c.parts...)
	}
}
