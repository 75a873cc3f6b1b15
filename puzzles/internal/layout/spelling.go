package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
)

const dotAbove = '\u0307' // what İ leaves behind when it is lowered outside Turkish

// Hole stands in a row for a cell with no letter. It is a letter to Unicode (the Hangul filler), and so measures as one.
const Hole = '\u3164'

// IsVowelSign knows the combining marks that NFC leaves apart from their letter, which no cell can hold.
func IsVowelSign(r rune) bool {
	return r >= utf8.RuneSelf && unicode.IsMark(r) && r != dotAbove && r != '\ufe0f'
}

// IsOptionalMark knows what Hebrew and Arabic words are the same without: vowel points, and the stroke that stretches a word.
func IsOptionalMark(r rune) bool {
	return r >= 0x0590 && r <= 0x06FF && (unicode.Is(unicode.Mn, r) || r == '\u0640')
}

// Spell gives an entry's letters in capitals, or "" if it has none, or has a digit or a symbol.
func Spell(entry string) string {
	isWord := true
	word := strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z':
			return r
		case isOffBoard(r):
			return -1
		case !unicode.IsLetter(r), r == Hole:
			isWord = false
		}
		return unicode.ToUpper(r)
	}, entry)
	if !isWord {
		return ""
	}
	return word
}

// isOffBoard knows the spaces, hyphens, apostrophes and stops that an entry has and a board leaves out.
func isOffBoard(r rune) bool {
	if 'a' <= r && r <= 'z' {
		return false
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || r == dotAbove || IsOptionalMark(r) || strings.ContainsRune("'’‘ʼ´`.!?&·−\u05f3\u05f4\u200c", r)
}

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
	e := entry{line: l, text: text, word: Spell(text)}
	if o.board == nil || e.word == "" || len(e.word) > 2*utf8.UTFMax*o.reach() {
		return e
	}
	if o.beyondASCII['İ'] {
		e.place(o.find(Spell(strings.ReplaceAll(text, "i", "İ"))))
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
			case r == Hole:
				letters = append(letters, engine.Used)
			case r != ' ' && unicode.IsLetter(r):
				letters = append(letters, upper(r))
			}
		}
	}
	return letters
}
