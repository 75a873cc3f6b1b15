package read

import (
	"slices"
	"strings"

	"wordhunt/puzzles"
)

// columnChoice has the indexes of the columns of words and of clues. Clue is -1 if there is none.
type columnChoice struct {
	word, clue int
	// texts counts the columns that could be either, and inDoubt says that nothing but their order chose among them.
	texts   int
	inDoubt bool
}

// content is what most cells of a column are like.
type content struct {
	// filled is true of any column that is not empty, and text of one with letters that is no link or pronunciation.
	filled, text bool
	// varied is false for genders, levels and categories, which repeat themselves.
	varied bool
	// words could go on a board. Single ones have no space, and long ones two or more.
	words, single, long bool
}

func contentOf(cells []string) content {
	filled := filledCells(cells)
	bare := make([]string, len(filled))
	for i, cell := range filled {
		bare[i] = bareWord(cell)
	}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(filled))))
	return content{
		filled: len(filled) > 0,
		text: most(cells, func(cell string) bool {
			return hasLetter(cell) && cell[0] != '/' && cell[0] != '[' && !strings.Contains(cell, "://")
		}),
		varied: 3*distinct > 2*len(filled) || distinct > 30,
		words:  len(bare) > 0 && !most(bare, func(word string) bool { return puzzles.BoardSpelling(word) == "" }),
		single: most(bare, func(word string) bool { return !strings.Contains(word, " ") }),
		long:   most(bare, func(word string) bool { return strings.Count(word, " ") > 1 }),
	}
}

// chooseColumns takes the columns that the header names. What it leaves open goes by what the columns hold.
func (l *list) chooseColumns() columnChoice {
	sample := spread(l.Rows)
	contents := make([]content, min(l.Width(), maxColumns))
	var texts []int
	for at := range contents {
		if headingOf(cellAt(l.Header, at)).role != otherRole {
			contents[at] = contentOf(column(sample, at))
		}
		if contents[at].text && contents[at].varied {
			texts = append(texts, at)
		}
	}
	first := func(columns []int, test func(at int) bool) int {
		if i := slices.IndexFunc(columns, test); i >= 0 {
			return columns[i]
		}
		return -1
	}
	named, clues := slices.Concat(columnsWith(l.Header, wordRole), columnsWith(l.Header, languageRole)), columnsWith(l.Header, clueRole)
	// An unknown heading that comes before the only known language is another language, or the term that it translates.
	if len(columnsWith(l.Header, wordRole)) == 0 && len(named) == 1 && len(clues) == 0 && len(texts) > 0 && texts[0] < named[0] {
		named, clues = nil, named
	}
	word := first(named, func(at int) bool { return contents[at].words })
	guessed := word < 0
	if guessed {
		word = first(texts, func(at int) bool { return contents[at].words && !slices.Contains(clues, at) })
		if single := first(texts, func(at int) bool { return contents[at].words && contents[at].single }); single >= 0 && (word < 0 || contents[word].long) {
			word = single // the clues come first
		}
	}
	// A list with a row for each sense repeats its words. They are still the words, beside nothing but phrases.
	if guessed && len(texts) == 1 && word == 1 && !contents[word].single && contents[0].text && contents[0].single {
		word = 0
	}
	if word < 0 {
		word = max(0, slices.IndexFunc(contents, func(c content) bool { return c.text }))
	}
	isFree := func(at int) bool { return at != word && at < len(contents) && contents[at].filled }
	clue := first(slices.Concat(clues, named), isFree)
	if clue < 0 {
		after := slices.DeleteFunc(slices.Clone(texts), func(at int) bool { return at < word })
		clue, guessed = first(slices.Concat(after, texts, []int{word + 1}), isFree), true
	}
	return columnChoice{word: word, clue: clue, texts: len(texts), inDoubt: guessed && len(texts) > 2 || len(clues) == 0 && len(named) > 2}
}
