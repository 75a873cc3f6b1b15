package generate

import (
	"context"
	"math"
	"slices"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/locale"
)

const (
	// usualCells is the size of board for which the numbers of words are stated. From it up, a board has a long word.
	usualCells = usualAllWordsSide * usualAllWordsSide
	longWord   = 7
	// mostClimbs bounds the fresh starts. One ends after patiencePerCell changes for each cell bring no gain.
	mostClimbs, patiencePerCell = 60, 25
	// What a flaw costs, where each word too many or too few costs 1.
	idleCellCost, shunnedWordCost = 4, 12
)

// wordRange is the fewest and the most common words that a board may have.
type wordRange struct{ fewest, most int }

// wordRange gives the range for the recipe's level, which grows in proportion to the cells.
func (r Recipe) wordRange(cells int) wordRange {
	scaled := func(words int) int { return words * cells / usualCells }
	switch {
	case r.Easy:
		return wordRange{scaled(15), scaled(30)}
	case r.Hard:
		return wordRange{scaled(70) + 1, scaled(110)}
	}
	return wordRange{scaled(35), scaled(70)}
}

// part picks a third of the range. A search stops at the first board that fits, so with the whole range
// most boards would lie at one end of it.
func (w wordRange) part(d *dice.Dice) wordRange {
	width := (w.most - w.fewest) / 3
	fewest := w.fewest + d.Below(w.most-w.fewest-width+1)
	return wordRange{fewest, fewest + width}
}

// allWords makes an all-words hunt by hill climbing: it plants one long word, and changes the letters around it
// until the board has no flaw. If the dictionary allows no such board, it gives the one with the fewest flaws.
func (r Recipe) allWords(ctx context.Context, size dimensions) (Generated, error) {
	s := allWordsSearch{
		dice: dice.New(r.Seed), finder: engine.NewWordFinder(ctx, allWordsWork), common: r.commonWords(),
		letters: make([]rune, size.cells()), leastCost: math.MaxInt,
	}
	var err error
	if s.board, err = engine.NewBoard(size.cols, s.letters); err != nil {
		return Generated{}, err
	}
	plantable := r.plantable()
	s.bag = []rune(strings.Join(slices.Concat(plantable...), ""))
	anchors := s.anchors(plantable)
	for climb := 0; climb < mostClimbs && len(anchors) > 0 && s.leastCost > 0 && !s.stopped; climb++ {
		s.wanted = r.wordRange(size.cells()).part(s.dice)
		s.climb(s.plant([]rune(anchors[s.dice.Below(len(anchors))])))
	}
	if s.best.Board == nil {
		return Generated{}, puzzles.NewFault(locale.New("generate.all_few_words",
			locale.Int("Shortest", shortestPlanted), locale.Int("Longest", longestPlanted), size.asValue("Size")))
	}
	return Generated{Puzzle: s.best}, nil
}

// allWordsSearch is the state of the search for one all-words board.
type allWordsSearch struct {
	dice   *dice.Dice
	finder *engine.WordFinder
	common commonWords
	// bag has the letters to draw from, each as often as the plantable words use it.
	bag    []rune
	wanted wordRange

	board   *engine.Board
	letters []rune // the board's own
	// stopped says that the finder's work has run out, or its context has ended.
	stopped bool

	// best is the cheapest board so far that spells no shunned word.
	best      engine.Puzzle
	leastCost int
}

// anchors gives the words to build a board around: long ones, or else the longest that there are.
func (s *allWordsSearch) anchors(plantable [][]string) (anchors []string) {
	longest, shortest := longestPlanted, longWord
	if len(s.letters) < usualCells {
		longest, shortest = longWord, longWord-1
	}
	for length := longestPlanted; length >= shortestPlanted && (length >= shortest || len(anchors) == 0); length-- {
		for _, word := range plantable[length] {
			if length <= longest && s.common.has(word) {
				anchors = append(anchors, word)
			}
		}
	}
	return anchors
}

// plant lays a word along a random path among random letters, and gives the other cells as indexes into s.letters.
func (s *allWordsSearch) plant(word []rune) (free []int) {
	path := s.randomPath(len(word))
	for cell := range s.letters {
		if at := slices.Index(path, cell); at >= 0 {
			s.letters[cell] = word[at]
		} else {
			s.letters[cell], free = s.drawLetter(), append(free, cell)
		}
	}
	return free
}

// randomPath wanders over neighbouring cells, and starts again whenever it is shut in.
func (s *allWordsSearch) randomPath(length int) (path []int) {
	cols := s.board.Cols()
	touch := func(a, b int) bool { return max(a/cols-b/cols, b/cols-a/cols, a%cols-b%cols, b%cols-a%cols) == 1 }
	for len(path) < length {
		var open []int
		for cell := range s.letters {
			if len(path) == 0 || touch(cell, path[len(path)-1]) && !slices.Contains(path, cell) {
				open = append(open, cell)
			}
		}
		if len(open) == 0 {
			path = nil
		} else {
			path = append(path, open[s.dice.Below(len(open))])
		}
	}
	return path
}

func (s *allWordsSearch) drawLetter() rune { return s.bag[s.dice.Below(len(s.bag))] }

// climb changes or swaps the letters of the free cells, and keeps each change that leaves the board no worse.
func (s *allWordsSearch) climb(free []int) {
	cost := s.assess()
	for tries := 0; tries < patiencePerCell*len(free) && s.leastCost > 0 && !s.stopped; tries++ {
		a, b := &s.letters[free[s.dice.Below(len(free))]], &s.letters[free[s.dice.Below(len(free))]]
		oldA, oldB := *a, *b
		if oldA != oldB && s.dice.Below(4) == 0 {
			*a, *b = oldB, oldA
		} else {
			*a = s.drawLetter()
		}
		switch changed := s.assess(); {
		case changed < cost:
			cost, tries = changed, 0
		case changed > cost:
			*a, *b = oldA, oldB
		}
	}
}

// assess gives the cost of the board's flaws, and keeps the board if it is the best so far.
func (s *allWordsSearch) assess() int {
	words, _ := s.common.on(s.board, s.finder)
	shunned, complete := s.finder.Count(s.board, s.common.shunned)
	cost := shunnedWordCost*shunned + s.cost(words)
	if s.stopped = !complete; complete && shunned == 0 && cost < s.leastCost {
		board, _ := engine.NewBoard(s.board.Cols(), slices.Clone(s.letters)) // the same shape as s.board
		s.best, s.leastCost = engine.Puzzle{Board: board, Hidden: words}, cost
	}
	return cost
}

// cost adds up what is wrong with a board's common words: too few or too many, cells on none of their paths,
// over a third that are another plus S, and over half that have only three letters.
func (s *allWordsSearch) cost(words []engine.Move) int {
	used := make([]bool, len(s.letters))
	idle, plurals, short := len(used), 0, 0
	for _, word := range words {
		for _, c := range word.Cells {
			if cell := c.Row*s.board.Cols() + c.Col; !used[cell] {
				used[cell] = true
				idle--
			}
		}
		if stem, hasS := strings.CutSuffix(word.Word, "s"); hasS && s.common.has(stem) {
			plurals++
		}
		if len(word.Cells) == engine.ShortestWord {
			short++
		}
	}
	count := len(words)
	return max(0, s.wanted.fewest-count, count-s.wanted.most) + idleCellCost*idle + max(0, 3*plurals-count) + max(0, 2*short-count)
}
