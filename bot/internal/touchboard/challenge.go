package touchboard

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
)

// challengeView shows one of the channel's challenges. It is read afresh for each page, after its player's moves and at every refresh:
// a challenge is played over days, by few at a time.
func (w *watcher) challengeView(number int) (*touch.View, error) {
	_, signalErr := w.read(topic{community: w.link.Community, player: w.link.Player, challenges: true}, func() (snapshot, time.Duration, error) {
		return snapshot{}, refreshInterval, nil
	})
	actor, words := w.actor(), w.wording(w.ctx, w.link)
	challenge, err := w.Games.ChallengeView(w.ctx, actor, number)
	if _, isGone := errors.AsType[*refusal.Error](err); isGone {
		return &touch.View{Language: words.Language}, nil
	}
	own, ownErr := w.Games.OwnView(w.ctx, actor, action.Target{Contest: contest.Challenge, Number: number})
	if err := cmp.Or(signalErr, err, ownErr); err != nil {
		return nil, err
	}
	page := words.race(text.ChallengeTitle(challenge.Contest), challenge, own, actor.Now)
	// The other verbs, and the solution, are for the channel's own game.
	page.RaceOpen, page.You.Can = false, slices.DeleteFunc(page.You.Can, func(verb touch.Verb) bool {
		return verb == touch.Start || verb == touch.Rematch || verb == touch.QuitRace
	})
	if page.Game != nil && page.Game.Ending != nil {
		page.Game.Ending.HasSolution = false
	}
	return page, nil
}
