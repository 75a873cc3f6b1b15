package touchboard

import (
	"context"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/store"
)

const (
	// standingsDelay gathers a contest's moves, since each would otherwise send every player the standings.
	standingsDelay = 300 * time.Millisecond
	// notifyGap gathers changes into fewer notifications. The first after a quiet time goes at once.
	notifyGap = 20 * time.Millisecond
	// linkPollInterval is longer than the polling of games, since it costs a read for every page. An action always checks its link.
	linkPollInterval = 3 * time.Second
)

// topic names what can change: with a channel, its game; with a player, their daily; with both, their copy of
// the channel's race; with neither, anything in the community.
type topic struct {
	community chat.Community
	channel   chat.Channel
	player    chat.User
	// dailyRanks makes it today's ranking instead. Each replica works out for itself when that may have changed.
	dailyRanks bool
	// challenges makes a player's topic stand for their challenges. It has no value, and only wakes their pages.
	challenges bool
}

func (t topic) encode() string {
	return string(t.community) + "\n" + string(t.channel) + "\n" + string(t.player)
}

func decodeTopic(text string) topic {
	community, rest, _ := strings.Cut(text, "\n")
	channel, player, _ := strings.Cut(rest, "\n")
	return topic{community: chat.Community(community), channel: chat.Channel(channel), player: chat.User(player)}
}

// Committed tells the pages of every replica that an actor has changed a game. It never waits.
func (s *Service) Committed(actor access.Actor) {
	if actor.User != "" {
		s.publish(topic{community: actor.Community, channel: actor.Channel, player: actor.User})
	}
	channel := topic{community: actor.Community, channel: actor.Channel}
	if !s.Games.HasOpenContest(actor.Community, actor.Channel, actor.Now) {
		s.publish(channel)
		return
	}
	s.gather(channel, s.publish)
}

// gather passes a topic on after standingsDelay, once for however many changes come meanwhile.
func (s *Service) gather(changed topic, pass func(topic)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.gathering[changed] {
		s.gathering[changed] = true
		time.AfterFunc(standingsDelay, func() {
			s.mu.Lock()
			delete(s.gathering, changed)
			s.mu.Unlock()
			pass(changed)
		})
	}
}

// CommunityChanged has all of a community's pages read their links and games again.
func (s *Service) CommunityChanged(community chat.Community) { s.publish(topic{community: community}) }

func (s *Service) publish(changed topic) {
	s.wakePages(changed)
	s.mu.Lock()
	s.unsent[changed] = true
	s.mu.Unlock()
	select {
	case s.hasUnsent <- struct{}{}:
	default:
	}
}

func (s *Service) wakePages(changed topic) {
	if changed.channel == "" && changed.player == "" {
		s.links.ChangedWhere(func(link store.Link) bool { return link.Community == changed.community })
		s.games.ChangedWhere(func(t topic) bool { return t.community == changed.community })
		return
	}
	s.games.Changed(changed)
	if changed.player != "" {
		// The daily is played from any channel.
		s.games.Changed(topic{community: changed.community, player: changed.player})
		s.games.Changed(topic{community: changed.community, player: changed.player, challenges: true})
		s.gather(topic{community: changed.community, dailyRanks: true}, s.games.Changed)
	}
}

// notifyReplicas sends what is left before it stops.
func (s *Service) notifyReplicas() {
	for running := true; running; {
		select {
		case <-s.hasUnsent:
		case <-s.running.Done():
			running = false
		}
		s.mu.Lock()
		unsent := s.unsent
		s.unsent = map[topic]bool{}
		s.mu.Unlock()
		var topics []string
		for changed := range unsent {
			topics = append(topics, changed.encode())
		}
		if len(topics) > 0 {
			// If this fails, the others' probes fail too and they poll; failing that, their snapshots expire.
			_ = s.Store.Notify(context.Background(), topics)
			time.Sleep(notifyGap)
		}
	}
}

// followReplicas begins with the first page, so that a bot without any neither listens nor polls.
func (s *Service) followReplicas() {
	s.following.Do(func() {
		s.background.Go(func() {
			recheck := rate.Sometimes{Interval: linkPollInterval}
			s.Store.Follow(s.running, func(changed string) {
				if changed == store.Anything {
					recheck.Do(func() { s.links.ChangedWhere(func(store.Link) bool { return true }) })
					s.games.ChangedWhere(func(topic) bool { return true })
				} else {
					s.wakePages(decodeTopic(changed))
				}
			})
		})
	})
}
