package touchboard

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// pageVersions replace messages that send the reader to a chat command, where the page has a button.
var pageVersions = map[string]string{
	"game.outdated_button": "touch.outdated", "daily.outdated_button": "touch.outdated",
	"game.stuck": "touch.stuck", "daily.stuck": "touch.stuck", "race.stuck": "touch.stuck",
	"game.clear_lost": "touch.clear_lost", "game.best_lowered": "touch.best_lowered", "race.closed": "touch.race_closed",
}

// ruleEndingLines counts the rules' own lines, with which every game.View's Ending begins.
const ruleEndingLines = 2

// wording turns the game's views into the page's, for the holder of a link.
type wording struct {
	text.Writer
	link store.Link
}

func (s *Service) wording(ctx context.Context, link store.Link) wording {
	return wording{s.Writer(ctx, link.Community, link.Channel), link}
}

func (w wording) say(message locale.Text) string {
	message.ID = cmp.Or(pageVersions[message.ID], message.ID)
	var line strings.Builder
	for _, span := range w.Line(message) {
		line.WriteString(cmp.Or(span.Name, span.Text))
	}
	return line.String()
}

func (w wording) sayAll(messages ...locale.Text) (lines []string) {
	for _, message := range messages {
		lines = append(lines, w.say(message))
	}
	return lines
}

// shared takes nil for a channel that has had no game.
func (w wording) shared(v *game.View) *touch.View {
	page := &touch.View{Language: w.Language}
	if v != nil {
		page.Game = w.game(v)
		page.Game.Scores = w.standings(v.Scores)
		if v.Ended {
			page.Game.Ending = w.publicEnding(v, v.Scores)
		}
	}
	return page
}

// race takes nil for the copy of a player who has not joined.
func (w wording) race(race, own *game.View) *touch.View {
	title := locale.New("touch.race")
	page := &touch.View{Language: w.Language, Contest: w.contest(title, race.ClosesAt, race.Race.Ranks)}
	page.Contest.Closed = race.Ended
	if own != nil {
		page.Game = w.privateGame(own, title)
		if race.Ended {
			page.Game.Ending = w.publicEnding(own, race.Race.Ranks)
		}
	}
	return page
}

// daily takes nil for an attempt that has not begun.
func (w wording) daily(calendar *game.Calendar, attempt *game.View, ranks []game.Rank) *touch.View {
	title, closes := locale.New("touch.daily", locale.Int("Number", calendar.Serial)), calendar.EndOfToday()
	page := &touch.View{Language: w.Language}
	if attempt != nil {
		if attempt.ClosesAt.Before(closes) {
			title, closes = attempt.Title, attempt.ClosesAt // yesterday's, in its last minutes
		}
		page.Game = w.privateGame(attempt, title)
	}
	page.Contest = w.contest(title, closes, ranks)
	return page
}

func (w wording) contest(title locale.Text, closes time.Time, ranks []game.Rank) *touch.Contest {
	leaders := community.Table{Ranks: ranks}.Page(1, w.link.Player)
	return &touch.Contest{Title: w.say(title), Closes: closes.UnixMilli(), Standings: w.standings(leaders)}
}

func (w wording) privateGame(v *game.View, title locale.Text) *touch.Game {
	g := w.game(v)
	g.Title = cmp.Or(v.Theme, w.say(title))
	if v.Ended {
		g.Ending = &touch.Ending{Solved: v.Solved, Lines: w.sayAll(v.Ending...), Share: strings.Join(w.sayAll(v.Result...), "\n")}
	}
	return g
}

// publicEnding leaves out chat's lists of words and scores, which the page has beside the board.
func (w wording) publicEnding(v *game.View, ranks []game.Rank) *touch.Ending {
	lines := slices.Clone(v.Ending[:ruleEndingLines])
	if len(ranks) > 1 {
		lines = append(lines, game.Winners(ranks)...)
	}
	// A solved board is its own solution, unless another could score more.
	return &touch.Ending{Solved: v.Solved, Lines: w.sayAll(lines...), HasSolution: !v.Solved || len(v.Best) > 0}
}

func (w wording) game(v *game.View) *touch.Game {
	words, _ := language.Make(cmp.Or(v.Language, w.Language)).Base()
	g := &touch.Game{
		ID: strconv.FormatInt(v.Target.Game, 10), Turn: v.Target.Turn, Title: cmp.Or(v.Theme, w.say(v.Heading)),
		Kind: v.Kind, Straight: v.Straight, CanUndo: v.CanUndo, Language: words.String(), Rows: v.Board.Lines(),
		Score: v.Score, Goal: strings.Join(w.sayAll(v.Best...), " "), Bonus: v.Bonus, FreeHints: v.FreeHints,
	}
	for _, found := range v.Found {
		word := wordOn(v.Board, found.Move)
		word.Finder = w.person(found.Player)
		g.Found = append(g.Found, word)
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

func (w wording) standings(ranks []game.Rank) (standings []touch.Standing) {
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
	return game.Digest([]string{string(community), string(user)})[:16]
}
