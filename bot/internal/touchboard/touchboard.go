// Package touchboard is the bot's side of the touch board: its links, a page's actions, and its live views.
package touchboard

import (
	"context"
	"crypto/rand"
	"sync"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/live"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/internal/typed"
	"wordhunt/bot/touch"
	"wordhunt/puzzles/locale"
)

const linkLifetime = 12 * time.Hour

// Parts are what the touch board shares with chat.
type Parts struct {
	Store     *store.Store
	Games     *play.Service
	Library   *library.Library
	Community *community.Service
	Now       func() time.Time
	Writer    func(context.Context, chat.Community, chat.Channel) text.Writer
	Rankings  func(context.Context, access.Actor, leaderboard.Span) ([]text.Table, error)
	// Attempt runs work as a chat command's is run, under the rate limit and the community's policy. It gives what to tell the sender if the work was not done.
	Attempt func(ctx context.Context, actor access.Actor, cmd command.Command, work func() error) *refusal.Error
}

// Service is safe for concurrent use.
type Service struct {
	Parts
	games live.Hub[topic, snapshot]
	links live.Hub[store.Link, struct{}]

	running    context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
	following  sync.Once

	mu sync.Mutex
	// unsent are the changes that other replicas have yet to hear of, and gathering those that wait for standingsDelay.
	unsent, gathering map[topic]bool
	hasUnsent         chan struct{}
}

// New makes a Service, which must be closed before its Store is.
func New(parts Parts) *Service {
	s := &Service{Parts: parts, unsent: map[topic]bool{}, gathering: map[topic]bool{}, hasUnsent: make(chan struct{}, 1)}
	s.running, s.stop = context.WithCancel(context.Background())
	s.background.Go(s.notifyReplicas)
	return s
}

// Close stops the work in the background.
func (s *Service) Close() {
	s.stop()
	s.background.Wait()
}

// NewLink gives the part of a link that follows the public URL. Only the digest of its secret is stored.
func (s *Service) NewLink(ctx context.Context, actor access.Actor, channelName string, target action.Target) (string, error) {
	address, err := s.newLink(ctx, actor, channelName)
	if target.IsBeside() {
		address += "/" + string(touch.ChallengeTab(target.Number))
	} else if target.Contest != nil {
		address += "/" + target.Contest.Name
	}
	return address, err
}

func (s *Service) newLink(ctx context.Context, actor access.Actor, channelName string) (string, error) {
	secret := rand.Text()
	link := store.Link{
		Digest: digest(secret), Community: actor.Community, Channel: actor.Channel, Parent: actor.Parent, Player: actor.User,
		ChannelName: typed.Shorten(typed.Tidy(channelName)), ExpiresAt: actor.Now.Add(linkLifetime),
	}
	return touch.Path + "#" + secret, s.Store.AddLink(ctx, link)
}

// OpenLink returns the session of the player for whom a link acts.
func (s *Service) OpenLink(ctx context.Context, secret string) (touch.Session, error) {
	link, err := s.validLink(ctx, store.Link{Digest: digest(secret)})
	if err != nil {
		return nil, err
	}
	return &session{s, link}, nil
}

// validLink reads a link afresh. Its advice is in the channel's language, if the channel is known.
func (s *Service) validLink(ctx context.Context, known store.Link) (store.Link, error) {
	link, err := s.Store.Link(ctx, known.Digest)
	advice := locale.New("touch.bad_link")
	switch {
	case err != nil:
		return store.Link{}, err
	case link != nil && s.Now().Before(link.ExpiresAt):
		return *link, nil
	case link != nil:
		known, advice = *link, locale.New("touch.expired_link")
	}
	w := s.wording(ctx, known)
	bad := &touch.BadLinkError{Language: w.Language, Advice: w.say(advice)}
	if known.Community == "" {
		bad.Translations = map[string]string{}
		for _, code := range locale.Codes() {
			w.Language = code
			bad.Translations[code] = w.say(advice)
		}
	}
	return store.Link{}, bad
}

func digest(secret string) string { return game.Digest(secret) }

// session is a touch.Session.
type session struct {
	*Service
	link store.Link
}

func (s *session) Player() string { return personID(s.link.Community, s.link.Player) }

func (s *session) ChannelName() string { return s.link.ChannelName }

// actor returns the link's player, who is never a host or an admin, since a link can be passed on.
func (s *session) actor() access.Actor {
	return access.Actor{
		Community: s.link.Community, Channel: s.link.Channel, Parent: s.link.Parent, User: s.link.Player,
		Now: s.Now(), Received: time.Now(), Reply: access.NoReply,
	}
}
