package backup

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/testdb"
	"wordhunt/engine"
	"wordhunt/puzzles"
)

const home chat.Community = "test:home"

var noon = time.UnixMilli(1_800_000_000_000)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, url string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want an error about %q", err, cause)
	}
}

func addGame(t *testing.T, s *store.Store, channel chat.Channel) *game.Game {
	board, err := engine.BoardOf("gnçn", "tiou")
	must(t, err)
	g := &game.Game{ID: store.NewID(noon), Community: home, Starter: "ann", StartedAt: noon, Setup: game.Setup{
		Name: "'; DROP TABLE games; --", BoardID: "id", Ranked: true, Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: board, Title: "a\n\"title\""},
	}}
	must(t, s.Write(t.Context(), func(tx *store.Tx) error {
		return errors.Join(tx.AddGame(g), tx.AddSlot(home, store.Slot{ID: g.ID, Channel: channel, Number: 1}))
	}))
	return g
}

func playOn(t *testing.T, s *store.Store, g game.Game, request string) error {
	g.Turn++
	g.Moves = append(g.Moves, game.Move{Move: engine.Move{Word: "ç", Cells: []engine.Cell{{Col: 2}}}, Player: "bob"})
	return s.Commit(t.Context(), access.Actor{Community: home, RequestID: request, Now: noon}, func(tx *store.Tx) error { return tx.SaveGame(&g) })
}

func TestANewerDatabaseIsNotBackedUp(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		open(t, url)
		testdb.Exec(t, url, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		wantError(t, Save(t.Context(), url, filepath.Join(t.TempDir(), "backup")), "newer Word Hunt")
	})
}

// fill puts rows into every table.
func fill(t *testing.T, s *store.Store) {
	var g *game.Game
	for i := range rowsPerInsert + 3 {
		g = addGame(t, s, chat.Channel(fmt.Sprint("channel", i)))
		must(t, playOn(t, s, *g, fmt.Sprint("request", i)))
	}
	_, err := s.SwapCredential(t.Context(), home, nil, []byte{0, 255})
	must(t, err)
	must(t, s.SavePlayerName(t.Context(), home, "ann", "Ann"))
	must(t, s.AddLink(t.Context(), store.Link{Digest: "digest", Community: home, Channel: "general", Player: "ann", ExpiresAt: noon}))
	must(t, s.Write(t.Context(), func(tx *store.Tx) error {
		_, puzzleErr := tx.SavePuzzle(home, store.Puzzle{Puzzle: g.Puzzle, Name: "007"}, 1)
		_, dictionaryErr := tx.SaveDictionary(home, store.Dictionary{Name: "words"}, 1)
		_, themeErr := tx.SaveTheme(home, store.Theme{Theme: puzzles.Theme{Name: "pets", Title: "Pets"}, Author: "ann"}, 1)
		return errors.Join(puzzleErr, dictionaryErr, themeErr,
			tx.MarkPlayed(home, g.BoardID), tx.AddSpoiler(home, g.BoardID, "ann", g.ID), tx.MarkThemePlayed(home, "pets", noon),
			tx.SaveWordRule(home, "coin", false, 1), tx.AddWordList(home, store.PackWordList("digest", "word")),
			tx.AddContest(&contest.Contest{Setup: g.Setup, ID: 1, Community: home, Format: contest.Daily, Day: 20_000, ClosesAt: noon}),
			tx.AddToStandings(home, []leaderboard.Standing{{Key: leaderboard.Key{Leaderboard: leaderboard.Daily, Day: 20_000, Player: "ann"}, Points: 9}}),
			tx.AddEvent(&store.Event{Community: home, Number: 1, ID: 2, Setter: "ann", What: "match", HasLobby: true, Since: noon}),
			tx.AddFinisher(g, "general", noon), tx.Crown(home, 19_997, []leaderboard.Title{{Leaderboard: leaderboard.Daily, Player: "ann", Points: 9}}),
			tx.Mute(home, "eve", noon, noon.Add(time.Hour)), tx.SetChannelLanguage(home, "general", "es"))
	}))
	must(t, s.Write(t.Context(), func(tx *store.Tx) error {
		return tx.Join(&contest.Contest{ID: 1, Community: home, Format: contest.Match}, "ann", noon)
	}))
}

