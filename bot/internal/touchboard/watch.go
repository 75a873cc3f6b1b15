package touchboard

import (
	"cmp"
	"context"
	"iter"
	"reflect"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/live"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/puzzles/locale"
)

// refreshInterval is the longest that a page goes without its link and games being read again.
const refreshInterval = 30 * time.Second

// snapshot is what the store held for a topic. All who watch the topic share it.
type snapshot struct {
	// view is the channel's game or contest, or the player's attempt.
	view play.View
	// game is a shared game, worded once for everyone.
	game *touch.Game
	// calendar goes with a player's daily, and ranks with the community's.
	calendar store.Calendar
	ranks    []leaderboard.Rank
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
		if s.isScreen() {
			view = w.screenView
		} else if number, isChallenge := tab.Challenge(); isChallenge {
			view = func() (*touch.View, error) { return w.challengeView(number) }
		} else if tab == touch.DailyTab {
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

// untilNext is how long a phase has left, however long it took to load. A phase without an end lasts until the next refresh.
func untilNext(now, ends time.Time) time.Duration {
	if ends.IsZero() {
		return refreshInterval
	}
	return max(time.Millisecond, ends.Sub(now))
}

func (w *watcher) checkLink() (struct{}, time.Duration, error) {
	now := w.Now()
	_, err := w.validLink(w.ctx, w.link)
	return struct{}{}, lifetime(now, w.link.ExpiresAt), err
}

func (w *watcher) channelView() (*touch.View, error) {
	channel, err := w.readChannel()
	race := channel.view.Contest
	if err != nil || race == nil {
		return w.wording(w.ctx, w.link).shared(channel.view, channel.game, w.Now()), err
	}
	own, err := w.read(topic{community: w.link.Community, channel: w.link.Channel, player: w.link.Player}, w.loadAttempt)
	if race.Match != nil {
		return w.wording(w.ctx, w.link).match(race, own.view, w.Now()), err
	}
	if own.view.Contest == nil || own.view.Contest.ID != race.ID {
		own.view = play.View{}
	}
	return w.wording(w.ctx, w.link).race(locale.New("touch.race"), channel.view, own.view, w.Now()), err
}

func (w *watcher) readChannel() (snapshot, error) {
	return w.read(topic{community: w.link.Community, channel: w.link.Channel}, w.loadChannel)
}

// loadChannel reads the channel's game or contest. It reads as nobody, since every page of the channel gets the result.
func (w *watcher) loadChannel() (snapshot, time.Duration, error) {
	nobody := access.Actor{Community: w.link.Community, Channel: w.link.Channel, Now: w.Now()}
	view, err := w.Games.ChannelView(w.ctx, nobody)
	if err != nil || view.IsZero() {
		return snapshot{}, refreshInterval, err
	} else if c := view.Contest; c != nil && c.Match != nil {
		return snapshot{view: view}, min(refreshInterval, untilNext(w.Now(), c.Match.Until)), err
	} else if c != nil {
		return snapshot{view: view}, lifetime(nobody.Now, view.Contest.ClosesAt), err
	}
	return snapshot{view: view, game: w.wording(w.ctx, w.link).game(view, text.Heading(view))}, refreshInterval, nil
}

// loadAttempt reads the player's attempt at the channel's contest.
func (w *watcher) loadAttempt() (snapshot, time.Duration, error) {
	view, err := w.Games.OwnView(w.ctx, w.actor(), action.Target{})
	return snapshot{view: view}, refreshInterval, err
}

func (w *watcher) dailyView() (*touch.View, error) {
	daily, err := w.read(topic{community: w.link.Community, player: w.link.Player}, w.loadDaily)
	today, ranksErr := w.read(topic{community: w.link.Community, dailyRanks: true}, w.loadDailyRanks)
	channel, channelErr := w.readChannel()
	if err = cmp.Or(err, ranksErr, channelErr); err != nil {
		return nil, err
	}
	page := w.wording(w.ctx, w.link).daily(daily.calendar, daily.view, today.ranks, w.Now())
	page.RaceOpen = channel.view.Contest != nil && !channel.view.Contest.Over
	return page, nil
}

// loadDailyRanks reads today's ranking, for every page of the community.
func (w *watcher) loadDailyRanks() (today snapshot, _ time.Duration, _ error) {
	nobody := access.Actor{Community: w.link.Community, Now: w.Now()}
	calendar, err := w.Store.Calendar(w.ctx, nobody.Community, nobody.Now)
	if err != nil {
		return today, 0, err
	}
	today.ranks, err = w.Community.Ranking(w.ctx, nobody, leaderboard.Daily, leaderboard.OneDay(calendar.Today))
	return today, lifetime(nobody.Now, calendar.EndOfToday()), err
}

func (w *watcher) loadDaily() (snapshot, time.Duration, error) {
	actor := w.actor()
	calendar, err := w.Store.Calendar(w.ctx, actor.Community, actor.Now)
	if err != nil {
		return snapshot{}, 0, err
	}
	attempt, err := w.Games.OwnView(w.ctx, actor, action.Target{Contest: contest.Daily})
	if err != nil {
		return snapshot{}, 0, err
	}
	daily, deadlines := snapshot{calendar: calendar}, []time.Time{calendar.EndOfToday()}
	if attempt.IsAttempt() && (attempt.Contest.Day >= calendar.Today || !attempt.IsOver()) {
		daily.view, deadlines = attempt, append(deadlines, attempt.Contest.ClosesAt)
	}
	return daily, lifetime(actor.Now, deadlines...), nil
}
