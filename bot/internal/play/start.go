package play

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

func (s *Service) start(ctx context.Context, actor game.Actor, action game.Start) (game.Outcome, error) {
	previous, err := s.store.LatestGame(ctx, actor, game.ChannelSeat(actor.Channel))
	if err != nil {
		return game.Outcome{}, err
	}
	if action.Again != 0 {
		if previous == nil || previous.ID != action.Again {
			return game.Outcome{}, game.Outdated(false)
		}
		action.Recipe = previous.Recipe
	}
	choice, err := s.library.Choose(ctx, actor, action.Recipe)
	if err != nil {
		return game.Outcome{}, err
	}
	stuck, err := s.replaceFinishedGame(ctx, actor, previous)
	if err != nil {
		return game.Outcome{}, err
	}
	if err := choice.Make(ctx); err != nil {
		return game.Outcome{}, err
	}
	g, notes, err := s.newGame(ctx, actor, choice, previous)
	if err != nil {
		return game.Outcome{}, err
	}

	var writes []write
	if stuck != nil {
		writes = endStuck(stuck, actor.Now)
	}
	writes = append(writes, func(tx *store.Tx) error { return tx.AddGame(g) }, choice.Keep())
	if g.HasCopies() {
		writes = append(writes, func(tx *store.Tx) error { return openRace(tx, actor, g) })
	}
	writes = append(writes, func(tx *store.Tx) error { return tellChannel(tx, actor, g, game.View{}) })
	if err := s.commit(ctx, actor, writes...); err != nil {
		return game.Outcome{}, err
	}
	s.noteRace(g)

	outcome := g.Introduce(choice.OtherDictionary())
	outcome.Notices = slices.Concat(outcome.Notices, choice.Notes, notes)
	// A button's reply shows nothing that was typed.
	outcome.Secret = choice.Secret && action.Again == 0
	if stuck != nil {
		outcome.Replaced = new(stuck.View(actor.Now))
	}
	return outcome, nil
}

// replaceFinishedGame refuses to discard a running game. It settles a race that has closed.
// A game with no word left is returned, for endStuck.
func (s *Service) replaceFinishedGame(ctx context.Context, actor game.Actor, previous *game.Game) (*game.Game, error) {
	switch {
	case previous == nil || previous.Ended:
		return nil, nil
	case previous.IsOver(actor.Now):
		return nil, s.settle(ctx, previous, actor.Now)
	case previous.HasCopies():
		return nil, game.Refuse("race.already_running", game.Elapsed(previous.ClosesAt.Sub(actor.Now)))
	}
	if err := s.loadDictionary(ctx, previous); err != nil {
		return nil, err
	}
	// In a hosted game the host may yet want to undo.
	if !previous.IsStuck(s.searches.For(ctx, actor)) || previous.Hosted && authorize(ctx, previous, actor, game.Quitting) != nil {
		return nil, game.Refuse("game.already_running").Showing(previous.View(actor.Now))
	}
	return previous, nil
}

// endStuck ends a game with no word left, and gives the writes that store that.
func endStuck(g *game.Game, now time.Time) []write {
	standings := g.Standings()
	g.End(now)
	changes := game.StandingChanges(standings, g.Standings())
	return []write{
		func(tx *store.Tx) error { return tx.SaveGame(g) },
		func(tx *store.Tx) error { return tx.AddToStandings(g.Community, changes) },
	}
}

// newGame also gives the notes on why the game is not ranked, or not for everyone.
func (s *Service) newGame(ctx context.Context, actor game.Actor, choice *library.Choice, previous *game.Game) (g *game.Game, notes []locale.Text, err error) {
	g = &game.Game{
		Setup: choice.Setup, Mode: game.Shared, Community: actor.Community, Channel: actor.Channel, Seat: game.ChannelSeat(actor.Channel),
		Number: 1, Starter: actor.User, StartedAt: actor.Now, ActiveAt: actor.Now,
	}
	if previous != nil {
		g.Number = previous.Number + 1
	}
	if g.Loaded, err = s.store.BoardHistory(ctx, actor, g.BoardID); err != nil {
		return nil, nil, err
	}
	switch {
	case choice.Race > 0:
		g.Mode, g.ClosesAt = game.Race, actor.Now.Add(choice.Race)
	case g.Ranked && g.BoardPlayed:
		g.Ranked = false
		return g, []locale.Text{locale.New("start.played_before")}, nil
	}
	if g.Ranked && g.Spoiled {
		notes = append(notes, locale.New("start.spoiled", game.Player(actor.User)))
	}
	if g.Ranked && choice.Author() != "" {
		notes = append(notes, locale.New("start.author", game.Player(choice.Author())))
	}
	return g, notes, nil
}
