// Package picture draws a board and the words played on it as a PNG.
package picture

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	pngfile "image/png"
	"slices"
	"strconv"
	"sync"

	"wordhunt/engine"
)

// maxSide is the most rows or columns that can be drawn. Beyond it, viewers shrink the letters to specks.
const maxSide = 200

// Draw shows each move as a coloured stroke from a solid disc on its first letter. The board has the
// letters that the game, of any kind, began with; a cell that is engine.Used is drawn as a hole.
// The description is in the language with the given code, and has at most 1,000 characters.
// It fails for a board over 200 × 200, or a move that is not on the board.
func Draw(language string, board *engine.Board, moves []engine.Move) (png []byte, alt string, err error) {
	if err := check(board, moves); err != nil {
		return nil, "", err
	}
	s := newSheet(board)
	s.drawHoles()
	s.drawRulers()
	s.drawStrokes(moves)
	complete := s.drawLetters(moves)
	var file bytes.Buffer
	if err := encoder.Encode(&file, s.image); err != nil {
		return nil, "", fmt.Errorf("encoding the picture: %w", err)
	}
	return file.Bytes(), describe(language, board, moves, complete), nil
}

func check(board *engine.Board, moves []engine.Move) error {
	if max(board.Rows(), board.Cols()) > maxSide {
		return fmt.Errorf("a board of %d × %d is too large for a picture: the limit is %d × %d", board.Rows(), board.Cols(), maxSide, maxSide)
	}
	for _, move := range moves {
		if len(move.Cells) == 0 || slices.ContainsFunc(move.Cells, func(c engine.Cell) bool { return !board.Contains(c) }) {
			return fmt.Errorf("“%s” does not lie on this board", move.Word)
		}
	}
	return nil
}

func point(c engine.Cell) image.Point { return image.Pt(c.Col, c.Row) }

// sheet is a canvas laid out for one board.
type sheet struct {
	*canvas
	board  *engine.Board
	cell   int         // a cell's side, in pixels
	origin image.Point // the top left of the first cell
}

func newSheet(board *engine.Board) sheet {
	cell := cellSize(max(board.Rows(), board.Cols()))
	origin := image.Pt(cell/2+cell/4*len(strconv.Itoa(board.Rows()-1)), cell*3/4)
	size := origin.Add(image.Pt(board.Cols(), board.Rows()).Mul(cell)).Add(image.Pt(cell/4, cell/4))
	return sheet{newCanvas(size), board, cell, origin}
}

// cellSize takes few values, so that stamps are shared among boards.
func cellSize(side int) int {
	switch {
	case side <= 7:
		return 88
	case side <= 15:
		return 60
	case side <= 50:
		return 40
	}
	return 28
}

func (s sheet) centre(c engine.Cell) image.Point {
	return s.origin.Add(point(c).Mul(s.cell)).Add(image.Pt(s.cell/2, s.cell/2))
}

// drawHoles shades the cells without a letter, so that the board's shape stands out.
func (s sheet) drawHoles() {
	for row := range s.board.Rows() {
		for col := range s.board.Cols() {
			if c := (engine.Cell{Row: row, Col: col}); s.board.At(c) == engine.Used {
				s.fill(square(s.cell/2).Add(s.centre(c)), gridInk)
			}
		}
	}
}

// drawRulers numbers the rows and columns, with a faint grid to lead the eye from them.
func (s sheet) drawRulers() {
	size, gap := s.cell*2/5, s.cell/3
	end := s.origin.Add(image.Pt(s.board.Cols(), s.board.Rows()).Mul(s.cell))
	for row := range s.board.Rows() + 1 {
		y := s.origin.Y + row*s.cell
		s.fill(image.Rect(s.origin.X, y, end.X+1, y+1), gridInk)
		if row < s.board.Rows() {
			s.write(strconv.Itoa(row), size, image.Pt(s.origin.X/2, y+s.cell/2), rulerInk)
		}
	}
	for col := range s.board.Cols() + 1 {
		x := s.origin.X + col*s.cell
		s.fill(image.Rect(x, s.origin.Y, x+1, end.Y), gridInk)
		if col < s.board.Cols() {
			s.write(strconv.Itoa(col), size, image.Pt(x+s.cell/2, s.origin.Y-gap), rulerInk)
		}
	}
}

// drawStrokes puts every outline above every fill, so that a word can be followed through another.
func (s sheet) drawStrokes(moves []engine.Move) {
	hues := chooseHues(s.board, moves)
	// Longest first, or a word would hide those that it contains.
	order := make([]int, len(moves))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(moves[b].Cells), len(moves[a].Cells)) })
	for _, i := range order {
		s.trace(moves[i].Cells, false, hues[i].light())
	}
	for _, i := range order {
		s.trace(moves[i].Cells, true, hues[i].dark())
	}
	started := make(map[engine.Cell]bool, len(moves))
	for _, i := range order {
		cells := moves[i].Cells
		mark := disc{cell: s.cell}
		if started[cells[0]] {
			mark.facing = towards(point(cells[0]), point(cells[min(1, len(cells)-1)]))
		}
		started[cells[0]] = true
		s.press(discStamp(mark), s.centre(cells[0]), hues[i].dark())
	}
}

func (s sheet) trace(cells []engine.Cell, outline bool, with ink) {
	beaded := needsBeads(cells)
	for i, c := range cells {
		back, on := point(cells[max(i-1, 0)]), point(cells[min(i+1, len(cells)-1)])
		piece := strokePiece{s.cell, towards(point(c), back), towards(point(c), on), outline, beaded}
		s.press(strokeStamp(piece), s.centre(c), with)
	}
}

func towards(from, to image.Point) image.Point {
	return image.Pt(cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y))
}

// drawLetters reports whether the font had them all.
func (s sheet) drawLetters(moves []engine.Move) (complete bool) {
	starts := make(map[engine.Cell]bool, len(moves))
	for _, move := range moves {
		starts[move.Cells[0]] = true
	}
	complete = true
	for row := range s.board.Rows() {
		for col := range s.board.Cols() {
			c, with := engine.Cell{Row: row, Col: col}, letterInk
			if s.board.At(c) == engine.Used {
				continue
			}
			if starts[c] {
				with = paper
			}
			complete = s.writeLetter(s.board.At(c), s.cell*11/20, s.centre(c), with) && complete
		}
	}
	return complete
}

// A compressor is large, and costs more to allocate than a small board does to draw.
var encoder = pngfile.Encoder{CompressionLevel: pngfile.BestSpeed, BufferPool: &encoderPool{}}

type encoderPool struct{ pool sync.Pool }

func (p *encoderPool) Get() *pngfile.EncoderBuffer {
	buffer, _ := p.pool.Get().(*pngfile.EncoderBuffer)
	return buffer
}

func (p *encoderPool) Put(buffer *pngfile.EncoderBuffer) { p.pool.Put(buffer) }
