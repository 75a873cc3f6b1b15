package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// addKey makes the file's key word the table's, and gives it a row if the list lacks it. It refuses several keys, and one that no
// board can have.
func (l *list) addKey() error {
	if len(l.keys) == 0 {
		return nil
	}
	if len(l.keys) > 1 {
		return severalKeys(l.keys)
	}
	key := l.keys[0]
	if boardWord(key.Word) == "" || strings.ContainsAny(key.Word, cellSeparators) || utf8.RuneCountInString(key.Word) > longestWritten {
		return puzzles.NewFault(locale.New("themes.key_not_a_word", locale.String("Word", truncate(key.Word, longestTitle))))
	}
	if err := puzzles.CheckKeyWord(boardWord(key.Word)); err != nil {
		return err
	}
	l.Key = key.Word
	at := indexOfKey(entriesOf(l.Table), key.Word)
	if at < 0 {
		at, l.Rows = len(l.Rows), append(l.Rows, padded(nil, l.Word+1))
		l.Rows[at][l.Word] = key.Word
	}
	if key.Clue != "" && cellAt(l.Rows[at], l.Clue) == "" {
		if l.Clue < 0 {
			l.Clue = l.Width()
		}
		l.Rows[at] = padded(l.Rows[at], l.Clue+1)
		l.Rows[at][l.Clue] = truncate(key.Clue, longestCell)
	}
	return nil
}

// indexOfKey finds the entry that a key word names, with or without its article. It is -1 if there is none.
func indexOfKey(entries []puzzles.Entry, key string) int {
	forms, _ := puzzles.Forms(entries)
	word := boardWord(key)
	return slices.IndexFunc(forms, func(form puzzles.Form) bool {
		return puzzles.BoardSpelling(form.Word) == word || puzzles.BoardSpelling(form.Written) == word
	})
}

func severalKeys(keys []puzzles.Entry) *puzzles.Fault {
	var words []string
	for _, key := range keys {
		words = append(words, key.Word)
	}
	return puzzles.NewFault(locale.New("themes.several_keys", locale.List("Words", quotedAll(words), puzzles.WordsNamed)))
}
