package bot

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
)

func TestTheMonthsFirstPostCrownsTheChampions(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, ann, bob, eve := w.player("admin"), w.player("ann"), w.player("bob"), w.player("eve")
		w.setClock("2027-03-31T09:00:00Z") // 22:00 in Auckland
		admin.plays("set timezone Pacific/Auckland", "set daily 00:30")
		board := &noticeboard{world: w}
		board.runFor(15*time.Minute, w.bot)
		ann.opensScoreboard(everyWord)
		eve.playsDaily(1)
		eve.plays("start puzzle1", "hello")
		bob.say("daily")
		commands, moves := bob.dailySolution()
		bob.plays(commands[0])

		w.setClock("2027-03-31T11:10:00Z") // April there, but March's daily is still open
		ann.say("stats").lacks("titles")
		bob.plays(commands[1:]...)
		eve.plays("world")
		ann.say("top month").public().has("The daily, 2027-04", "Nobody has scored yet", "Channel games, 2027-04", "#1 @eve – 25 points")
		ann.say("top 2027-03").has("The daily, 2027-03", "#1 @ann", "#1 @bob", "#3 @eve", "#1 @eve – 25 points")
		ann.say("top 2027-02 1").has("No scores in that month")
		for _, bad := range []string{"top 2027-13", "top 1970-01", "top 2027-03-01"} {
			ann.say(bad).private().has("top month")
		}

		board.runFor(25*time.Hour, w.bot, w.replica())
		if len(board.posts) != 3 {
			t.Fatalf("the posts came at %v", board.times)
		}
		answerOf(t, board.posts[1]).has("The champions of 2027-03", "The daily: @ann, @bob – ", "Channel games: @eve – 25 points", "The rarest find: ", "by 2 players").
			lacks("rarest find: " + moves[0].Word + ",")
		answerOf(t, board.posts[2]).lacks("champions", "rarest")
		for _, champion := range []player{ann, bob, eve} {
			champion.say("stats").has("Monthly titles: 1 (latest 2027-03)")
		}
	})
}

func TestTitlesAreGivenOnceWithoutADailyPost(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, ann, bob := w.player("admin"), w.player("ann"), w.player("bob")
		ann.opensScoreboard(2)
		bob.playsDaily(1)
		w.setClock("2027-05-31T12:00:00Z")
		ann.opensScoreboard(1)
		w.setClock("2027-07-02T12:00:00Z")
		var asking sync.WaitGroup
		var answers [4]answer
		for i := range answers {
			asker := ann.through(w.replica())
			asking.Go(func() { answers[i] = asker.say("stats") })
		}
		asking.Wait()
		for _, a := range answers {
			a.has("Monthly titles: 2 (latest 2027-05)")
		}

		// Erasing a champion whose month nobody has looked at yet does not crown the runner-up.
		ann.opensScoreboard(2)
		bob.playsDaily(1)
		w.setClock("2027-08-02T12:00:00Z")
		admin.plays("forget <@ann> confirm")
		bob.say("stats").lacks("titles")
		if left := testdb.Rows(t, w.options.DatabaseURL, `SELECT player FROM titles UNION ALL SELECT player FROM activity WHERE player = 'ann'`); len(left) > 0 {
			t.Errorf("these rows are left: %v", left)
		}
	})
}

func TestStatsHaveBestsAndTheLastWeek(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		ann.say("stats").lacks("Best", "last 7 days")
		ann.say("daily")
		w.pass(65 * time.Second)
		var cleared int
		commands, moves := ann.dailySolution()
		for i, move := range moves {
			ann.plays(commands[i])
			cleared += move.Points()
		}
		w.pass(48 * time.Hour)
		ann.playsDaily(1)
		_, moves = ann.dailySolution()
		ann.plays("start puzzle1", "hello")
		ann.say("stats").has(fmt.Sprintf("Best score: %d points, on 1 Mar 2027", cleared), "Fastest clear: 1:05, on 1 Mar 2027",
			fmt.Sprintf("today: – · – · – · – · %d · – · %d\n", cleared, moves[0].Points()), "Best day: 25 points, on 3 Mar 2027", "– · 25\n")
		w.pass(7 * 24 * time.Hour)
		ann.say("stats").has("Best score").lacks("last 7 days")
	})
}

func TestStatsOfTheCommunity(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, ann, bob, named := w.player("admin"), w.player("ann"), w.player("bob"), w.player("U1")
		ann.playsDaily(1)
		w.pass(14 * 24 * time.Hour)
		ann.plays("start puzzle1", "hello", "world")
		ann.playsDaily(1)
		bob.in("races").startRace("10s puzzle2")
		bob.in("races").plays("coin")
		w.pass(24 * time.Hour)
		bob.in("again").plays("start puzzle1", "hello")
		named.UserName = "community"
		named.playsDaily(1)

		ann.say("stats community").private().lacks("came back")
		shown := admin.say("stats community").private().has("The last 14 days here: 3 played, 2 came back", "2027-03-03 –",
			"2027-03-15 ▇▇▇▇▇▇▇▇ 2 played, 1 came back", "2027-03-16 ▇▇▇▇▇▇▇▇ 2 played, 1 came back").text()
		if days := strings.Count(shown, "2027-"); days != 14 {
			t.Errorf("%d days are shown", days)
		}
		ann.say("stats <@U1>").has("The record of @U1")
		ann.say("stats @community").has("The record of @U1")
	})
}
