//go:build unix

package systemtest

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"wordhunt/bot/internal/testdb"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// These benchmarks ask what one community can do to the others. Run them with -benchtime 1x.

const (
	busy     = "busy right now"
	saved    = "Saved"
	alphabet = "abcdefghijklmnopqrstuvwxyz"
)

func madeUpWords(seed, count, length int, letters string) []string {
	random, words := rand.New(rand.NewPCG(uint64(seed), 0)), make([]string, count)
	word := make([]byte, length)
	for i := range words {
		for j := range word {
			word[j] = letters[random.IntN(len(letters))]
		}
		words[i] = string(word)
	}
	return words
}

// largestDictionary fills the limit of 8 MiB with the words, after those that clear puzzle1.
func largestDictionary(words []string) []byte {
	file := []byte("hello\nworld\n" + strings.Join(words, "\n") + "\n")
	return file[:bytes.LastIndexByte(file[:min(len(file), puzzles.ChatLimits().DictionaryBytes)], '\n')]
}

// randomDictionary has words that share almost nothing, which is the worst case for a trie.
func randomDictionary(seed, length int) []byte {
	return largestDictionary(madeUpWords(seed, puzzles.ChatLimits().DictionaryBytes/(length+1), length, alphabet))
}

// inflectedDictionary is a stretch of the Portuguese list, another for each seed.
func inflectedDictionary(seed int) []byte {
	return largestDictionary(slices.Collect(puzzles.LanguageOf("pt").Words())[1000*seed:])
}

