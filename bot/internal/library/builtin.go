package library

import (
	"bytes"
	"context"
	"strings"
	"sync"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/engine"
	"wordhunt/puzzles"
)

// builtIn is a language's dictionary as chat plays it: without the blocked words.
type builtIn struct {
	store.Dictionary
	language *puzzles.Language
	compiled *engine.Dictionary
	blocked  []string
	packed   store.WordList
}

// builtIns are loaded on first use, by their language's code.
var builtIns = sync.OnceValue(func() map[string]func() *builtIn {
	loaders := map[string]func() *builtIn{}
	for _, language := range puzzles.Languages() {
		loaders[language.Code] = sync.OnceValue(func() *builtIn { return loadBuiltIn(language) })
	}
	return loaders
})

func builtInOf(code string) *builtIn { return builtIns()[puzzles.LanguageOf(code).Code]() }

// loadBuiltIn reads the list once, and packs it while it is compiled, since a player is waiting.
func loadBuiltIn(language *puzzles.Language) *builtIn {
	playable, blocked := splitBlocked(language)
	b := &builtIn{language: language, blocked: blocked}
	var compiling sync.WaitGroup
	defer compiling.Wait()
	compiling.Go(func() { b.compiled = engine.ParseDictionary(playable) })

	// The prefix lets a stored game name its language without loading the others.
	digest := language.Code + ":" + game.Digest(playable)
	b.Dictionary = store.Dictionary{Name: language.Name, Digest: digest, Language: language.Code, Size: strings.Count(playable, "\n") + 1}
	b.packed = store.PackWordList(digest, playable)
	return b
}

// splitBlocked gives the playable words as a text with a word a line.
func splitBlocked(language *puzzles.Language) (playable string, blocked []string) {
	var text bytes.Buffer
	for word := range language.Words() {
		if language.Blocked(word) {
			blocked = append(blocked, strings.Clone(word))
		} else {
			text.WriteString(word)
			text.WriteByte('\n')
		}
	}
	return strings.TrimSuffix(text.String(), "\n"), blocked
}

// builtInWithDigest finds the built-in list that a digest names. It is nil for an upload's, and for a list of another release.
func builtInWithDigest(digest string) *builtIn {
	if code, _, isBuiltIn := strings.Cut(digest, ":"); isBuiltIn && builtInOf(code).Digest == digest {
		return builtInOf(code)
	}
	return nil
}

// storeBuiltIn keeps a copy of a built-in list, so that a game outlives a release that changes it.
func (l *Library) storeBuiltIn(ctx context.Context, b *builtIn) error {
	if _, done := l.storedBuiltIns.Load(b.Digest); done {
		return nil
	}
	stored, err := l.store.HasWordList(ctx, store.Everyone, b.Digest)
	if err == nil && !stored {
		err = l.store.Write(ctx, func(tx *store.Tx) error { return tx.AddWordList(store.Everyone, b.packed) })
	}
	if err == nil {
		l.storedBuiltIns.Store(b.Digest, true)
	}
	return err
}
