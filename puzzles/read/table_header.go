package read

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"wordhunt/puzzles"
)

// role is what a heading says that its column holds. Where a heading has several words, the highest counts.
type role int

const (
	noRole role = iota
	languageRole
	wordRole
	clueRole
	otherRole
)

// heading is a word of a header. Its language is the one that it names, or else the one that it is in.
type heading struct {
	role     role
	language string
}

// headingWords has the usual headings by language, without accents: of words, of clues, and of other columns.
var headingWords = map[string][3]string{
	"en": {
		"word words term terms vocabulary vocab answer answers entry entries front name expression phrase lemma headword token form wordform spelling kanji hanzi",
		"clue clues hint hints definition definitions def meaning meanings translation translations description question back gloss explanation",
		"id guid notetype deck tags tag no number rank count freq frequency level lesson unit chapter category topic type pos part speech class gender article plural " +
			"example examples sentence note notes ipa phonetic phonetics pronunciation reading pinyin romaji audio sound image url date difficulty path row col direction key",
	},
	"es": {"palabra palabras termino respuesta vocabulario lema", "pista pistas definicion significado traduccion pregunta", "ejemplo genero nivel categoria tipo pronunciacion"},
	"fr": {"mot mots terme reponse vocabulaire lemme ortho", "indice indices sens traduction signification", "exemple genre pluriel niveau categorie prononciation"},
	"pt": {"palavra palavras termo resposta", "dica dicas definicao traducao pergunta", "exemplo pronuncia"},
	"de": {"wort worter begriff vokabel vokabeln vorderseite", "ubersetzung bedeutung hinweis ruckseite", "beispiel beispielsatz artikel genus wortart lektion"},
	"it": {"parola parole", "traduzione significato definizione", "esempio"},
	"nl": {"woord woorden", "vertaling betekenis", "voorbeeld"},
	"ru": {"слово", "перевод значение", "пример транскрипция"},
	"zh": {"单词 單字 単語", "释义 意思 意味 翻译", "例句 例文 音标 词性"},
}

// headings gives all known headings, with the names and codes of the languages that are most often learnt.
var headings = sync.OnceValue(func() map[string]heading {
	known := map[string]heading{}
	namers := []display.Namer{display.Self}
	for _, names := range []*display.Dictionary{display.English, display.Spanish, display.French, display.Portuguese, display.German, display.Italian, display.Dutch, display.Russian} {
		namers = append(namers, names.Languages())
	}
	for code := range strings.FieldsSeq("ar ca cs cy da de el en eo es fa fi fr ga he hi hu id it ja ko la nl no pl pt ro ru sv th tr uk vi zh") {
		known[code] = heading{languageRole, code}
		for _, namer := range namers {
			known[puzzles.PlainLetters(namer.Name(language.Make(code)), "")] = heading{languageRole, code}
		}
	}
	for code, lists := range headingWords {
		for i, words := range lists {
			for word := range strings.FieldsSeq(words) {
				known[word] = heading{wordRole + role(i), code}
			}
		}
	}
	return known
})

// headingOf reads a cell such as "Word", "Spanish word" or "part_of_speech". It has no role if any of its words is unknown.
func headingOf(cell string) (found heading) {
	parts := strings.FieldsFunc(puzzles.PlainLetters(cell, ""), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, part := range parts {
		known := headings()[part]
		switch {
		case len(parts) > 1 && (part == "of" || part == "in"):
		case known.role == noRole:
			return heading{}
		case known.role > found.role:
			found = known
		}
	}
	return found
}

// columnsWith lists the columns to which a header gives a role.
func columnsWith(header []string, wanted role) (columns []int) {
	for i, cell := range header[:min(len(header), maxColumns)] {
		if headingOf(cell).role == wanted {
			columns = append(columns, i)
		}
	}
	return columns
}

// namesColumns says whether a row reads as a header.
func namesColumns(row []string) bool {
	cells := filledCells(row[:min(len(row), maxColumns)])
	if len(cells) == 0 {
		return false
	}
	first, plain := headingOf(cells[0]), puzzles.PlainLetters(cells[0], "")
	if len(cells) == 1 { // one heading alone may well be an entry
		return first.role == wordRole && !slices.Contains(strings.Fields("answer entry front name term expression phrase token form spelling"), plain)
	}
	// A heading beside its own translation is an entry: "palabra: word", "english: inglés".
	if second := headingOf(cells[1]); len(cells) == 2 && first.role == second.role && (first.role == languageRole) == (first.language == second.language) {
		return false
	}
	words := len(columnsWith(cells, wordRole)) + len(columnsWith(cells, languageRole))
	named := len(cells) - len(columnsWith(cells, noRole))
	return words > 0 && named > 1 && (len(cells) < 4 || !slices.ContainsFunc(cells, isNumber)) || named > 2 && 2*named > len(cells) ||
		plain == "word" && !strings.Contains(cells[1], " ") && !isNumber(cells[1])
}

// findHeader gives the index of the header, or -1. Lines such as a class's name may stand above it.
func findHeader(rows [][]string) int {
	const mostLinesAbove = 4
	found := -1
	for i, row := range rows[:min(len(rows), mostLinesAbove+1)] {
		wide := len(filledCells(row)) > 1
		// Two rows that look like headers are entries, as in a list of languages.
		if (i == 0 || wide) && namesColumns(row) && (i+1 == len(rows) || !namesColumns(rows[i+1])) {
			return i
		}
		if wide && (found >= 0 || !headsNumbers(row, spread(rows[i+1:]))) {
			break
		} else if wide {
			found = i // unless the next row names the columns
		}
	}
	return found
}

// headsNumbers says whether a row has no number, but has a name above a column of numbers.
func headsNumbers(row []string, below [][]string) bool {
	for at, cell := range row[:min(len(row), maxColumns)] {
		if hasLetter(cell) && (!strings.Contains(cell, " ") || !startsInLowerCase(cell)) && most(column(below, at), isNumber) {
			return !slices.ContainsFunc(row, isNumber)
		}
	}
	return false
}

// cutHeader takes out the header, the lines above it, and its repeats further down.
func (l *list) cutHeader() {
	if l.Header == nil {
		if at := findHeader(l.Rows); at >= 0 {
			l.headings = append(l.headings, filledCells(slices.Concat(l.Rows[:at]...))...)
			l.Header, l.Rows = l.Rows[at], l.Rows[at+1:]
		}
	}
	named := filledCells(l.Header)
	l.headings = append(l.headings, named...)
	if len(named) > 1 {
		l.Rows = slices.DeleteFunc(l.Rows, func(row []string) bool { return slices.Equal(row, l.Header) })
	}
	// A header in a language that is not known can only be suspected, by its capitals.
	if l.Header == nil && len(l.Rows) > 3 && len(filledCells(l.Rows[0])) > 1 && !slices.ContainsFunc(l.Rows[0], startsInLowerCase) {
		for at, cell := range l.Rows[0][:min(len(l.Rows[0]), maxColumns)] {
			if below := column(spread(l.Rows[1:]), at); strings.ContainsFunc(cell, unicode.IsUpper) && 10*count(below, startsInLowerCase) >= 9*len(below) {
				l.doubts = append(l.doubts, noteOn("themes.maybe_header", filledCells(l.Rows[0]))...)
				break
			}
		}
	}
}
