package engine

import "slices"

// tileSides has the side of the square tiles into which each pass of polish cuts the board.
// Small ones come first, as they gain the most for their cost.
var tileSides = [...]int{6, 8, 7, 10, 9, 8, 12, 11, 10, 14, 13, 16}

const (
	passesPerTurn = 4
	// tileWorkPerCell bounds the search of one tile.
	tileWorkPerCell = 1 << 15
)

// polishPass is one pass over the board, which solves each tile anew around the words that cross its edge.
type polishPass struct {
	*solver
	best *playSoFar
	// side is a tile's side, and shift is how far above and left of the board the first tile starts.
	side, shift int
	// crossed has a bit for each cell of a word that lies in several tiles.
	crossed []uint64
	// The words inside a tile form a chain: first[tile] and next[move] are an index into best.moves, plus one.
	first, next []int32
}

// polish improves a play on a board that is too large or too dense to solve whole.
func (s *solver) polish(best *playSoFar, pass int) {
	side := tileSides[pass%len(tileSides)]
	p := polishPass{solver: s, best: best, side: side, shift: pass * 5 % side}
	if s.meter.Out() || !p.groupMovesByTile() {
		return
	}
	for tile := 0; tile < len(p.first) && !s.meter.Out(); tile++ {
		p.solveTile(tile)
	}
	best.moves = slices.DeleteFunc(best.moves, func(m Move) bool { return m.Cells == nil })
}

func (p *polishPass) tilesAcross() int { return (p.position.cols+p.shift-1)/p.side + 1 }

func (p *polishPass) tileOf(c Cell) int {
	return (c.Row+p.shift)/p.side*p.tilesAcross() + (c.Col+p.shift)/p.side
}

// groupMovesByTile fills in crossed, first and next. It reports false if the meter ran out.
func (p *polishPass) groupMovesByTile() bool {
	p.crossed = make([]uint64, len(p.position.letters)/64+1)
	p.first = make([]int32, p.tileOf(Cell{p.position.rows - 1, p.position.cols - 1})+1)
	p.next = make([]int32, len(p.best.moves))
	for i, move := range p.best.moves {
		tile := p.tileOf(move.Cells[0])
		if slices.ContainsFunc(move.Cells, func(c Cell) bool { return p.tileOf(c) != tile }) {
			for _, c := range move.Cells {
				p.crossed[p.position.index(c)/64] |= 1 << (p.position.index(c) % 64)
			}
		} else {
			p.next[i], p.first[tile] = p.first[tile], int32(i+1)
		}
		if !p.meter.Spend(8 * len(move.Cells)) {
			return false
		}
	}
	return true
}

// tileBoard gives the tile as a board of its own, and its top left cell.
func (p *polishPass) tileBoard(tile int) (*Board, Cell) {
	top, left := tile/p.tilesAcross()*p.side-p.shift, tile%p.tilesAcross()*p.side-p.shift
	from, to := Cell{max(0, top), max(0, left)}, Cell{min(p.position.rows, top+p.side), min(p.position.cols, left+p.side)}
	board := &Board{rows: to.Row - from.Row, cols: to.Col - from.Col, letters: make([]rune, 0, p.side*p.side)}
	for row := from.Row; row < to.Row; row++ {
		for index := row*p.position.cols + from.Col; index < row*p.position.cols+to.Col; index++ {
			letter := p.position.letters[index]
			if p.crossed[index/64]>>(index%64)&1 != 0 {
				letter = Used
			}
			board.letters = append(board.letters, letter)
		}
	}
	return board, from
}

// solveTile replaces a tile's moves if it finds better ones. The old ones are zeroed, for polish to delete.
func (p *polishPass) solveTile(tile int) {
	score := 0
	for i := p.first[tile]; i != 0; i = p.next[i-1] {
		score += p.best.moves[i-1].Points()
	}
	board, corner := p.tileBoard(tile)
	s := newSolver(board, p.dictionary, p.meter)
	defer s.release()
	var moves []Move
	p.meter.Within(int64(len(board.letters))*tileWorkPerCell, func() {
		if s.list(); s.listed {
			search := s.problem.Packing()
			search.Run(int64(score)+1, func() {})
			moves = s.movesOf(search.Best)
		}
	})
	gain := TotalPoints(moves) - score
	if gain <= 0 {
		return
	}
	for i := p.first[tile]; i != 0; i = p.next[i-1] {
		p.best.moves[i-1] = Move{}
	}
	for _, move := range moves {
		for i, c := range move.Cells {
			move.Cells[i] = Cell{corner.Row + c.Row, corner.Col + c.Col}
		}
	}
	p.best.moves, p.best.score = append(p.best.moves, moves...), p.best.score+gain
	p.best.report()
}
