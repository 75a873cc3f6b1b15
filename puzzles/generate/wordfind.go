package generate

import (
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/weave"
	"wordhunt/puzzles/locale"
)

const (
	usualFindSide = 10
	// The effort of a search: a brief one where another size will do, else a thorough one.
	briefEffort    = 300_000
	thoroughEffort = 4_000_000
	effortPerCell  = 2_000
	effortPerWord  = 5_000
	// How many letters of words a board is given for each hundred cells. A huge list is far quicker to
	// lay out sparsely.
	sparse, chosen, roomy, snug = 50, 66, 80, 100
	// referenceSeed is the last resort at every size, so a size that it has filled works for any seed.
	referenceSeed = 0
	// smallTheme is the most words of a theme that are all placed when no size is asked for.
	smallTheme = 20
)

// wordFind makes a word-find. No line spells one of its words a second time, or a blocked word, except
// within a listed word. Given words with no size get a square board that fits them.
func (r Recipe) wordFind(ctx context.Context, size dimensions) (made Generated, err error) {
	switch given := r.spellAll(r.Entries, r.capitals); {
	case given.refusal != nil:
		err = given.refusal
	case len(given.words) > 0:
		made.Puzzle, err = r.wordFindOfAll(ctx, size, given)
	case r.Theme != nil && r.WholeTheme:
		made, err = r.wordFindOfWholeTheme(ctx, size)
	case r.Theme != nil:
		made.Puzzle, err = r.wordFindOfTheme(ctx, size)
	default:
		made.Puzzle, err = r.wordFindOfVocabulary(ctx, size)
	}
	if err == nil {
		// Weaving lays words out as lines of text, so that an easy one runs in its script's direction.
		made.Puzzle.Board = made.Puzzle.Board.MirrorIfRightToLeft()
	}
	return made, err
}

// wordFindOfAll places every word of a list, on the size that was asked for or on a square that fits them.
func (r Recipe) wordFindOfAll(ctx context.Context, size dimensions, list spelledList) (engine.Puzzle, error) {
	var board *engine.Board
	var err error
	switch g := r.newFindGenerator(list.words); {
	case r.sized():
		board, err = g.onBoard(ctx, r.Seed, size)
	case len(list.words) > puzzles.ChatLimits().Words:
		board, err = g.onSquare(ctx, r.Seed, usualFindSide, sparse)
	default:
		board, err = g.onSquare(ctx, r.Seed, usualFindSide, roomy)
	}
	p := r.puzzle(board, list, list.words)
	p.Words = list.words
	return p, err
}

// wordFindOfTheme places some of the theme's words, or all those of a small theme if no size was asked for.
func (r Recipe) wordFindOfTheme(ctx context.Context, size dimensions) (engine.Puzzle, error) {
	list := r.spellAll(r.Theme.Entries, r.capitals)
	if !r.sized() && len(list.words) > 0 && len(list.words) <= smallTheme {
		return r.wordFindOfAll(ctx, size, list)
	}
	longest := max(size.rows, size.cols)
	deck := slices.DeleteFunc(list.words, func(word string) bool { return countLetters(word) > longest })
	words, _ := r.drawWords(size, func(word string) string { return word }, deck)
	board, words := r.weaveSome(ctx, size, words)
	if board == nil {
		return engine.Puzzle{}, puzzles.NewFault(locale.New("generate.theme_misfits", size.asValue("Size")))
	}
	p := r.puzzle(board, list, words)
	p.Words = words
	return p, nil
}

// wordFindOfVocabulary places words that it draws from the vocabulary.
func (r Recipe) wordFindOfVocabulary(ctx context.Context, size dimensions) (engine.Puzzle, error) {
	const fewestWords = 5
	narrow, wide := min(size.rows, size.cols), max(size.rows, size.cols)
	// Best are words that have room to move in any direction, and are too long to turn up by chance.
	longest := min(narrow, max(shortestPlanted+1, narrow-1))
	var best, rest []string
	for length, words := range r.plantable() {
		if length > shortestPlanted && length < longest || length == longest {
			best = append(best, words...)
		} else if length <= wide {
			rest = append(rest, words...)
		}
	}
	words, enough := r.drawWords(size, func(word string) string {
		if word = r.capitals(word); r.tables().shunnedCapitals().OccursIn(word) {
			return ""
		}
		return word
	}, best, rest)
	if !enough && len(words) < fewestWords {
		return engine.Puzzle{}, puzzles.NewFault(locale.New("generate.find_few_words",
			locale.Int("Shortest", shortestPlanted), locale.Int("Longest", min(longestPlanted, wide))))
	}
	board, words := r.weaveSome(ctx, size, words)
	if board == nil {
		return engine.Puzzle{}, puzzles.NewFault(locale.New("generate.find_words_recur"))
	}
	return engine.Puzzle{Board: board, Words: words}, nil
}

