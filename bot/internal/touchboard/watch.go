package touchboard

import (
	"context"
	"iter"
	"reflect"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/live"
	"wordhunt/bot/touch"
)

// refreshInterval is the longest that a page goes without its link and games being read again.
const refreshInterval = 30 * time.Second

// snapshot is what the store held for a topic. All who watch the topic share it.
type snapshot struct {
	// game is nil if the seat has had none.
	game *game.View
	// page is a channel's view, worded once for everyone. In a race it lacks what is each racer's own.
	page *touch.View
	// calendar and ranks go with the daily.
	calendar *game.Calendar
	ranks    []game.Rank
	// race is the ID of the race of which game is a copy, and closed is that copy as the race's end leaves it.
	race   int64
	closed *game.View
}

func (s *session) Watch(ctx context.Context, tab touch.Tab) iter.Seq2[*touch.View, error] {
	return func(yield func(*touch.View, error) bool) {
		s.followReplicas()
		// Other pages share what is loaded, so a load must outlive this one.
		w := &watcher{session: s, ctx: context.WithoutCancel(ctx), wake: make(chan struct{}, 1), topics: map[topic]*live.Subscription[topic, snapshot]{}}
		defer w.close()
		link := s.links.Subscribe(s.link, w.wake, w.checkLink)
		defer link.Close()
		view := w.channelView
		if tab == touch.DailyTab {
			view = w.dailyView
		}
		for sent := (*touch.View)(nil); ctx.Err() == nil; {
			var next *touch.View
			_, err := link.Value()
			if err == nil {
				next, err = view()
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if !reflect.DeepEqual(next, sent) && !yield(next, nil) {
				return
			}
			sent = next
			select {
			case <-w.wake:
			case <-ctx.Done():
			}
		}
	}
}

// watcher is one page's subscriptions.
type watcher struct {
	*session
	ctx    context.Context
	wake   chan struct{}
	topics map[topic]*live.Subscription[topic, snapshot]
}

// read subscribes to a topic on first use.
func (w *watcher) read(t topic, load live.Loader[snapshot]) (snapshot, error) {
	if w.topics[t] == nil {
		w.topics[t] = w.games.Subscribe(t, w.wake, load)
	}
	return w.topics[t].Value()
}

func (w *watcher) close() {
	for _, subscription := range w.topics {
		subscription.Close()
	}
}

// lifetime ends at the first of some deadlines that is still to come.
func lifetime(now time.Time, deadlines ...time.Time) time.Duration {
	shortest := refreshInterval
	for _, deadline := range deadlines {
		if deadline.After(now) {
			shortest = min(shortest, deadline.Sub(now))
		}
	}
	return shortest
}

func (w *watcher) checkLink() (struct{}, time.Duration, error) {
	now := w.Now()
	_, err := w.validLink(w.ctx, w.link)
	return struct{}{}, lifetime(now, w.link.ExpiresAt), err
}

func (w *watcher) channelView() (*touch.View, error) {
	channel, err := w.read(topic{community: w.link.Community, channel: w.link.Channel}, w.loadChannel)
	if err != nil || channel.game == nil || channel.game.Race == nil {
		return channel.page, err
	}
	own, err := w.read(topic{w.link.Community, w.link.Channel, w.link.Player}, w.loadCopy)
	if err != nil {
		return nil, err
	}
	race, wording := channel.game, w.wording(w.ctx, w.link)
	switch {
	case own.race != race.Target.Game:
		return wording.race(race, nil), nil
	case race.Ended:
		return wording.race(race, own.closed), nil
	}
	return wording.race(race, own.game), nil
}

// loadChannel reads as nobody, since every page of the channel gets the result.
func (w *watcher) loadChannel() (snapshot, time.Duration, error) {
	nobody := game.Actor{Community: w.link.Community, Channel: w.link.Channel, Now: w.Now()}
	view, err := w.Games.Latest(w.ctx, nobody, false)
	switch {
	case err != nil:
		return snapshot{}, 0, err
	case view != nil && view.Race != nil:
		return snapshot{game: view}, lifetime(nobody.Now, view.ClosesAt), nil
	}
	return snapshot{game: view, page: w.wording(w.ctx, w.link).shared(view)}, refreshInterval, nil
}

func (w *watcher) loadCopy() (snapshot, time.Duration, error) {
	actor := w.actor()
	own, err := w.Store.LatestGame(w.ctx, actor, game.RacerSeat(actor.Channel, actor.User))
	if own == nil {
		return snapshot{}, refreshInterval, err
	}
	running := own.View(actor.Now)
	own.End(actor.Now)
	return snapshot{game: &running, race: own.Race, closed: new(own.View(actor.Now))}, refreshInterval, nil
}

func (w *watcher) dailyView() (*touch.View, error) {
	daily, err := w.read(topic{community: w.link.Community, player: w.link.Player}, w.loadDaily)
	if err != nil {
		return nil, err
	}
	return w.wording(w.ctx, w.link).daily(daily.calendar, daily.game, daily.ranks), nil
}

func (w *watcher) loadDaily() (snapshot, time.Duration, error) {
	actor := w.actor()
	calendar, err := w.Store.Calendar(w.ctx, actor.Community, actor.Now)
	if err != nil {
		return snapshot{}, 0, err
	}
	attempt, err := w.Store.LatestGame(w.ctx, actor, game.DailySeat(actor.User))
	if err != nil {
		return snapshot{}, 0, err
	}
	daily, deadlines := snapshot{calendar: calendar}, []time.Time{calendar.EndOfToday()}
	if attempt != nil && (game.Day(attempt.Number) >= calendar.Today || !attempt.IsOver(actor.Now)) {
		daily.game, deadlines = new(attempt.View(actor.Now)), append(deadlines, attempt.ClosesAt)
	}
	// The day's ranking is left out during play, when every move would read it.
	if daily.game == nil || daily.game.Ended {
		daily.ranks, err = w.Community.DailyRanks(w.ctx, actor.Community, calendar.Today, calendar.Today)
	}
	return daily, lifetime(actor.Now, deadlines...), err
}
