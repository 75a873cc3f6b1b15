package community

import (
	"context"
	"regexp"
	"strings"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles/locale"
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
func (s *Service) RememberName(ctx context.Context, actor game.Actor, name string) error {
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

// FindPlayer takes a mention, a bare id, or a display name that only one player has.
func (s *Service) FindPlayer(ctx context.Context, actor game.Actor, text string) (chat.User, error) {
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
		return "", game.Refuse("top.no_such_player", game.Typed(text))
	}
	return matches[0], nil
}

// ForgetMe erases the sender's record, or without confirmation says what that would erase.
func (s *Service) ForgetMe(ctx context.Context, actor game.Actor, confirmed bool) ([]locale.Text, error) {
	if !confirmed {
		return []locale.Text{locale.New("forget.me_question")}, nil
	}
	return []locale.Text{locale.New("forget.me_done")}, s.forgetPlayer(ctx, actor, actor.User)
}

// ForgetPlayer is ForgetMe for someone else, as FindPlayer takes them.
func (s *Service) ForgetPlayer(ctx context.Context, actor game.Actor, who string, confirmed bool) ([]locale.Text, error) {
	if err := actor.RequireAdmin(ctx, game.Refuse("forget.admin_only")); err != nil {
		return nil, err
	}
	player, err := s.FindPlayer(ctx, actor, who)
	switch {
	case err != nil:
		return nil, err
	case !confirmed:
		return []locale.Text{locale.New("forget.player_question", game.Player(player), locale.String("ID", string(player)))}, nil
	}
	return []locale.Text{locale.New("forget.player_done", locale.String("ID", string(player)))}, s.forgetPlayer(ctx, actor, player)
}

func (s *Service) forgetPlayer(ctx context.Context, actor game.Actor, player chat.User) error {
	defer s.names.Invalidate(member{actor.Community, player})
	return s.erase(ctx, actor, func(tx *store.Tx) error { return tx.ForgetPlayer(actor.Community, player) })
}

// ForgetEverything erases the community, or without confirmation says what that would erase.
func (s *Service) ForgetEverything(ctx context.Context, actor game.Actor, confirmed bool) ([]locale.Text, error) {
	if err := actor.RequireAdmin(ctx, game.Refuse("forget.admin_only")); err != nil {
		return nil, err
	}
	if !confirmed {
		return []locale.Text{locale.New("forget.everything_question")}, nil
	}
	err := s.erase(ctx, actor, func(tx *store.Tx) error { return tx.ForgetCommunity(actor.Community) })
	s.languages.Invalidate(actor.Community)
	for m := range s.names.Keys() {
		if m.community == actor.Community {
			s.names.Invalidate(m)
		}
	}
	return []locale.Text{locale.New("forget.everything_done")}, err
}

func (s *Service) erase(ctx context.Context, actor game.Actor, work func(*store.Tx) error) error {
	if err := s.store.Commit(ctx, actor, work); err != nil {
		return err
	}
	s.store.Scrub(ctx)
	return nil
}