func TestABackupRestoresIntoEitherKind(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		fill(t, open(t, source))
		backup := filepath.Join(t.TempDir(), "backup")
		must(t, Save(t.Context(), source, backup))
		want := slices.Sorted(slices.Values(testdb.Dump(t, source)))
		for _, table := range testdb.Rows(t, backup, `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'`) {
			if testdb.Rows(t, backup, `SELECT COUNT(*) FROM `+table)[0] == "0" {
				t.Errorf("the backup has no row of %s: does fill add one?", table)
			}
		}
		for kind, empty := range map[string]func(testing.TB) string{"to sqlite": testdb.SQLite, "to postgres": testdb.Postgres} {
			t.Run(kind, func(t *testing.T) {
				target := empty(t)
				must(t, Restore(t.Context(), target, backup))
				wantError(t, Restore(t.Context(), target, backup), "not empty")
				if got := slices.Sorted(slices.Values(testdb.Dump(t, target))); !slices.Equal(got, want) {
					t.Errorf("got  %q\nwant %q", got, want)
				}
			})
		}
	})
}

func TestABackupIsOfOneMoment(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		s := open(t, source)
		addGame(t, s, "general")
		stop, stopped := make(chan struct{}), make(chan error)
		go func() {
			for i := 0; ; i++ {
				slot, err := s.LatestSlot(t.Context(), access.Actor{Community: home, Channel: "general"})
				if err == nil {
					err = playOn(t, s, *slot.Game, fmt.Sprint(i))
				}
				select {
				case <-stop:
					stopped <- err
					return
				default:
				}
			}
		}()
		backup := filepath.Join(t.TempDir(), "backup")
		for range 3 {
			must(t, Save(t.Context(), source, backup))
			counts := testdb.Rows(t, backup, `SELECT turn FROM games UNION SELECT COUNT(*) FROM moves UNION SELECT COUNT(*) FROM requests`)
			if len(counts) != 1 {
				t.Errorf("turns, moves and requests differ: %v", counts)
			}
		}
		close(stop)
		must(t, <-stopped)
	})
}

func TestBadBackupsAreRefusedAndNothingIsLost(t *testing.T) {
	source, folder := testdb.SQLite(t), t.TempDir()
	fill(t, open(t, source))
	good := filepath.Join(folder, "good")
	must(t, Save(t.Context(), source, good))
	whole, err := os.ReadFile(good)
	must(t, err)

	wantError(t, Save(t.Context(), source, source), "the database itself")
	wantError(t, Save(t.Context(), source, source+"-journal"), "a file of its own")
	other := testdb.SQLite(t)
	s, err := store.Open(t.Context(), other)
	must(t, errors.Join(err, s.Close()))
	wantError(t, Save(t.Context(), source, other), "not an earlier backup")
	wantError(t, Save(t.Context(), source, folder), "not a plain file")
	wantError(t, Save(t.Context(), filepath.Join(folder, "typo.db"), good), "no database at")
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("failed backups left %v", files)
	}

	wantError(t, Restore(t.Context(), testdb.SQLite(t), source), "in use")
	for cause, content := range map[string][]byte{"cut short": whole[:len(whole)/2], "not a Word Hunt backup": []byte("my notes")} {
		bad, target := filepath.Join(t.TempDir(), "bad"), testdb.SQLite(t)
		must(t, os.WriteFile(bad, content, 0o600))
		wantError(t, Restore(t.Context(), target, bad), cause)
		if _, err := os.Stat(target); err == nil {
			t.Errorf("a backup that is %s made a database", cause)
		}
	}
}
