//go:build unix

package systemtest

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"wordhunt/bot/internal/testdb"
)

var kills = flag.Int("kills", 4, "how many times the crash test kills the bot on each database")

// gameWithUndo has a step that the rules would accept twice, so only the request's id can stop that.
var gameWithUndo = slices.Insert(slices.Clone(perfectGame), 3, step{"undo", "took back"}, perfectGame[2])

// movesAfter is how many moves stand after each step of gameWithUndo.
var movesAfter = []int{0, 1, 2, 1, 2, 3, 4}

// table is a channel that plays gameWithUndo over and over.
type table struct {
	channel int
	sign    signer
	// announced counts the steps that were answered. The next may have been sent.
	announced int
}

func (c *table) request(n int) []byte {
	return c.sign(c.channel, c.channel*1_000_000_000+n, gameWithUndo[n%len(gameWithUndo)].text)
}

// play first redelivers the last step answered and the one in flight, as a platform might. It ends when the bot does.
func (c *table) play(t *testing.T, to *line, answered func()) {
	resumed := c.announced
	for n := max(0, resumed-1); ; n++ {
		body, err := to.send(c.request(n))
		repeat, fresh := strings.Contains(body, "counted once"), strings.Contains(body, gameWithUndo[n%len(gameWithUndo)].announced)
		switch {
		case err != nil:
			return
		case n <= resumed && repeat, n >= resumed && fresh:
			c.announced = max(c.announced, n+1)
			answered()
		case body == "" || strings.HasPrefix(body, `{"type":5`) || strings.Contains(body, "busy"):
			// A slow machine made the bot defer, or a shutdown refuse. A redelivery tells which.
			resumed, n = max(resumed, n), n-1
		default:
			t.Errorf("channel %d, step %d, resumed at %d: %s", c.channel, n, resumed, body)
			return
		}
	}
}

// storedSteps reads back how far each channel has got, and checks that no step is half done.
func storedSteps(t *testing.T, url string) map[int]int {
	steps := map[int]int{}
	for _, row := range testdb.Rows(t, url, `
		SELECT seat, number, turn, (SELECT COUNT(*) FROM moves WHERE game = id AND moves.number > 0),
			COALESCE((SELECT words FROM standings s WHERE s.community = games.community AND player = starter AND day = 0), 0)
		FROM games ORDER BY number`) {
		var channel, number, turn, moves, words int
		_, err := fmt.Sscanf(row, "%d|%d|%d|%d|%d", &channel, &number, &turn, &moves, &words)
		must(t, err)
		if steps[channel] != (number-1)*len(gameWithUndo) || turn >= len(movesAfter) || moves != movesAfter[turn] ||
			turn < len(movesAfter)-1 && words != 4*(number-1)+moves {
			t.Fatalf("a game is broken: channel|number|turn|moves|words are %s", row)
		}
		steps[channel] += 1 + turn
	}
	return steps
}

// underLoad plays 16 channels, and signals the bot after a number of answers.
func underLoad(t *testing.T, bot *process, tables []*table, answers int64, signal syscall.Signal) (status int) {
	var answered atomic.Int64
	var playing sync.WaitGroup
	for _, c := range tables {
		to := bot.dial()
		playing.Go(func() { c.play(t, to, func() { answered.Add(1) }) })
	}
	defer playing.Wait()
	defer bot.stop(syscall.SIGKILL)
	bot.await("answers", func() bool { return answered.Load() >= answers || t.Failed() })
	return bot.stop(signal)
}

func newTables() (tables []*table) {
	for i := range 16 {
		tables = append(tables, &table{channel: i + 1, sign: platforms[i%2].sign})
	}
	return tables
}

func TestEveryAnnouncedMoveOutlastsKills(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		env, tables, random := settings(t, url), newTables(), rand.New(rand.NewPCG(1, 2))
		bot := launch(t, env...).ready()
		announced, unannounced := 0, 0
		for range *kills {
			underLoad(t, bot, tables, 40+random.Int64N(300), syscall.SIGKILL)
			bot = launch(t, env...).ready()
			stored := storedSteps(t, url)
			announced = 0
			for _, c := range tables {
				extra := stored[c.channel] - c.announced
				if extra != 0 && extra != 1 {
					t.Fatalf("channel %d has %d steps stored and %d announced", c.channel, stored[c.channel], c.announced)
				}
				announced, unannounced = announced+c.announced, unannounced+extra
			}
		}
		t.Logf("%d kills, %d commands announced, %d killed between commit and answer", *kills, announced, unannounced)
	})
}

func TestSIGTERMAnswersAllThatItCommits(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		bot, tables := launch(t, settings(t, url)...).ready(), newTables()
		if status := underLoad(t, bot, tables, 200, syscall.SIGTERM); status != 0 {
			t.Errorf("exit status %d:\n%s", status, bot.log())
		}
		stored := storedSteps(t, url)
		for _, c := range tables {
			if stored[c.channel] != c.announced {
				t.Errorf("channel %d has %d steps stored and %d announced", c.channel, stored[c.channel], c.announced)
			}
		}
	})
}
