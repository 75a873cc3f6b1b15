package read

import "wordhunt/engine"

// leftToRightMark is what our own grids put after each right-to-left letter, to keep it in its column.
const leftToRightMark = "\u200e"

// asSeen turns a board that was read in the file's order into the board that the file's author saw. An editor shows a row
// of right-to-left letters from the right, unless each letter is held in place: by a column of a sheet that runs from the
// left, or by a mark.
func (s source) asSeen(board *engine.Board) *engine.Board {
	if s.columnsFromLeft >= board.Cols() || s.leftToRightMarks > 0 && s.leftToRightMarks >= board.CountLetters() {
		return board
	}
	return board.MirrorIfRightToLeft()
}
