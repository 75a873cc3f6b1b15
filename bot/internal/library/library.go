// Package library is what a community plays with: its puzzles, themes, dictionaries and word rules,
// and the boards that are generated from them.
package library

import (
	"sync"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

const (
	maxSolutions = 128
	// maxCompiling bounds memory: reading or compiling a large dictionary takes many times its size.
	maxCompiling = 2
	maxUploading = 8
)

// Library is safe for concurrent use.
type Library struct {
	store  *store.Store
	shared map[string]Puzzle

	searches, compiling, uploading *search.Limiter

	compiled *otter.Cache[compiledKey, compiled]
	// solutions remembers those of named puzzles, which are started again and again.
	solutions *otter.Cache[solutionKey, engine.Solution]
	// storedBuiltIns has the digests of the built-in dictionaries that the database is known to hold.
	storedBuiltIns sync.Map
}

type solutionKey struct {
	boardID, words string
	id             game.DictionaryID
}

// New keeps up to cacheBytes of compiled dictionaries.
func New(db *store.Store, shared map[string]Puzzle, searches *search.Limiter, cacheBytes int) *Library {
	return &Library{
		store: db, shared: shared,
		searches: searches, compiling: search.NewLimiter(1, maxCompiling), uploading: search.NewLimiter(1, maxUploading),
		compiled:  newCompiledCache(cacheBytes),
		solutions: otter.Must(&otter.Options[solutionKey, engine.Solution]{MaximumSize: maxSolutions}),
	}
}

// notFound makes a refusal that starts with the rules' own message for a missing file.
func notFound(id string, values ...locale.Value) *refusal.Error {
	return refusal.New("rule.cannot_open").And(locale.New(id, values...))
}
