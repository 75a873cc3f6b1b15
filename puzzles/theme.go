package puzzles

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"wordhunt/puzzles/locale"
)

// Entry is a word as it was written, such as "Ice cream", and its clue if it has one. It is stored as JSON.
type Entry struct {
	Word string `json:"word"`
	Clue string `json:"clue,omitempty"`
	// Key marks the one word of a theme that gives its twist away.
	Key bool `json:"key,omitempty"`
}

// Theme is a list of words that belong together.
type Theme struct {
	// Name is what a player types to choose the theme, and Title is what its boards show.
	Name, Title string
	Entries     []Entry
}

// The lengths of words, in letters.
const (
	// LongestEntry is the longest word of any generated board. It bounds the time that checking one word can take.
	LongestEntry = 100
	// ShortestThemedWord is the shortest word of a themed hunt.
	ShortestThemedWord = 3
	// LongestThemedWord is the longest word of a themed hunt.
	LongestThemedWord = 16
	// ShortestKeyWord is the shortest word that can join two opposite sides of a themed hunt.
	ShortestKeyWord = 4
)

// WordsNamed is how many words a message lists before it counts the rest.
const WordsNamed = 10

// FitsThemedHunt says whether a word is neither too short nor too long for a themed hunt.
func FitsThemedHunt(word string) bool {
	letters := utf8.RuneCountInString(word)
	return letters >= ShortestThemedWord && letters <= LongestThemedWord
}

// CheckKeyWord refuses a key word, as a board spells it, that cannot join two opposite sides of any themed hunt.
func CheckKeyWord(word string) error {
	if letters := utf8.RuneCountInString(word); letters < ShortestKeyWord || letters > LongestThemedWord {
		return NewFault(locale.New("themes.key_length", locale.Int("Letters", letters),
			locale.Int("Shortest", ShortestKeyWord), locale.Int("Longest", LongestThemedWord)))
	}
	return nil
}

var builtinThemes = func() map[string]func() []Theme {
	loaders := map[string]func() []Theme{}
	for _, code := range locale.Codes() {
		loaders[code] = sync.OnceValue(func() []Theme { return loadThemes(locale.Folder(code)) })
	}
	return loaders
}()

// Themes gives the built-in themes of a language such as "es", in the order of their names. The empty code
// is English, and an unknown one has no themes. All callers share the Entries, and must not change them.
func Themes(code string) []Theme {
	if code == "" {
		code = locale.English
	}
	if load, known := builtinThemes[code]; known {
		return slices.Clone(load())
	}
	return nil
}

// loadThemes reads files that have "# Title" on the first line, and then one word a line. The key word's line is "# Key: WORD".
func loadThemes(folder fs.FS) []Theme {
	var themes []Theme
	files, _ := fs.Glob(folder, "themes/*.txt") // fails only for a malformed pattern
	for _, file := range files {
		text, _ := fs.ReadFile(folder, file) // an embedded file can always be read
		title, lines, _ := strings.Cut(string(text), "\n")
		theme := Theme{Name: strings.TrimSuffix(path.Base(file), ".txt"), Title: strings.Trim(title, "# \r")}
		for line := range strings.Lines(lines) {
			if word, key := strings.CutPrefix(strings.TrimSpace(line), "# Key: "); word != "" {
				theme.Entries = append(theme.Entries, Entry{Word: word, Key: key})
			}
		}
		themes = append(themes, theme)
	}
	slices.SortFunc(themes, func(a, b Theme) int { return strings.Compare(a.Name, b.Name) })
	return themes
}
