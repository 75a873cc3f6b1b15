package generate

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

// boardForm gives what a puzzle keeps of an entry's forms, and whether that says more than the word on the board does.
// A word in capitals is shown in capitals.
func (r Recipe) boardForm(word string, form puzzles.Form) (_ engine.Form, differs bool) {
	kept := engine.Form{Written: norm.NFC.String(form.Written), Typed: form.Typed}
	if word != strings.ToLower(word) {
		kept.Written = norm.NFC.String(cases.Upper(r.Language).String(form.Written))
	}
	for _, part := range strings.FieldsFunc(form.Word, func(r rune) bool { return r == ' ' || unicode.Is(unicode.Pd, r) }) {
		if letters := countLetters(r.spellLike(word, part)); letters > 0 {
			kept.Lengths = append(kept.Lengths, letters)
		}
	}
	if len(kept.Lengths) < 2 {
		kept.Lengths = nil
	}
	return kept, kept.Written != word || len(form.Typed) > 1
}

// spellLike spells a part of a word in the case that the board gives the whole.
func (r Recipe) spellLike(word, part string) string {
	if word != strings.ToLower(word) {
		return r.capitals(part)
	}
	return r.smallLetters(part)
}

const blank = "___"

var runOfLetters = regexp.MustCompile(`[\pL\pM]+`)

// blankAnswer blanks an answer wherever its clue has it, also in the plural. A clue that is only the answer becomes empty.
func blankAnswer(clue, answer string) string {
	parts := runOfLetters.FindAllString(answer, -1)
	want, words := engine.Loose(strings.Join(parts, "")), runOfLetters.FindAllStringIndex(clue, -1)
	var blanked strings.Builder
	copied := 0
	for first := range words {
		if words[first][0] < copied {
			continue
		}
		var letters strings.Builder
		for _, last := range words[first:min(first+len(parts), len(words))] {
			letters.WriteString(engine.Loose(clue[last[0]:last[1]]))
			ending, found := strings.CutPrefix(letters.String(), want)
			isPlural := (ending == "s" || ending == "es") && countLetters(want) >= puzzles.ShortestThemedWord
			if found && (ending == "" || isPlural) {
				blanked.WriteString(clue[copied:words[first][0]] + blank + ending)
				copied = last[1]
				break
			}
		}
	}
	if clue = blanked.String() + clue[copied:]; clue == blank {
		return ""
	}
	return clue
}
