package puzzles

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"wordhunt/puzzles/locale"
)

const (
	mostEntries = 1000
	// longestClue and longestTitle are in characters.
	longestClue, longestTitle = 200, 80
)

var (
	// clueMark parts a word from its clue. A dash needs spaces around it, since a word may have a hyphen.
	clueMark        = regexp.MustCompile(`[:=：]|\s[-–—]\s`)
	clueInBrackets  = regexp.MustCompile(`^([^()]+)\((.+)\)$`)
	wordBeforeColon = regexp.MustCompile(`\s(\pL[^\s:]*\s?:)`)
)

// ParseEntries reads words as they are typed in chat: "cat dog bird", "ice cream, apple pie" or
// "perro: dog, gato: cat". Where semicolons or line breaks part the entries, a clue may hold any comma.
// The error is a *Fault.
func ParseEntries(typed string) ([]Entry, error) {
	entries := splitEntries(typed)
	for _, entry := range entries {
		switch {
		case entry.Word == "":
			return nil, newFault(locale.New("themes.clue_without_word", locale.String("Clue", shortened(entry.Clue, longestTitle))))
		case utf8.RuneCountInString(entry.Clue) > longestClue:
			return nil, newFault(locale.New("themes.clue_too_long", locale.String("Word", shortened(entry.Word, longestTitle)), locale.Int("Limit", longestClue)))
		}
	}
	switch {
	case len(entries) == 0:
		return nil, newFault(locale.New("themes.no_words_typed"))
	case len(entries) > mostEntries:
		return nil, tooManyEntries(len(entries))
	}
	return entries, nil
}

func tooManyEntries(count int) *Fault {
	return newFault(locale.New("themes.too_many_entries", locale.Int("Entries", count), locale.Int("Limit", mostEntries)))
}

func splitEntries(typed string) []Entry {
	typed = strings.Trim(typed, " \t\r\n,;")
	if !strings.ContainsAny(typed, ",;\n") {
		if word, clues, clued := strings.Cut(typed, ":"); clued {
			typed = word + ":" + wordBeforeColon.ReplaceAllString(clues, "\n$1")
		} else if !clueMark.MatchString(typed) {
			typed = strings.Join(strings.Fields(typed), "\n")
		}
	}
	var entries []Entry
	groups := strings.FieldsFunc(typed, func(r rune) bool { return r == ';' || r == '\n' })
	for _, group := range groups {
		if len(groups) > 1 && len(clueMark.FindAllString(group, 2)) == 1 {
			entries = append(entries, parseEntry(group))
		} else {
			entries = append(entries, splitAtCommas(group)...)
		}
	}
	return entries
}

// splitAtCommas takes several words after a clue's comma as more of the clue, as in "dog: barks, wags its tail".
func splitAtCommas(text string) []Entry {
	var entries []Entry
	for piece := range strings.SplitSeq(text, ",") {
		entry, last := parseEntry(piece), len(entries)-1
		// A clue that is already too long is not copied again and again.
		afterClue := last >= 0 && entries[last].Clue != "" && countLetters(entries[last].Clue) <= longestClue
		switch {
		case entry == Entry{}:
		case afterClue && entry.Clue == "" && strings.Contains(entry.Word, " "):
			entries[last].Clue += ", " + entry.Word
		default:
			entries = append(entries, entry)
		}
	}
	return entries
}

// parseEntry reads "word", "word: clue", "word = clue", "word - clue" or "word (clue)".
func parseEntry(text string) Entry {
	if !strings.ContainsAny(text, ":=：-–—(") {
		return Entry{Word: oneLine(text)}
	}
	if at := clueMark.FindStringIndex(text); at != nil {
		return Entry{oneLine(text[:at[0]]), oneLine(text[at[1]:])}
	}
	if parts := clueInBrackets.FindStringSubmatch(oneLine(text)); parts != nil {
		return Entry{oneLine(parts[1]), oneLine(parts[2])}
	}
	return Entry{Word: oneLine(text)}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// shortened ends a text of more than so many characters with an ellipsis.
func shortened(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
