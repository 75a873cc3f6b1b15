package touchboard

import (
	"context"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/puzzles/locale"
)

// NewScreenLink is NewLink for a shared screen. Its link has no player, and so can only watch.
func (s *Service) NewScreenLink(ctx context.Context, actor access.Actor, channelName string) (string, error) {
	actor.User = ""
	address, err := s.newLink(ctx, actor, channelName)
	return address + "/screen", err
}

func (s *session) isScreen() bool { return s.link.Player == "" }

// screenView shows the channel as someone who has joined nothing sees it, with the results for all to read.
func (w *watcher) screenView() (*touch.View, error) {
	channel, err := w.readChannel()
	words := w.wording(w.ctx, w.link)
	page := &touch.View{Language: words.Language, Game: channel.game}
	switch c, g := channel.view.Contest, channel.view.Game; {
	case c != nil && c.Match != nil:
		page = words.match(c, play.View{}, w.Now())
	case c != nil:
		page = words.race(locale.New("touch.race"), channel.view, play.View{}, w.Now())
		if c.Over {
			page.Solution, page.Results = words.solved(c.Solution), words.results(c.Winners, text.NoWin(c)...)
		}
	case g != nil && g.Ended:
		page.Results = words.results(leaderboard.Winners(g.Scores))
		if channel.view.Answers != nil {
			page.Solution = words.solved(&game.Solution{Outline: g.Outline, Board: g.Board, Moves: channel.view.Answers, KeyWord: g.KeyWord, Forms: g.Forms})
		}
	}
	page.Screen, page.You = true, touch.You{}
	return page, err
}

func (w wording) results(winners []chat.User, notes ...locale.Text) *touch.Results {
	headline := text.Winners(winners)
	if headline == nil {
		headline = []locale.Text{locale.New(headlines[touch.Stopped])}
	}
	return &touch.Results{Headline: w.say(headline[0]), Lines: w.sayAll(notes...)}
}

// solved shows a board with its answers as the words that were found. It is nil for no solution.
func (w wording) solved(s *game.Solution) *touch.Game {
	if s == nil {
		return nil
	}
	g := &touch.Game{
		ID: game.Digest(strings.Join(s.Board.Lines(), "")), Title: w.say(text.Shape(s.Outline)), Kind: string(s.Rules), Language: w.Language,
		Straight: s.Rules.Straight(), Diagonal: s.Rules.Diagonal(), WordsCross: s.Rules.WordsCross(), Rows: s.Board.Lines(), Score: game.Points(s.Moves),
	}
	for _, move := range game.LongestFirst(s.Moves) {
		word := wordOn(s.Board, s.Forms, move)
		word.Finders, word.Key = s.Finders[move.Word].Count, move.Word == s.KeyWord
		g.Found = append(g.Found, word)
	}
	return g
}
