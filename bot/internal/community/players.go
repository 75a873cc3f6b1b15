package community

import (
	"context"
	"regexp"
	"strings"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
)

type member struct {
	community chat.Community
	user      chat.User
}

// Name is a player's display name. It is empty if none is stored, or if the database does not answer.
func (s *Service) Name(ctx context.Context, community chat.Community, user chat.User) string {
	name, _ := s.name(ctx, member{community, user})
	return name
}

func (s *Service) name(ctx context.Context, m member) (string, error) {
	return s.names.Get(ctx, m, otter.LoaderFunc[member, string](func(ctx context.Context, m member) (string, error) {
		return s.store.PlayerName(ctx, m.community, m.user)
	}))
}

// RememberName stores the sender's display name, if it has changed.
func (s *Service) RememberName(ctx context.Context, actor access.Actor, name string) error {
	m, name := member{actor.Community, actor.User}, typed.Shorten(strings.TrimSpace(typed.Tidy(name)))
	if name == "" {
		return nil
	}
	if stored, err := s.name(ctx, m); stored == name || err != nil {
		return err
	}
	if err := s.store.SavePlayerName(ctx, m.community, m.user, name); err != nil {
		return err
	}
	s.names.Set(m, name)
	return nil
}

var mention = regexp.MustCompile(`^<@!?([-\w]+)(?:\|[^>]*)?>$`)

// FindPlayer works out who is meant by a mention, a bare id, or a display name that only one player has.
func (s *Service) FindPlayer(ctx context.Context, actor access.Actor, text string) (chat.User, error) {
	if match := mention.FindStringSubmatch(text); match != nil {
		return chat.User(match[1]), nil
	}
	bare := strings.TrimPrefix(text, "@")
	if known, err := s.store.HasPlayer(ctx, actor.Community, chat.User(bare)); known || err != nil {
		return chat.User(bare), err
	}
	names, err := s.store.PlayerNames(ctx, actor.Community)
	var matches []chat.User
	for user, name := range names {
		if strings.EqualFold(name, bare) {
			matches = append(matches, user)
		}
	}
	switch {
	case err != nil:
		return "", err
	case len(matches) != 1:
		return "", refusal.New("top.no_such_player", phrase.Typed(text))
	}
	return matches[0], nil
}

// ForgetPlayer erases a player's record.
func (s *Service) ForgetPlayer(ctx context.Context, actor access.Actor, player chat.User) error {
	if err := s.crown(ctx, actor); err != nil {
		return err
	}
	defer s.names.Invalidate(member{actor.Community, player})
	return s.erase(ctx, actor, func(tx *store.Tx) error { return tx.ForgetPlayer(actor.Community, player, actor.Now) })
}

// ForgetEverything erases the community.
func (s *Service) ForgetEverything(ctx context.Context, actor access.Actor) error {
	err := s.erase(ctx, actor, func(tx *store.Tx) error { return tx.ForgetCommunity(actor.Community) })
	s.profiles.Invalidate(actor.Community)
	for m := range s.names.Keys() {
		if m.community == actor.Community {
			s.names.Invalidate(m)
		}
	}
	return err
}

func (s *Service) erase(ctx context.Context, actor access.Actor, work func(*store.Tx) error) error {
	if err := s.store.Commit(ctx, actor, work); err != nil {
		return err
	}
	s.store.Scrub(ctx)
	return nil
}
