package library

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/testdb"
	"wordhunt/engine"
)

func TestTheCacheKeepsWhatFitsAndTheRestStillPlays(t *testing.T) {
	db, err := store.Open(t.Context(), testdb.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	random, lists := rand.New(rand.NewPCG(1, 2)), make([][]string, 8)
	for i := range lists {
		for range 2000 {
			lists[i] = append(lists[i], fmt.Sprintf("%x", random.Uint64()))
		}
		packed := store.PackWordList(fmt.Sprint(i), strings.Join(lists[i], "\n"))
		if err := db.Write(t.Context(), func(tx *store.Tx) error { return tx.AddWordList("home", packed) }); err != nil {
			t.Fatal(err)
		}
	}

	size := engine.NewDictionary(lists[0]).Bytes()
	for limit, want := range map[int]int{size / 2: 0, size * 7 / 2: 3, size * 10: 8} {
		l := New(db, nil, search.NewSearchLimiter(), limit)
		for i, words := range lists {
			if dictionary, err := l.Dictionary(t.Context(), "home", game.DictionaryID{Base: fmt.Sprint(i)}); err != nil || !dictionary.Has(words[0]) {
				t.Fatalf("list %d does not play with a cache of %d bytes: %v", i, limit, err)
			}
		}
		l.compiled.CleanUp()
		if kept := l.compiled.EstimatedSize(); kept != want {
			t.Errorf("a cache of %d bytes keeps %d lists of about %d bytes, want %d", limit, kept, size, want)
		}
	}
}
