// Package linescan finds a whole list of words along the rows, columns and diagonals of a grid,
// reading each line once.
package linescan

import (
	"hash/crc32"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"wordhunt/engine/internal/lexicon"
)

// ways are the eight directions as {row, column} steps, in the order that breaks ties.
var ways = [8][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}

// axis is a pair of opposite ways: the one that follows reading order, and its reverse.
type axis struct{ forward, backward uint64 }

var axes = [4]axis{across: {3, 2}, {1, 0}, {6, 5}, {7, 4}}

const (
	across = 0

	maxDenseTransitions = 4 << 20
	maxBytesPerPass     = 8 << 20 // of the list; an automaton takes up to 60 times as much
	cellsPerWorker      = 1 << 15 // below this, starting a goroutine costs more than it saves
	rowsPerBundle       = 8
	linesPerBundle      = 1024 // a page of the grid
)

// Match is one placement of a word. Matches sort by word, then start, then direction.
type Match uint64

const wayBits, cellBits = 3, 32

// Word is the word's place in the list.
func (m Match) Word() int { return int(m >> (wayBits + cellBits)) }

// Start is the first letter's place in the grid.
func (m Match) Start() int { return int(uint32(m >> wayBits)) }

// Step is the way from each letter to the next.
func (m Match) Step() (row, col int) {
	way := ways[m%(1<<wayBits)]
	return way[0], way[1]
}

// Find returns the sorted matches of words in a grid: all of them, or each word's first.
// No word crosses a gap, and a final form matches its ordinary letter.
func Find(grid lexicon.Grid, words []string, all bool) []Match {
	return findInShares(grid, words, all, maxBytesPerPass)
}

// findInShares bounds the memory that a huge list takes, at the price of a pass for each share of it.
func findInShares(grid lexicon.Grid, words []string, all bool, bytesPerShare int) []Match {
	shares := uint32(1 + totalBytes(words)/bytesPerShare)
	if shares == 1 {
		return withOtherSpellings(findInOnePass(grid, words, all), words)
	}
	var matches []Match
	share := make([]string, len(words)) // with the others blanked, so that words keep their places
	for n := range shares {
		clear(share)
		for i, word := range words {
			if crc32.ChecksumIEEE([]byte(word))%shares == n { // a word listed twice is in one share
				share[i] = word
			}
		}
		matches = append(matches, withOtherSpellings(findInOnePass(grid, share, all), share)...)
	}
	slices.Sort(matches)
	return matches
}

// withOtherSpellings serves a list with words that differ only in their final forms. The automaton takes
// them for one word and reports the first, so the others get a copy of its matches.
func withOtherSpellings(matches []Match, words []string) []Match {
	if !slices.ContainsFunc(words, lexicon.HasFinalForm) {
		return matches
	}
	seen, first, others := map[string]bool{}, map[string]int{}, map[int][]int32{}
	for i, word := range words {
		folded := strings.Map(lexicon.FoldLetter, word)
		if place, known := first[folded]; !known {
			first[folded] = i
		} else if !seen[word] {
			others[place] = append(others[place], int32(i))
		}
		seen[word] = true
	}
	for _, m := range matches {
		for _, other := range others[m.Word()] {
			matches = append(matches, newMatch(other, m.Start(), uint64(m%(1<<wayBits))))
		}
	}
	slices.Sort(matches)
	return matches
}

func totalBytes(words []string) int {
	total := 0
	for _, word := range words {
		total += len(word)
	}
	return total
}

func findInOnePass(grid lexicon.Grid, words []string, all bool) []Match {
	letters, cols := grid.Letters, grid.Cols
	s := scan{letters: letters, rows: len(letters) / cols, cols: cols}
	// On a small grid, more full rows of transitions would take longer to fill than they save.
	s.automaton = compile(words, grid.Gap, max(s.rows, cols), min(4*len(letters), maxDenseTransitions))
	if !all {
		s.earliest = make([][len(axes)]atomic.Uint32, len(s.endings))
	}
	bundles := s.bundles()
	workers := min(runtime.GOMAXPROCS(0), 1+len(letters)/cellsPerWorker)
	found := make([][]Match, workers)
	var taken atomic.Int64
	work := func(worker int) {
		for i := taken.Add(1); i <= int64(len(bundles)); i = taken.Add(1) {
			found[worker] = s.read(bundles[i-1], found[worker])
		}
	}
	var others sync.WaitGroup
	for worker := 1; worker < workers; worker++ {
		others.Go(func() { work(worker) })
	}
	work(0)
	others.Wait()
	if !all {
		return s.firstMatches(len(words))
	}
	matches := slices.Concat(found...)
	slices.Sort(matches)
	return matches
}

