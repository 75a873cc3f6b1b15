package library

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// wordSource is a dictionary under the community's rules, as they stand now.
type wordSource struct {
	name       string
	id         game.DictionaryID
	dictionary *engine.Dictionary
	// language gives the themes, the blocked words and the tiles. It is the dictionary's if that is a built-in language.
	language *puzzles.Language
	// spoken is the channel's language.
	spoken              *puzzles.Language
	isBuiltIn, noCoarse bool
	// ownRules are the community's "+allowed" and "-banned" words. Rules also bans the coarse words, where they are refused.
	ownRules, rules []string
}

// wordSource loads a dictionary under the rules. It takes a dictionary's name, or "" for the one that new games in the actor's channel use.
func (l *Library) wordSource(ctx context.Context, actor access.Actor, name string) (*wordSource, error) {
	base, err := l.FindDictionary(ctx, actor, name)
	if err != nil {
		return nil, err
	}
	words := &wordSource{
		name: base.Name, id: game.DictionaryID{Base: base.Digest, Language: base.Language},
		language: cmp.Or(puzzles.FindLanguage(base.Language), puzzles.LanguageOf(actor.Language)), spoken: puzzles.LanguageOf(actor.Language),
	}
	if builtIn := builtInWithDigest(base.Digest); builtIn != nil {
		words.isBuiltIn = true
		if err := l.storeBuiltIn(ctx, builtIn); err != nil {
			return nil, err
		}
	}
	if err := l.loadRules(ctx, actor, words); err != nil {
		return nil, err
	}
	if len(words.rules) > 0 {
		words.id.Rules = game.Digest(words.rules...)
	}
	words.dictionary, err = l.dictionary(ctx, actor.Community, words.id, func() (string, error) { return words.rulesText(), nil })
	return words, err
}

// loadRules reads which words the community allows and bans. One that it allows stays playable even if it is coarse.
func (l *Library) loadRules(ctx context.Context, actor access.Actor, words *wordSource) (err error) {
	words.ownRules, err = l.store.WordRules(ctx, actor.Community)
	words.rules, words.noCoarse = slices.Clone(words.ownRules), actor.Policy.NoCoarse
	if words.noCoarse {
		for _, word := range words.language.CoarseWords() {
			if _, allowed := slices.BinarySearch(words.ownRules, "+"+word); !allowed {
				words.rules = append(words.rules, "-"+word)
			}
		}
		words.rules = slices.Compact(slices.Sorted(slices.Values(words.rules)))
	}
	return err
}

func (w *wordSource) rulesText() string { return strings.Join(w.rules, "\n") }

// dictionaries has the community's uploads by name, and the built-in ones that no upload hides.
// A built-in one has no Digest yet, since finding that would load it.
func (l *Library) dictionaries(ctx context.Context, community chat.Community) (map[string]store.Dictionary, error) {
	all := map[string]store.Dictionary{}
	for _, language := range puzzles.Languages() {
		all[language.Name] = store.Dictionary{Name: language.Name, Language: language.Code}
	}
	uploads, err := l.store.Dictionaries(ctx, community)
	for _, upload := range uploads {
		all[upload.Name] = upload
	}
	return all, err
}

// FindDictionary looks up a dictionary by what was typed. It takes a dictionary's name, or "" for the one that new games in the actor's channel use.
func (l *Library) FindDictionary(ctx context.Context, actor access.Actor, typedName string) (store.Dictionary, error) {
	all, err := l.dictionaries(ctx, actor.Community)
	if err != nil {
		return store.Dictionary{}, err
	}
	name := typed.Name(typedName)
	if typedName == "" {
		settings, err := l.store.Settings(ctx, actor.Community)
		if err != nil {
			return store.Dictionary{}, err
		}
		name = defaultDictionary(settings, all, puzzles.LanguageOf(actor.Language))
	}
	found, exists := all[name]
	if !exists {
		names := typed.Nearest(name, slices.Sorted(maps.Keys(all)), len(all))
		return found, notFound("library.no_such_dictionary", phrase.Typed(cmp.Or(typedName, name)), locale.List("Names", names, len(names)))
	}
	if found.Digest == "" {
		found = builtInOf(found.Language).Dictionary
	}
	return found, nil
}

// defaultDictionary is the one that the community has set, unless the channel has a language of its own that it does not suit.
func defaultDictionary(settings store.Settings, all map[string]store.Dictionary, language *puzzles.Language) string {
	suits := puzzles.LanguageOf(settings.Language) == language || puzzles.FindLanguage(all[settings.Dictionary].Language) == language
	if settings.Dictionary != "" && suits {
		return settings.Dictionary
	}
	return language.Name
}

// Dictionaries lists those that a game can be started with, by name, and names the one that new games use.
// A built-in one that is neither English nor in use has no Size, since counting its words would load it.
func (l *Library) Dictionaries(ctx context.Context, actor access.Actor) (list []store.Dictionary, inUse string, err error) {
	current, err := l.FindDictionary(ctx, actor, "")
	if err != nil {
		return nil, "", err
	}
	all, err := l.dictionaries(ctx, actor.Community)
	all[current.Name] = current
	for _, name := range slices.Sorted(maps.Keys(all)) {
		dictionary := all[name]
		if dictionary.Digest == "" && dictionary.Language == locale.English {
			dictionary = builtInOf(locale.English).Dictionary
		}
		list = append(list, dictionary)
	}
	return list, current.Name, err
}

// RemoveDictionary removes an upload. If it was the community's default, the language's own is again, and is named in Restored.
func (l *Library) RemoveDictionary(ctx context.Context, actor access.Actor, typedName string) (Removed, error) {
	removed := Removed{Dictionary: typed.Name(typedName)}
	err := l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		if err := tx.DropUnusedWordLists(actor.Community, actor.Now); err != nil {
			return err
		}
		if existed, err := tx.RemoveDictionary(actor.Community, removed.Dictionary); err != nil || !existed {
			return cmp.Or[error](err, refusal.New("library.no_uploaded_dictionary", phrase.Typed(removed.Dictionary)))
		}
		return tx.ChangeSettings(actor.Community, func(s *store.Settings) {
			if s.Dictionary == removed.Dictionary {
				s.Dictionary, removed.Restored = "", puzzles.LanguageOf(s.Language).Name
			}
		})
	})
	return removed, err
}
