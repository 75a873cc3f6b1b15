package puzzles

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// Language is a built-in language: the word lists in one folder of package locale. Each list is read
// on first use. Get one from Languages, LanguageOf or FindLanguage; it is safe for concurrent use.
type Language struct {
	// Code names the language's folder, as in "es".
	Code string
	// Name is the name of its dictionary, as in "spanish".
	Name string
	// NativeName is what its speakers call it, as in "Español".
	NativeName string

	folder       fs.FS
	keepSpelling bool
	keptLetters  string

	dictionary   func() *engine.Dictionary
	common       func() *engine.Dictionary
	blockedWords func() []string // sorted
	shunned      func() *engine.Dictionary
	// plainBlocked and plainCoarse have those lists without accents.
	plainBlocked, plainCoarse func() map[string]bool
}

// languages loads each folder of package locale that has a language.toml. It panics on a malformed one: the files are part of
// the program, and a test loads them all.
var languages = sync.OnceValue(func() (all []*Language) {
	for _, code := range locale.Codes() {
		l, err := openLanguage(code, locale.Folder(code))
		if errors.Is(err, fs.ErrNotExist) {
			continue // the folder has only messages
		} else if err != nil {
			panic(fmt.Sprintf("language %s: %v", code, err))
		}
		all = append(all, l)
	}
	return all
})

func openLanguage(code string, folder fs.FS) (*Language, error) {
	var settings struct {
		Name         string `toml:"name"`
		NativeName   string `toml:"native_name"`
		KeepSpelling bool   `toml:"keep_spelling"`
		KeptLetters  string `toml:"kept_letters"`
	}
	if _, err := toml.DecodeFS(folder, "language.toml", &settings); err != nil {
		return nil, err
	}
	l := &Language{
		Code: code, Name: settings.Name, NativeName: settings.NativeName,
		folder: folder, keepSpelling: settings.KeepSpelling, keptLetters: settings.KeptLetters,
	}
	l.dictionary = sync.OnceValue(func() *engine.Dictionary { return engine.ParseDictionary(l.listText("dictionary")) })
	l.common = sync.OnceValue(func() *engine.Dictionary { return engine.NewDictionary(l.CommonWords()) })
	l.blockedWords = sync.OnceValue(func() []string { return l.wordList("blocked") })
	l.shunned = sync.OnceValue(func() *engine.Dictionary {
		return engine.NewDictionary(append(l.wordList("coarse"), l.blockedWords()...))
	})
	l.plainBlocked, l.plainCoarse = l.plainSet("blocked"), l.plainSet("coarse")
	return l, nil
}

// plainSet returns what reads a word list on first use, and takes its accents off.
func (l *Language) plainSet(list string) func() map[string]bool {
	return sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for _, word := range l.wordList(list) {
			set[PlainLetters(word, "")] = true
		}
		return set
	})
}

// Languages lists the built-in languages in the order of their codes.
func Languages() []*Language { return slices.Clone(languages()) }

// LanguageOf gives the language with a code such as "es", or English if there is none.
func LanguageOf(code string) *Language {
	var english *Language
	for _, l := range languages() {
		switch l.Code {
		case code:
			return l
		case locale.English:
			english = l
		}
	}
	return english
}

// English is the whole built-in English dictionary, blocked words included. The first call builds it.
func English() *engine.Dictionary { return LanguageOf(locale.English).Dictionary() }

// FindLanguage gives the language that a user means by a code ("pt"), a tag ("pt-BR"), or its English
// or native name, in any case and with or without accents. It is nil if there is none.
func FindLanguage(typed string) *Language {
	name := PlainLetters(strings.TrimSpace(typed), "")
	code, _, _ := strings.Cut(strings.ReplaceAll(name, "_", "-"), "-")
	for _, l := range languages() {
		if code == l.Code || name == l.Name || name == PlainLetters(l.NativeName, "") {
			return l
		}
	}
	return nil
}

// Dictionary has all the language's words, blocked ones included. The first call builds it.
func (l *Language) Dictionary() *engine.Dictionary { return l.dictionary() }

// Words gives the words of Dictionary in the same order, without building it.
func (l *Language) Words() iter.Seq[string] {
	return func(yield func(string) bool) { strings.FieldsSeq(l.listText("dictionary"))(yield) }
}

// EverydayWords reads the list of words that the generators plant.
func (l *Language) EverydayWords() []string { return l.wordList("everyday") }

// Common has the CommonWords. The first call builds it.
func (l *Language) Common() *engine.Dictionary { return l.common() }

// CommonWords reads the sorted list of words that any player knows, with their inflections: those that an
// all-words hunt requires. All are in Dictionary, and none is blocked, coarse or Reserved.
func (l *Language) CommonWords() []string { return slices.DeleteFunc(l.wordList("common"), Reserved) }

// Shunned has the blocked and the coarse words: all that a generated board must not spell.
func (l *Language) Shunned() *engine.Dictionary { return l.shunned() }

// Blocked says whether a word, as Tiles spells it, is a slur or an obscenity in the language.
func (l *Language) Blocked(word string) bool {
	_, found := slices.BinarySearch(l.blockedWords(), word)
	return found
}

// ReadsAsBlocked says whether a word in PlainLetters is a blocked one, give or take its accents.
func (l *Language) ReadsAsBlocked(plain string) bool { return l.plainBlocked()[plain] }

// ReadsAsCoarse is ReadsAsBlocked for the CoarseWords.
func (l *Language) ReadsAsCoarse(plain string) bool { return l.plainCoarse()[plain] }

// CoarseWords reads the list of words that are rude but playable.
func (l *Language) CoarseWords() []string { return l.wordList("coarse") }

// Tiles spells a word as the language's dictionary and boards do: in lower case, with œ as oe, and with
// no accents except on letters of its own such as ñ. English leaves a word as it is.
func (l *Language) Tiles(word string) string {
	if l.keepSpelling {
		return word
	}
	return PlainLetters(word, l.keptLetters)
}