type scan struct {
	*automaton
	letters    []rune
	rows, cols int
	// earliest holds the first cell at which each ending was seen on each axis, complemented so that
	// 0 is "never" and greater is earlier. It is nil when every match is wanted.
	earliest [][len(axes)]atomic.Uint32
}

// bundle is neighbouring parallel lines. They are read side by side, so that the processor overlaps
// their look-ups and the grid is read in the order of its memory. A row's number is its own; any
// other line's is the column at which it would cross row 0.
type bundle struct{ axis, first, end int }

func (s *scan) bundles() []bundle {
	var bundles []bundle
	for axis := range slices.Backward(axes[:]) { // the rows' small bundles last, to even out the work
		first, end, width := 0, s.rows, rowsPerBundle
		if axis != across {
			drift := ways[axes[axis].forward][1] * (s.rows - 1)
			first, end, width = min(0, -drift), s.cols+max(0, -drift), linesPerBundle
		}
		for ; first < end; first += width {
			bundles = append(bundles, bundle{axis, first, min(first+width, end)})
		}
	}
	return bundles
}

func (s *scan) read(b bundle, found []Match) []Match {
	var states [linesPerBundle]uint32
	if b.axis == across {
		for col := range s.cols {
			found = s.advance(states[:b.end-b.first], b.first*s.cols+col, s.cols, b.axis, found)
		}
		return found
	}
	slant := ways[axes[b.axis].forward][1]
	for row := range s.rows {
		left := b.first + slant*row
		if from, to := max(left, 0), min(b.end+slant*row, s.cols); from < to {
			found = s.advance(states[from-left:to-left], row*s.cols+from, 1, b.axis, found)
		}
	}
	return found
}

// advance reads one letter of each line. The lines' letters lie stride apart, from cell onwards.
func (s *scan) advance(states []uint32, cell, stride, axis int, found []Match) []Match {
	a, letters := s.automaton, s.letters
	for i, state := range states {
		code := a.code(letters[cell])
		if state < a.denseStates { // next would do this too, but is too large to be inlined
			state = a.dense[state*a.size+code]
		} else {
			state = a.next(state, code)
		}
		states[i] = state &^ endsWord
		if state >= endsWord {
			found = s.record(a.nodes[states[i]].ending, cell, axis, found)
		}
		cell += stride
	}
	return found
}

// record notes the ending e at cell, and the shorter ones within it.
func (s *scan) record(e uint32, cell, axis int, found []Match) []Match {
	for ; e != 0; e = s.endings[e].shorter {
		if s.earliest == nil {
			found = s.appendMatches(found, s.endings[e], cell, axis)
		} else if !storeMax(&s.earliest[e][axis], ^uint32(cell)) {
			// Whoever saw it earlier saw the shorter ones too. This keeps a grid of one letter linear.
			break
		}
	}
	return found
}

// storeMax raises value to at least to, and says whether that changed it.
func storeMax(value *atomic.Uint32, to uint32) bool {
	for old := value.Load(); old < to; old = value.Load() {
		if value.CompareAndSwap(old, to) {
			return true
		}
	}
	return false
}

func (s *scan) appendMatches(found []Match, e ending, cell, axis int) []Match {
	if e.forward != noWord && (e.length > 1 || axis == across) {
		way := ways[axes[axis].forward]
		start := cell - int(e.length-1)*(way[0]*s.cols+way[1])
		found = append(found, newMatch(e.forward, start, axes[axis].forward))
	}
	if e.backward != noWord {
		found = append(found, newMatch(e.backward, cell, axes[axis].backward))
	}
	return found
}

func newMatch(word int32, start int, way uint64) Match {
	return Match(word)<<(wayBits+cellBits) | Match(start)<<wayBits | Match(way)
}

func (s *scan) firstMatches(words int) []Match {
	const absent = Match(math.MaxUint64)
	first := slices.Repeat([]Match{absent}, words)
	var pair [2]Match
	for e := range s.earliest {
		for axis := range axes {
			if seen := s.earliest[e][axis].Load(); seen != 0 {
				for _, m := range s.appendMatches(pair[:0], s.endings[e], int(^seen), axis) {
					first[m.Word()] = min(first[m.Word()], m)
				}
			}
		}
	}
	return slices.DeleteFunc(first, func(m Match) bool { return m == absent })
}
