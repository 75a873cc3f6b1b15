package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// stretch is a straight run of cells, the same whichever end it is read from.
type stretch [2]engine.Cell

// linesOf reads the board from every cell in every direction, and gives where each wanted word lies.
func linesOf(board *engine.Board, wanted []string) map[string]map[stretch]engine.Direction {
	found, prefixes := map[string]map[stretch]engine.Direction{}, map[string]bool{}
	for _, word := range wanted {
		found[word] = map[stretch]engine.Direction{}
		for end := range word {
			prefixes[word[:end]] = true
		}
	}
	for i := range board.Rows() * board.Cols() * 9 {
		start, way := engine.Cell{Row: i / 9 / board.Cols(), Col: i / 9 % board.Cols()}, engine.Direction{Row: i%9/3 - 1, Col: i%3 - 1}
		for end, text := start, ""; way != (engine.Direction{}) && inside(board, end) && prefixes[text]; {
			text += string(board.At(end))
			if places, is := found[text]; is {
				if _, backwards := places[stretch{end, start}]; !backwards {
					places[stretch{start, end}] = way
				}
			}
			end = engine.Cell{Row: end.Row + way.Row, Col: end.Col + way.Col}
		}
	}
	return found
}

// checkedFind is what checkWordFind saw.
type checkedFind struct {
	engine.Puzzle
	directions, crossings int
}

// checkWordFind generates a word-find, which must hold each word once and a shunned word only inside one.
func checkWordFind(t *testing.T, r Recipe) checkedFind {
	t.Helper()
	made, err := Puzzle(t.Context(), engine.WordFind, r)
	p := made.Puzzle
	if err != nil {
		t.Fatalf("%dx%d, seed %d, %v: %v", r.Rows, r.Cols, r.Seed, r.Entries, err)
	}
	name := fmt.Sprintf("seed %d, %s", r.Seed, p.Board.Lines())
	if r.sized() && (p.Board.Rows() != r.Rows || p.Board.Cols() != r.Cols) || len(p.Words) == 0 {
		t.Fatalf("%s is not a word-find of %dx%d", name, r.Rows, r.Cols)
	}
	if letters := strings.Join(p.Board.Lines(), ""); puzzles.BoardSpelling(letters) != letters {
		t.Errorf("%s is not all capitals", name)
	}
	for _, entry := range r.Entries {
		if !slices.Contains(p.Words, puzzles.BoardSpelling(puzzles.LanguageOf(r.Locale).Tiles(entry.Word))) {
			t.Errorf("%s leaves out %v", name, entry)
		}
	}
	result, ways, covered := checkedFind{Puzzle: p}, map[engine.Direction]bool{}, map[engine.Cell]bool{}
	for word, places := range linesOf(p.Board, p.Words) {
		if want := timesListed(word, p.Words); len(places) < 1 || len(places) > want {
			t.Errorf("%s has %s %d times", name, word, len(places))
		}
		for place, way := range places {
			// A palindrome counts for both of its directions.
			ways[way] = true
			if word == reversed(word) {
				ways[engine.Direction{Row: -way.Row, Col: -way.Col}] = true
			}
			for _, c := range way.Line(place[0], len([]rune(word))) {
				if covered[c] {
					result.crossings++
				}
				covered[c] = true
			}
		}
	}
	checkNothingShunned(t, name, r.Locale, p.Board, strings.Join(p.Words, "/"))
	result.directions = len(ways)
	return result
}

// timesListed is how often a word may be on the board: as often as longer words hold it, or else once.
func timesListed(word string, words []string) (times int) {
	for _, longer := range words {
		if len(longer) > len(word) {
			times += strings.Count(longer, word) + strings.Count(longer, reversed(word))
		}
	}
	return max(1, times)
}

func checkNothingShunned(t *testing.T, name, code string, board *engine.Board, given string) {
	t.Helper()
	for word, places := range linesOf(board, strings.Fields(strings.ToUpper(strings.Join(shunnedIn(code), " ")))) {
		if len(places) > strings.Count(given, word)+strings.Count(given, reversed(word)) {
			t.Errorf("%s spells %s", name, word)
		}
	}
}

