package mosaic

import "slices"

// stepWeights is how strongly a path is drawn to a cell with so many other ways out. Enclosed cells come
// first, or they would be left behind as gaps that no word fits.
var stepWeights = [4]int{16, 8, 3, 2}

// pathThrough is a random path over free cells that includes start, or nil if it runs into a dead end.
func (s *search) pathThrough(start, length int) []int {
	defer clear(s.marked)
	// Growing both ends keeps a corner from always being a word's first or last letter.
	turnAt := length
	if s.exits(start) > 1 {
		turnAt = s.dice.Below(length)
	}
	path := append(make([]int, 0, length), start)
	for path != nil && len(path) < length {
		if len(path) == turnAt {
			slices.Reverse(path)
		}
		path = s.extend(path, func(next int) int { return stepWeights[s.exits(next)] })
	}
	return path
}

// spanningPath is a random path from one side to the opposite one, or nil if it runs into a dead end.
func (s *search) spanningPath(length int) []int {
	defer clear(s.marked)
	downwards := s.Rows < s.Cols
	if length > max(s.Rows, s.Cols) || s.Rows == s.Cols {
		downwards = s.dice.Below(2) == 0
	}
	start, stepsLeft := s.cells[s.dice.Below(s.Rows)*s.Cols], func(cell int) int { return s.Cols - 1 - s.position(cell).Col }
	if downwards {
		start, stepsLeft = s.cells[s.dice.Below(s.Cols)], func(cell int) int { return s.Rows - 1 - s.position(cell).Row }
	}
	if !s.open(start) {
		return nil
	}
	path := append(make([]int, 0, length), start)
	for path != nil && len(path) < length {
		path = s.extend(path, func(next int) int {
			if len(path)+1+stepsLeft(next) > length {
				return 0
			}
			return 1
		})
	}
	return path
}

// extend adds an open neighbour to the end of a path, picked by weight. It gives nil if there is none.
func (s *search) extend(path []int, weight func(next int) int) []int {
	end := path[len(path)-1]
	s.marked[end] = true
	var weights [4]int
	for i, stride := range s.strides {
		if s.open(end + stride) {
			weights[i] = weight(end + stride)
		}
	}
	if weights == [4]int{} {
		return nil
	}
	next := end + s.strides[s.dice.Weighted(weights[:])]
	s.marked[next] = true
	return append(path, next)
}

func bends(path []int) bool {
	for i := 2; i < len(path); i++ {
		if path[i]-path[i-1] != path[1]-path[0] {
			return true
		}
	}
	return false
}
