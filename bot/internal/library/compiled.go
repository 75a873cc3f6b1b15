package library

import (
	"context"
	"strings"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/engine"
	"wordhunt/puzzles/generate"
)

// entryBytes is charged for every entry besides its words, so that tiny ones are bounded too.
const entryBytes = 1 << 10

// compiledKey names lists by their content, so an entry never goes stale, on any replica.
type compiledKey struct {
	base, rules  string
	isVocabulary bool
}

// compiled has a dictionary under its rules, or a list's vocabulary.
type compiled struct {
	dictionary *engine.Dictionary
	vocabulary *generate.Vocabulary
	bytes      int
}

func newCompiledCache(bytes int) *otter.Cache[compiledKey, compiled] {
	return otter.Must(&otter.Options[compiledKey, compiled]{
		MaximumWeight: uint64(bytes),
		Weigher:       func(_ compiledKey, entry compiled) uint32 { return uint32(entry.bytes + entryBytes) },
	})
}

// Dictionary gives the words that a stored game is played with.
func (l *Library) Dictionary(ctx context.Context, community chat.Community, id game.DictionaryID) (*engine.Dictionary, error) {
	return l.dictionary(ctx, community, id, func() (string, error) { return l.store.WordList(ctx, community, id.Rules) })
}

// dictionary shares a built-in base, so that a community's rules on it cost only their own size.
func (l *Library) dictionary(ctx context.Context, community chat.Community, id game.DictionaryID, rules func() (string, error)) (*engine.Dictionary, error) {
	builtIn := builtInWithDigest(id.Base)
	if builtIn != nil && id.Rules == "" {
		return builtIn.compiled, nil
	}
	entry, err := l.cached(ctx, compiledKey{base: id.Base, rules: id.Rules}, func() (entry compiled, err error) {
		if builtIn != nil {
			entry.dictionary = builtIn.compiled
		} else if entry, err = l.compile(ctx, community, id.Base, compileDictionary); err != nil {
			return entry, err
		}
		if id.Rules == "" {
			return entry, nil
		}
		list, err := rules()
		adjusted := entry.dictionary.Adjusted(splitRules(strings.Fields(list)))
		return compiled{dictionary: adjusted, bytes: entry.bytes + adjusted.Bytes()}, err
	})
	return entry.dictionary, err
}

func (l *Library) vocabulary(ctx context.Context, community chat.Community, digest string) (*generate.Vocabulary, error) {
	if builtInWithDigest(digest) != nil {
		return nil, nil // the everyday words of the recipe's Locale
	}
	entry, err := l.cached(ctx, compiledKey{base: digest, isVocabulary: true}, func() (compiled, error) {
		return l.compile(ctx, community, digest, compileVocabulary)
	})
	return entry.vocabulary, err
}

func (l *Library) cached(ctx context.Context, key compiledKey, load func() (compiled, error)) (compiled, error) {
	return l.compiled.Get(ctx, key, otter.LoaderFunc[compiledKey, compiled](func(context.Context, compiledKey) (compiled, error) { return load() }))
}

// compile reads a stored list and builds an entry from it, once the community's turn has come.
func (l *Library) compile(ctx context.Context, community chat.Community, digest string, build func(words string) compiled) (entry compiled, err error) {
	err = l.compiling.Do(ctx, community, func() error {
		words, err := l.store.WordList(ctx, community, digest)
		entry = build(words)
		return err
	})
	return entry, err
}

func compileDictionary(words string) compiled {
	dictionary := engine.ParseDictionary(words)
	return compiled{dictionary: dictionary, bytes: dictionary.Bytes()}
}

func compileVocabulary(words string) compiled {
	vocabulary := generate.NewVocabulary(strings.Fields(words))
	return compiled{vocabulary: vocabulary, bytes: vocabulary.Bytes()}
}
