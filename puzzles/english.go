package puzzles

import (
	"iter"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// English is the whole built-in English dictionary, blocked words included. The first call builds it.
func English() *engine.Dictionary { return LanguageOf(locale.English).Dictionary() }

// EnglishWords gives the words of English in alphabetical order.
func EnglishWords() iter.Seq[string] { return LanguageOf(locale.English).Words() }

// EnglishVocabulary holds the everyday words of English.
func EnglishVocabulary() *Vocabulary { return LanguageOf(locale.English).Vocabulary() }

// Blocked says whether a lower-case word is an English slur or obscenity, which no generated board spells.
func Blocked(word string) bool { return LanguageOf(locale.English).Blocked(word) }
