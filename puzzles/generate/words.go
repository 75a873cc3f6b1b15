package generate

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/trie"
	"wordhunt/puzzles/locale"
)

// languageTables is what the generators work out once for a language.
type languageTables struct {
	// shunnedSmall and shunnedCapitals have the blocked and coarse words, as a hunt and a word-find spell them.
	shunnedSmall, shunnedCapitals func() *trie.Trie
	// filler has a word-find's spare letters, the frequent ones repeated.
	filler func() string
	// vocabulary has the everyday words.
	vocabulary func() *Vocabulary
}

var tablesByLanguage = sync.OnceValue(func() map[*puzzles.Language]languageTables {
	tables := map[*puzzles.Language]languageTables{}
	for _, l := range puzzles.Languages() {
		shunned := func(spell func(string) string) func() *trie.Trie {
			return sync.OnceValue(func() *trie.Trie {
				var words []string
				for word := range l.Shunned().Words() {
					words = append(words, spell(word))
				}
				return trie.New(words)
			})
		}
		tables[l] = languageTables{
			shunnedSmall:    shunned(strings.ToLower),
			shunnedCapitals: shunned(strings.ToUpper),
			filler:          sync.OnceValue(func() string { return fillerLetters(l) }),
			vocabulary:      sync.OnceValue(func() *Vocabulary { return newVocabulary(l, l.EverydayWords()) }),
		}
	}
	return tables
})

func (r Recipe) tables() languageTables { return tablesByLanguage()[r.builtinLanguage()] }

// fillerLetters repeats each capital about as often as it comes up in a hundred letters of everyday words.
// It is empty for English, whose seeds depend on the letters that package weave has for any Latin script.
func fillerLetters(l *puzzles.Language) string {
	if l.Code == locale.English {
		return ""
	}
	counts, total := map[rune]int{}, 0
	for _, letter := range strings.ToUpper(strings.Join(l.EverydayWords(), "")) {
		counts[letter]++
		total++
	}
	var letters strings.Builder
	for _, letter := range slices.Sorted(maps.Keys(counts)) {
		letters.WriteString(strings.Repeat(string(letter), 1+100*counts[letter]/total))
	}
	return letters.String()
}

// A spelling gives a word as one kind of board holds it, or "" if it is no word.
type spelling func(word string) string

// capitals spells a word for a word-find. It also makes ß into SS, since a small letter there would look found.
func (r Recipe) capitals(word string) string {
	return puzzles.BoardSpelling(cases.Upper(r.Language).String(r.builtinLanguage().Tiles(word)))
}

// smallLetters spells a word for a hunt.
func (r Recipe) smallLetters(word string) string {
	if puzzles.BoardSpelling(word) == "" {
		return ""
	}
	return strings.Map(func(letter rune) rune {
		if puzzles.BoardSpelling(string(letter)) == "" {
			return -1
		}
		return letter
	}, cases.Lower(r.Language).String(r.builtinLanguage().Tiles(word)))
}

// spelledList is a list of entries as a board spells them.
type spelledList struct {
	// words are in the order of the entries, without repeats.
	words []string
	clues map[string]string
	// forms has each word's first entry, with all that may be typed for any of its entries.
	forms map[string]puzzles.Form
	// refusal is about the first entry that had to be left out, if any was.
	refusal error
}

// spellAll spells entries for a board. It leaves out those that are no words, too long or blocked.
func (r Recipe) spellAll(entries []puzzles.Entry, spell spelling) spelledList {
	list := spelledList{clues: map[string]string{}, forms: map[string]puzzles.Form{}}
	forms, _ := puzzles.Forms(entries)
	for i, entry := range entries {
		word, err := r.spellOne(forms[i], spell)
		if err != nil {
			if list.refusal == nil {
				list.refusal = err
			}
			continue
		}
		form, listed := list.forms[word]
		if !listed {
			list.words, form = append(list.words, word), forms[i]
		} else if forms[i].Written != form.Written {
			form.Typed = append(form.Typed, forms[i].Typed...)
		}
		if list.forms[word] = form; list.clues[word] == "" {
			list.clues[word] = entry.Clue
		}
	}
	return list
}

// spellOne spells an entry for a board, or refuses it. A blocked word counts also where it would only be shown.
func (r Recipe) spellOne(form puzzles.Form, spell spelling) (string, error) {
	written, onBoard := norm.NFC.String(form.Written), norm.NFC.String(form.Word)
	word := spell(onBoard)
	if word == "" {
		return "", puzzles.NewFault(locale.New("generate.not_a_word", locale.String("Word", written)))
	}
	if letters := []rune(written); utf8.RuneCountInString(word) > puzzles.LongestEntry {
		start := string(letters[:min(20, len(letters))])
		return "", puzzles.NewFault(locale.New("generate.word_too_long", locale.String("Start", start), locale.Int("Limit", puzzles.LongestEntry)))
	}
	l := r.builtinLanguage()
	for _, part := range append(puzzles.EntryParts(written), puzzles.EntryParts(onBoard)...) {
		if part = l.Tiles(strings.ToLower(part)); l.Blocked(part) && (r.Dictionary == nil || !r.Dictionary.Has(part)) {
			return "", puzzles.NewFault(locale.New("generate.blocked_word", locale.String("Word", part)))
		}
	}
	return word, nil
}

// puzzle makes a puzzle of a board, with the theme's title, and the forms and clues of the words that were placed.
func (r Recipe) puzzle(board *engine.Board, list spelledList, placed []string) engine.Puzzle {
	p := engine.Puzzle{Board: board}
	if r.Theme != nil {
		p.Title = r.Theme.Title
	}
	for _, word := range placed {
		if form, differs := r.boardForm(word, list.forms[word]); differs {
			if p.Forms == nil {
				p.Forms = engine.Forms{}
			}
			p.Forms[word] = form
		}
		if clue := blankAnswer(list.clues[word], list.forms[word].Word); clue != "" {
			if p.Clues == nil {
				p.Clues = map[string]string{}
			}
			p.Clues[word] = clue
		}
	}
	return p
}

// isNested says whether a word lies within one of the others, or holds one, forwards or backwards.
func isNested(word string, others []string) bool {
	backwards := reversed(word)
	return slices.ContainsFunc(others, func(other string) bool {
		return strings.Contains(other, word) || strings.Contains(word, other) ||
			strings.Contains(other, backwards) || strings.Contains(backwards, other)
	})
}

func reversed(word string) string {
	letters := []rune(word)
	slices.Reverse(letters)
	return string(letters)
}

func countLetters(words ...string) int {
	letters := 0
	for _, word := range words {
		letters += utf8.RuneCountInString(word)
	}
	return letters
}
