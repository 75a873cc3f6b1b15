package community

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
)

// SetPolicy lets edit change who may do what, and returns the new settings.
func (s *Service) SetPolicy(ctx context.Context, actor access.Actor, edit func(*access.Policy)) (store.Settings, error) {
	return s.change(ctx, actor, func(settings *store.Settings) { edit(&settings.Policy) })
}

// SetHosts names the hosts, lifts any mute of theirs, and returns the new settings.
func (s *Service) SetHosts(ctx context.Context, actor access.Actor, hosts []chat.User, roles []chat.Role) (store.Settings, error) {
	var unmute []func(*store.Tx) error
	for _, host := range hosts {
		unmute = append(unmute, func(tx *store.Tx) error { return tx.Unmute(actor.Community, host, actor.Now) })
	}
	return s.change(ctx, actor, func(settings *store.Settings) { settings.Hosts, settings.HostRoles = hosts, roles }, unmute...)
}

// Mute keeps a player out of games and rankings for a time, or until it is lifted if that is 0.
// The caller has checked that the player is no host.
func (s *Service) Mute(ctx context.Context, actor access.Actor, player chat.User, length time.Duration) error {
	if err := s.crown(ctx, actor); err != nil {
		return err
	}
	var ends time.Time
	if length > 0 {
		ends = actor.Now.Add(length)
	}
	defer s.profiles.Invalidate(actor.Community)
	return s.store.Commit(ctx, actor, func(tx *store.Tx) error { return tx.Mute(actor.Community, player, actor.Now, ends) })
}

// Unmute lifts a player's mute, and refuses if there is none.
func (s *Service) Unmute(ctx context.Context, actor access.Actor, player chat.User) error {
	defer s.profiles.Invalidate(actor.Community)
	switch profile, err := s.store.Profile(ctx, actor.Community); {
	case err != nil:
		return err
	case !profile.IsMuted(player, actor.Now):
		return refusal.New("mute.not_muted", phrase.Player(player))
	}
	return s.store.Commit(ctx, actor, func(tx *store.Tx) error { return tx.Unmute(actor.Community, player, actor.Now) })
}

// Mutes returns how much longer each muted player stays so. That is 0 for a mute without an end.
func (s *Service) Mutes(ctx context.Context, actor access.Actor) (map[chat.User]time.Duration, error) {
	profile, err := s.store.Profile(ctx, actor.Community)
	left := map[chat.User]time.Duration{}
	for player, ends := range profile.Mutes {
		if profile.IsMuted(player, actor.Now) {
			left[player] = max(0, ends.Sub(actor.Now))
		}
	}
	return left, err
}

// RequireUnmuted refuses an actor who is muted. A host or an admin cannot be, so such a one's mute is lifted:
// the platform may not have said what they are when it was made, or they have become one since.
func (s *Service) RequireUnmuted(ctx context.Context, actor access.Actor, profile store.Profile) error {
	if !profile.IsMuted(actor.User, actor.Now) {
		return nil
	}
	muted := refusal.New("mute.you_are")
	if ends := profile.Mutes[actor.User]; !ends.IsZero() {
		muted = refusal.New("mute.you_are_for", phrase.Wait(ends.Sub(actor.Now)))
	}
	if actor.Require(ctx, access.Host, muted) != nil {
		return muted
	}
	actor.RequestID = ""
	return s.Unmute(ctx, actor, actor.User)
}
