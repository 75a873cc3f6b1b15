package command

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// maxEntries bounds the searches of one request.
const maxEntries = 50

var (
	numberFirst = regexp.MustCompile(`^[-+]?\.?\pN`)
	wayShape    = regexp.MustCompile(`(?i)^([rlud]+|\S+ \d+)$`)
	// pathLikeWord has the words of the built-in dictionaries that are spelled with a path's letters.
	pathLikeWord = regexp.MustCompile(`(?i)^(dru|dud|dull|dur|duru|lull|lulu|lur|rudd|rulul|rurru|udu|ulu|urdu|uru)$`)
	integer      = regexp.MustCompile(`^[-+]?\d+$`)
	minusOne     = regexp.MustCompile(`^-0*1$`)
)

// play makes the action for moves. The rules say that a coordinate of -1 quits.
func play(entries []game.Entry, target game.Target) Action {
	switch {
	case len(entries) > maxEntries:
		return Refused{game.Refuse("bot.too_many_moves", locale.Count(maxEntries))}
	case len(entries) == 1 && (quits(entries[0].Row, entries[0].Col) || quits(entries[0].Col, entries[0].Row)):
		return OnGame{Action: game.Quit{Target: target}}
	}
	return OnGame{Action: game.Play{Target: target, Entries: entries}}
}

func quits(coordinate, other string) bool {
	return strings.HasPrefix(coordinate, "-") && minusOne.MatchString(coordinate) && integer.MatchString(other)
}

// parseEntries reads words apart by spaces or commas, and moves with coordinates apart by semicolons. It is nil for other text.
// Unless wordsFirst is set, text with the shape of a move is one, however bad its coordinates: "a b dlu" gets the rules' message.
func parseEntries(text string, wordsFirst bool) []game.Entry {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ';' })
	// A semicolon may also stand between the coordinates of one move.
	if len(parts) < 2 || slices.ContainsFunc(parts, isFragment) {
		parts = []string{text}
	}
	var entries []game.Entry
	for _, part := range parts {
		move, words := splitMove(part), splitWords(part)
		switch {
		case isMove(move) && (words == nil || !wordsFirst && !pathLikeWord.MatchString(move.Way)):
			entries = append(entries, move)
		case words != nil:
			entries = append(entries, words...)
		case strings.TrimSpace(part) != "":
			return nil
		}
	}
	return entries
}

// isFragment says whether text is too little for a word or a move.
func isFragment(text string) bool {
	if words := splitWords(text); words != nil {
		return len(words) == 1 && utf8.RuneCountInString(words[0].Word) < engine.ShortestWord
	}
	return strings.TrimSpace(text) != "" && splitMove(text).Way == ""
}

// splitWords is nil unless the text has only words.
func splitWords(text string) (words []game.Entry) {
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' || r == ';' }) {
		if word = typed.TrimPunctuation(word); !typed.IsWord(word) {
			return nil
		}
		words = append(words, game.Entry{Word: word})
	}
	return words
}

// betweenCoordinates lets "0,2" and "(0, 2)" stand for "0 2".
const betweenCoordinates = " ,;()[]"

func splitMove(text string) (move game.Entry) {
	move.Row, text = cutCoordinate(text)
	move.Col, text = cutCoordinate(text)
	move.Way = strings.TrimRight(strings.TrimLeft(text, betweenCoordinates), " ;")
	return move
}

func cutCoordinate(text string) (coordinate, rest string) {
	text = strings.TrimLeft(text, betweenCoordinates)
	if end := strings.IndexAny(text, betweenCoordinates); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func isMove(move game.Entry) bool {
	return numberFirst.MatchString(move.Row) ||
		numberFirst.MatchString(move.Col) && move.Way != "" ||
		utf8.RuneCountInString(move.Row) == 1 && utf8.RuneCountInString(move.Col) == 1 ||
		wayShape.MatchString(move.Way)
}
