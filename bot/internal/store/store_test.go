package store

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/testdb"
	"wordhunt/engine"
)

const home chat.Community = "test:home"

var noon = time.UnixMilli(1_800_000_000_000)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, url string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func eachStore(t *testing.T, test func(*testing.T, *Store)) {
	testdb.Each(t, func(t *testing.T, url string) { test(t, open(t, url)) })
}

var coin = engine.Move{Word: "çoin", Cells: []engine.Cell{{Row: 0, Col: 2}, {Row: 1, Col: 2}, {Row: 1, Col: 1}, {Row: 0, Col: 1}}}

var bobsMove = game.Move{Move: coin, Player: "bob", Credit: 8, Day: 20_000, Outlook: game.Outlook{Clearable: engine.Yes, Reach: 90}}

func addGame(t testing.TB, s *Store) *game.Game {
	t.Helper()
	board, err := engine.BoardOf("gnçn", "tiou")
	must(t, err)
	g := &game.Game{
		ID: NewID(noon), Community: home, Starter: "ann", StartedAt: noon, ActiveAt: noon, History: game.History{Zone: time.UTC},
		Setup: game.Setup{
			Name: "'; DROP TABLE games; --", Recipe: "$1 ?", BoardID: "id", Ranked: true, Hosted: true, ShowClues: true,
			Puzzle: engine.Puzzle{
				Rules: engine.Themed,
				Board: board, Words: []string{"ONE", "TWO"}, Hidden: []engine.Move{coin}, Title: "a\n\"title\"", Clues: map[string]string{"ONE": "1; <b>"},
			},
			Dictionary: game.DictionaryID{Base: "base", Rules: "rules", Language: "tr"},
			Best:       []engine.Move{coin, coin}, Proven: true, Clearable: engine.No,
		},
	}
	must(t, s.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(tx.AddGame(g), tx.AddSlot(home, Slot{ID: g.ID, Channel: "general", Number: 1}))
	}))
	return g
}

func playOn(t testing.TB, s *Store, g game.Game, request string) error {
	g.Turn++
	g.Moves = append(slices.Clone(g.Moves), bobsMove)
	return s.Write(t.Context(), func(tx *Tx) error {
		if err := tx.CountRequest(g.Community, request, noon); err != nil {
			return err
		}
		return tx.SaveGame(&g)
	})
}

func latest(t testing.TB, s *Store) *game.Game {
	t.Helper()
	slot, err := s.LatestSlot(t.Context(), access.Actor{Community: home, Channel: "general"})
	must(t, err)
	return slot.Game
}

func TestAGameReadsBackAsItWasWritten(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		want := addGame(t, s)
		want.Hints = []game.Hint{{Move: coin, Level: 2, FreeLevels: 1, Turn: 7, Halvings: map[string]int{"a": 1, "b": 0}}}
		want.Undos, want.Undone, want.Trail, want.ScoredAt = 3, []game.Move{bobsMove}, "whu", noon.Add(time.Minute)
		must(t, playOn(t, s, *want, ""))
		want.Stored, want.Turn, want.Moves = game.Stored{Version: 1, Moves: 1, Undone: 1}, 1, []game.Move{bobsMove}
		if got := latest(t, s); !reflect.DeepEqual(got, want) {
			t.Errorf("got  %+v\nwant %+v", got, want)
		}
		if other, err := s.LatestSlot(t.Context(), access.Actor{Community: "test:other", Channel: "general"}); other != nil || err != nil {
			t.Errorf("another community sees %v, %v", other, err)
		}
	})
}

func TestMovesReadBackInOrder(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		g := addGame(t, s)
		for i := range 12 {
			g.Moves = append(g.Moves, game.Move{Move: coin, Player: chat.User(strings.Repeat("a;", i)), Credit: i})
		}
		must(t, s.Write(t.Context(), func(tx *Tx) error { return tx.SaveGame(g) }))
		if got := latest(t, s).Moves; !reflect.DeepEqual(got, g.Moves) {
			t.Errorf("got %+v", got)
		}
	})
}

func TestSimultaneousMovesOnTwoReplicasHaveOneWinner(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		replicas := []*Store{open(t, url), open(t, url)}
		g := addGame(t, replicas[0])
		var won atomic.Int32
		var racers sync.WaitGroup
		for i := range 16 {
			racers.Go(func() {
				if err := playOn(t, replicas[i%2], *g, fmt.Sprint("request", i)); err == nil {
					won.Add(1)
				} else if !errors.Is(err, ErrConflict) {
					t.Error(err)
				}
			})
		}
		racers.Wait()
		moves, requests := len(latest(t, replicas[1]).Moves), len(testdb.Rows(t, url, `SELECT id FROM requests`))
		if won.Load() != 1 || moves != 1 || requests != 1 {
			t.Errorf("%d winners, %d moves and %d requests, want 1 of each", won.Load(), moves, requests)
		}
	})
}

