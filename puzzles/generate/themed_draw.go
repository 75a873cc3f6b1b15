package generate

import (
	"cmp"
	"context"
	"slices"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/mosaic"
	"wordhunt/puzzles/generate/internal/totals"
	"wordhunt/puzzles/generate/internal/trie"
	"wordhunt/puzzles/locale"
)

// The draws that are tried at one size. The later ones give up what is only nice to have, in this order.
const (
	// Until here, no path spells another word of the theme, which a player would expect to count.
	drawsWithoutDecoys = 4
	// Until here, every word bends, and the spanning word is one that can.
	drawsAllBent = 8
	// Until here, a word joins two opposite sides if the theme has one that is long enough.
	drawsSpanning = 14
	drawsPerSize  = 16
)

// themeEffort bounds the work on all sizes together. Each draw costs dealEffort for each word of the theme.
const themeEffort, dealEffort = 8_000_000, 20

// ofTheme fills the size with some of the theme's words, or else the largest size that they do fill.
func (g themedGenerator) ofTheme(ctx context.Context, asked dimensions) (Generated, error) {
	if g.Theme == nil {
		themes := puzzles.Themes(g.builtinLanguage().Code)
		if len(themes) == 0 {
			themes = puzzles.Themes(locale.English)
		}
		g.Theme = &themes[g.dice.Below(len(themes))]
	}
	list := g.spellAll(g.Theme.Entries, g.smallLetters)
	words := slices.DeleteFunc(list.words, func(word string) bool { return !puzzles.FitsThemedHunt(word) })
	if len(words) == 0 {
		return Generated{}, puzzles.NewFault(locale.New("generate.theme_has_no_words",
			locale.Int("Shortest", puzzles.ShortestThemedWord), locale.Int("Longest", puzzles.LongestThemedWord)))
	}
	var err error
	if g.key, err = g.spellKey(g.Theme.Entries); err != nil {
		return Generated{}, err
	}
	sizes := g.spannable(sizesWithin(asked))
	board, hidden := g.fillLargest(ctx, sizes, words)
	if board == nil {
		// The words fill no rectangle, so some cells stay blank.
		side := min(sizes[0].rows, sizes[0].cols, usualThemedSide)
		few := g.drawUpTo(side*side, words)
		if board, hidden = g.layAll(ctx, few, nearSquares(countLetters(few...))); board == nil {
			return Generated{}, puzzles.NewFault(locale.New("generate.words_too_alike", locale.List("Words", few, puzzles.WordsNamed)))
		}
	}
	made := g.generated(board, hidden, list)
	switch size := (dimensions{board.Rows(), board.Cols()}); {
	case size.cells() != sizes[0].cells():
		made.Notes = []locale.Text{locale.New("generate.theme_fills_less", asked.asValue("Asked"), size.asValue("Size"))}
	case size != asked && g.sized():
		made.Notes = []locale.Text{locale.New("generate.key_spans_less", asked.asValue("Asked"), size.asValue("Size"))}
	}
	return made, nil
}

// spellKey gives the entries' key word as the board spells it, or "" if they have none.
func (g themedGenerator) spellKey(entries []puzzles.Entry) (string, error) {
	at := slices.IndexFunc(entries, func(entry puzzles.Entry) bool { return entry.Key })
	if at < 0 {
		return "", nil
	}
	forms, _ := puzzles.Forms(entries) // the whole list decides whether the key word loses its article
	key, err := g.spellOne(forms[at], g.smallLetters)
	if err != nil {
		return "", err
	}
	return key, puzzles.CheckKeyWord(key)
}

// spannable leaves out the sizes on which the key word is too short to join two opposite sides.
func (g themedGenerator) spannable(sizes []dimensions) []dimensions {
	return slices.DeleteFunc(slices.Clone(sizes), func(size dimensions) bool {
		return g.key != "" && countLetters(g.key) < min(size.rows, size.cols)
	})
}

