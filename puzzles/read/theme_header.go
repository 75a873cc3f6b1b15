package read

import (
	"slices"
	"strings"

	"wordhunt/puzzles"
)

// The headings that a list may have, without accents, in the built-in languages.
var (
	wordHeadings = strings.Fields(`word words term terms vocabulary vocab answer answers entry entries front name
		palabra palabras termino respuesta vocabulario mot mots terme reponse vocabulaire palavra palavras termo resposta`)
	clueHeadings = strings.Fields(`clue clues hint hints definition definitions meaning meanings translation description question back
		pista pistas definicion significado traduccion pregunta indice indices sens traduction dica dicas definicao traducao pergunta`)
	languageHeadings = strings.Fields(`english spanish french portuguese german italian latin
		ingles espanol frances portugues anglais espagnol francais portugais espanhol deutsch italiano`)
	titleLabels = strings.Fields("title theme topic titulo tema titre")
)

// headerRow gives the index of the header, or -1. Lines such as a class's name may stand above a table's.
func headerRow(rows [][]string) int {
	const mostLinesAbove = 4
	for i, row := range rows[:min(len(rows), mostLinesAbove+1)] {
		wide := len(filledCells(row)) > 1
		// Two rows that look like headers are entries, as in a list of languages.
		if isHeader(row) && (i == 0 || wide) && (i+1 == len(rows) || !isHeader(rows[i+1])) {
			return i
		}
		if wide {
			break
		}
	}
	return -1
}

// headerColumns finds the columns that a header names. The clue's is -1 if there is none.
func headerColumns(row []string) (word, clue int, found bool) {
	var words, languages, clues []int
	for i, cell := range row {
		switch parts := strings.Fields(puzzles.PlainLetters(cell, "")); {
		case isHeading(parts, clueHeadings):
			clues = append(clues, i)
		case isHeading(parts, wordHeadings):
			words = append(words, i)
		case isHeading(parts, languageHeadings):
			languages = append(languages, i)
		}
	}
	named := slices.Concat(words, languages, clues)
	if len(words)+len(languages) > 0 && len(named) > 1 {
		if len(clues) > 0 {
			return named[0], clues[0], true
		}
		return named[0], named[1], true
	}
	if len(words) == 0 {
		return 0, 0, false
	}
	// One heading alone may well be an entry, as "answer" and "word: a unit of language" are.
	heading, beside := puzzles.PlainLetters(row[words[0]], ""), cellAt(row, words[0]+1)
	if len(filledCells(row)) == 1 {
		return words[0], -1, !slices.Contains([]string{"answer", "entry", "front", "name", "term"}, heading)
	}
	return words[0], words[0] + 1, heading == "word" && !strings.Contains(beside, " ")
}

// isHeading says whether a cell's words are one of the headings, perhaps with a language as in "Spanish word".
func isHeading(parts, headings []string) bool {
	isOne := func(part string) bool { return slices.Contains(headings, part) }
	isOther := func(part string) bool { return !isOne(part) && !slices.Contains(languageHeadings, part) }
	return slices.ContainsFunc(parts, isOne) && !slices.ContainsFunc(parts, isOther)
}

func isHeader(row []string) bool {
	_, _, found := headerColumns(row)
	return found
}
