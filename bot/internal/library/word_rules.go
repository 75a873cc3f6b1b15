package library

import (
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"wordhunt/bot/internal/game"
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

// ListRules lists the community's allowed words, or its banned ones.
func (l *Library) ListRules(ctx context.Context, actor game.Actor, allowed bool) ([]locale.Text, error) {
	rules, err := l.store.WordRules(ctx, actor.Community)
	words, banned := splitRules(rules)
	some, none := "library.allowed_words", "library.no_allowed_words"
	if !allowed {
		words, some, none = banned, "library.banned_words", "library.no_banned_words"
	}
	if len(words) == 0 {
		return []locale.Text{locale.New(none)}, err
	}
	return []locale.Text{locale.New(some, locale.List("Words", words, len(words))), locale.New("library.how_to_remove_rule")}, err
}

// AddRules allows or bans words for the games that start from now on.
func (l *Library) AddRules(ctx context.Context, actor game.Actor, allowed bool, typedWords []string) ([]locale.Text, error) {
	source, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return nil, err
	}
	var words []string
	for _, word := range typedWords {
		word = typed.Lower(source.lexicon.Language, word)
		if length := utf8.RuneCountInString(word); !typed.IsWord(word) || length < engine.ShortestWord || length > puzzles.ChatLimits().Side {
			return nil, game.Refuse("library.not_a_word", game.Typed(word), locale.Int("Least", engine.ShortestWord), locale.Int("Most", puzzles.ChatLimits().Side))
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
		return nil, game.Refuse("library.too_many_rules", locale.Count(maxWordRules))
	}
	done := "library.now_banned"
	if allowed {
		done = "library.now_allowed"
	}
	return []locale.Text{locale.New(done, locale.List("Words", words, len(words)))}, err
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
	_, banned := splitRules(w.rules)
	if earlier, found := engine.Match(word, banned); found && (allowed || earlier == word) {
		return []string{earlier}
	}
	if matches := w.dictionary.Matches(word); len(matches) > 0 && !allowed {
		return matches
	}
	return []string{word}
}

// isBanned says whether an entry such as "Ice cream" is a banned word, or has one in it.
func (w *wordSource) isBanned(entry string) bool {
	parts := puzzles.EntryParts(w.language.Tiles(typed.Lower(w.lexicon.Language, entry)))
	return slices.ContainsFunc(parts, func(part string) bool {
		_, banned := slices.BinarySearch(w.rules, "-"+part)
		return banned
	})
}

// removeRules drops the rules on words, so that each dictionary decides on them again.
func (l *Library) removeRules(ctx context.Context, actor game.Actor, typedWords []string) ([]locale.Text, error) {
	source, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return nil, err
	}
	ruled := slices.Concat(splitRules(source.rules))
	var words []string
	for _, typedWord := range typedWords {
		word, found := engine.Match(typed.Lower(source.lexicon.Language, typed.TrimPunctuation(typedWord)), ruled)
		if !found {
			return nil, game.Refuse("library.no_such_rule", game.Typed(typedWord))
		}
		words = append(words, word)
		if tiles := source.tiles(word); tiles != word && slices.Contains(ruled, tiles) {
			words = append(words, tiles)
		}
	}
	return []locale.Text{locale.New("library.rules_removed", locale.List("Words", words, len(words)))}, l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		for _, word := range words {
			if _, err := tx.RemoveWordRule(actor.Community, word); err != nil {
				return err
			}
		}
		return nil
	})
}
