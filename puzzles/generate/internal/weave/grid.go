package weave

import (
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles/generate/internal/trie"
)

// The eight directions. Direction d and its opposite d+axes share the axis d.
const (
	axes       = 4
	directions = 2 * axes
	// easyDirections are the first two: right and down.
	easyDirections = 2
)

var headings = [directions]struct{ row, col int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}

// spot is a place for a word: the index of its first cell, and its direction.
type spot struct{ start, direction int }

// grid is a board under construction. Its rows are parted and surrounded by cells that stay empty,
// so a walk along a line of letters ends without looking for the edge.
type grid struct {
	*List
	rows, cols int
	strides    [directions]int
	letters    []rune          // 0 where empty
	owners     [][axes]int32   // for each axis, one more than the index of the word that runs along it
	spots      []spot          // of each placed word
	heading    [directions]int // counts the words in each direction
	crossings  int
	effort     int64 // what is left of it
}

func newGrid(l *List, rows, cols int) *grid {
	size := (rows+2)*(cols+1) + 1
	g := &grid{
		List: l, rows: rows, cols: cols,
		letters: make([]rune, size), owners: make([][axes]int32, size), spots: make([]spot, len(l.hosts)),
	}
	for d, h := range headings {
		g.strides[d] = h.row*(cols+1) + h.col
	}
	return g
}

func (g *grid) cell(row, col int) int { return (row+1)*(g.cols+1) + col + 1 }

func (g *grid) put(word int, at spot) {
	g.spots[word] = at
	g.heading[at.direction]++
	for i, letter := range g.hosts[word] {
		cell := at.start + i*g.strides[at.direction]
		if g.letters[cell] != 0 {
			g.crossings++
		}
		g.letters[cell], g.owners[cell][at.direction%axes] = letter, int32(word+1)
	}
}

func (g *grid) lift(word int) {
	at := g.spots[word]
	g.heading[at.direction]--
	for i := range g.hosts[word] {
		cell := at.start + i*g.strides[at.direction]
		if g.owners[cell][at.direction%axes] = 0; g.owners[cell] == [axes]int32{} {
			g.letters[cell] = 0
		} else {
			g.crossings--
		}
	}
}

// rivals appends the words that have to go before a word can be put at a spot: those that want another
// letter in one of its cells, or that run along its line there.
func (g *grid) rivals(found []int, word int, at spot) []int {
	for i, letter := range g.hosts[word] {
		cell := at.start + i*g.strides[at.direction]
		for axis, owner := range &g.owners[cell] {
			if owner != 0 && (g.letters[cell] != letter || axis == at.direction%axes) && !slices.Contains(found, int(owner-1)) {
				found = append(found, int(owner-1))
			}
		}
	}
	return found
}

// spellsStrayWord says whether a line through a cell spells a watched word anywhere but within one placed word.
// Lines are read against the order in which the filler is written, which leaves it few cells to start from.
func (g *grid) spellsStrayWord(cell int) bool {
	for axis, stride := range g.strides[:axes] {
		for _, l := range g.watched {
			for first := cell; g.letters[first] != 0 && first < cell+l.Longest()*stride; first += stride {
				if g.spellsStrayWordFrom(l, first, cell, axis) {
					return true
				}
			}
		}
	}
	return false
}

func (g *grid) spellsStrayWordFrom(l *trie.Trie, first, through, axis int) bool {
	var at trie.Node
	for last := first; g.letters[last] != 0; last -= g.strides[axis] {
		g.effort--
		if at = l.Step(at, g.letters[last]); at == 0 {
			break
		}
		if l.Word(at) >= 0 && last <= through && !g.inOneWord(first, last, axis) {
			return true
		}
	}
	return false
}

func (g *grid) inOneWord(first, last, axis int) bool {
	if first == last {
		return g.owners[first] != [axes]int32{}
	}
	return g.owners[first][axis] != 0 && g.owners[first][axis] == g.owners[last][axis]
}

// touchesStrayWord says whether a placed word takes part in a stray one.
func (g *grid) touchesStrayWord(word int) bool {
	at := g.spots[word]
	for i := range g.hosts[word] {
		if g.spellsStrayWord(at.start + i*g.strides[at.direction]) {
			return true
		}
	}
	return false
}

func (g *grid) board() *engine.Board {
	letters := make([]rune, 0, g.rows*g.cols)
	for row := range g.rows {
		letters = append(letters, g.letters[g.cell(row, 0):g.cell(row, g.cols)]...)
	}
	board, _ := engine.NewBoard(g.cols, letters) // the letters are a rectangle
	return board
}
