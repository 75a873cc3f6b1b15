package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/testdb"
	"wordhunt/puzzles"
)

// fill puts rows into every table.
func fill(t *testing.T, s *Store) {
	var g *game.Game
	for i := range rowsPerInsert + 3 {
		g = addGame(t, s, chat.Channel(fmt.Sprint("channel", i)))
		must(t, playOn(t, s, *g, fmt.Sprint("request", i)))
	}
	swapCredential(t, s, nil, []byte{0, 255})
	must(t, s.SavePlayerName(t.Context(), home, "ann", "Ann"))
	must(t, s.AddLink(t.Context(), Link{Digest: "digest", Community: home, Channel: "general", Player: "ann", ExpiresAt: noon}))
	must(t, s.Write(t.Context(), func(tx *Tx) error {
		_, puzzleErr := tx.SavePuzzle(home, Puzzle{Puzzle: g.Puzzle, Name: "007"}, 1)
		_, dictionaryErr := tx.SaveDictionary(home, Dictionary{Name: "words"}, 1)
		_, themeErr := tx.SaveTheme(home, Theme{Theme: puzzles.Theme{Name: "pets", Title: "Pets"}, Author: "ann"}, 1)
		return errors.Join(puzzleErr, dictionaryErr, themeErr,
			tx.MarkPlayed(home, g.BoardID), tx.AddSpoiler(home, g.BoardID, "ann", g.ID), tx.MarkThemePlayed(home, "pets", noon),
			tx.SaveWordRule(home, "coin", false, 1), tx.AddWordList(home, PackWordList("digest", "word")),
			tx.AddContest(&contest.Contest{Setup: g.Setup, ID: 1, Community: home, Format: contest.Daily, Day: 20_000, ClosesAt: noon}),
			tx.AddToStandings(home, []leaderboard.Standing{{Key: leaderboard.Key{Leaderboard: leaderboard.Daily, Day: 20_000, Player: "ann"}, Points: 9}}),
			tx.SetChannelLanguage(home, "general", "es"))
	}))
}

func TestABackupRestoresIntoEitherKind(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		fill(t, open(t, source))
		backup := filepath.Join(t.TempDir(), "backup")
		must(t, Backup(t.Context(), source, backup))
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
			must(t, Backup(t.Context(), source, backup))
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
	must(t, Backup(t.Context(), source, good))
	whole, err := os.ReadFile(good)
	must(t, err)

	wantError(t, Backup(t.Context(), source, source), "the database itself")
	wantError(t, Backup(t.Context(), source, source+"-journal"), "a file of its own")
	other := testdb.SQLite(t)
	s, err := Open(t.Context(), other)
	must(t, errors.Join(err, s.Close()))
	wantError(t, Backup(t.Context(), source, other), "not an earlier backup")
	wantError(t, Backup(t.Context(), source, folder), "not a plain file")
	wantError(t, Backup(t.Context(), filepath.Join(folder, "typo.db"), good), "no database at")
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