func TestARequestCountsOnceUntilItIsPruned(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		must(t, playOn(t, s, *addGame(t, s), "first"))
		must(t, s.PruneRequests(t.Context(), noon))
		if err := playOn(t, s, *latest(t, s), "first"); !errors.Is(err, ErrDuplicate) {
			t.Fatalf("a redelivery gave %v", err)
		}
		must(t, s.Write(t.Context(), func(tx *Tx) (err error) {
			for i := 0; i < pruneBatch+1 && err == nil; i++ {
				err = tx.CountRequest(home, fmt.Sprint(i), noon.Add(-time.Hour))
			}
			return err
		}))
		must(t, s.PruneRequests(t.Context(), noon.Add(time.Second)))
		for _, id := range []string{"first", "0", fmt.Sprint(pruneBatch)} {
			if counted, err := s.Counted(t.Context(), home, id); counted || err != nil {
				t.Errorf("request %s: counted %v, %v", id, counted, err)
			}
		}
	})
}

func TestAFailedWriteLeavesNothingAndSparesItsNeighbours(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		changedMind := errors.New("changed my mind")
		var writers sync.WaitGroup
		for i := range 40 {
			writers.Go(func() {
				err := s.Write(t.Context(), func(tx *Tx) error {
					if err := tx.CountRequest(home, fmt.Sprint(i), noon); err != nil || i%2 == 0 {
						return err
					}
					return changedMind
				})
				counted, _ := s.Counted(t.Context(), home, fmt.Sprint(i))
				if wanted := i%2 == 0; counted != wanted || errors.Is(err, changedMind) == wanted {
					t.Errorf("write %d: counted %v, error %v", i, counted, err)
				}
			})
		}
		writers.Wait()
	})
}

func TestALimitHoldsAgainstSimultaneousUploads(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		var uploads sync.WaitGroup
		for i := range 12 {
			uploads.Go(func() {
				err := s.Write(t.Context(), func(tx *Tx) error {
					_, err := tx.SaveDictionary(home, Dictionary{Name: fmt.Sprint("d", i)}, 3)
					return err
				})
				if err != nil && !errors.Is(err, ErrLimit) {
					t.Error(err)
				}
			})
		}
		uploads.Wait()
		all, err := s.Dictionaries(t.Context(), home)
		if len(all) != 3 {
			t.Fatalf("%d dictionaries, %v", len(all), err)
		}
		must(t, s.Write(t.Context(), func(tx *Tx) error {
			replaced, err := tx.SaveDictionary(home, all[0], 3)
			if !replaced {
				t.Error("a full community could not replace an upload")
			}
			return err
		}))
	})
}

func TestOnlyUnusedWordListsAreDropped(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		named, inPlay, unused := PackWordList("digest", "named"), PackWordList("base", "in\nplay"), PackWordList("unused", "old")
		addGame(t, s)
		must(t, s.Write(t.Context(), func(tx *Tx) error {
			_, err := tx.SaveDictionary(home, Dictionary{Name: "named", Digest: named.Digest}, 1)
			return errors.Join(err, tx.AddWordList(home, named), tx.AddWordList(home, inPlay), tx.AddWordList(home, unused),
				tx.DropUnusedWordLists(home, noon))
		}))
		for digest, want := range map[string]string{named.Digest: "named", inPlay.Digest: "in\nplay", unused.Digest: ""} {
			if got, err := s.WordList(t.Context(), home, digest); got != want || (err == nil) != (want != "") {
				t.Errorf("got %q, %v, want %q", got, err, want)
			}
		}
		if words, err := s.WordList(t.Context(), "test:other", named.Digest); err == nil {
			t.Errorf("another community read %q", words)
		}
	})
}

func TestACredentialOutlastsForgettingButNotUninstalling(t *testing.T) {
	eachStore(t, func(t *testing.T, s *Store) {
		swapCredential(t, s, nil, []byte{0, 255, 1})
		must(t, s.Write(t.Context(), func(tx *Tx) error {
			return errors.Join(tx.ForgetCommunity(home), tx.ChangeSettings(home, func(s *Settings) { s.PostChannel = "general" }))
		}))
		if sealed, err := s.Credential(t.Context(), home); !slices.Equal(sealed, []byte{0, 255, 1}) {
			t.Errorf("got %v, %v", sealed, err)
		}
		swapCredential(t, s, []byte{0, 255, 1}, nil)
		sealed, err := s.Credential(t.Context(), home)
		settings, settingsErr := s.Settings(t.Context(), home)
		if sealed != nil || settings.PostChannel != "" || err != nil || settingsErr != nil {
			t.Errorf("left: %v, %v (%v, %v)", sealed, settings, err, settingsErr)
		}
	})
}
