package touchboard

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// shared describes a channel's game. The view is zero for a channel that has had none.
func (w wording) shared(v play.View) *touch.View {
	page := &touch.View{Language: w.Language}
	if v.Game != nil {
		page.Game = w.game(v.Game, text.Heading(v))
		page.Game.Scores = w.standings(v.Game.Scores)
		if v.Game.Ended {
			var winners []chat.User
			if len(v.Game.Scores) > 1 {
				winners = leaderboard.Winners(v.Game.Scores)
			}
			page.Game.Ending = w.publicEnding(v.Game, text.Winners(winners))
		}
	}
	return page
}

// race describes a channel's contest with the player's own attempt, which is nil if they have not joined.
func (w wording) race(race *contest.View, own *game.View) *touch.View {
	page := w.contest(locale.New("touch.race"), race.ClosesAt, race.Ranks, play.View{Game: own, Contest: race})
	if page.Contest.Closed = race.Over; race.Over && own != nil {
		page.Game.Ending, page.Game.Wanted, page.Game.Hint, page.Game.Hinted = w.publicEnding(own, append(text.Winners(race.Winners), text.NoWin(race)...)), nil, "", nil
	}
	return page
}

// daily describes the daily with the player's attempt, which is zero if it has not begun.
func (w wording) daily(calendar store.Calendar, attempt play.View, ranks []leaderboard.Rank) *touch.View {
	if attempt.Contest != nil && attempt.Contest.Day < calendar.Today {
		return w.contest(text.Heading(attempt), attempt.Contest.ClosesAt, ranks, attempt) // yesterday's, in its last minutes
	}
	return w.contest(locale.New("touch.daily", locale.Int("Number", calendar.Serial)), calendar.EndOfToday(), ranks, attempt)
}

func (w wording) contest(title locale.Text, closes time.Time, ranks []leaderboard.Rank, attempt play.View) *touch.View {
	leaders := w.standings(leaderboard.Page(ranks, 1, w.link.Player))
	page := &touch.View{Language: w.Language, Contest: &touch.Contest{Title: w.say(title), Closes: closes.UnixMilli(), Standings: leaders}}
	if g := attempt.Game; g != nil {
		if page.Game = w.game(g, title); g.Ended {
			page.Game.Ending = &touch.Ending{
				Solved: g.Solved, Lines: w.sayAll(text.Ending(attempt)...), Share: strings.Join(w.sayAll(text.Result(attempt)...), "\n"),
			}
		}
	}
	return page
}

// publicEnding closes a game whose solution anyone may see. It leaves out the words and scores, which the page has beside the board.
func (w wording) publicEnding(v *game.View, results []locale.Text) *touch.Ending {
	lines := append(text.Verdict(v), results...)
	// A solved board is its own solution, unless another could score more.
	return &touch.Ending{Solved: v.Solved, Lines: w.sayAll(lines...), HasSolution: !v.Solved || len(text.Best(v)) > 0}
}

func (w wording) game(v *game.View, title locale.Text) *touch.Game {
	words, _ := language.Make(cmp.Or(v.Language, w.Language)).Base()
	g := &touch.Game{
		ID: strconv.FormatInt(v.ID, 10), Turn: v.Turn, Title: cmp.Or(v.Theme, w.say(title)),
		Kind: string(v.Rules), Straight: v.Rules.Straight(), CanUndo: v.CanUndo, Language: words.String(), Rows: v.Board.Lines(),
		Score: v.Score, Goal: strings.Join(w.sayAll(text.Best(v)...), " "), FreeHints: v.FreeHints,
	}
	for _, bonus := range v.Bonus {
		g.Bonus = append(g.Bonus, bonus.Word)
	}
	for _, found := range v.Found {
		word := wordOn(v.Board, found.Move)
		word.Finder = w.person(found.Player)
		g.Found = append(g.Found, word)
	}
	if v.Ended {
		return g
	}
	for _, wanted := range v.Wanted {
		g.Wanted = append(g.Wanted, touch.Wanted{Text: cmp.Or(wanted.Clue, wanted.Word), IsClue: wanted.Clue != "", Length: wanted.Length})
	}
	switch hint := v.Hint; {
	case hint == nil:
	case hint.Move == nil:
		g.Hint, g.Hinted = w.say(locale.New("touch.hint_start", locale.Count(hint.Length))), indexes(v.Board, hint.Start)
	default:
		g.Hint, g.Hinted = w.say(locale.New("touch.hint_word", locale.String("Word", hint.Move.Word))), indexes(v.Board, hint.Move.Cells...)
	}
	return g
}

func wordOn(board *engine.Board, move engine.Move) touch.Word {
	return touch.Word{Text: move.Word, Cells: indexes(board, move.Cells...), Points: move.Points()}
}

func indexes(board *engine.Board, cells ...engine.Cell) []int {
	all := make([]int, len(cells))
	for i, cell := range cells {
		all[i] = cell.Row*board.Cols() + cell.Col
	}
	return all
}

func (w wording) standings(ranks []leaderboard.Rank) (standings []touch.Standing) {
	for _, rank := range ranks {
		standings = append(standings, touch.Standing{Place: rank.Place, Player: w.person(rank.Player), Points: rank.Points, Seconds: int(rank.Time.Seconds())})
	}
	return standings
}

func (w wording) person(user chat.User) touch.Person {
	if user == "" {
		return touch.Person{Name: w.say(locale.New("game.former_player"))}
	}
	return touch.Person{ID: personID(w.link.Community, user), Name: cmp.Or(w.Name(user), string(user))}
}

func personID(community chat.Community, user chat.User) string {
	return game.Digest(string(community), string(user))[:16]
}
