package touchboard

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/internal/typed"
	"wordhunt/bot/touch"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// shared describes a channel's game for the link's player. Common is its game as worded once for everyone, or nil if the channel has had none.
func (w wording) shared(v play.View, common *touch.Game, now time.Time) *touch.View {
	page := &touch.View{Language: w.Language, Game: common}
	if common == nil {
		page.You.Can = []touch.Verb{touch.Start}
		return page
	}
	page.You = w.you(v, now)
	if at := slices.IndexFunc(v.Game.Scores, w.isOwn); at >= 0 {
		page.You.Points = v.Game.Scores[at].Points
	}
	switch {
	case v.Game.Ended:
		page.Game = new(*common)
		page.Game.Ending = w.sharedEnding(v, page.You.Points)
		page.You.Can = []touch.Verb{touch.Start, touch.Rematch}
	case v.Stuck && (!v.Game.Hosted || slices.Contains(page.You.Can, touch.Quit)):
		page.You.Can = append(page.You.Can, touch.Start, touch.Rematch)
	}
	return page
}

// race describes a channel's contest with the player's own attempt, which is zero if they have not joined.
func (w wording) race(title locale.Text, race, own play.View, now time.Time) *touch.View {
	c := race.Contest
	if own.Contest, own.Answers = c, race.Answers; c.Over && own.Game != nil {
		own.Game = new(*own.Game)
		own.Game.Ended = true
	}
	page := w.contest(title, c.ClosesAt, c.Ranks, own, now)
	page.Contest.Closed, page.RaceOpen = c.Over, !c.Over
	switch {
	case c.Over:
		page.You.Can = []touch.Verb{touch.Start, touch.Rematch}
	case c.MayEnd(w.link.Player, now):
		page.You.Can = append(page.You.Can, touch.QuitRace)
	}
	if own.Game != nil && own.Game.Ended {
		page.Game.Ending = w.raceEnding(race, own)
	}
	return page
}

// daily describes the daily with the player's attempt, which is zero if it has not begun.
func (w wording) daily(calendar store.Calendar, attempt play.View, ranks []leaderboard.Rank, now time.Time) *touch.View {
	title, closes := locale.New("touch.daily", locale.Int("Number", calendar.Serial)), calendar.EndOfToday()
	if attempt.Contest != nil && attempt.Contest.Day < calendar.Today {
		title, closes, ranks = text.Heading(attempt), attempt.Contest.ClosesAt, nil // yesterday's, in its last minutes
	}
	page := w.contest(title, closes, ranks, attempt, now)
	if attempt.Game != nil && attempt.Game.Ended {
		page.Game.Ending = w.attemptEnding(attempt)
		page.Game.Ending.Share = strings.Join(w.sayAll(text.Result(attempt)...), "\n")
	}
	return page
}

func (w wording) contest(title locale.Text, closes time.Time, ranks []leaderboard.Rank, attempt play.View, now time.Time) *touch.View {
	leaders := w.standings(leaderboard.Page(ranks, 1, w.link.Player))
	page := &touch.View{Language: w.Language, Contest: &touch.Contest{Title: w.say(title), Closes: closes.UnixMilli(), Standings: leaders}}
	if attempt.Contest != nil {
		page.Contest.ID = strconv.FormatInt(attempt.Contest.ID, 10)
	}
	g := attempt.Game
	if g == nil {
		page.You.Can = []touch.Verb{touch.Join}
		return page
	}
	page.Game, page.You = w.game(attempt, title), w.you(attempt, now)
	page.You.Points = g.ContestPoints
	switch {
	case !g.Ranked:
		page.You.Unranked = w.say(locale.New("touch.unranked_player"))
	case g.ContestPoints == 0 && len(g.Found) > 0:
		page.You.Unranked = w.say(locale.New("touch.points_spent"))
	}
	return page
}

// you says what the link's player may do in a game, and what that would cost.
func (w wording) you(v play.View, now time.Time) touch.You {
	options := v.Game.OptionsOf(w.link.Player, now)
	you := touch.You{
		HintCost: strings.Join(w.sayAll(text.HintPrice(options)...), ""), UndoCost: strings.Join(w.sayAll(text.UndoPrice(options)...), ""),
	}
	if options.MayHint && !v.Stuck {
		you.Can = append(you.Can, touch.Hint)
	}
	if options.MayUndo {
		you.Can = append(you.Can, touch.Undo)
	}
	if options.MayQuit {
		you.Can = append(you.Can, touch.Quit)
	}
	if !v.Game.Ranked {
		you.Unranked = w.say(locale.New("touch.unranked_board"))
	}
	return you
}

