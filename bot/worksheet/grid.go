package worksheet

import (
	"math"
	"slices"
	"strconv"
	"unicode"

	"wordhunt/engine"
)

const (
	largestCell  = 28.0
	smallestTile = 20.0
	rulerRoom    = 5.0
)

// Sizes as parts of a cell. An outline is narrow enough to clear one on the next diagonal.
const (
	letterSize    = 0.62
	outlineRadius = 0.35
	discRadius    = 0.40
)

// grid is a board, and how to draw it.
type grid struct {
	board *engine.Board
	// ruled draws lines between the cells, and numbered puts numbers beside the rows and columns.
	ruled, numbered bool
	// tiled draws each letter on a large tile of its own, with no frame around the board.
	tiled bool
	moves []engine.Move
}

// smallestCell is how far the cells may shrink to make room for a list, where the grid itself sets a limit.
func (g grid) smallestCell() float64 {
	if g.tiled {
		return smallestTile
	}
	return 0
}

func (g grid) ruler() float64 {
	if g.numbered {
		return rulerRoom
	}
	return 0
}

// cellToFit is the side of a cell when the board fills an area.
func (g grid) cellToFit(width, height float64) float64 {
	return min((width-g.ruler())/float64(g.board.Cols()), (height-g.ruler())/float64(g.board.Rows()), largestCell)
}

func (g grid) height(cell float64) float64 { return g.ruler() + cell*float64(g.board.Rows()) }

// hasLetter is false for a hole, and beyond the board's edge.
func hasLetter(board *engine.Board, c engine.Cell) bool {
	return board.Contains(c) && board.At(c) != engine.Used
}

// placedGrid is a grid at its place on a page.
type placedGrid struct {
	*document
	grid
	left, top, cell float64
}

func (d *document) drawGrid(g grid, cell float64) {
	left := max(margin+(d.width-cell*float64(g.board.Cols()))/2, margin+g.ruler())
	p := placedGrid{d, g, left, d.y + g.ruler(), cell}
	if g.ruled {
		p.setPen(0.2, lightGrey)
		p.drawEdges(func(a, b bool) bool { return a && b })
	}
	p.setPen(min(0.6, cell/10), black)
	if g.tiled {
		p.drawTiles()
	} else {
		p.drawEdges(func(a, b bool) bool { return a != b })
	}
	if g.numbered {
		p.drawRulers()
	}
	p.drawMoves()
	p.drawLetters()
	d.y += g.height(cell)
}

func (p placedGrid) centre(c engine.Cell) (x, y float64) {
	return p.left + (float64(c.Col)+0.5)*p.cell, p.top + (float64(c.Row)+0.5)*p.cell
}

// drawEdges draws each edge that is wanted, given whether the cells on its two sides have letters.
func (p placedGrid) drawEdges(wanted func(a, b bool) bool) {
	for row := range p.board.Rows() + 1 {
		for col := range p.board.Cols() + 1 {
			here := hasLetter(p.board, engine.Cell{Row: row, Col: col})
			x, y := p.left+float64(col)*p.cell, p.top+float64(row)*p.cell
			if wanted(here, hasLetter(p.board, engine.Cell{Row: row - 1, Col: col})) {
				p.Line(x, y, x+p.cell, y)
			}
			if wanted(here, hasLetter(p.board, engine.Cell{Row: row, Col: col - 1})) {
				p.Line(x, y, x, y+p.cell)
			}
		}
	}
}

func (p placedGrid) drawTiles() {
	side := 0.88 * p.cell
	for row := range p.board.Rows() {
		for col := range p.board.Cols() {
			if c := (engine.Cell{Row: row, Col: col}); hasLetter(p.board, c) {
				x, y := p.centre(c)
				p.RoundedRect(x-side/2, y-side/2, side, side, side/5, "1234", "D")
			}
		}
	}
}

func (p placedGrid) drawRulers() {
	size := min(p.cell*0.55, 9*point)
	p.setFont(regular, size, black)
	for row := range p.board.Rows() {
		_, y := p.centre(engine.Cell{Row: row})
		p.Text(p.left-1.5-p.GetStringWidth(strconv.Itoa(row)), y+capHeight*size/2, strconv.Itoa(row))
	}
	for col := range p.board.Cols() {
		x, _ := p.centre(engine.Cell{Col: col})
		p.textCentredAt(x, p.top-1.5, strconv.Itoa(col))
	}
}

// drawMoves outlines the straight words last, so that one can be followed through another.
// Words that bend never cross, so a wide black stroke under a narrower pale one outlines them.
func (p placedGrid) drawMoves() {
	pen, width := min(max(p.cell/28, 0.15), 0.5), 2*outlineRadius*p.cell
	for _, move := range p.moves {
		if !isStraight(move) {
			p.stroke(move, width+pen, black)
		}
		p.stroke(move, width-pen, paleGrey)
	}
	p.setPen(pen, black)
	for _, move := range p.moves {
		if isStraight(move) {
			p.drawCapsule(move.Cells[0], move.Cells[len(move.Cells)-1])
		}
	}
	p.SetFillColor(black, black, black)
	for _, move := range p.moves {
		x, y := p.centre(move.Cells[0])
		p.Circle(x, y, discRadius*p.cell, "F")
	}
}

func isStraight(move engine.Move) bool {
	return slices.Equal(move.Cells, move.Direction().Line(move.Cells[0], len(move.Cells)))
}

func (p placedGrid) stroke(move engine.Move, width float64, shade int) {
	p.setPen(width, shade)
	p.MoveTo(p.centre(move.Cells[0]))
	for _, c := range move.Cells[1:] {
		p.LineTo(p.centre(c))
	}
	p.DrawPath("D")
}

func (p placedGrid) drawCapsule(first, last engine.Cell) {
	x0, y0 := p.centre(first)
	x1, y1 := p.centre(last)
	radius := outlineRadius * p.cell
	p.TransformBegin()
	p.TransformRotate(math.Atan2(y0-y1, x1-x0)*180/math.Pi, x0, y0)
	p.RoundedRect(x0-radius, y0-radius, math.Hypot(x1-x0, y1-y0)+2*radius, 2*radius, radius, "1234", "D")
	p.TransformEnd()
}

func (p placedGrid) drawLetters() {
	// In small cells the letters take more of the room, unless they must fit inside outlines.
	size := max(letterSize*p.cell, min(10*point, 0.8*p.cell))
	if len(p.moves) > 0 {
		size = max(0.85*letterSize*p.cell, min(7*point, letterSize*p.cell))
	}
	starts := map[engine.Cell]bool{}
	for _, move := range p.moves {
		starts[move.Cells[0]] = true
	}
	for row := range p.board.Rows() {
		for col := range p.board.Cols() {
			c := engine.Cell{Row: row, Col: col}
			if !hasLetter(p.board, c) {
				continue
			}
			if starts[c] {
				p.setFont(bold, size, white)
			} else {
				p.setFont(regular, size, black)
			}
			letter, height := p.board.At(c), capHeight
			if unicode.IsLower(letter) {
				height = xHeight
			}
			x, y := p.centre(c)
			p.textCentredAt(x, y+height*size/2, string(letter))
		}
	}
}
