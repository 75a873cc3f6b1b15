package read

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// keyLine is a whole line "# Key: WORD". A spreadsheet may have put it in quotes.
var keyLine = regexp.MustCompile(`(?im)^[ \t"]*#+[ \t]*key[ \t]*:(.*)\n?`)

// cutKeyLines takes the lines that name a key word out of a theme's text, and gives what they name.
func cutKeyLines(text string) (rest string, keys []puzzles.Entry) {
	for _, match := range keyLine.FindAllStringSubmatch(text, -1) {
		keys = append(keys, parseEntry(strings.Trim(match[1], " \r\""+cellSeparators)))
	}
	return keyLine.ReplaceAllString(text, ""), keys
}

// markKey marks the key word among the entries, and adds it if the list lacks it. It refuses several keys, and one that no board
// can have.
func (r *ThemeFile) markKey(keys []puzzles.Entry) error {
	if len(keys) == 0 {
		return nil
	}
	if len(keys) > 1 {
		return severalKeys(keys)
	}
	key, word := keys[0], puzzles.BoardSpelling(keys[0].Word)
	if word == "" || strings.ContainsAny(key.Word, cellSeparators) || utf8.RuneCountInString(key.Word) > longestWritten {
		return puzzles.NewFault(locale.New("themes.key_not_a_word", locale.String("Word", truncate(key.Word, longestTitle))))
	}
	if err := puzzles.CheckKeyWord(word); err != nil {
		return err
	}
	at := slices.IndexFunc(r.Entries, func(entry puzzles.Entry) bool { return puzzles.BoardSpelling(entry.Word) == word })
	if at < 0 {
		at, r.Entries = len(r.Entries), append(r.Entries, puzzles.Entry{Word: key.Word})
	}
	r.Entries[at].Key, r.Entries[at].Clue = true, cmp.Or(r.Entries[at].Clue, truncate(key.Clue, longestClue))
	return nil
}

func severalKeys(keys []puzzles.Entry) *puzzles.Fault {
	var words []string
	for _, key := range keys {
		words = append(words, key.Word)
	}
	return puzzles.NewFault(locale.New("themes.several_keys", locale.List("Words", quotedAll(words), puzzles.WordsNamed)))
}
