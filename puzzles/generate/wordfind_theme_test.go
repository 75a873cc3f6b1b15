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
)

// TIN lies inside ACTINIUM, ASTATINE, PLATINUM and PROTACTINIUM, and ERBIUM inside two more.
const elements = `hydrogen helium lithium beryllium boron carbon nitrogen oxygen fluorine neon sodium magnesium
	aluminium silicon phosphorus sulfur chlorine argon potassium calcium scandium titanium vanadium chromium manganese
	iron cobalt nickel copper zinc gallium germanium arsenic selenium bromine krypton rubidium strontium yttrium
	zirconium niobium molybdenum technetium ruthenium rhodium palladium silver cadmium indium tin antimony tellurium
	iodine xenon caesium barium lanthanum cerium praseodymium neodymium promethium samarium europium gadolinium terbium
	dysprosium holmium erbium thulium ytterbium lutetium hafnium tantalum tungsten rhenium osmium iridium platinum gold
	mercury thallium lead bismuth polonium astatine radon francium radium actinium thorium protactinium uranium
	neptunium plutonium americium curium berkelium californium einsteinium fermium mendelevium nobelium lawrencium
	rutherfordium dubnium seaborgium bohrium hassium meitnerium darmstadtium roentgenium copernicium nihonium flerovium
	moscovium livermorium tennessine oganesson`

func TestAllTheElementsMakeAWordFind(t *testing.T) {
	for _, easy := range []bool{false, true} {
		got := checkWordFind(t, Recipe{Entries: entries(strings.Fields(elements)...), Easy: easy})
		if len(got.Words) != 118 || got.Board.Rows() > puzzles.ChatLimits().Side {
			t.Errorf("%d words on %d rows", len(got.Words), got.Board.Rows())
		}
	}
}

func TestEasyWordsRunRightOrDown(t *testing.T) {
	for _, r := range []Recipe{
		{},
		{Rows: 5, Cols: 9},
		{Theme: &puzzles.Themes("")[0]},
		{Entries: entries(everydayWords(1, 30, 3, 8)...)},
		{Entries: entries(strings.Fields("stop pots top star rat sun sunny level")...)},
	} {
		for r.Seed, r.Easy = 0, true; r.Seed < 5; r.Seed++ {
			made, err := Puzzle(t.Context(), engine.WordFind, r)
			if err != nil {
				t.Fatal(err)
			}
			rows, columns := made.Puzzle.Board.Lines(), make([]string, made.Puzzle.Board.Cols())
			for i := range len(rows) * len(columns) {
				columns[i/len(rows)] += string(made.Puzzle.Board.At(engine.Cell{Row: i % len(rows), Col: i / len(rows)}))
			}
			for _, word := range made.Puzzle.Words {
				if !strings.Contains(strings.Join(append(columns, rows...), " "), word) {
					t.Errorf("%s runs neither right nor down on %s", word, rows)
				}
			}
		}
	}
}

func TestWordFindOfAThemeHasItsTitleAndClues(t *testing.T) {
	theme := &puzzles.Theme{Title: "Animales", Entries: []puzzles.Entry{{Word: "perro", Clue: "dog"}, {Word: "Ratón", Clue: "mouse"}, {Word: "araña"}, {Word: "mierda", Clue: "blocked"}}}
	p := checkWordFind(t, Recipe{Theme: theme, Locale: "es"})
	if p.Title != "Animales" || fmt.Sprint(p.Words) != "[PERRO RATON ARAÑA]" || !maps.Equal(p.Clues, map[string]string{"PERRO": "dog", "RATON": "mouse"}) {
		t.Errorf("got %q, %q, %v", p.Title, p.Words, p.Clues)
	}
}

func TestLargeThemeGivesAWordFindSomeOfItsWords(t *testing.T) {
	theme := &puzzles.Theme{}
	for _, word := range everydayWords(1, 60, 3, 8) {
		theme.Entries = append(theme.Entries, puzzles.Entry{Word: word, Clue: "clue of x" + word})
	}
	p := checkWordFind(t, Recipe{Theme: theme})
	if p.Board.Rows() != 10 || len(p.Words) < 8 || len(p.Clues) != len(p.Words) {
		t.Errorf("%s has %q and %v", p.Board.Lines(), p.Words, p.Clues)
	}
	for _, word := range p.Words {
		if p.Clues[word] != "clue of x"+strings.ToLower(word) {
			t.Errorf("%s has the clue %q", word, p.Clues[word])
		}
	}
	_, err := Puzzle(t.Context(), engine.WordFind, Recipe{Rows: 4, Cols: 4, Theme: themeOf("elephant", "giraffe")})
	faulttest.Want(t, err, "generate.theme_misfits", "4x4")
}

func TestWordFindsKeepTheirGuaranteesInEveryLanguage(t *testing.T) {
	for _, code := range slices.DeleteFunc(locale.Codes(), func(code string) bool { return code == locale.English }) {
		for seed := range uint64(30) {
			p := checkWordFind(t, Recipe{Seed: seed, Locale: code})
			if letters := strings.ToLower(strings.Join(p.Board.Lines(), "")); puzzles.LanguageOf(code).Tiles(letters) != letters {
				t.Errorf("%s: %s has a letter that is no tile", code, p.Board.Lines())
			}
			if slices.ContainsFunc(p.Words, func(word string) bool { return !puzzles.LanguageOf(code).Dictionary().Has(strings.ToLower(word)) }) {
				t.Errorf("%s: %q are not all in the dictionary", code, p.Words)
			}
		}
	}
}

func TestSpanishFillerHasItsOwnLetter(t *testing.T) {
	p := checkWordFind(t, Recipe{Rows: 30, Cols: 30, Entries: entries("gato"), Locale: "es"})
	if !strings.Contains(strings.Join(p.Board.Lines(), ""), "Ñ") {
		t.Errorf("%s has no Ñ", p.Board.Lines())
	}
}
