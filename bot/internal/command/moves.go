package command

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// maxEntries bounds the searches of one request.
const maxEntries = 200

var (
	numberFirst = regexp.MustCompile(`^[-+]?\.?\pN`)
	wayShape    = regexp.MustCompile(`(?i)^([rlud]+|\S+ \d+)$`)
	// pathLikeWord has the words of the built-in dictionaries that are spelled with a path's letters.
	pathLikeWord = regexp.MustCompile(`(?i)^(dru|dud|dull|dur|duru|lull|lulu|lur|rudd|rulul|rurru|udu|ulu|urdu|uru)$`)
	// writtenWord is a word as a list may have it: "coin", "yo-yo", "l'eau", "cansado/a" or "(sich)".
	writtenWord = regexp.MustCompile(`^[(\[]?[\pL\pM][-‐'’‘´·&./|()\[\]…\pL\pM]*$`)
	// wordEnding is a note on grammar that may follow such a word, as in "Gabel, -n".
	wordEnding = regexp.MustCompile(`^\(?[-¨]+\pL*\)?$`)
	integer    = regexp.MustCompile(`^[-+]?\d+$`)
	minusOne   = regexp.MustCompile(`^-0*1$`)
)

// play makes the action for moves. The rules say that a coordinate of -1 quits.
func play(entries []typedMove, target action.Target) Action {
	switch {
	case len(entries) > maxEntries:
		return Refused{refusal.New("bot.too_many_moves", locale.Count(maxEntries))}
	case len(entries) == 1 && (quits(entries[0].row, entries[0].col) || quits(entries[0].col, entries[0].row)):
		return OnGame{Action: action.Quit{Target: target}}
	}
	moves := action.Play{Target: target}
	for _, entry := range entries {
		moves.Entries = append(moves.Entries, entry.entry())
	}
	return OnGame{Action: moves}
}

func quits(coordinate, other string) bool {
	return strings.HasPrefix(coordinate, "-") && minusOne.MatchString(coordinate) && integer.MatchString(other)
}

// parseEntries reads words apart by spaces or commas, and moves with coordinates apart by semicolons. It is nil for other text.
// Unless wordsFirst is set, text with the shape of a move is one, however bad its coordinates: "a b dlu" gets the rules' message.
func parseEntries(text string, wordsFirst bool) []typedMove {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ';' })
	// A semicolon may also stand between the coordinates of one move.
	if len(parts) < 2 || slices.ContainsFunc(parts, isFragment) {
		parts = []string{text}
	}
	var entries []typedMove
	for _, part := range parts {
		move, words := splitMove(part), splitWords(part)
		switch {
		case isMove(move) && (words == nil || !wordsFirst && !pathLikeWord.MatchString(move.way)):
			entries = append(entries, move)
		case words != nil:
			entries = append(entries, words...)
		case hasStrays(part):
			for _, piece := range strings.FieldsFunc(part, isBetweenWords) {
				entries = append(entries, typedMove{word: cmp.Or(typed.TrimPunctuation(piece), piece)})
			}
		case strings.TrimSpace(part) != "":
			return nil
		}
	}
	return entries
}

// isFragment says whether text is too little for a word or a move.
func isFragment(text string) bool {
	if words := splitWords(text); words != nil {
		return len(words) == 1 && utf8.RuneCountInString(words[0].word) < engine.ShortestWord
	}
	return strings.TrimSpace(text) != "" && splitMove(text).way == ""
}

func isBetweenWords(r rune) bool { return r == ' ' || r == ',' || r == ';' }

// hasStrays says whether text that is not only words is still a list of them: it starts with a word, and most of it is words.
func hasStrays(text string) bool {
	pieces := strings.FieldsFunc(text, isBetweenWords)
	words := slices.DeleteFunc(slices.Clone(pieces), func(piece string) bool { return splitWords(piece) == nil })
	return 2*len(words) > len(pieces) && words[0] == pieces[0]
}

// splitWords returns the words of a text, or nil unless it has only words.
func splitWords(text string) (words []typedMove) {
	for _, piece := range strings.FieldsFunc(text, isBetweenWords) {
		word := typed.TrimPunctuation(piece)
		if !writtenWord.MatchString(word) && (words == nil || !wordEnding.MatchString(word)) {
			return nil
		}
		words = append(words, typedMove{word: word})
	}
	return words
}

// betweenCoordinates lets "0,2" and "(0, 2)" stand for "0 2".
const betweenCoordinates = " ,;()[]"

func splitMove(text string) (move typedMove) {
	move.row, text = cutCoordinate(text)
	move.col, text = cutCoordinate(text)
	move.way = strings.TrimRight(strings.TrimLeft(text, betweenCoordinates), " ;")
	return move
}

func cutCoordinate(text string) (coordinate, rest string) {
	text = strings.TrimLeft(text, betweenCoordinates)
	if end := strings.IndexAny(text, betweenCoordinates); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func isMove(move typedMove) bool {
	return numberFirst.MatchString(move.row) ||
		numberFirst.MatchString(move.col) && move.way != "" ||
		utf8.RuneCountInString(move.row) == 1 && utf8.RuneCountInString(move.col) == 1 ||
		wayShape.MatchString(move.way) ||
		move.wordAndCell() != nil
}
