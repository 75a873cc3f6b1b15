package library

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
)

// longOffence is the length from which a blocked word is refused inside an unknown word too. Shorter ones hide in innocent words.
const longOffence = 6

// filter stands between what people write and the channel: their words, clues, titles and names.
// It refuses the community's bans, and whatever is blocked in one of its languages and not in its dictionary.
type filter struct {
	words *wordSource
	// banned has the community's banned words without accents.
	banned map[string]bool
	// languages are the dictionary's, the channel's and English.
	languages []*puzzles.Language
	noCoarse  bool
	// refused collects the words that have been refused, as they were written.
	refused []string
	// verdicts remembers each word that was judged, since the clues of a long list repeat their words.
	verdicts map[candidate]bool
}

// candidate is a word that was written so, or else pieced together.
type candidate struct {
	word      string
	asWritten bool
}

func (w *wordSource) newFilter() *filter {
	f := &filter{words: w, banned: map[string]bool{}, verdicts: map[candidate]bool{}, languages: []*puzzles.Language{w.language, w.spoken, puzzles.LanguageOf("")}, noCoarse: w.noCoarse}
	_, banned := splitRules(w.ownRules)
	for _, word := range banned {
		f.banned[puzzles.PlainLetters(word, "")] = true
	}
	return f
}

// lookalikes are the signs that are written for letters to get past a filter.
var lookalikes = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s", "!", "i")

// refuses says whether a text has a word that must not reach the channel.
func (f *filter) refuses(text string) bool {
	words, pieced := candidates(norm.NFKC.String(typed.Tidy(text)))
	for i, word := range slices.Concat(words, pieced) {
		// Only a word as it was written is searched inside: "fire retardant" holds nothing.
		c := candidate{word, i < len(words)}
		refused, judged := f.verdicts[c]
		if !judged {
			refused = f.refusesWord(typed.Lower(f.words.id.Language, word), c.asWritten)
			f.verdicts[c] = refused
		}
		if refused {
			if !slices.Contains(f.refused, word) {
				f.refused = append(f.refused, word)
			}
			return true
		}
	}
	return false
}

// candidates lists what a reader could take for a word in a text. The words are its runs of letters. The pieced ones are each
// run between spaces with its signs left out or read as letters, letters that are spaced out in ones and twos, and all the letters together.
func candidates(text string) (words, pieced []string) {
	notLetter := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark) }
	letters := func(text string) string { return strings.Join(strings.FieldsFunc(text, notLetter), "") }
	words, spacedOut := strings.FieldsFunc(text, notLetter), ""
	for chunk := range strings.FieldsSeq(text + " end") {
		bare := letters(chunk)
		if length := utf8.RuneCountInString(bare); length == 1 || length == 2 && bare == chunk {
			spacedOut += bare
			continue
		}
		pieced, spacedOut = append(pieced, spacedOut), ""
		// An apostrophe joins real words, as in "who're".
		if bare != chunk && bare != "" && !strings.ContainsAny(chunk, "'’") {
			pieced = append(pieced, bare, letters(lookalikes.Replace(strings.TrimRight(chunk, "!"))))
		}
	}
	if len(words) < 6 && !strings.ContainsAny(text, "'’") {
		pieced = append(pieced, letters(text))
	}
	return words, pieced
}

func (f *filter) refusesWord(word string, asWritten bool) bool {
	plain := puzzles.PlainLetters(word, "")
	if f.banned[plain] {
		return true
	}
	// The dictionary has the words that the community allows, and the harmless ones that are blocked elsewhere or with an accent.
	if plain == "" || f.words.dictionary.Has(f.words.tiles(word)) {
		return false
	}
	if asWritten && hasScript(plain, unicode.Latin) && hasScript(plain, unicode.Cyrillic) {
		return true // no language spells so, but their letters look alike
	}
	if shorter := shortenRun(word); shorter != word && (f.refusesWord(shorter, asWritten) || f.refusesWord(string(slices.Compact([]rune(word))), asWritten)) {
		return true
	}
	return slices.ContainsFunc(f.languages, func(language *puzzles.Language) bool {
		return f.noCoarse && language.ReadsAsCoarse(plain) || language.ReadsAsBlocked(plain) || asWritten && hasBlockedPart(language, plain)
	})
}

func hasScript(word string, script *unicode.RangeTable) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(script, r) })
}

// shortenRun cuts each run of three or more of one letter to two.
func shortenRun(word string) string {
	var short []rune
	for _, letter := range word {
		if n := len(short); n < 2 || short[n-1] != letter || short[n-2] != letter {
			short = append(short, letter)
		}
	}
	return string(short)
}

// hasBlockedPart says whether a long blocked word stands inside a word.
func hasBlockedPart(language *puzzles.Language, word string) bool {
	const longestPart = 14 // the longer blocked words all hold a shorter one, or are rare
	for start := range word {
		for end := start + longOffence; end <= min(len(word), start+longestPart); end++ {
			if language.ReadsAsBlocked(word[start:end]) {
				return true
			}
		}
	}
	return false
}

// refusesEntry says whether an entry's word or its clue is refused, or what is left of the word without its notes.
func (f *filter) refusesEntry(entry puzzles.Entry) bool {
	if strings.ContainsFunc(entry.Word, func(r rune) bool { return unicode.Is(unicode.Ps, r) || r == '|' }) {
		if forms, _ := puzzles.Forms([]puzzles.Entry{entry}); f.refuses(forms[0].Word) {
			return true
		}
	}
	return f.refuses(entry.Word) || f.refuses(entry.Clue)
}

// theme returns a theme without the entries that are refused. A title that is refused gives way to the theme's name.
func (f *filter) theme(theme puzzles.Theme) puzzles.Theme {
	theme.Entries = slices.DeleteFunc(slices.Clone(theme.Entries), f.refusesEntry)
	if f.refuses(theme.Title) {
		theme.Title = cmp.Or(f.keep(TitleFromName(theme.Name)), "…")
	}
	return theme
}

// keep returns a text, or "" if it is refused.
func (f *filter) keep(text string) string {
	if f.refuses(text) {
		return ""
	}
	return text
}

// puzzle returns a puzzle without the title, clues and listed words that are refused.
// It cannot be played if that leaves no list, or if a word that is refused is needed to clear its board.
func (f *filter) puzzle(puzzle engine.Puzzle) (_ engine.Puzzle, playable bool) {
	hadList := len(puzzle.Words) > 0
	puzzle.Title, puzzle.Clues = f.keep(puzzle.Title), maps.Clone(puzzle.Clues)
	puzzle.Words = slices.DeleteFunc(slices.Clone(puzzle.Words), func(word string) bool {
		return f.refusesEntry(puzzles.Entry{Word: word, Clue: puzzle.Clues[word]}) || f.refuses(puzzle.Forms[word].Written)
	})
	maps.DeleteFunc(puzzle.Clues, func(_, clue string) bool { return f.refuses(clue) })
	needsRefused := slices.ContainsFunc(puzzle.Hidden, func(hidden engine.Move) bool { return f.refuses(hidden.Word) })
	return puzzle, !needsRefused && (!hadList || len(puzzle.Words) > 0)
}