// drawWords deals from each deck in turn, no word within another, and says whether they were enough for the board.
func (r Recipe) drawWords(size dimensions, spell spelling, decks ...[]string) (words []string, enough bool) {
	d, room := dice.New(r.Seed), size.cells()*chosen/100
	for _, deck := range decks {
		for i := 0; i < len(deck) && room > 0 && len(words) < puzzles.ChatLimits().Words; i++ {
			if word := spell(dice.Deal(d, deck, i)); word != "" && !isNested(word, words) {
				words, room = append(words, word), room-countLetters(word)
			}
		}
	}
	return words, room <= 0
}

// weaveSome drops words until the rest fit in different directions, and gives those in order. The board is nil if none fit.
func (r Recipe) weaveSome(ctx context.Context, size dimensions, words []string) (*engine.Board, []string) {
	for ; len(words) > 0 && ctx.Err() == nil; words = words[:len(words)*3/4] {
		g := r.newFindGenerator(words)
		if board, _ := g.list.Weave(ctx, g.briefAttempt(r.Seed, size)); board != nil {
			return board, slices.Sorted(slices.Values(words))
		}
	}
	return nil, nil
}

// findGenerator lays one list of words out, at whatever sizes it is asked to try.
type findGenerator struct {
	words []string
	list  *weave.List
}

func (r Recipe) newFindGenerator(words []string) findGenerator {
	tables := r.tables()
	return findGenerator{words, weave.NewList(words, weave.Options{Shunned: tables.shunnedCapitals(), Easy: r.Easy, Latin: tables.filler()})}
}

// onBoard lays the words out at one size, or says which are left over and what size would do.
func (g findGenerator) onBoard(ctx context.Context, seed uint64, size dimensions) (*engine.Board, error) {
	leftOver := slices.DeleteFunc(slices.Clone(g.words), func(word string) bool { return countLetters(word) <= max(size.rows, size.cols) })
	if len(leftOver) == 0 {
		leftOver = g.list.Surplus(size.cells())
	}
	if len(leftOver) == 0 {
		for _, attempt := range []weave.Attempt{
			{Rows: size.rows, Cols: size.cols, Seed: seed, Effort: g.effort(thoroughEffort)},
			g.briefAttempt(referenceSeed, size),
			{Rows: size.rows, Cols: size.cols, Seed: seed, Effort: g.effort(thoroughEffort / 2), Tight: true},
		} {
			board, left := g.list.Weave(ctx, attempt)
			if board != nil {
				return board, nil
			}
			if len(leftOver) == 0 || len(left) > 0 && len(left) < len(leftOver) {
				leftOver = left
			}
		}
	}
	larger, err := g.onSquare(ctx, referenceSeed, shortestSide, snug)
	if err != nil {
		return nil, err
	}
	enough := dimensions{larger.Rows(), larger.Cols()}.asValue("Enough")
	if len(leftOver) == 0 {
		return nil, puzzles.NewFault(locale.New("generate.no_room", size.asValue("Size"), enough))
	}
	return nil, puzzles.NewFault(locale.New("generate.no_room_for", size.asValue("Size"), locale.List("Words", leftOver, puzzles.WordsNamed), enough))
}

// onSquare lays the words out on a square that has at least this side, and is at most so full.
func (g findGenerator) onSquare(ctx context.Context, seed uint64, side int, percentFull int64) (*engine.Board, error) {
	const sizesToTry = 8
	longestSide, chatSide := puzzles.CommandLineLimits().Side, puzzles.ChatLimits().Side
	letters := g.list.Letters()
	side = max(side, g.list.Longest())
	// Rather than outgrow what chat shows, the words may squeeze up.
	for int64(side*side)*percentFull < int64(letters)*100 && (side != chatSide || letters > side*side) {
		side++
	}
	if side > longestSide {
		return nil, puzzles.NewFault(locale.New("generate.board_too_large", dimensions{longestSide, longestSide}.asValue("Size")))
	}
	for range sizesToTry {
		if board, _ := g.list.Weave(ctx, g.briefAttempt(seed, dimensions{side, side})); board != nil {
			return board, nil
		}
		if side == longestSide || ctx.Err() != nil {
			break
		}
		larger := side + 1 + side/8
		if side < chatSide {
			larger = min(larger, chatSide)
		}
		side = min(larger, longestSide)
	}
	return nil, puzzles.NewFault(locale.New("generate.short_words_recur"))
}

// briefAttempt is a quick try at one size, for when another size will do if it fails.
func (g findGenerator) briefAttempt(seed uint64, size dimensions) weave.Attempt {
	cells := min(size.cells(), puzzles.ChatLimits().Side*puzzles.ChatLimits().Side)
	return weave.Attempt{Rows: size.rows, Cols: size.cols, Seed: seed, Effort: g.effort(briefEffort + effortPerCell*int64(cells))}
}

func (g findGenerator) effort(base int64) int64 { return base + effortPerWord*int64(len(g.words)) }
