package bot

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/search"
	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/internal/text"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
)

// median reports the median time of run, which gets the number of its turn.
func median(b *testing.B, run func(n int)) {
	var times []time.Duration
	for b.Loop() {
		began := time.Now()
		run(len(times))
		times = append(times, time.Since(began))
	}
	reportMedian(b, times, "median-µs")
}

func reportMedian(b *testing.B, times []time.Duration, unit string) {
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2].Nanoseconds())/1000, unit)
}

var searches = search.NewSearchLimiter()

// moveInMemory is all that Handle does for a move, from text to reply, but for reading and writing the database.
func moveInMemory(b *testing.B, g game.Game, request chat.Request) {
	actor := access.Actor{User: "ann", Received: time.Now()}
	moves := command.Parse(request).Action.(command.OnGame).Action.(action.Play)
	g.UseDictionary(puzzles.English())
	events, err := g.Play(actor.User, actor.Now, moves.Entries, searches.For(b.Context(), actor))
	must(b, err)
	text.Writer{Language: "en", Command: "hunt"}.Outcome(play.Outcome{View: play.View{Game: g.View()}, Events: events}, false)
}

func huntOn(board *engine.Board) game.Game {
	return game.Game{History: game.History{Zone: time.UTC}, Setup: game.Setup{Puzzle: engine.Puzzle{Rules: engine.Hunt, Board: board}, Clearable: engine.Yes}}
}

// BenchmarkMoveWithoutStorage withholds the stored solution, so that every move is searched for its notices.
func BenchmarkMoveWithoutStorage(b *testing.B) {
	b.Run("puzzle2", func(b *testing.B) {
		stored := huntOn(puzzles.Builtin()["puzzle2"].Board)
		median(b, func(int) { moveInMemory(b, stored, chat.Request{Text: "0 2 dlu"}) })
	})
	b.Run("every-first-move-of-twenty-6x6", func(b *testing.B) {
		var games []game.Game
		var texts []string
		for seed := range uint64(20) {
			made, err := generate.Puzzle(b.Context(), engine.Hunt, generate.Recipe{Rows: 6, Cols: 6, Seed: seed})
			must(b, err)
			board := made.Puzzle.Board
			stored := huntOn(board)
			must(b, engine.EachMove(b.Context(), board, puzzles.English(), func(move engine.Move) bool {
				games, texts = append(games, stored), append(texts, command.Notation(engine.Hunt, move))
				return true
			}))
		}
		median(b, func(n int) { moveInMemory(b, games[n%len(games)], chat.Request{Text: texts[n%len(games)]}) })
	})
}

// BenchmarkMoveByForm takes turns between a typed move and undo, and the same by form and button, on SQLite.
func BenchmarkMoveByForm(b *testing.B) {
	ann := newWorld(b, Options{DatabaseURL: testdb.SQLite(b)}).player("ann")
	form := ann.press(ann.plays("start puzzle1"), "Enter words")
	times := map[string][]time.Duration{}
	timed := func(unit string, send func() answer) answer {
		began := time.Now()
		reply := send()
		times[unit] = append(times[unit], time.Since(began))
		return reply.public()
	}
	for b.Loop() {
		timed("typed-move-µs", func() answer { return ann.say("hello") })
		timed("typed-undo-µs", func() answer { return ann.say("undo") })
		moved := timed("form-move-µs", func() answer { return ann.submit(form, "hello") })
		timed("button-undo-µs", func() answer { return ann.press(moved, "Undo") })
	}
	for unit, times := range times {
		reportMedian(b, times, unit)
	}
}

// BenchmarkChecks has a community with every limit and safety setting on take turns with one that has none.
func BenchmarkChecks(b *testing.B) {
	open := newWorld(b, Options{DatabaseURL: testdb.SQLite(b)})
	guarded := newWorld(b, Options{DatabaseURL: testdb.SQLite(b), RateLimit: 120})
	guarded.player("admin").plays("set hosts <@bob> <@cat>", "set channels here", "set typed hosts", "set coarse off")
	for i := range 100 {
		guarded.pass(time.Second)
		guarded.player("admin").plays(fmt.Sprintf("ban <@player%d>", i))
	}
	worlds, times := map[string]*world{"open-µs": open, "guarded-µs": guarded}, map[string][]time.Duration{}
	for _, w := range worlds {
		w.player("ann").plays("start puzzle1")
	}
	for b.Loop() {
		for unit, w := range worlds {
			w.pass(time.Minute)
			began := time.Now()
			w.player("ann").plays(puzzle1Moves[0]).public()
			times[unit] = append(times[unit], time.Since(began))
			w.player("ann").plays("undo")
		}
	}
	for unit, times := range times {
		reportMedian(b, times, unit)
	}
}

// BenchmarkHistory has a community with 1,000,000 stored moves take turns with one that has a single game.
func BenchmarkHistory(b *testing.B) {
	for name, empty := range map[string]func(testing.TB) string{"sqlite": testdb.SQLite, "postgres": testdb.Postgres} {
		b.Run(name, func(b *testing.B) {
			fresh, old := newWorld(b, Options{DatabaseURL: empty(b)}).player("player7"), newWorld(b, Options{DatabaseURL: empty(b)}).player("player7")
			for _, p := range []player{fresh, old} {
				p.plays(append([]string{"start puzzle1"}, puzzle1Moves...)...)
			}
			testdb.AddHistory(b, old.options.DatabaseURL, 250_000)
			old.bot.store.Scrub(b.Context())
			for _, text := range []string{"top", "top all", "stats"} {
				b.Run(text, func(b *testing.B) { median(b, func(int) { old.say(text).has("points") }) })
			}
			fresh.plays("start puzzle1")
			old.plays("start puzzle1")
			b.Run("move", func(b *testing.B) {
				times := map[string][]time.Duration{}
				for b.Loop() {
					for unit, p := range map[string]player{"empty-µs": fresh, "million-µs": old} {
						began := time.Now()
						p.plays(puzzle1Moves[0])
						times[unit] = append(times[unit], time.Since(began))
						p.plays("undo")
					}
				}
				for unit, times := range times {
					reportMedian(b, times, unit)
				}
			})
		})
	}
}
