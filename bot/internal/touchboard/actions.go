package touchboard

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/typed"
	"wordhunt/bot/touch"
)

// commands has the chat command under which each verb is counted in the metrics.
var commands = map[touch.Verb]string{
	touch.Move: "move", touch.Hint: "hint", touch.Undo: "undo", touch.Quit: "quit", touch.QuitRace: "quit", touch.Join: "board",
	touch.Start: "start", touch.ShowSolution: "solution", touch.ListThemes: "list", touch.ShowRankings: "top",
}

func (s *session) Do(ctx context.Context, action touch.Action) (result touch.Result) {
	w, actor := s.wording(ctx, s.link), s.actor()
	actor.Language = w.Language
	if action.ID != "" {
		// The link is part of it, so that no player can use up another's id.
		actor.RequestID = game.Digest([]string{s.link.Digest, action.ID})
	}
	_, refusal := s.Attempt(ctx, actor, cmp.Or(commands[action.Verb], "unknown"), func() error {
		_, err := s.validLink(ctx, s.link)
		if _, bad := errors.AsType[*touch.BadLinkError](err); bad {
			s.links.Changed(s.link)
			return game.Refuse("touch.bad_link")
		} else if err == nil {
			result, err = s.carryOut(ctx, w, actor, action)
		}
		return err
	})
	if refusal != nil {
		result = touch.Result{Refused: refusal.Code() != "bot.counted_once", Lines: w.sayAll(refusal.Lines...)}
	}
	result.ID = action.ID
	return result
}

func (s *session) carryOut(ctx context.Context, w wording, actor game.Actor, action touch.Action) (touch.Result, error) {
	switch action.Verb {
	case touch.ShowSolution:
		return s.solution(ctx, actor)
	case touch.ListThemes:
		return s.themes(ctx, actor)
	case touch.ShowRankings:
		return s.rankings(ctx, w, actor, action)
	}
	onGame := gameAction(action)
	if onGame == nil {
		return touch.Result{}, game.Refuse("touch.not_understood")
	}
	outcome, err := s.Games.Do(ctx, actor, onGame)
	switch {
	case err != nil:
		return touch.Result{}, err
	case action.Verb == touch.Move:
		return touch.Result{Lines: w.sayAll(outcome.Played...), Notes: w.sayAll(outcome.Notices...), Turn: outcome.View.Target.Turn}, nil
	case action.Verb == touch.Hint:
		// The first event gives the hint as coordinates. The view has it for the page, and the rest say what it costs.
		return touch.Result{Lines: w.sayAll(outcome.Events[1:]...)}, nil
	case outcome.Undone:
		return touch.Result{Lines: w.sayAll(outcome.Events...)}, nil
	}
	return touch.Result{}, nil
}

// gameAction is nil for an action that no page of this release sends.
func gameAction(action touch.Action) game.Action {
	daily := action.Tab == touch.DailyTab
	switch {
	case action.Verb == touch.Start:
		return game.Start{Recipe: recipe(action.NewGame)}
	case action.Verb == touch.QuitRace:
		return game.QuitRace{}
	case action.Verb == touch.Join && daily:
		return game.OpenDaily{}
	case action.Verb == touch.Join:
		return game.Show{}
	}
	id, err := strconv.ParseInt(action.Game, 10, 64)
	if err != nil || id == 0 {
		return nil
	}
	thisTurn, anyTurn := game.Target{Daily: daily, Game: id, Turn: action.Turn}, game.Target{Daily: daily, Game: id, Turn: game.AnyTurn}
	switch action.Verb {
	case touch.Move:
		return game.Play{Target: anyTurn, Entries: []game.Entry{entry(action)}}
	case touch.Hint:
		return game.AskHint{Target: thisTurn}
	case touch.Undo:
		return game.Undo{Target: thisTurn}
	case touch.Quit:
		return game.Quit{Target: anyTurn}
	}
	return nil
}

// entry writes a move as it would be typed.
func entry(move touch.Action) game.Entry {
	word := typed.Tidy(move.Word)
	if move.From == nil {
		return game.Entry{Word: word}
	}
	row, col := strconv.Itoa(move.From.Row), strconv.Itoa(move.From.Col)
	switch {
	case word != "":
		return game.Entry{Row: word, Col: row, Way: col} // "cakes 4 3"
	case move.To != nil:
		return game.Entry{Row: row, Col: col, Way: fmt.Sprint(move.To.Row, move.To.Col)}
	}
	return game.Entry{Row: row, Col: col, Way: move.Path}
}

// recipe is what would follow "start". It is stored with the game, for "Play again" in chat.
func recipe(wanted touch.NewGame) string {
	words, theme := fmt.Sprintf("%[1]dx%[1]d", wanted.Side), typed.Name(wanted.Theme)
	switch kind := game.KindNamed(wanted.Kind); {
	case kind == game.Themed:
		words = "theme " + words + " " + theme
	case kind == game.WordFind && theme != "":
		words = "theme find " + words + " " + theme
	case kind == game.WordFind:
		words = "find " + words
	}
	if wanted.RaceSeconds != 0 {
		return fmt.Sprintf("race %ds %s", wanted.RaceSeconds, words)
	}
	return words
}

func (s *session) solution(ctx context.Context, actor game.Actor) (result touch.Result, err error) {
	report, err := s.Games.Solution(ctx, actor)
	for _, move := range report.Moves {
		result.Solution = append(result.Solution, wordOn(report.Board, move))
	}
	return result, err
}

func (s *session) themes(ctx context.Context, actor game.Actor) (result touch.Result, err error) {
	themes, err := s.Library.Themes(ctx, actor)
	for _, theme := range themes {
		result.Themes = append(result.Themes, touch.Theme{Name: theme.Name, Title: theme.Title})
	}
	return result, err
}

func (s *session) rankings(ctx context.Context, w wording, actor game.Actor, action touch.Action) (result touch.Result, err error) {
	tables, err := s.Rankings(ctx, actor, community.Period(action.Period))
	for _, table := range tables {
		if action.Page <= table.Pages() {
			standings := w.standings(table.Page(action.Page, actor.User))
			result.Rankings = append(result.Rankings, touch.Ranking{Title: w.say(table.Title), Standings: standings, Pages: table.Pages()})
		}
	}
	return result, err
}
