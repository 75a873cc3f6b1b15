package text

import (
	"slices"

	"wordhunt/bot/internal/library"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// leftOutOfSheets is how many of the entries that a worksheet lacks are named. Any more are counted.
const leftOutOfSheets = 40

// Worksheets says what a file of a theme's worksheets holds, and what it lacks of what was asked for.
func Worksheets(versions library.Versions, withClues bool) []locale.Text {
	hasClues := slices.ContainsFunc(versions.Puzzles, func(p engine.Puzzle) bool { return len(p.Clues) > 0 })
	caption := locale.New("game.sheet_with_answers")
	if len(versions.Puzzles) > 1 {
		caption = locale.New("game.sheets", locale.Int("Versions", len(versions.Puzzles)))
	}
	return slices.Concat([]locale.Text{caption}, versions.Notes,
		when(len(versions.LeftOut) > 0, "generate.left_out", locale.List("Words", versions.LeftOut, leftOutOfSheets)),
		when(withClues && !hasClues, "start.no_clues"))
}
