package picture

import (
	"strings"
	"unicode/utf16"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// maxAlt is in UTF-16 units, as the strictest platform counts characters.
const maxAlt = 1000

// describe lists as many moves as fit. With no moves, it reads out the rows.
func describe(language string, board *engine.Board, moves []engine.Move, complete bool) string {
	text := locale.New("picture.board", locale.Int("Rows", board.Rows()), locale.Int("Cols", board.Cols())).In(language)
	add := func(sentence locale.Text) { text += " " + sentence.In(language) }
	if !complete {
		add(locale.New("picture.lacking"))
	}
	if len(moves) == 0 {
		rows := board.MirrorIfRightToLeft().Lines()
		if strings.ContainsRune(strings.Join(rows, ""), engine.Used) {
			add(locale.New("picture.holes"))
		}
		add(locale.New("picture.rows"))
		return appendList(language, text, len(rows), func(i int) string { return rows[i] })
	}
	add(locale.New("picture.words"))
	return appendList(language, text, len(moves), func(i int) string {
		first, last := moves[i].Cells[0], moves[i].Cells[len(moves[i].Cells)-1]
		id := "picture.next_word"
		if i == 0 {
			id = "picture.first_word"
		}
		return locale.New(id, locale.String("Word", moves[i].Word), locale.Int("Row", first.Row), locale.Int("Col", first.Col),
			locale.Int("EndRow", last.Row), locale.Int("EndCol", last.Col)).In(language)
	})
}

// appendList adds the items that fit within maxAlt, and counts the rest.
func appendList(language, text string, count int, item func(int) string) string {
	leftOut := func(count int) string {
		if count == 0 {
			return ""
		}
		return " " + locale.New("picture.left_out", locale.Count(count)).In(language)
	}
	for i := range count {
		longer := text + " " + item(i) + ";"
		if units(longer+leftOut(count-i-1)) > maxAlt {
			return text + leftOut(count-i)
		}
		text = longer
	}
	return strings.TrimSuffix(text, ";") + "."
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }
