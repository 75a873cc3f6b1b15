package read

import (
	"hash/maphash"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles"
)

// listIsTooLong says whether a large file surely lists too many words. It runs before the board is searched, which takes
// seconds and hundreds of megabytes. It counts the different words of each paragraph, so a title or a board that stands apart
// from the list does not add to it. A file under 1 MiB is left to the exact count that follows the search.
func listIsTooLong(text string, l puzzles.Limits) bool {
	if len(text) < mebibyte {
		return false
	}
	seed := maphash.MakeSeed()
	var words []uint64
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if countSeparators(paragraph) < l.Words {
			continue
		}
		words = words[:0]
		for line := range strings.Lines(paragraph) {
			eachListedWord(line, func(word string) {
				if word != "WORDS" { // a heading
					words = append(words, maphash.String(seed, word))
				}
			})
		}
		if slices.Sort(words); len(slices.Compact(words)) > l.Words {
			return true
		}
	}
	return false
}

const entrySeparators = "\n\t,;"

func countSeparators(text string) (count int) {
	for _, separator := range entrySeparators + " " {
		count += strings.Count(text, string(separator))
	}
	return count
}

// eachListedWord gives the words that a line surely lists. It passes over rows, headings and clues.
func eachListedWord(line string, visit func(word string)) {
	const asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	const longestWord, longestEntry = 40, 1000
	if word := strings.TrimSuffix(line, "\n"); len(word) > 1 && len(word) <= longestWord && strings.Trim(word, asciiLetters) == "" { // nearly every line
		visit(strings.ToUpper(word))
		return
	}
	if label, _, labelled := strings.Cut(line, ":"); labelled && len(line) <= longestEntry {
		if strings.HasSuffix(strings.TrimSpace(line), ":") {
			return
		}
		line = label
	}
	apartBySpaces := len(line) > longestEntry && !strings.ContainsAny(line, "\t,;")
	for entry := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(entrySeparators, r) || r == ' ' && apartBySpaces }) {
		entry = strings.TrimFunc(entry, func(r rune) bool { return !unicode.IsLetter(r) })
		word := puzzles.BoardSpelling(entry)
		if letters := utf8.RuneCountInString(word); letters > 1 && letters <= longestWord && 2*strings.Count(entry, " ") < letters {
			visit(word)
		}
	}
}
