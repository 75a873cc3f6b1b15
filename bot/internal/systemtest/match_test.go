//go:build unix

package systemtest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/testdb"
	"wordhunt/bot/touch"
	"wordhunt/engine"
)

const (
	crowd = 500
	// Each player makes crowdMoves in a round, one at a random moment in each moveGap after thinkingTime.
	crowdMoves            = 3
	thinkingTime, moveGap = time.Second, 4 * time.Second
)

// BenchmarkMatch has 500 players in four teams play two rounds on open pages. A move is timed from when it was due to its answer.
func BenchmarkMatch(b *testing.B) {
	b.Run("sqlite/discord", func(b *testing.B) { crowdedMatch(b, testdb.SQLite(b), false) })
	b.Run("sqlite/slack", func(b *testing.B) { crowdedMatch(b, testdb.SQLite(b), true) })
	b.Run("postgres/discord", func(b *testing.B) { crowdedMatch(b, testdb.Postgres(b), false) })
}

// followedPage reads all that a page is sent, as a browser does, and passes on when its boards and its answers came.
type followedPage struct {
	openPage
	boards  chan time.Time
	answers chan []byte
}

func follow(page openPage) followedPage {
	p := followedPage{page, make(chan time.Time, contest.MostRounds), make(chan []byte, 1)}
	go func() {
		defer close(p.answers)
		defer close(p.boards)
		for last := []byte(nil); ; {
			message, err := p.await("")
			if err != nil {
				return
			}
			if bytes.HasPrefix(message, []byte(`{"result"`)) {
				p.answers <- message
			} else if id := gameID.FindSubmatch(message[:min(100, len(message))]); id != nil && !bytes.Equal(id[1], last) {
				last = id[1]
				p.boards <- time.Now()
			}
		}
	}()
	return p
}

// do sends an action, and waits until it has been accepted.
func (p followedPage) do(action touch.Action) error {
	if err := p.WriteJSON(map[string]any{"action": action}); err != nil {
		return err
	}
	if answer := <-p.answers; answer == nil || bytes.Contains(answer, []byte(`"refused"`)) {
		return fmt.Errorf("%+v got %q", action, answer)
	}
	return nil
}

// playRound gives how long after the round's opening the board came, and how long each move took.
func (p followedPage) playRound(round *contest.Contest, moves []engine.Move, random *rand.Rand) (board time.Duration, took []time.Duration, err error) {
	board = (<-p.boards).Sub(round.OpensAt)
	for i, move := range moves {
		due := round.OpensAt.Add(thinkingTime + moveGap*time.Duration(i) + time.Duration(random.Int64N(int64(moveGap))))
		action := touch.Action{ID: fmt.Sprint(round.Serial, "-", i), Verb: touch.Move, Game: strconv.FormatInt(round.ID, 10)}
		for _, cell := range move.Cells {
			action.Cells = append(action.Cells, touch.Cell(cell))
		}
		time.Sleep(time.Until(due))
		if err := p.do(action); err != nil {
			return 0, nil, err
		}
		took = append(took, time.Since(due))
	}
	return board, took, nil
}

func crowdedMatch(b *testing.B, url string, onSlack bool) {
	s := newStage(b, url)
	bot := s.launch(pagesOn)
	db := s.openStore()
	player := func(user int) person { return person{onSlack: onSlack, community: 1, channel: 1, user: user} }
	pages := make([]followedPage, crowd)
	for i := range pages {
		said, _ := s.timed(bot, player(i+1), act{text: "board touch"}, "/board/#")
		pages[i] = follow(bot.openPage(linkSecret.FindStringSubmatch(said)[1]))
	}
	s.say(bot, player(1), "start match 15s +rounds 2 +teams 4", "opened a match")
	joins, lobbyOpened := make([]time.Duration, crowd), time.Now()
	together(crowd, func(user int) {
		due := lobbyOpened.Add(moveGap * time.Duration(user) / crowd)
		time.Sleep(time.Until(due))
		if err := pages[user-1].do(touch.Action{ID: "join", Verb: touch.Join}); err != nil {
			b.Error(err)
		}
		joins[user-1] = time.Since(due)
	})
	s.say(bot, player(1), "start", "begins at")
	match, _ := s.awaitMatch(db, player(1), contest.Timetable.IsScheduled)

	var mu sync.Mutex
	var moves, spreads, latest []time.Duration
	for _, round := range match.Rounds {
		boards, answers := make([]time.Duration, crowd), round.Solved().Moves
		together(crowd, func(user int) {
			random := rand.New(rand.NewPCG(uint64(user), uint64(round.Serial)))
			first := random.IntN(len(answers) - crowdMoves)
			board, took, err := pages[user-1].playRound(round, answers[first:first+crowdMoves], random)
			if err != nil {
				b.Error(err)
			}
			mu.Lock()
			defer mu.Unlock()
			boards[user-1], moves = board, append(moves, took...)
		})
		if b.Failed() {
			b.Fatalf("%s", bot.log())
		}
		spreads, latest = append(spreads, slices.Max(boards)-slices.Min(boards)), append(latest, slices.Max(boards))
	}

	bot.await("the podium", func() bool { return slices.ContainsFunc(s.shown(1), isOwedPost) })
	stored := testdb.Rows(b, url, `SELECT (SELECT COUNT(*) FROM moves), MIN(size), MAX(size) FROM (SELECT COUNT(*) AS size FROM members GROUP BY team) teams`)[0]
	if want := fmt.Sprintf("%d|%d|%[2]d", 2*crowd*crowdMoves, crowd/4); stored != want {
		b.Fatalf("the moves, the smallest team and the largest are %s, want %s", stored, want)
	}
	s.reportEdits(b, 1)
	b.ReportMetric(bot.megabytes("VmHWM"), "peak-MB")
	bot.stop(syscall.SIGTERM)
	report(b, spreads, 1, "boards-spread-ms")
	report(b, latest, 1, "last-board-ms")
	report(b, joins, 0.99, "join-p99-ms")
	report(b, moves, 0.5, "move-p50-ms")
	report(b, moves, 0.99, "move-p99-ms")
	b.ReportMetric(float64(bot.cpu().Milliseconds()), "bot-CPU-ms")
}