func (w wording) isOwn(rank leaderboard.Rank) bool { return rank.Player == w.link.Player }

// game describes a game as all of its players see it, but for its ending.
func (w wording) game(view play.View, title locale.Text) *touch.Game {
	v := view.Game
	g := &touch.Game{
		ID: strconv.FormatInt(v.ID, 10), Turn: v.Turn, Hints: v.HintsGiven, Title: cmp.Or(v.Theme, w.say(title)),
		Kind: string(v.Rules), Straight: v.Rules.Straight(), Diagonal: v.Rules.Diagonal(), WordsCross: v.Rules.WordsCross(),
		CanUndo: v.CanUndo, Language: w.languageOfWords(v), Rows: v.Board.Lines(),
		Score: v.Score, Goal: strings.Join(w.sayAll(text.Best(v)...), " "), FreeHints: v.FreeHints,
	}
	for _, bonus := range v.Bonus {
		g.Bonus = append(g.Bonus, bonus.Word)
	}
	for _, found := range v.Found {
		word := wordOn(v.Board, v.Forms, found.Move)
		word.Finder, word.Points, word.Key = w.person(found.Player), found.Worth, found.Word == v.KeyWord
		g.Found = append(g.Found, word)
	}
	if !view.IsAttempt() {
		g.Scores = w.standings(v.Scores)
	}
	if !v.Ended {
		w.addAdvice(g, view)
	} else if view.Answers == nil {
		g.Wanted = wanted(slices.DeleteFunc(slices.Clone(v.Wanted), func(word game.Wanted) bool { return word.Word == "" }))
	}
	return g
}

// languageOfWords gives the language in which the page lowers a game's words and looks them up. That is the dictionary's,
// unless its case rules would misspell the board: a word search has its own list, in any language.
func (w wording) languageOfWords(v *game.View) string {
	base, _ := language.Make(cmp.Or(v.Language, w.Language)).Base()
	if v.Board.HasTurkishCapitals() && typed.Lower(base.String(), "I") != "ı" {
		return language.Turkish.String()
	}
	return base.String()
}

// addAdvice adds what helps with a running game: the words to find, the hint, and how the board stands.
func (w wording) addAdvice(g *touch.Game, view play.View) {
	v := view.Game
	g.Wanted, g.Faded = wanted(v.Wanted), indexes(v.Board, v.Guide.Faded...)
	if v.Guide.Starts != nil {
		g.Starts = make([]int, v.Board.Rows()*v.Board.Cols())
		for cell, count := range v.Guide.Starts {
			g.Starts[indexes(v.Board, cell)[0]] = count
		}
	}
	switch hint := v.Hint; {
	case hint == nil:
	case hint.Move == nil:
		g.Hint, g.Hinted = w.say(locale.New("touch.hint_start", locale.Count(hint.Length))), indexes(v.Board, hint.Start)
	default:
		g.Hint, g.Hinted = w.say(locale.New("touch.hint_word", locale.String("Word", v.Forms.Written(hint.Move.Word)))), indexes(v.Board, hint.Move.Cells...)
	}
	if v.HasBonus {
		g.Meter = &touch.Meter{Have: len(v.Bonus) % game.BonusPerHint, Need: game.BonusPerHint}
	}
	switch setback := v.Setback.(type) {
	case game.ClearLost:
		g.Warning = w.say(locale.New("touch.clear_lost"))
	case game.BestLowered:
		g.Warning = w.say(locale.New("touch.best_lowered", locale.Int("Now", setback.Now)))
	}
	if g.Stuck = view.Stuck; g.Stuck {
		g.Warning = w.say(text.StuckOnPage(view))
	}
	if v.LastBy != "" {
		id := "touch.hinted_by"
		if strings.HasSuffix(v.Trail, game.UndoMark) {
			id = "touch.undone_by"
		}
		g.Last = &touch.Deed{By: w.person(v.LastBy), Text: w.say(locale.New(id, phrase.Player(v.LastBy)))}
	}
}

func wanted(words []game.Wanted) (shown []touch.Wanted) {
	for _, word := range words {
		shown = append(shown, touch.Wanted{Text: cmp.Or(word.Clue, word.Word), IsClue: word.Clue != "", Length: word.Length, Lengths: word.Lengths})
	}
	return shown
}

func wordOn(board *engine.Board, forms engine.Forms, move engine.Move) touch.Word {
	return touch.Word{Text: forms.Written(move.Word), Cells: indexes(board, move.Cells...), Points: move.Points()}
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
