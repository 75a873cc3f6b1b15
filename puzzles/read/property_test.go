package read

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

var onlyLetters = strings.NewReplacer(" ", "", "-", "", "'", "")

// author makes random word-finds and saves them in random layouts.
type author struct {
	*rand.Rand
	vocabulary []string
}

func (a author) pick(choices ...string) string { return choices[a.IntN(len(choices))] }

func (a author) sometimes(oneIn int) bool { return a.IntN(oneIn) == 0 }

// puzzle gives rows in capitals, and entries in lower case. Many entries are as long as a row, and some have a space.
func (a author) puzzle() (rows, entries []string) {
	height, width := 5+a.IntN(10), 5+a.IntN(10)
	if a.sometimes(2) {
		height = width
	}
	cells := make([]byte, height*width)
	for want := 2 + a.IntN(12); len(entries) < want; {
		word := a.pick(a.vocabulary...)
		for wide := a.sometimes(4); wide && len(word) != width; {
			word = a.pick(a.vocabulary...)
		}
		if slices.ContainsFunc(entries, func(e string) bool { return onlyLetters.Replace(e) == word }) {
			continue
		}
		if !a.plant(cells, width, strings.ToUpper(word)) {
			want = max(2, want-a.IntN(2))
			continue
		}
		if len(word) > 5 && a.sometimes(6) {
			word = word[:3] + a.pick(" ", " ", "-", "'") + word[3:]
		}
		entries = append(entries, word)
	}
	filler := a.pick("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "EEEETTTAAAOOIINNSSHRRDLLCUMWFGYPBVK")
	for i := range cells {
		if cells[i] == 0 {
			cells[i] = filler[a.IntN(len(filler))]
		}
	}
	for row := range slices.Chunk(cells, width) {
		rows = append(rows, string(row))
	}
	return rows, entries
}

func (a author) plant(cells []byte, width int, word string) bool {
	for range 100 {
		way := engine.Direction{Row: a.IntN(3) - 1, Col: a.IntN(3) - 1}
		line := way.Line(engine.Cell{Row: a.IntN(len(cells) / width), Col: a.IntN(width)}, len(word))
		fits := way != engine.Direction{}
		for i, c := range line {
			at := c.Row*width + c.Col
			fits = fits && c.Col >= 0 && c.Col < width && at >= 0 && at < len(cells) && (cells[at] == 0 || cells[at] == word[i])
		}
		if fits {
			for i, c := range line {
				cells[c.Row*width+c.Col] = word[i]
			}
			return true
		}
	}
	return false
}

func (a author) boardLines(rows []string) (lines []string) {
	between, lower, rulers := a.pick("", "", "", " ", "  ", "\t", ",", ";", ", "), a.sometimes(3), a.sometimes(5)
	if first := a.IntN(2); rulers {
		ruler := " "
		for col := range rows[0] {
			ruler += between + fmt.Sprint((first+col)%10)
		}
		lines = append(lines, ruler)
	}
	for i, row := range rows {
		if row = strings.Join(strings.Split(row, ""), between); lower {
			row = strings.ToLower(row)
		}
		if rulers {
			row = fmt.Sprintf("%2d%s %s", i+1, between, row)
		}
		lines = append(lines, row)
	}
	return lines
}

func (a author) listLines(entries []string) (lines []string) {
	between, perLine := a.pick(",", ", ", ";", "\t", "    ", " "), []int{1, 1, 1, 3, len(entries)}[a.IntN(5)]
	mark, casing := a.pick("", "", "", "", "%. ", "%) ", "- ", "• ", "* "), a.IntN(3)
	var written []string
	for i, entry := range entries {
		if between == " " && perLine > 1 {
			entry, perLine = strings.ReplaceAll(entry, " ", ""), len(entries)
		}
		entry = []string{entry, strings.ToUpper(entry), strings.ToUpper(entry[:1]) + entry[1:]}[casing]
		written = append(written, strings.ReplaceAll(mark, "%", fmt.Sprint(i+1))+entry)
	}
	if a.sometimes(3) {
		lines = append(lines, a.pick("Words to find:", "WORD BANK", "Word list", "Find these words:"))
	}
	for some := range slices.Chunk(written, perLine) {
		lines = append(lines, strings.Join(some, between))
	}
	return lines
}

// save gives one file, or the board's and the list's.
func (a author) save(rows, entries []string) (first, second []string) {
	board, list := a.boardLines(rows), a.listLines(entries)
	if a.sometimes(3) {
		first = []string{a.pick("My Word Search", "Puzzle 12", "ANIMALS", "WORDSEARCH", "Spring", "HOLIDAYS", "AT THE SEASIDE", "# Fun")}
	}
	var gap []string
	if a.sometimes(2) {
		gap = []string{a.pick("", "", ";;;", "-----")}
	}
	listFirst := a.sometimes(3)
	if first != nil && (listFirst || a.sometimes(2)) { // straight over a list, a title is as good as an absent word
		first = append(first, "")
	}
	if height, width := len(rows), len(rows[0]); a.sometimes(4) {
		first = append(first, fmt.Sprintf(a.pick("%[1]d %[2]d", "%[2]dx%[1]d", "%d\n%d\n%d"), height, width, len(entries)))
	}
	switch {
	case a.sometimes(5):
		return append(first, board...), list
	case listFirst:
		return slices.Concat(first, list, gap, board), nil
	}
	return slices.Concat(first, board, gap, list), nil
}

func (a author) encode(lines []string) []byte {
	if lines == nil {
		return nil
	}
	end := a.pick("", "", " ", "\u00a0") + a.pick("\n", "\r\n", "\r")
	text := a.pick("", "", "\ufeff") + strings.Join(lines, end) + a.pick("", end, end+end)
	if !a.sometimes(4) {
		return []byte(text)
	}
	var wide []byte
	high := a.IntN(2)
	for _, unit := range utf16.Encode([]rune("\ufeff" + strings.TrimPrefix(text, "\ufeff"))) {
		pair := [2]byte{byte(unit), byte(unit)}
		pair[high] = byte(unit >> 8)
		wide = append(wide, pair[:]...)
	}
	return wide
}

func TestSavedPuzzlesReadBack(t *testing.T) {
	const trials = 2000
	vocabulary := slices.Collect(puzzles.English().Words())
	refused := 0
	for seed := range uint64(trials) {
		a := author{rand.New(rand.NewPCG(seed, 1)), vocabulary}
		rows, entries := a.puzzle()
		first, second := a.save(rows, entries)
		if second != nil && a.sometimes(3) {
			first, second = second, first
		}
		var words []string
		for _, entry := range entries {
			words = append(words, strings.ToUpper(onlyLetters.Replace(entry)))
		}
		got, err := Puzzle(a.encode(first), a.encode(second), puzzles.ChatLimits())
		shown := strings.Join(slices.Concat(first, []string{"(second file)"}, second), "\n")
		switch {
		case err != nil && strings.Contains(err.Error(), "could be a row"),
			strings.Contains(strings.Join(inEnglish(got.Notes), ""), "Read as one entry"): // two neighbours in the list meet end to end
			refused++
		case err != nil:
			t.Errorf("seed %d: %v\n%s", seed, err, shown)
		case !slices.Equal(got.Board.Lines(), rows) || !slices.Equal(got.Words, words) || len(got.Absent) > 0:
			t.Errorf("seed %d: read as %v with %v, warnings %q\n%s", seed, got.Board.Lines(), got.Words, inEnglish(got.Notes), shown)
		}
	}
	if refused > trials/100 {
		t.Errorf("%d of %d files were refused as ambiguous", refused, trials)
	}
}

// With two or three letters, every line recurs and short words lie everywhere. The plain layouts must hold even so.
func TestPlainLayoutsReadBackWhateverTheLetters(t *testing.T) {
	for seed := range uint64(1500) {
		a := author{Rand: rand.New(rand.NewPCG(seed, 2))}
		alphabet := strings.Split(a.pick("AB", "ABC", "EAT", "AEST", "AEINRST", "XXXXAB", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "EEETTAAOINSHRDLU"), "")
		text := func(length int) (letters string) {
			for range length {
				letters += a.pick(alphabet...)
			}
			return letters
		}
		rows, entries := make([]string, 1+a.IntN(8)), make([]string, 1+a.IntN(12))
		width := 1 + a.IntN(8)
		if len(alphabet) > 10 { // a board smaller than this, of varied letters, can pass for a list
			rows, width = append(rows, "", ""), width+2
		}
		for i := range rows {
			rows[i] = text(width)
		}
		for i := range entries {
			if entries[i] = text(1 + a.IntN(6)); a.sometimes(2) {
				entries[i] = a.pick(rows...)[a.IntN(width):]
			}
		}
		board, _ := engine.BoardOf(rows...)
		want := engine.FindWords(board, entries, false)
		if len(want) == 0 {
			continue
		}
		file, list := cellsApart(strings.Join(rows, "\n"), a.pick("", " ")), strings.Join(entries, "\n")
		if a.sometimes(2) {
			file, list = file+"\n"+list, ""
		}
		got, err := WordFind([]byte(file), fileOrNil(list), puzzles.ChatLimits())
		if err != nil || !slices.Equal(got.Board.Lines(), rows) || !slices.Equal(got.Placements, want) {
			t.Errorf("seed %d: %q and %q give %v with %v, error %v", seed, file, list, got.Board, got.Words, err)
		}
	}
}

// A packed row that is nearly a word can pass for a title, but then a listed word is missed and named.
func TestRaggedPuzzlesAreNeverReadSilently(t *testing.T) {
	const trials = 500
	vocabulary := slices.Collect(puzzles.English().Words())
	refused := 0
	for seed := range uint64(trials) {
		a := author{rand.New(rand.NewPCG(seed, 3)), vocabulary}
		rows, entries := a.puzzle()
		row, col := []int{0, len(rows) - 1, a.IntN(len(rows))}[a.IntN(3)], a.IntN(len(rows[0]))
		rows[row] = rows[row][:col] + a.pick("", "K"+rows[row][col:col+1]) + rows[row][col+1:]
		first, second := a.save(rows, entries)
		got, err := Puzzle(a.encode(first), a.encode(second), puzzles.ChatLimits())
		if err == nil && len(got.Notes) == 0 {
			t.Errorf("seed %d: read as %v\n%s", seed, got.Board.Lines(), strings.Join(first, "\n"))
		}
		if err != nil && strings.HasPrefix(err.Error(), notSquare) {
			refused++
		}
	}
	if refused < trials*97/100 {
		t.Errorf("only %d of %d files were refused as ragged", refused, trials)
	}
}
