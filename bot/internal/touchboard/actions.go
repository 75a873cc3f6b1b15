package touchboard

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/typed"
	"wordhunt/bot/touch"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// commands has the chat command under which each verb is counted in the metrics.
var commands = map[touch.Verb]string{
	touch.Move: "move", touch.Hint: "hint", touch.Undo: "undo", touch.Quit: "quit", touch.QuitRace: "quit", touch.Join: "board",
	touch.Leave: "quit", touch.Begin: "start",
	touch.Start: "start", touch.Rematch: "start", touch.ShowSolution: "solution", touch.ListThemes: "list", touch.ShowRankings: "top",
}

func (s *session) Do(ctx context.Context, sent touch.Action) (result touch.Result) {
	w, actor := s.wording(ctx, s.link), s.actor()
	if s.isScreen() {
		return touch.Result{ID: sent.ID, Refused: true, Lines: w.sayAll(locale.New("touch.only_watches"))}
	}
	profile, _ := s.Community.Profile(ctx, actor.Community) // Attempt reports the error
	actor.Language, actor.Policy = w.Language, profile.Policy
	if sent.ID != "" {
		// The link is part of it, so that no player can use up another's id.
		actor.RequestID = game.Digest(s.link.Digest, sent.ID)
	}
	refused := s.Attempt(ctx, actor, command.Command{Name: cmp.Or(commands[sent.Verb], "unknown"), Plays: true}, func() error {
		_, err := s.validLink(ctx, s.link)
		if _, bad := errors.AsType[*touch.BadLinkError](err); bad {
			s.links.Changed(s.link)
			return refusal.New("touch.bad_link")
		} else if err == nil {
			result, err = s.carryOut(ctx, w, actor, sent)
		}
		return err
	})
	if refused != nil {
		result = w.refusal(refused)
	}
	result.ID = sent.ID
	return result
}

func (s *session) carryOut(ctx context.Context, w wording, actor access.Actor, sent touch.Action) (touch.Result, error) {
	switch sent.Verb {
	case touch.ShowSolution:
		return s.solution(ctx, actor)
	case touch.Start:
		return s.start(ctx, w, actor, sent.NewGame)
	case touch.ListThemes:
		return s.themes(ctx, actor)
	case touch.ShowRankings:
		return s.rankings(ctx, w, actor, sent)
	}
	onGame := gameAction(sent)
	if onGame == nil {
		return touch.Result{}, refusal.New("touch.not_understood")
	}
	outcome, err := s.Games.Do(ctx, actor, onGame)
	return w.outcome(outcome), explainRepeat(err, typed.Tidy(sent.Word))
}

// gameAction translates what a page sent. It returns nil for an action that no page of this release sends.
func gameAction(sent touch.Action) action.Action {
	anyTurn := targetOf(sent.Tab)
	contestID, _ := strconv.ParseInt(sent.Contest, 10, 64)
	gameID, _ := strconv.ParseInt(sent.Game, 10, 64)
	switch sent.Verb {
	case touch.QuitRace:
		return action.EndContest{Target: action.Target{ID: contestID}}
	case touch.Leave:
		return action.Leave{Target: action.Target{ID: contestID}}
	case touch.Begin:
		return action.Begin{Target: action.Target{ID: contestID}}
	case touch.Join:
		if sent.Team != 0 {
			return action.Join{Target: action.Target{ID: contestID}, Team: sent.Team}
		}
		if anyTurn.Contest == nil {
			anyTurn.ID = contestID
		}
		return action.Show{Target: anyTurn}
	}
	if anyTurn.ID = gameID; sent.Verb == touch.Rematch {
		anyTurn.ID = cmp.Or(contestID, gameID)
	}
	thisTurn := anyTurn
	thisTurn.Turn = sent.Turn
	if anyTurn.ID == 0 {
		return nil
	}
	return map[touch.Verb]action.Action{
		touch.Move: action.Play{Target: anyTurn, Entries: []game.Entry{entry(sent)}},
		touch.Hint: action.Hint{Target: thisTurn, Number: sent.Hints + 1}, touch.Undo: action.Undo{Target: thisTurn},
		touch.Quit: action.Quit{Target: anyTurn}, touch.Rematch: action.Start{Target: anyTurn},
	}[sent.Verb]
}

// targetOf aims at whatever a tab shows.
func targetOf(tab touch.Tab) action.Target {
	target := action.Target{Turn: action.AnyTurn}
	if number, isChallenge := tab.Challenge(); isChallenge {
		target.Contest, target.Number = contest.Challenge, number
	} else if tab == touch.DailyTab {
		target.Contest = contest.Daily
	}
	return target
}

// entry translates a move: the cells of a drag, or a typed word with or without its first cell.
func entry(move touch.Action) game.Entry {
	reading := game.Reading{Word: typed.Tidy(move.Word), Start: (*engine.Cell)(move.From)}
	for _, cell := range move.Cells {
		reading.Cells = append(reading.Cells, engine.Cell(cell))
	}
	return game.NewEntry(reading)
}

func (s *session) solution(ctx context.Context, actor access.Actor) (result touch.Result, err error) {
	solution, err := s.Games.Solution(ctx, actor)
	for _, move := range solution.Moves {
		result.Solution = append(result.Solution, wordOn(solution.Board, solution.Forms, move))
	}
	return result, err
}

func (s *session) rankings(ctx context.Context, w wording, actor access.Actor, sent touch.Action) (result touch.Result, err error) {
	tables, err := s.Rankings(ctx, actor, leaderboard.Span(sent.Period))
	for _, table := range tables {
		if pages := leaderboard.Pages(table.Ranks); sent.Page <= pages {
			standings := w.standings(leaderboard.Page(table.Ranks, sent.Page, actor.User))
			result.Rankings = append(result.Rankings, touch.Ranking{Title: w.say(table.Title), Standings: standings, Pages: pages})
		}
	}
	return result, err
}
