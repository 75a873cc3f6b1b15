package read

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/read/internal/layout"
)

// wordLength is a note such as "(5)" or "(2 words)", which is no clue.
var wordLength = regexp.MustCompile(`^(?i)\PL*(?:letters?|words?)?$`)

// cluedEntries gives the lines that have the form of an entry with its clue, up to any answers.
func cluedEntries(text string) (entries []puzzles.Entry) {
	for line := range strings.Lines(text) {
		if len(line) > maxLineBytes || !strings.ContainsAny(line, ":：=(-–—") {
			continue
		}
		if line = strings.Trim(line, cellPadding); keyHeading.MatchString(line) && strings.HasSuffix(line, ":") {
			break
		}
		for _, entry := range entriesOnLine(line) {
			if !wordLength.MatchString(entry.Clue) && !position.MatchString(entry.Clue) {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// entriesOnLine gives one entry, unless the line has several with a colon each, as in "perro: dog, gato: cat".
func entriesOnLine(line string) []puzzles.Entry {
	entries := []puzzles.Entry{parseEntry(withoutListMarker(line))}
	if strings.Count(line, ":") > 1 {
		entries = splitEntries(line)
	}
	for i := range entries {
		word, _, _ := strings.Cut(entries[i].Word, "(") // as in "heron (5): a wader"
		entries[i].Word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	}
	return entries
}

// wordsByKey finds a board's words by an entry, which may have accents that the board lacks.
type wordsByKey map[string]string

func indexWords(words []string) wordsByKey {
	index := make(wordsByKey, len(words))
	for _, word := range words {
		index[word] = word
		if key := engine.Loose(word); index[key] == "" {
			index[key] = word
		}
	}
	return index
}

func (index wordsByKey) find(entry string) string {
	spelled := puzzles.BoardSpelling(entry)
	if word := index[spelled]; word != "" {
		return word
	}
	return index[engine.Loose(spelled)]
}

// matchClues gives the clue of each word that has one among the entries, or nil if none has.
func matchClues(words []string, entries []puzzles.Entry) (clues map[string]string) {
	if !slices.ContainsFunc(entries, func(e puzzles.Entry) bool { return e.Clue != "" }) {
		return nil
	}
	index := indexWords(words)
	for _, entry := range entries {
		// In "otter - badger - mole", the dashes part entries.
		word, next := index.find(entry.Word), index.find(parseEntry(entry.Clue).Word)
		if word == "" || entry.Clue == "" || clues[word] != "" || next != "" && next != word {
			continue
		}
		if clues == nil {
			clues = map[string]string{}
		}
		clues[word] = truncate(oneLine(entry.Clue), longestClue)
	}
	return clues
}

// tightClueMark is a line's first dash, arrow or equals sign between words, where it lacks a blank on a side. A hyphen is none.
var tightClueMark = regexp.MustCompile(`(?m)^([^\pL\n]*\pL[\pL\pM' ]*[\pL\pM])(?: ?(?:[-=]+>|→|--) ?|[-–—=] | [-–—=]|[–—=])(\pL\pM*[\pL ])`)

// withClueColons rewrites "otter- swims" and "otter—swims" as "otter: swims", in the texts that have several such lines.
func withClueColons(texts []string) []string {
	texts = slices.Clone(texts)
	for i, text := range texts {
		if len(text) <= puzzles.ChatLimits().PuzzleBytes && len(tightClueMark.FindAllStringIndex(text, 2)) == 2 {
			texts[i] = tightClueMark.ReplaceAllString(text, "$1: $2")
		}
	}
	return texts
}

// withPlainClues rewrites the clues that a first reading has taken for entries, or that hid entries from it.
func withPlainClues(text string, read layout.Result) string {
	if len(text) > puzzles.ChatLimits().PuzzleBytes {
		return text
	}
	words := wordFind{Result: read}.words()
	index := indexWords(words)
	if len(read.Absent)+len(read.Notes) > 0 {
		text = withClueColumn(text, index, len(words))
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if strings.Count(line, ":") < 2 || len(line) > maxLineBytes {
			continue
		}
		entries := entriesOnLine(strings.Trim(line, cellPadding))
		if len(entries) > 1 && slices.ContainsFunc(entries, func(e puzzles.Entry) bool { return index.find(e.Word) != "" }) &&
			!slices.ContainsFunc(entries, func(e puzzles.Entry) bool { return clueMark.MatchString(e.Clue) }) {
			lines[i] = ""
			for _, entry := range entries {
				lines[i] += entry.Word + ", "
			}
		}
	}
	return strings.Join(lines, "\n")
}

// withClueColumn rewrites a spreadsheet's "word,clue" as "word: clue". It knows such a list by a first
// column that has the words that were found, beside a second that the board lacks.
func withClueColumn(text string, index wordsByKey, found int) string {
	lines := strings.Split(text, "\n")
	listed, pairs := 0, 0
	for i, line := range lines {
		line = strings.Trim(line, cellPadding)
		word, clue := line, ""
		if at := strings.IndexAny(line, ",;\t"); at >= 0 {
			word, clue = strings.Trim(line[:at], cellPadding), strings.Trim(line[at:], cellPadding)
		}
		if utf8.RuneCountInString(word) < 2 || clueMark.MatchString(word) {
			continue
		}
		if index.find(word) != "" {
			listed++
			first, _, _ := strings.Cut(strings.NewReplacer(";", ",", "\t", ",").Replace(clue), ",")
			if clue != "" && index.find(first) == "" {
				pairs++
			}
		}
		if clue != "" {
			lines[i] = word + ": " + strings.ReplaceAll(clue, `""`, `"`)
		}
	}
	if pairs < 2 || 4*pairs < 3*listed || 3*listed < 2*found {
		return text
	}
	return strings.Join(lines, "\n")
}