func everydayWords(b *testing.B, shortest, longest int) []string {
	list, err := fs.ReadFile(locale.Folder(locale.English), "words/everyday.txt")
	must(b, err)
	words := slices.DeleteFunc(strings.Fields(string(list)), func(word string) bool { return len(word) < shortest || len(word) > longest })
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

// BenchmarkTenDictionaries uploads ten of the largest at once, from ten channels.
func BenchmarkTenDictionaries(b *testing.B) {
	for _, c := range []struct {
		name                string
		communities, length int
	}{{"one-community", 1, 12}, {"ten-communities", 10, 12}, {"ten-communities-short-words", 10, 5}} {
		b.Run(c.name, func(b *testing.B) {
			s := newStage(b, testdb.SQLite(b))
			bot := s.launch()
			uploads, times := make([]act, 10), make([]time.Duration, 10)
			for i := range uploads {
				uploads[i] = s.offer("dictionary", fmt.Sprint("list", i, ".txt"), randomDictionary(i, c.length))
			}
			var sending sync.WaitGroup
			for i, upload := range uploads {
				sending.Go(func() {
					_, times[i] = s.timed(bot, person{community: 1 + i%c.communities, channel: 1 + i, user: 1}, upload, saved, busy)
				})
			}
			sending.Wait()
			report(b, times, 1, "last-ms")
			b.ReportMetric(float64(len(testdb.Rows(b, s.database, `SELECT name FROM dictionaries`))), "saved")
			b.ReportMetric(bot.megabytes("VmHWM"), "peak-MB")
		})
	}
}

// BenchmarkEightDictionaries has eight communities, each with one of the largest dictionaries, take turns to move.
func BenchmarkEightDictionaries(b *testing.B) {
	for name, dictionary := range map[string]func(seed int) []byte{
		"random": func(seed int) []byte { return randomDictionary(seed, 12) }, "inflected": inflectedDictionary,
	} {
		b.Run(name, func(b *testing.B) {
			s := newStage(b, testdb.SQLite(b))
			bot := s.launch()
			var players []person
			for i := 1; i <= 8; i++ {
				p := person{community: i, channel: i, user: 1}
				s.timed(bot, p, s.offer("dictionary", "large.txt", dictionary(i)), saved)
				s.say(bot, p, "start puzzle1 large", "Best possible")
				players = append(players, p)
			}
			var times []time.Duration
			for range 25 {
				for _, p := range players {
					times = append(times, s.say(bot, p, "hello", "Current score: 25"))
					s.say(bot, p, "undo", "took back")
				}
			}
			report(b, times, 0.5, "p50-ms")
			report(b, times, 0.99, "p99-ms")
			b.ReportMetric(bot.megabytes("VmHWM"), "peak-MB")
		})
	}
}

const floodSize = 60

// flood is what one player sends at once, in a channel each. That is all that the usual rate limit allows.
type flood struct {
	name string
	// prepare sets the community up, and gives the act.
	prepare func(b *testing.B, s *stage, bot *process) act
	// answer is what the act gets, unless the bot is busy.
	answer string
}

func flooder(channel int) person { return person{community: 1, channel: 100 + channel, user: 1} }

func typing(text string) func(*testing.B, *stage, *process) act {
	return func(*testing.B, *stage, *process) act { return act{text: text} }
}

func onLargeBoards(text string) func(*testing.B, *stage, *process) act {
	return func(_ *testing.B, s *stage, bot *process) act {
		for channel := range floodSize {
			s.say(bot, flooder(channel), "start find 50x50", "started")
		}
		return act{text: text}
	}
}

func withLargeDictionary(text string) func(*testing.B, *stage, *process) act {
	return func(_ *testing.B, s *stage, bot *process) act {
		s.timed(bot, flooder(0), s.offer("dictionary", "large.txt", randomDictionary(1, 7)), saved)
		s.say(bot, flooder(0), "set dictionary large", "large")
		return act{text: text}
	}
}

func withManyPlayers(text string) func(*testing.B, *stage, *process) act {
	return func(b *testing.B, s *stage, _ *process) act {
		testdb.Exec(b, s.database, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000)
			INSERT INTO standings SELECT 'discord:1', 'channels', 0, 'player' || i, i, 1, 0, 0 FROM n`)
		return act{text: text}
	}
}

// largeWorkbook is nearly as large as an upload may be when it is unpacked. It is refused only after it has been read.
func largeWorkbook(b *testing.B, s *stage, _ *process) act {
	book, row := excelize.NewFile(), strings.Split(strings.Repeat("abcdefghij", 30), "")
	for number := 1; number <= 300; number++ {
		must(b, book.SetSheetRow("Sheet1", fmt.Sprint("A", number), &row))
	}
	file, err := book.WriteToBuffer()
	must(b, err)
	return s.offer("upload", "large.xlsx", file.Bytes())
}

// BenchmarkFlood times another community's `start find 50x50`, again and again for as long as a flood lasts.
func BenchmarkFlood(b *testing.B) {
	for _, f := range []flood{
		{"hopeless-finds", typing("start find 5x5 " + strings.Join(everydayWords(b, 3, 5)[:81], " ")), "no room"},
		{"hopeless-themes", typing("start theme " + strings.Join(madeUpWords(3, 14, 10, "ab"), " ")), "too alike"},
		{"starts-from-a-large-dictionary", withLargeDictionary("start 12x12"), "12"},
		{"pictures", onLargeBoards("picture"), "board.png"},
		{"worksheets", onLargeBoards("picture pdf"), "word-hunt.pdf"},
		{"top-csv", withManyPlayers("top csv"), "standings.csv"},
		{"top-all", withManyPlayers("top all"), "20000 points"},
		{"workbooks", largeWorkbook, "too large"},
	} {
		b.Run(f.name, f.run)
	}
}

func (f flood) run(b *testing.B) {
	s := newStage(b, testdb.SQLite(b))
	bot, channel := s.launch(), 1000
	bystander := func() time.Duration {
		channel++
		return s.say(bot, person{community: 2, channel: channel, user: 2}, "start find 50x50", "started")
	}
	var alone, during []time.Duration
	for range 5 {
		alone = append(alone, bystander())
	}

	heavy, over := f.prepare(b, s, bot), make(chan struct{})
	var refused atomic.Int64
	var sending sync.WaitGroup
	for channel := range floodSize {
		sending.Go(func() {
			if said, _ := s.timed(bot, flooder(channel), heavy, f.answer, busy); strings.Contains(said, busy) {
				refused.Add(1)
			}
		})
	}
	go func() { sending.Wait(); close(over) }()
	defer func() { <-over }()
	for flooding := true; flooding; {
		during = append(during, bystander())
		select {
		case <-over:
			flooding = false
		case <-time.After(50 * time.Millisecond):
		}
	}
	report(b, alone, 0.5, "alone-ms")
	report(b, during, 0.5, "p50-ms")
	report(b, during, 1, "slowest-ms")
	b.ReportMetric(float64(refused.Load()), "busy")
	b.ReportMetric(bot.megabytes("VmHWM"), "peak-MB")
}

// BenchmarkUndecidedBoard plays on a 50 × 50 hunt of which the bot cannot tell whether it can be cleared.
func BenchmarkUndecidedBoard(b *testing.B) {
	words := everydayWords(b, 5, 5)[:500]
	var board strings.Builder
	for row := range slices.Chunk(words, 10) {
		fmt.Fprintln(&board, strings.Join(strings.Split(strings.Join(row, ""), ""), " "))
	}
	for name, move := range map[string]func(row int) string{
		"paths": func(row int) string { return fmt.Sprint(row, " 0 rrrr") }, "words": func(row int) string { return "word " + words[10*row] },
	} {
		b.Run(name, func(b *testing.B) {
			s, ann := newStage(b, testdb.SQLite(b)), person{community: 1, channel: 1, user: 1}
			bot := s.launch()
			s.timed(bot, ann, s.offer("upload", "large.txt", []byte(board.String())), saved)
			s.say(bot, ann, "start large", "I ran out of time to tell")
			var times []time.Duration
			for row := range 30 {
				times = append(times, s.say(bot, ann, move(row), "Current score: 25"))
				s.say(bot, ann, "undo", "took back")
			}
			report(b, times, 0.5, "p50-ms")
			report(b, times, 1, "slowest-ms")
		})
	}
}

// BenchmarkSlowUserLookUps has Slack take 3 s over users.info. Each move follows another player's command that needs it.
func BenchmarkSlowUserLookUps(b *testing.B) {
	s, ann := newStage(b, testdb.SQLite(b)), person{onSlack: true, community: 1, channel: 1, user: 1}
	s.intercept(func(c call, take func()) {
		take()
		if strings.HasSuffix(c.path, "users.info") {
			time.Sleep(3 * time.Second)
		}
	})
	bot := s.launch()
	s.say(bot, ann, "start puzzle1", "Best possible")
	var asking sync.WaitGroup
	defer asking.Wait()
	for _, askers := range []int{10, 1} {
		var times []time.Duration
		for range 5 {
			for user := range askers {
				asking.Go(func() {
					s.timed(bot, person{onSlack: true, community: 1, channel: 1, user: 2 + user}, act{text: "set timezone UTC"}, "admin", busy)
				})
			}
			time.Sleep(10 * time.Millisecond)
			_, took := s.timed(bot, ann, act{text: "hello"}, "Current score: 25", busy)
			times = append(times, took)
			s.timed(bot, ann, act{text: "undo"}, "took back", "no word", busy)
		}
		report(b, times, 1, fmt.Sprint("behind-", askers, "-ms"))
	}
}
