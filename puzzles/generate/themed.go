package generate

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/mosaic"
	"wordhunt/puzzles/generate/internal/trie"
	"wordhunt/puzzles/locale"
)

const (
	shortestThemedSide, usualThemedSide, longestThemedSide = 4, 6, 12
	// The effort of one attempt at a layout, for each cell. Given words get more, since no others will do.
	drawnEffort, givenEffort = 2_000, 20_000
)

// themedHunt makes a board that is covered by the given words, or else by some of the Theme's, or else by
// some of a built-in theme's. Each word can be traced in exactly one set of cells, and no path spells a
// blocked or coarse word unless it runs along one of the words.
func (r Recipe) themedHunt(ctx context.Context, size dimensions) (Generated, error) {
	g := themedGenerator{Recipe: r, dice: dice.New(r.Seed)}
	if len(r.Entries) > 0 {
		return g.ofGivenWords(ctx, size)
	}
	return g.ofTheme(ctx, size)
}

// themedGenerator makes one themed hunt from a recipe.
type themedGenerator struct {
	Recipe
	dice *dice.Dice
	// key is the theme's key word as the board spells it, or empty. Every board has it, from one side to the opposite one.
	key string
}

// ofGivenWords places all of the recipe's Entries.
func (g themedGenerator) ofGivenWords(ctx context.Context, size dimensions) (Generated, error) {
	list := g.spellAll(g.Entries, g.smallLetters)
	if err := cmp.Or(list.refusal, checkThemeWords(list.words)); err != nil {
		return Generated{}, err
	}
	letters := countLetters(list.words...)
	sizes := nearSquares(letters)
	var err error
	if g.key, err = g.spellKey(g.Entries); err != nil {
		return Generated{}, err
	}
	if at := slices.Index(list.words, g.key); at >= 0 {
		list.words[0], list.words[at] = g.key, list.words[0]
		// A board as narrow as the key word comes last, for a key word that spans no near-square.
		if cols := countLetters(g.key); cols < sizes[0].cols && letters <= cols*longestThemedSide {
			sizes = append(sizes, dimensions{(letters + cols - 1) / cols, cols})
		}
	}
	if g.sized() {
		if letters > size.cells() {
			return Generated{}, puzzles.NewFault(locale.New("generate.no_room_for", size.asValue("Size"),
				locale.List("Words", wordsPast(size.cells(), list.words), puzzles.WordsNamed), sizes[0].asValue("Enough")))
		}
		sizes = []dimensions{size}
	}
	if len(g.spannable(sizes)) == 0 {
		return Generated{}, puzzles.NewFault(locale.New("generate.key_too_short", sizes[0].asValue("Size")))
	}
	if board, hidden := g.layAll(ctx, list.words, sizes); board != nil {
		return g.generated(board, hidden, list), nil
	}
	return Generated{}, puzzles.NewFault(locale.New("generate.words_too_alike", locale.List("Words", list.words, puzzles.WordsNamed)))
}

// checkThemeWords refuses given words that no themed board can hold.
func checkThemeWords(words []string) error {
	if misfits := slices.DeleteFunc(slices.Clone(words), puzzles.FitsThemedHunt); len(misfits) > 0 {
		return puzzles.NewFault(locale.New("generate.themed_word_length", locale.List("Words", misfits, puzzles.WordsNamed),
			locale.Int("Shortest", puzzles.ShortestThemedWord), locale.Int("Longest", puzzles.LongestThemedWord)))
	}
	const mostLetters = longestThemedSide * longestThemedSide
	if letters := countLetters(words...); letters > mostLetters {
		return puzzles.NewFault(locale.New("generate.too_many_letters", locale.Int("Letters", letters), locale.Int("Limit", mostLetters),
			locale.List("Words", wordsPast(mostLetters, words), puzzles.WordsNamed)))
	}
	var lines []locale.Text
	byLength := slices.SortedStableFunc(slices.Values(words), func(a, b string) int { return countLetters(a) - countLetters(b) })
	for i, inner := range byLength {
		longer := byLength[i+1:]
		at := slices.IndexFunc(longer, func(outer string) bool { return isNested(inner, []string{outer}) })
		if at >= 0 && len(lines) < puzzles.WordsNamed {
			lines = append(lines, insideText(inner, longer[at]))
		}
	}
	if lines != nil {
		return puzzles.NewFault(append(lines, locale.New("generate.inside_way_out"))...)
	}
	return nil
}

func insideText(inner, outer string) locale.Text {
	id := "generate.inside_backwards"
	if strings.Contains(outer, inner) {
		id = "generate.inside"
	}
	return locale.New(id, locale.String("Inner", inner), locale.String("Outer", outer))
}

// wordsPast gives the words that are left once the first ones have taken so many cells.
func wordsPast(cells int, words []string) []string {
	for len(words) > 0 && countLetters(words[0]) <= cells {
		cells, words = cells-countLetters(words[0]), words[1:]
	}
	return words
}

// nearSquares gives the smallest few sizes that hold so many letters. They are tall rather than wide, as a phone is.
func nearSquares(letters int) []dimensions {
	const few = 3
	var sizes []dimensions
	for cols := 2; cols <= longestThemedSide; cols++ {
		for rows := cols; rows <= min(cols+1+min(1, cols/4), longestThemedSide) && len(sizes) < few; rows++ {
			if rows*cols >= letters {
				sizes = append(sizes, dimensions{rows, cols})
			}
		}
	}
	return sizes
}

// layAll places every word on the first size that takes them, bent if they can be. The board is nil if none does.
// A key word must be the first of the words.
func (g themedGenerator) layAll(ctx context.Context, words []string, sizes []dimensions) (*engine.Board, []engine.Move) {
	for _, size := range g.spannable(sizes) {
		for _, straight := range []bool{false, true} {
			attempt := g.attempt(size, words, givenEffort)
			attempt.Span, attempt.AllowStraight = g.key != "", straight
			if board, hidden := mosaic.Lay(ctx, g.dice, attempt); board != nil {
				return board, hidden
			}
		}
	}
	return nil, nil
}

func (g themedGenerator) attempt(size dimensions, words []string, effortPerLetter int) mosaic.Attempt {
	return mosaic.Attempt{
		Rows: size.rows, Cols: size.cols, Words: words,
		Shunned: []*trie.Trie{g.tables().shunnedSmall()}, Effort: effortPerLetter * countLetters(words...),
	}
}

func (g themedGenerator) generated(board *engine.Board, hidden []engine.Move, list spelledList) Generated {
	var placed []string
	for _, m := range hidden {
		placed = append(placed, m.Word)
	}
	p := g.puzzle(board, list, placed)
	p.Hidden, p.KeyWord, p.HidesLengths = inReadingOrder(hidden), g.key, g.Hard
	return Generated{Puzzle: p}
}