func TestWordFindsOfChosenWords(t *testing.T) {
	sizes := [][2]int{{0, 0}, {0, 0}, {0, 0}, {3, 3}, {4, 4}, {3, 20}, {6, 5}, {8, 8}, {13, 13}, {25, 16}}
	plantable := slices.Concat(everydayByLength()...)
	for seed := range 80 {
		size := sizes[seed%len(sizes)]
		got := checkWordFind(t, Recipe{Rows: size[0], Cols: size[1], Seed: uint64(seed)})
		if size[0] == 0 && (got.Board.Rows() != 10 || got.Board.Cols() != 10 || len(got.Words) < 8) {
			t.Errorf("seed %d: the default is %s with %q", seed, got.Board.Lines(), got.Words)
		}
		if got.directions < min(8, len(got.Words)) || len(got.Words) >= 8 && got.crossings == 0 {
			t.Errorf("seed %d: %s has %d directions and %d crossings", seed, got.Board.Lines(), got.directions, got.crossings)
		}
		for _, word := range got.Words {
			if !slices.Contains(plantable, strings.ToLower(word)) {
				t.Errorf("seed %d: %s is not in the vocabulary", seed, word)
			}
		}
	}
}

func TestWordsCrossEvenOnRoomyBoards(t *testing.T) {
	for _, r := range []Recipe{{Rows: 7, Cols: 9, Seed: 1564}, {Rows: 8, Cols: 6, Seed: 1735}, {Rows: 7, Cols: 9, Seed: 1764}, {Rows: 30, Cols: 30, Entries: entries(everydayWords(1, 8, 5, 8)...)}} {
		if got := checkWordFind(t, r); got.crossings == 0 {
			t.Errorf("nothing crosses on %s", got.Board.Lines())
		}
	}
}

func TestTwentyWordsFitTwelveByTwelve(t *testing.T) {
	for seed := range uint64(60) {
		shortest := 5
		if seed < 3 {
			shortest = 7 // 140 letters on 144 cells
		}
		got := checkWordFind(t, Recipe{Rows: 12, Cols: 12, Seed: seed, Entries: entries(everydayWords(seed, 20, shortest, 7)...)})
		if got.directions != 8 || got.crossings == 0 {
			t.Errorf("seed %d: %d directions and %d crossings", seed, got.directions, got.crossings)
		}
	}
}

func TestChatsLargestWordFinds(t *testing.T) {
	for _, r := range []Recipe{
		{Rows: 50, Cols: 50},
		{Entries: entries(everydayWords(1, 300, 3, 8)...)},
		{Entries: entries(everydayWords(2, 300, 8, 8)...)},
		{Entries: entries(everydayWords(3, 250, 3, 3)...)},
	} {
		if got := checkWordFind(t, r); got.Board.Rows() > puzzles.ChatLimits().Side || len(got.Words) > puzzles.ChatLimits().Words {
			t.Errorf("%d words on %d rows", len(got.Words), got.Board.Rows())
		}
	}
}

func TestGivenWordsAreTakenAsTyped(t *testing.T) {
	for given, want := range map[string]string{
		"Ice cream/rock-’n’-roll/Pikachu": "ICECREAM ROCKNROLL PIKACHU",
		"cat/CAT/dog/Cat":                 "CAT DOG",
		"level/noon/aa":                   "LEVEL NOON AA",
		"sun/sunflower/flow/low/wolf":     "SUN SUNFLOWER FLOW LOW WOLF",
		"six/sixteen/sixty":               "SIX SIXTEEN SIXTY",
		"an/band/nag":                     "AN BAND NAG",
		"ma/mama":                         "MA MAMA",
		"stop/pots/top":                   "STOP POTS TOP",
		"x/ox/a/it":                       "X OX A IT",
		"class/grape/peacock":             "CLASS GRAPE PEACOCK",
		"antidisestablishmentarianism":    "ANTIDISESTABLISHMENTARIANISM",
	} {
		for seed := range uint64(10) {
			got := checkWordFind(t, Recipe{Seed: seed, Entries: entries(strings.Split(given, "/")...)})
			if strings.Join(got.Words, " ") != want {
				t.Fatalf("%q gave %q", given, got.Words)
			}
		}
	}
	if made, err := Puzzle(t.Context(), engine.WordFind, Recipe{Entries: entries("cafe\u0301")}); err != nil || made.Puzzle.Words[0] != "CAFÉ" {
		t.Errorf("a combining accent gave %q, %v", made.Puzzle.Words, err)
	}
}

