//go:build unix

package systemtest

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"

	"wordhunt/bot/internal/testdb"
)

var kills = flag.Int("kills", 4, "how many times each crash test kills the bot on each database")

// gameWithUndo has a step that the rules would accept twice, so only the request's id can stop that.
var gameWithUndo = slices.Insert(slices.Clone(perfectGame), 3, step{"undo", "took back"}, perfectGame[2])

// movesAfter is how many moves stand after each step of gameWithUndo.
var movesAfter = []int{0, 1, 2, 1, 2, 3, 4}

// way is how a table's moves and undos are sent. Games are always started by a typed command.
type way string

const (
	byTyping way = "typed"
	byForm   way = "forms and buttons"
	byPage   way = "the page"
)

// countedOnce is in the answer to a repeat in chat, and countedOnPage on the page.
const countedOnce, countedOnPage = "counted once", `["Counted"]`

var formID = regexp.MustCompile(`(\d+):\d+:word`)

// table is a channel that plays gameWithUndo over and over.
type table struct {
	person
	stage *stage
	way   way
	// games has the id of each game so far.
	games []string
	// link and page are for byPage.
	link string
	page openPage
	// announced counts the steps that were answered. The next may have been sent.
	announced int
}

// send gives the answer to the n-th step. It is an error unless that announces the step, or says it was a repeat or the bot is busy.
func (c *table) send(bot *process, n int) (string, error) {
	game, at := n/len(gameWithUndo), n%len(gameWithUndo)
	a := act{id: c.channel*1_000_000_000 + n, text: gameWithUndo[at].text}
	switch {
	case at == 0 || c.way == byTyping:
	case c.way == byPage:
		return c.sendFromPage(a, c.games[game], at-1)
	case a.text == "undo":
		a.button, a.text = fmt.Sprintf("live:%s:%d:undo", c.games[game], at-1), ""
	default:
		a.button = fmt.Sprintf("live:%s:%d:word", c.games[game], at-1)
	}
	said, err := c.stage.ask(bot, c.person, a, gameWithUndo[at].announced, countedOnce, busy)
	if err == nil && game == len(c.games) && !strings.Contains(said, busy) {
		err = c.noteGame(bot, said)
	}
	return said, err
}

// noteGame reads a new game's id from its buttons. The answer to a repeated start has none, so then it asks for the board.
func (c *table) noteGame(bot *process, said string) (err error) {
	for err == nil && !formID.MatchString(said) {
		said, err = c.stage.ask(bot, c.person, act{text: "board"}, ":word", busy)
	}
	if err == nil {
		c.games = append(c.games, formID.FindStringSubmatch(said)[1])
	}
	return err
}

func (c *table) sendFromPage(a act, game string, turn int) (string, error) {
	// If a write fails, so does the read.
	if a.text == "undo" {
		_ = c.page.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `{"action": {"id": "%d", "verb": "undo", "game": %q, "turn": %d}}`, a.id, game, turn))
	} else {
		_ = c.page.move([]byte(game), a.id, a.text)
	}
	result, err := c.page.await(`"result"`)
	if err != nil {
		return "", errGone
	}
	if bytes.Contains(result, []byte(`"refused"`)) && !bytes.Contains(result, []byte(busy)) {
		return "", fmt.Errorf("the page got %s", result)
	}
	return string(result), nil
}

// play first redelivers the last step answered and the one in flight, as a platform might. It ends when the bot does.
func (c *table) play(t *testing.T, bot *process, answered func()) {
	resumed := c.announced
	for n := max(0, resumed-1); ; n++ {
		said, err := c.send(bot, n)
		switch repeat := strings.Contains(said, countedOnce) || strings.Contains(said, countedOnPage); {
		case errors.Is(err, errGone):
			return
		case err == nil && strings.Contains(said, busy):
			n--
		case err == nil && (n <= resumed && repeat || n >= resumed && !repeat):
			c.announced = max(c.announced, n+1)
			answered()
		default:
			t.Errorf("channel %d (%s), step %d, resumed at %d: %v: %s", c.channel, c.way, n, resumed, err, said)
			return
		}
	}
}