// fillLargest covers the first of the sizes that it can. The board is nil if there is none.
func (g themedGenerator) fillLargest(ctx context.Context, sizes []dimensions, words []string) (*engine.Board, []engine.Move) {
	sums := totals.NoLengths()
	for _, word := range words {
		sums = sums.With(countLetters(word))
	}
	decoys, effort := trie.New(words), themeEffort
	for _, size := range sizes {
		for draw := 0; draw < drawsPerSize && sums.Has(size.cells()) && effort > 0 && ctx.Err() == nil; draw++ {
			effort -= dealEffort * len(words)
			spanning := g.drawSpanning(size, words, draw)
			drawn := g.drawExactly(size.cells(), spanning, words)
			if drawn == nil {
				continue
			}
			attempt := g.attempt(size, drawn, drawnEffort)
			attempt.Span, attempt.AllowStraight = spanning != nil, draw >= drawsAllBent
			if draw < drawsWithoutDecoys {
				attempt.Shunned = append(attempt.Shunned, decoys)
			}
			if board, hidden := mosaic.Lay(ctx, g.dice, attempt); board != nil {
				return board, hidden
			}
			effort -= attempt.Effort
		}
	}
	return nil, nil
}

// sizesWithin lists the sizes that fit inside one: the largest first, and of equal ones the squarest.
func sizesWithin(limit dimensions) []dimensions {
	var sizes []dimensions
	for rows := limit.rows; rows >= shortestThemedSide; rows-- {
		for cols := limit.cols; cols >= shortestThemedSide; cols-- {
			sizes = append(sizes, dimensions{rows, cols})
		}
	}
	slices.SortStableFunc(sizes, func(a, b dimensions) int {
		return cmp.Or(b.cells()-a.cells(), (a.rows+a.cols)-(b.rows+b.cols))
	})
	return sizes
}

// drawSpanning gives a word that can join two opposite sides, or none. It is always the key word if there is one.
func (g themedGenerator) drawSpanning(size dimensions, words []string, draw int) []string {
	if g.key != "" {
		return []string{g.key}
	}
	var long, best []string
	for _, word := range words {
		letters, side := countLetters(word), min(size.rows, size.cols)
		if letters >= side {
			long = append(long, word)
		}
		if letters > side && letters <= size.cells()/2 {
			best = append(best, word)
		}
	}
	if best != nil && draw < drawsAllBent {
		long = best
	}
	if long == nil || draw >= drawsSpanning {
		return nil
	}
	return []string{long[g.dice.Below(len(long))]}
}

// drawExactly adds random words to the first ones, none within another, so that they have just so many
// letters. It gives nil if this deal cannot.
func (g themedGenerator) drawExactly(letters int, first, deck []string) []string {
	wanted := letters - countLetters(first...)
	// sums[i] has the totals that the first i dealt words can make.
	dealt, sums := slices.Clone(first), []totals.Sums{totals.NoLengths()}
	var lettersOfLength [puzzles.LongestThemedWord + 1]int
	for i := 0; !sums[len(sums)-1].Has(wanted); i++ {
		if i == len(deck) {
			return nil
		}
		word := dice.Deal(g.dice, deck, i)
		if length := countLetters(word); lettersOfLength[length]+length <= wanted && !isNested(word, dealt) {
			lettersOfLength[length] += length
			dealt, sums = append(dealt, word), append(sums, sums[len(sums)-1].With(length))
		}
	}
	drawn := slices.Clone(first)
	for i, word := range slices.Backward(dealt[len(first):]) {
		if rest := wanted - countLetters(word); sums[i].Has(rest) {
			drawn, wanted = append(drawn, word), rest
		}
	}
	return drawn
}

// drawUpTo gives random words, none within another, of at most so many letters together. A key word comes first.
func (g themedGenerator) drawUpTo(letters int, deck []string) []string {
	var drawn []string
	if g.key != "" {
		drawn, letters = []string{g.key}, letters-countLetters(g.key)
	}
	for i := range deck {
		if word := dice.Deal(g.dice, deck, i); countLetters(word) <= letters && !isNested(word, drawn) {
			drawn, letters = append(drawn, word), letters-countLetters(word)
		}
	}
	return drawn
}