// Short words of few letters turn up by chance all the time, on crowded boards above all.
func TestShortGivenWordsAppearOnce(t *testing.T) {
	for seed := range uint64(60) {
		var words []string
		for _, word := range madeUpWords(seed, 16, 2, 4, "abeghlo") {
			if !isNested(word, words) {
				words = append(words, word)
			}
		}
		checkWordFind(t, Recipe{Rows: 7, Cols: 7, Seed: seed, Entries: entries(words...)})
	}
}

func TestGivenWordsAreRefusedWithTheCause(t *testing.T) {
	for given, cause := range map[string]string{
		"cat/r2d2":               "“r2d2” cannot go on a board",
		"cat/-":                  "“-” cannot go on a board",
		"cat/Shit":               "“shit” is a blocked word",
		"oh shit":                "“shit” is a blocked word",
		"s-h-i-t":                "“shit” is a blocked word",
		strings.Repeat("ab", 51): "the limit is 100 letters",
	} {
		_, err := Puzzle(t.Context(), engine.WordFind, Recipe{Entries: entries(strings.Split(given, "/")...)})
		wantFault(t, err, cause)
	}
}

func TestBlockedGivenWordNeedsADictionaryThatHasIt(t *testing.T) {
	words := []string{"ass", "mule"}
	checkWordFind(t, Recipe{Entries: entries(words...), Dictionary: puzzles.English()})
	_, err := Puzzle(t.Context(), engine.WordFind, Recipe{Entries: entries(words...), Dictionary: puzzles.English().Adjusted(nil, blockedWords())})
	wantFault(t, err, "blocked")
}

func TestSuggestedSizeWorksForEverySeed(t *testing.T) {
	for leftOver, r := range map[string]Recipe{
		"for ELEPHANT.": {Rows: 5, Cols: 7, Entries: entries("cat", "elephant")},
		" more.":        {Rows: 8, Cols: 8, Entries: entries(everydayWords(1, 40, 4, 8)...)},
	} {
		_, err := Puzzle(t.Context(), engine.WordFind, r)
		wantFault(t, err, fmt.Sprintf("no room on %dx%d", r.Rows, r.Cols), leftOver)
		_, suggestion, _ := strings.Cut(err.Error(), "All the words fit ")
		if _, err := fmt.Sscanf(suggestion, "%dx%d", &r.Rows, &r.Cols); err != nil {
			t.Fatal(err)
		}
		for r.Seed = range 5 {
			checkWordFind(t, r)
		}
	}
}

func TestFullBoardGivesUpDirectionsBeforeWords(t *testing.T) {
	checkWordFind(t, Recipe{Rows: 5, Cols: 5, Entries: entries(strings.Fields("абвгд ежзик лмноп рстуф хцчшщ")...)})
}

func TestFillerSuitsTheAlphabet(t *testing.T) {
	for given, script := range map[string]*unicode.RangeTable{
		"ox": unicode.Latin, "да": unicode.Cyrillic, "γατα": unicode.Greek, "שלום": unicode.Hebrew,
		"ねこ いぬ": unicode.Hiragana, "고양이": unicode.Hangul, "山水": unicode.Han, "قطة": unicode.Arabic,
	} {
		got := checkWordFind(t, Recipe{Entries: entries(strings.Fields(given)...)})
		letters := []rune(strings.Join(got.Board.Lines(), ""))
		slices.Sort(letters)
		if letters = slices.Compact(letters); len(letters) < 12 || slices.ContainsFunc(letters, func(r rune) bool { return !unicode.Is(script, r) }) {
			t.Errorf("%s is hidden among %s", given, string(letters))
		}
	}
}

func TestWordFindFollowsTheDictionary(t *testing.T) {
	banned := strings.Fields(strings.ToLower(strings.Join(checkWordFind(t, Recipe{}).Words, " ")))
	if got := checkWordFind(t, Recipe{Dictionary: puzzles.English().Adjusted(nil, banned)}); slices.ContainsFunc(banned, func(word string) bool {
		return slices.Contains(got.Words, strings.ToUpper(word))
	}) {
		t.Errorf("%q has one of %q", got.Words, banned)
	}
	uploaded := madeUpWords(1, 40, 3, 8, "абвгдежзиклмнопрстуя")
	for _, word := range checkWordFind(t, recipeFrom(uploaded)).Words {
		if !slices.Contains(uploaded, strings.ToLower(word)) {
			t.Errorf("%s was not uploaded", word)
		}
	}
}
