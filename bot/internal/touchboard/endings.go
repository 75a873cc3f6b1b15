package touchboard

import (
	"cmp"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

var headlines = map[touch.Mood]string{
	touch.Won: "touch.headline_won", touch.Solved: "touch.headline_solved", touch.TimeUp: "touch.headline_time_up", touch.Stopped: "touch.headline_stopped",
}

// ending closes a game for the link's player, who has made some points. Otherwise is the mood if they have neither won nor seen the board solved.
func (w wording) ending(v play.View, points int, winners []chat.User, otherwise touch.Mood, more ...locale.Text) *touch.Ending {
	mood := otherwise
	if slices.Contains(winners, w.link.Player) {
		mood = touch.Won
	} else if v.Game.Solved {
		mood = touch.Solved
	}
	result := locale.New("touch.result", locale.Count(len(w.ownWords(v.Game))), phrase.Points(points))
	title := locale.New("touch.share_title", phrase.Name(cmp.Or(v.Game.Theme, w.say(text.Shape(v.Game.Outline)))))
	return &touch.Ending{
		Mood: mood, Headline: w.say(locale.New(headlines[mood])), Solved: v.Game.Solved,
		Lines: w.sayAll(append([]locale.Text{result}, more...)...),
		Share: strings.Join(w.sayAll(append([]locale.Text{title, result}, text.Squares(v.Game)...)...), "\n"),
	}
}

// attemptEnding closes an attempt while others may still play its board.
func (w wording) attemptEnding(v play.View) *touch.Ending {
	var more []locale.Text
	if v.Game.Time > 0 {
		more = append(more, locale.New("touch.time", phrase.Elapsed(v.Game.Time)))
	}
	return w.ending(v, v.Game.ContestPoints, nil, touch.Stopped, more...)
}

func (w wording) sharedEnding(v play.View, points int) *touch.Ending {
	g, finders := v.Game, map[string]game.Finders{}
	var winners []chat.User
	var more []locale.Text
	if len(g.Scores) > 1 {
		winners = leaderboard.Winners(g.Scores)
		more = append(w.otherWinners(winners), locale.New("touch.together", phrase.Points(g.Score)))
	}
	ending := w.ending(v, points, winners, touch.Stopped, append(more, w.endedBy(g.LastBy)...)...)
	for _, found := range g.Found {
		finders[found.Word] = game.Finders{First: found.Player}
	}
	// Words that were played stay where they are, so only those of the solution that still fit are added.
	words := g.Moves()
	for _, answer := range v.Answers {
		if _, isFound := finders[answer.Word]; !isFound && g.Fits(answer) {
			words = append(words, answer)
		}
	}
	// A solved board is its own solution, unless another could score more.
	ending.Missed, ending.HasSolution = w.missed(g, words, finders), !g.Solved || len(text.Best(g)) > 0
	return ending
}

func (w wording) raceEnding(race, own play.View) *touch.Ending {
	c := race.Contest
	if !c.Over {
		return w.attemptEnding(own)
	}
	mood := touch.TimeUp
	if c.Early {
		mood = touch.Stopped
	}
	ending := w.ending(own, own.Game.ContestPoints, c.Winners, mood, slices.Concat(w.otherWinners(c.Winners), w.endedBy(c.EndedBy), text.NoWin(c))...)
	if ending.HasSolution = !own.Game.Solved || len(text.Best(own.Game)) > 0; c.Solution != nil {
		ending.Missed = w.missed(own.Game, c.Solution.Moves, c.Solution.Finders)
	}
	return ending
}

// otherWinners names the winners, unless the link's player is the only one: the headline says that.
func (w wording) otherWinners(winners []chat.User) []locale.Text {
	if slices.Equal(winners, []chat.User{w.link.Player}) {
		return nil
	}
	return text.Winners(winners)
}

// endedBy names whoever ended a game early, unless that was the link's player.
func (w wording) endedBy(player chat.User) []locale.Text {
	if player == "" || player == w.link.Player {
		return nil
	}
	return []locale.Text{locale.New("touch.ended_by", phrase.Player(player))}
}

// missed returns those of some words that the link's player did not find, longest first, each with whoever did.
func (w wording) missed(g *game.View, words []engine.Move, finders map[string]game.Finders) (missed []touch.Word) {
	own := w.ownWords(g)
	for _, move := range game.LongestFirst(words) {
		if slices.Contains(own, move.Word) {
			continue
		}
		word := wordOn(g.Board, g.Forms, move)
		if finder, isFound := finders[move.Word]; isFound {
			word.Finder, word.Finders = w.person(finder.First), finder.Count
		}
		missed = append(missed, word)
	}
	return missed
}

func (w wording) ownWords(g *game.View) (words []string) {
	for _, found := range g.Found {
		if found.Player == w.link.Player {
			words = append(words, found.Word)
		}
	}
	return words
}
