package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

func withoutAccent(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) > 1 && unicode.Is(unicode.Mn, parts[1]) {
		return parts[0]
	}
	return r
}

// oracle says which entries a board holds. It gathers the questions that it cannot answer yet,
// so that one search answers them all.
type oracle struct {
	board *engine.Board // nil for a list alone
	// beyondASCII has the board's letters other than A to Z.
	beyondASCII map[rune]bool
	// answers has each word's place in placements, or unplaced.
	answers    map[string]int32
	placements []engine.Placement
	open       []string
}

const unplaced = -1

func newOracle(board *engine.Board, letters []rune, questions int) *oracle {
	o := &oracle{board: board, beyondASCII: map[rune]bool{}, answers: make(map[string]int32, questions)}
	for _, r := range letters {
		if r >= utf8.RuneSelf {
			o.beyondASCII[r] = true
		}
	}
	return o
}

// settle runs read until it asks nothing new.
func (o *oracle) settle(read func()) {
	for read(); len(o.open) > 0; read() {
		found := engine.FindWords(o.board, o.open, false)
		for i, placement := range found {
			o.answers[placement.Word] = int32(len(o.placements) + i)
		}
		o.placements = append(o.placements, found...)
		o.open = nil
	}
}

// look makes an entry of text, spelled as on the board if it is there.
func (o *oracle) look(l *line, text string) entry {
	e := entry{line: l, text: text, word: puzzles.BoardSpelling(text)}
	if o.board == nil || e.word == "" || len(e.word) > 2*utf8.UTFMax*o.reach() {
		return e
	}
	if o.beyondASCII['İ'] {
		e.place(o.find(puzzles.BoardSpelling(strings.ReplaceAll(text, "i", "İ"))))
	}
	if !e.found {
		e.place(o.find(e.word))
	}
	return e
}

// reach is the length of the board's longest line.
func (o *oracle) reach() int { return max(o.board.Rows(), o.board.Cols()) }

// find gives where the board has a word, or nil if it has not or has yet to be searched.
func (o *oracle) find(word string) *engine.Placement {
	word = o.respell(word)
	answer, asked := o.answers[word]
	if !asked {
		answer, o.answers[word], o.open = unplaced, unplaced, append(o.open, word)
	}
	if answer == unplaced {
		return nil
	}
	return &o.placements[answer]
}

// respell replaces the letters that the board does without: many leave accents off, and most write ß as SS.
func (o *oracle) respell(word string) string {
	if len(word) == utf8.RuneCountInString(word) {
		return word
	}
	var out strings.Builder
	for _, r := range word {
		switch isSharpS := r == 'ß' || r == 'ẞ'; {
		case o.beyondASCII[r]:
			out.WriteRune(r)
		case isSharpS && o.beyondASCII['ß']:
			out.WriteRune('ß')
		case isSharpS && o.beyondASCII['ẞ']:
			out.WriteRune('ẞ')
		case isSharpS:
			out.WriteString("SS")
		default:
			out.WriteRune(withoutAccent(r))
		}
	}
	return out.String()
}

// capitals gives the letters of rows in reading order. Rows with ı or İ follow Turkish case rules.
func capitals(rows []line) []rune {
	upper := unicode.ToUpper
	for i := range rows {
		if strings.Contains(rows[i].cells, "ı") || strings.Contains(rows[i].cells, "İ") {
			upper = unicode.TurkishCase.ToUpper
			break
		}
	}
	letters := make([]rune, 0, len(rows)*rows[0].width)
	for i := range rows {
		for _, r := range rows[i].cells {
			switch {
			case 'A' <= r && r <= 'Z':
				letters = append(letters, r)
			case r == puzzles.Hole:
				letters = append(letters, engine.Used)
			case r != ' ' && unicode.IsLetter(r):
				letters = append(letters, upper(r))
			}
		}
	}
	return letters
}
