package game

import (
	"errors"
	"strings"

	"wordhunt/engine"
)

// mostPhraseWords bounds the neighbouring words that are tried as one entry.
const mostPhraseWords = 20

// joinPhrases makes one entry of neighbouring words that are a phrase of the puzzle. The longest phrase wins.
func (s Setup) joinPhrases(entries []Entry) (joined []Entry) {
	isPhrase := s.Puzzle.Forms.Phrases()
	for len(entries) > 0 {
		entry, taken := entries[0], 1
		var words []string
		for _, next := range entries[:min(len(entries), mostPhraseWords)] {
			if !next.isWordAlone() {
				break
			}
			words = append(words, next.Text)
			if phrase := strings.Join(words, " "); isPhrase(phrase) {
				entry, taken = NewEntry(Reading{Word: phrase}), len(words)
			}
		}
		joined, entries = append(joined, entry), entries[taken:]
	}
	return joined
}

func (e Entry) isWordAlone() bool {
	return e.Bending.Word != "" && e.Bending.Start == nil && e.Bending.Cells == nil
}

// StartsWithPhrase says whether the first of some moves is a phrase of the puzzle, such as "list price".
func (s Setup) StartsWithPhrase(entries []Entry) bool {
	return len(entries) > 0 && s.Puzzle.Forms.Phrases()(s.joinPhrases(entries)[0].Straight.Word)
}

// withWrittenWord makes a refusal name its word as written.
func (s Setup) withWrittenWord(err error) error {
	if refused, ok := errors.AsType[engine.Refusal](err); ok {
		refused.Word = s.Puzzle.Forms.Written(refused.Word)
		return refused
	}
	if refused, ok := errors.AsType[Refusal](err); ok {
		refused.Word = s.Puzzle.Forms.Written(refused.Word)
		return refused
	}
	return err
}