// storedSteps reads back how far each channel has got, and checks that no step is half done.
func storedSteps(t *testing.T, url string) map[int]int {
	steps := map[int]int{}
	for _, row := range testdb.Rows(t, url, `
		SELECT channel, slots.number, turn, (SELECT COUNT(*) FROM moves WHERE game = games.id AND moves.number > 0),
			COALESCE((SELECT words FROM standings s WHERE s.community = games.community AND player = starter AND day = 0), 0)
		FROM games JOIN slots ON slots.id = games.id ORDER BY slots.number`) {
		var channel, number, turn, moves, words int
		_, err := fmt.Sscanf(row, "%d|%d|%d|%d|%d", &channel, &number, &turn, &moves, &words)
		must(t, err)
		// Only a community's first game on the board is ranked.
		if steps[channel] != (number-1)*len(gameWithUndo) || turn >= len(movesAfter) || moves != movesAfter[turn] || number == 1 && words != moves {
			t.Fatalf("a game is broken: channel|number|turn|moves|words are %s", row)
		}
		steps[channel] += 1 + turn
	}
	return steps
}

// underLoad plays the tables, and signals the bot after a number of answers.
func underLoad(t *testing.T, bot *process, tables []*table, answers int64, signal syscall.Signal) (status int) {
	var answered atomic.Int64
	var playing sync.WaitGroup
	for _, c := range tables {
		if c.way == byPage {
			c.page = bot.openPage(c.link)
			defer c.page.Close()
		}
	}
	for _, c := range tables {
		playing.Go(func() { c.play(t, bot, func() { answered.Add(1) }) })
	}
	defer playing.Wait()
	defer bot.stop(syscall.SIGKILL)
	bot.await("answers", func() bool { return answered.Load() >= answers || t.Failed() })
	return bot.stop(signal)
}

// newTables has six for each way, half of them on Slack.
func newTables(s *stage, bot *process, ways ...way) (tables []*table) {
	for i := range 6 * len(ways) {
		c := &table{stage: s, way: ways[i/6], person: person{onSlack: i%2 == 1, community: i + 1, channel: i + 1, user: i + 1}}
		if c.way == byPage {
			said, _ := s.timed(bot, c.person, act{text: "board touch"}, "/board/#")
			c.link = linkSecret.FindStringSubmatch(said)[1]
		}
		tables = append(tables, c)
	}
	return tables
}

func TestEveryAnnouncedMoveOutlastsKills(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		s, random := newStage(t, url), rand.New(rand.NewPCG(1, 2))
		bot := s.launch(pagesOn)
		tables := newTables(s, bot, byTyping, byForm, byPage)
		announced, unannounced := map[way]int{}, map[way]int{}
		for range *kills {
			if underLoad(t, bot, tables, 40+random.Int64N(60), syscall.SIGKILL); t.Failed() {
				t.Fatalf("%s", bot.log())
			}
			bot = s.launch(pagesOn)
			stored := storedSteps(t, url)
			clear(announced)
			for _, c := range tables {
				extra := stored[c.channel] - c.announced
				if extra != 0 && extra != 1 {
					t.Fatalf("channel %d (%s) has %d steps stored and %d announced", c.channel, c.way, stored[c.channel], c.announced)
				}
				announced[c.way] += c.announced
				unannounced[c.way] += extra
			}
		}
		t.Logf("%d kills; commands announced: %v; killed between commit and answer: %v", *kills, announced, unannounced)
	})
}

// A page is left out, since a shutdown disconnects it, and it gets its answer by asking again.
func TestSIGTERMAnswersAllThatItCommits(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		s := newStage(t, url)
		bot := s.launch()
		tables := newTables(s, bot, byTyping, byForm)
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
