package worksheet

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

var samplesFolder = flag.String("samples", "", "a folder to write the sample sheets to, to look at")

func boardOf(rows string) *engine.Board { return must(engine.BoardOf(strings.Split(rows, "/")...)) }

func withAnswers(s Sheet) Sheet {
	s.Answers = slices.Clone(s.Puzzle.Hidden)
	for _, placement := range engine.FindWords(s.Puzzle.Board, s.Puzzle.Words, false) {
		s.Answers = append(s.Answers, placement.Move())
	}
	return s
}

// path makes a move from its start and its steps, such as "rrd".
func path(word string, row, col int, steps string) engine.Move {
	move := engine.Move{Word: word, Cells: []engine.Cell{{Row: row, Col: col}}}
	for _, step := range steps {
		row += map[rune]int{'u': -1, 'd': 1}[step]
		col += map[rune]int{'l': -1, 'r': 1}[step]
		move.Cells = append(move.Cells, engine.Cell{Row: row, Col: col})
	}
	return move
}

func TestEntriesArePrintedAsWritten(t *testing.T) {
	s := withAnswers(Sheet{Clues: true, Puzzle: engine.Puzzle{
		Rules: engine.WordFind, Board: boardOf("ICECREAM/XPECHEXX"), Words: []string{"ICECREAM", "PECHE"}, Clues: map[string]string{"ICECREAM": "cold"},
		Forms: engine.Forms{"ICECREAM": {Written: "ICE CREAM", Lengths: []int{3, 5}}, "PECHE": {Written: "LA PÊCHE"}},
	}})
	c := s.wordFind()
	got := []string{c.questions[0].note, withoutBoxes(c.questions)[0].note, c.questions[1].text, c.answers[0].text, c.answers[1].text}
	if want := []string{"(3, 5)", "(3, 5)", "LA PÊCHE", "ICE CREAM", "LA PÊCHE"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func pets() Sheet {
	return Sheet{Title: "Mascotas", Puzzle: engine.Puzzle{
		Rules: engine.WordFind,
		Board: boardOf("PERRO/EXGAT/ZGATO"),
		Words: []string{"PERRO", "GATO", "PEZ"},
		Clues: map[string]string{"PERRO": "dog 🐕👍🏽", "GATO": "cat (100% \\ purr)"},
	}}
}

func birds() Sheet {
	return Sheet{Puzzle: engine.Puzzle{
		Rules:  engine.Themed,
		Title:  "On the wing",
		Board:  boardOf("robow/_nihl/crone/woreh"),
		Hidden: []engine.Move{path("robin", 0, 0, "rrdl"), path("owl", 0, 3, "rd"), path("crow", 2, 0, "rdl")},
		Clues:  map[string]string{"owl": "It hoots at night"},
	}}
}

// crowded is a board of random capitals, and words that are read off it, each with a clue of some words.
func crowded(rows, cols, words, clueWords int) Sheet {
	random := rand.New(rand.NewPCG(1, 2))
	letters := make([]rune, rows*cols)
	for i := range letters {
		letters[i] = 'A' + random.Int32N(26)
	}
	p := engine.Puzzle{Rules: engine.WordFind, Board: must(engine.NewBoard(cols, letters)), Clues: map[string]string{}}
	for len(p.Words) < words {
		way := []string{"u", "d", "l", "r", "ul", "ur", "dl", "dr"}[random.IntN(8)]
		move, err := p.Board.Line(engine.Cell{Row: random.IntN(rows), Col: random.IntN(cols)}, must(engine.ParseWay(fmt.Sprint(way, " ", 3+random.IntN(9)))))
		if err == nil && !slices.Contains(p.Words, move.Word) {
			p.Words = append(p.Words, move.Word)
			p.Clues[move.Word] = strings.Repeat("something long ", random.IntN(clueWords/2+1)) + "guessed"
		}
	}
	return withAnswers(Sheet{Puzzle: p, Clues: clueWords > 0})
}

// allWords is a board of random letters, with made-up common words of 3 to 9 letters, most of them short.
func allWords(side, words int) Sheet {
	random := rand.New(rand.NewPCG(3, 4))
	p := engine.Puzzle{Rules: engine.AllWords, Board: crowded(side, side, 0, 0).Puzzle.Board}
	for range words {
		word := make([]rune, 3+min(random.IntN(7), random.IntN(7)))
		for i := range word {
			word[i] = 'a' + random.Int32N(26)
		}
		p.Hidden = append(p.Hidden, path(string(word), 0, 0, "r"))
	}
	return withAnswers(Sheet{Puzzle: p})
}

func samples() map[string]Sheet {
	clued, themed, wordy := pets(), birds(), crowded(10, 10, 4, 2)
	clued.Clues, themed.Clues = true, true
	wordy.Title = strings.Repeat("A very long title ", 30)
	wordy.Puzzle.Clues[wordy.Puzzle.Words[0]] = strings.Repeat("endless ", 3000)
	wordy.Puzzle.Clues[wordy.Puzzle.Words[1]] = strings.Repeat("W", 200)
	twist := birds()
	twist.Clues, twist.Puzzle.HidesLengths, twist.Puzzle.KeyWord = true, true, "robin"
	longest := strings.Repeat("WM", 25)
	return map[string]Sheet{
		"all-few":      allWords(3, 15),
		"all-usual":    allWords(4, 70),
		"all-most":     allWords(8, 1000),
		"twist":        withAnswers(twist),
		"smallest":     crowded(3, 3, 2, 0),
		"classroom":    crowded(15, 15, 20, 0),
		"long-clues":   crowded(15, 15, 16, 16),
		"largest":      crowded(50, 50, 300, 0),
		"largest-clue": crowded(50, 50, 300, 12),
		"tall":         crowded(50, 3, 12, 0),
		"wide":         crowded(3, 50, 12, 0),
		"wordy":        wordy,
		"groceries":    withAnswers(Sheet{Puzzle: puzzles.Builtin()["groceries"]}),
		"clued":        withAnswers(clued),
		"themed":       withAnswers(themed),
		"shaped":       withAnswers(Sheet{Puzzle: engine.Puzzle{Rules: engine.WordFind, Board: boardOf("_LO_VE_/HEARTXQ/_ROSEZ_/__KIS__/___S___"), Words: []string{"HEART", "ROSE"}}}),
		"longest-word": withAnswers(Sheet{Clues: true, Puzzle: engine.Puzzle{Rules: engine.WordFind, Board: boardOf(longest), Words: []string{longest}, Clues: map[string]string{longest: "a clue"}}}),
		"hunt":         {Puzzle: puzzles.Builtin()["puzzle2"], Answers: []engine.Move{path("computing", 0, 2, "ddllurul"), path("fun", 2, 3, "uu")}},
		"largest-hunt": {Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: crowded(50, 50, 0, 0).Puzzle.Board}},
	}
}

func TestTextIsLegibleOnThePageAndClearOfOtherText(t *testing.T) {
	for name, s := range samples() {
		if *samplesFolder != "" {
			if err := os.WriteFile(filepath.Join(*samplesFolder, name+".pdf"), must(s.PDF()), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		for _, s.Paper = range []Paper{A4, Letter} {
			pages, width, height := printed(t, s)
			for _, p := range pages {
				if fault := misplaced(p, width, height); fault != "" {
					t.Errorf("%s on paper %d: %s", name, s.Paper, fault)
				}
			}
		}
	}
}

func misplaced(p page, width, height float64) string {
	const slack = 0.5
	ruler := newDocument(A4, "", "", false)
	ends := make([]float64, len(p.texts))
	for i, a := range p.texts {
		ruler.setFont(regular, a.size, black)
		ends[i] = a.x + ruler.GetStringWidth(a.text)
		if a.x < margin-slack || ends[i] > width-margin+slack || a.baseline > height-margin+slack || a.size < 5*point {
			return fmt.Sprintf("%+v is in the margin, or too small", a)
		}
		for j, b := range p.texts[:i] {
			if a.x < ends[j]-0.05 && b.x < ends[i]-0.05 && math.Abs(a.baseline-b.baseline) < capHeight*a.size {
				return fmt.Sprintf("%+v overlaps %+v", a, b)
			}
		}
	}
	return ""
}

func TestWhatEachKindShows(t *testing.T) {
	const findRule = "Words run from left to right or from top to bottom. P E R R O E X G A T Z G A T O "
	for _, tc := range []struct {
		sample            string
		question, answers string
	}{
		{"clued", "Name: Date: Mascotas Solve each clue, then find and circle its word. " + findRule + `1.   dog 2.   cat (100% \ purr) 3.   PEZ`,
			"1.   PERRO (0, 0) 2.   GATO (2, 1) 3.   PEZ (0, 0)"},
		{"themed", "r o b o w n i h l c r o n e w o r e h 1.   It hoots at night 2.   3.  ", "1.   owl (0, 3) 2.   crow (2, 0) 3.   robin (0, 0)"},
		{"twist", "1.   2.   It hoots at night 3.  ", "1.   crow (2, 0) 2.   owl (0, 3) 3.   robin (key word) (0, 0)"},
		{"hunt", "g n c n t i o u u p m f 1.   2.   3.   4.   Total", "computing = 81 (0, 2) fun = 9 (2, 3)"},
		{"shaped", "L O V E H E A R T X Q R O S E Z K I S S HEART ROSE", "HEART (1, 0) ROSE (2, 1)"},
	} {
		pages, _, _ := printed(t, samples()[tc.sample])
		if len(pages) != 2 || !strings.HasSuffix(pages[0].String(), tc.question) || !strings.HasSuffix(pages[1].String(), tc.answers) {
			t.Errorf("%s: got %q, want two pages that end in %q and %q", tc.sample, pages, tc.question, tc.answers)
		}
	}
}

func TestAnAllWordsSheetGroupsItsWordsByLength(t *testing.T) {
	pages, _, _ := printed(t, withAnswers(Sheet{Puzzle: engine.Puzzle{
		Rules: engine.AllWords, Board: boardOf("ca/st"), Hidden: []engine.Move{path("cats", 0, 0, "rdl"), path("sat", 1, 0, "r"), path("cat", 0, 0, "rd")},
	}}))
	if len(pages) != 2 || !strings.HasSuffix(pages[0].String(), "c a s t 3 letters (2) 4 letters (1)") ||
		!strings.HasSuffix(pages[1].String(), "c a s t 3 letters (2) cat sat 4 letters (1) cats") {
		t.Errorf("got %q", pages)
	}
	if pages, _, _ = printed(t, samples()["all-usual"]); len(pages) != 2 {
		t.Errorf("70 words and their key take %d pages, want 2", len(pages))
	}
	most := samples()["all-most"]
	pages, _, _ = printed(t, most)
	text := fmt.Sprint(pages)
	for _, move := range most.Puzzle.Hidden {
		if !strings.Contains(text, " "+move.Word) {
			t.Fatalf("the key lacks %s", move.Word)
		}
	}
}

func TestHiddenLengthsLeaveNoTraceOnThePuzzlePage(t *testing.T) {
	s := samples()["twist"]
	before, _, _ := printed(t, s)
	s.Puzzle.Hidden[2].Word = "cormorant"
	if after, _, _ := printed(t, s); after[0].drawing != before[0].drawing {
		t.Error("a longer word changes the page")
	}
}

func TestThePuzzlePageIsTheSameWithoutAnswers(t *testing.T) {
	for _, name := range []string{"groceries", "clued", "themed", "hunt"} {
		s := samples()[name]
		both, _, _ := printed(t, s)
		s.Answers = nil
		if alone, _, _ := printed(t, s); len(alone) != 1 || alone[0].drawing != both[0].drawing {
			t.Errorf("%s has %d pages without its answers, or another first page", name, len(alone))
		}
	}
}

func TestOnlyAWordFindThatRunsBackwardsSaysSo(t *testing.T) {
	s := pets()
	s.Puzzle.Words = append(s.Puzzle.Words, "TAG")
	if pages, _, _ := printed(t, s); !strings.Contains(pages[0].String(), "the 4 words. Words run across, down or diagonally, forwards or backwards.") {
		t.Errorf("got %s", pages[0])
	}
}

func TestALongListIsSortedOnAPageOfItsOwn(t *testing.T) {
	s := samples()["largest"]
	s.Answers = nil
	pages, _, _ := printed(t, s)
	if got := strings.Fields(fmt.Sprint(pages[len(pages)-1]))[2:]; len(pages) != 2 || !slices.Equal(got, slices.Sorted(slices.Values(s.Puzzle.Words))) {
		t.Errorf("got %d pages, the last with %v", len(pages), got)
	}
	if !strings.HasSuffix(pages[0].String(), "The list is on the next page.") {
		t.Error("the first page does not say where the list is")
	}
}

func TestPaperSizes(t *testing.T) {
	for paper, want := range map[Paper]string{A4: "210 × 297", Letter: "216 × 279"} {
		s := pets()
		s.Paper = paper
		if _, width, height := printed(t, s); fmt.Sprintf("%.0f × %.0f", width, height) != want {
			t.Errorf("got %f × %f, want %s", width, height, want)
		}
	}
}

func TestTitles(t *testing.T) {
	for title, want := range map[string]string{
		"🐦 Pa\u0301jaros\tΠουλιά\nПтицы ❤️": "Pájaros Πουλιά Птицы",
		"éléphants d’asie":                  "Éléphants d’asie",
		"iPhone apps":                       "iPhone apps",
		"鳥":                                 "On the wing",
		"":                                  "On the wing",
	} {
		s := birds()
		s.Title = title
		if pages, _, _ := printed(t, s); pages[0].texts[2].text != want {
			t.Errorf("%q became %q, want %q", title, pages[0].texts[2].text, want)
		}
	}
}

func TestTheFontHasEveryLanguagesInstructions(t *testing.T) {
	for _, code := range locale.Codes() {
		for id, text := range locale.Templates(code, "sheet") {
			if err := checkScript(text); err != nil {
				t.Errorf("%s in %s: %v", id, code, err)
			}
		}
	}
}

func TestVersionsAreLabelledAndTheirKeysComeLast(t *testing.T) {
	s := withAnswers(pets())
	pages, _, _ := printed(t, s, s, s)
	if len(pages) != 6 {
		t.Fatalf("%d pages", len(pages))
	}
	for i, page := range pages {
		text, isKey := page.String(), i >= 3
		if !strings.Contains(text, fmt.Sprint("Version ", i%3+1)) || strings.Contains(text, "Answers") != isKey || strings.Contains(text, "Name:") == isKey {
			t.Errorf("page %d has %s", i+1, text)
		}
	}
	if alone, _, _ := printed(t, s); strings.Contains(alone[0].String(), "Version") {
		t.Error("a single sheet is labelled")
	}
}

func TestRefusals(t *testing.T) {
	japanese := pets()
	japanese.Puzzle.Clues["PERRO"] = "犬"
	printed(t, japanese)
	japanese.Clues = true
	pictured := pets()
	pictured.Clues, pictured.Puzzle.Clues["PERRO"] = true, "🐕"
	for want, s := range map[string]Sheet{
		"its font lacks '🐕'":                pictured,
		"its font lacks 'ね'":                {Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: boardOf("ねこだ")}},
		"its font lacks '犬'":                japanese,
		`no worksheet for the game "chess"`: {Puzzle: engine.Puzzle{Rules: "chess", Board: boardOf("cat")}},
		"1 × 51 is too large":               {Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: boardOf(strings.Repeat("a", 51))}},
		"“cat” does not lie on this board":  {Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: boardOf("ca_")}, Answers: []engine.Move{path("cat", 0, 0, "rr")}},
		"needs a board":                     {},
	} {
		if _, err := s.PDF(); err == nil || !strings.Contains(err.Error(), want) || errors.As(err, new(MissingLetterError)) != strings.Contains(want, "font") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkPDF(b *testing.B) {
	for _, name := range []string{"classroom", "largest"} {
		s := samples()[name]
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(s.PDF())
			}
		})
	}
}
