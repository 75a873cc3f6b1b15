package library

import (
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

const maxWordRules = 2000

// splitRules takes "+allowed" and "-banned" words apart.
func splitRules(rules []string) (allowed, banned []string) {
	for _, rule := range rules {
		if rule[0] == '+' {
			allowed = append(allowed, rule[1:])
		} else {
			banned = append(banned, rule[1:])
		}
	}
	return allowed, banned
}

// Rules lists the community's allowed words, or its banned ones.
func (l *Library) Rules(ctx context.Context, actor access.Actor, allowed bool) ([]string, error) {
	rules, err := l.store.WordRules(ctx, actor.Community)
	allowedWords, bannedWords := splitRules(rules)
	if allowed {
		return allowedWords, err
	}
	return bannedWords, err
}

// AddRules allows or bans words for the games that start from now on, and returns them as they were stored.
func (l *Library) AddRules(ctx context.Context, actor access.Actor, allowed bool, typedWords []string) ([]string, error) {
	source, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return nil, err
	}
	var words []string
	for _, word := range typedWords {
		word = typed.Lower(source.id.Language, word)
		if length := utf8.RuneCountInString(word); !typed.IsWord(word) || length < engine.ShortestWord || length > puzzles.ChatLimits().Side {
			return nil, refusal.New("library.not_a_word", phrase.Typed(word), locale.Int("Least", engine.ShortestWord), locale.Int("Most", puzzles.ChatLimits().Side))
		}
		words = append(words, source.spellings(word, allowed)...)
	}
	err = l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		for _, word := range words {
			if err := tx.SaveWordRule(actor.Community, word, allowed, maxWordRules); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, store.ErrLimit) {
		return nil, refusal.New("library.too_many_rules", locale.Count(maxWordRules))
	}
	return words, err
}

// tiles is a word as the dictionary would spell it on a board.
func (w *wordSource) tiles(word string) string {
	if w.isBuiltIn {
		return w.language.Tiles(word)
	}
	return word
}

// spellings gives the words that a rule on a typed one is meant for: to ban "cle" bans "clé".
func (w *wordSource) spellings(word string, allowed bool) []string {
	// A rule holds in every dictionary, and an uploaded one keeps the accents that these tiles lack.
	if tiles := w.tiles(word); tiles != word {
		return append([]string{word}, slices.DeleteFunc(w.spellings(tiles, allowed), func(other string) bool { return other == word })...)
	}
	_, banned := splitRules(w.ownRules)
	if earlier, found := engine.Match(word, banned); found && (allowed || earlier == word) {
		return []string{earlier}
	}
	if matches := w.dictionary.Matches(word); len(matches) > 0 && !allowed {
		return matches
	}
	return []string{word}
}

// removeRules drops the rules on words, so that each dictionary decides on them again.
func (l *Library) removeRules(ctx context.Context, actor access.Actor, typedWords []string) (Removed, error) {
	source, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return Removed{}, err
	}
	ruled := slices.Concat(splitRules(source.ownRules))
	var words []string
	for _, typedWord := range typedWords {
		word, found := engine.Match(typed.Lower(source.id.Language, typed.TrimPunctuation(typedWord)), ruled)
		if !found {
			return Removed{}, refusal.New("library.no_such_rule", phrase.Typed(typedWord))
		}
		words = append(words, word)
		if tiles := source.tiles(word); tiles != word && slices.Contains(ruled, tiles) {
			words = append(words, tiles)
		}
	}
	return Removed{Words: words}, l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		for _, word := range words {
			if _, err := tx.RemoveWordRule(actor.Community, word); err != nil {
				return err
			}
		}
		return nil
	})
}
