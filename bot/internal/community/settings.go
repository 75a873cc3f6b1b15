package community

import (
	"context"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// change edits the settings in one transaction with further writes, and returns them as they then are.
func (s *Service) change(ctx context.Context, actor access.Actor, edit func(*store.Settings), more ...func(*store.Tx) error) (changed store.Settings, err error) {
	defer s.profiles.Invalidate(actor.Community)
	err = s.store.Commit(ctx, actor, func(tx *store.Tx) error {
		return tx.ChangeSettings(actor.Community, func(settings *store.Settings) {
			edit(settings)
			changed = *settings
		})
	}, func(tx *store.Tx) error { return tx.Do(more...) })
	return changed, err
}

// Settings returns the community's settings.
func (s *Service) Settings(ctx context.Context, actor access.Actor) (store.Settings, error) {
	return s.store.Settings(ctx, actor.Community)
}

// SetDictionary chooses the words for new games, and returns the new settings.
func (s *Service) SetDictionary(ctx context.Context, actor access.Actor, name string) (store.Settings, error) {
	dictionary, err := s.library.FindDictionary(ctx, actor, name)
	if err != nil {
		return store.Settings{}, err
	}
	return s.change(ctx, actor, func(settings *store.Settings) { settings.Dictionary = dictionary.Name })
}

// CanMakeDaily is false if the community's dictionary has too few words for the daily.
func (s *Service) CanMakeDaily(ctx context.Context, actor access.Actor) bool {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err == nil {
		_, err = s.library.MakeDaily(ctx, actor, calendar)
	}
	return refusal.From(err) == nil
}

func unknownLanguage(name string) error {
	var choices []string
	for _, l := range puzzles.Languages() {
		choices = append(choices, l.Code+" ("+l.NativeName+")")
	}
	return refusal.New("set.unknown_language", phrase.Typed(name), locale.List("Languages", choices, len(choices)))
}

// SetChannelLanguage gives the actor's channel a language of its own, and returns its code. With "off" that is empty,
// and the channel follows the community again.
func (s *Service) SetChannelLanguage(ctx context.Context, actor access.Actor, name string) (code string, err error) {
	if language := puzzles.FindLanguage(name); language != nil {
		code = language.Code
	} else if !strings.EqualFold(name, "off") {
		return "", unknownLanguage(name)
	}
	defer s.profiles.Invalidate(actor.Community)
	return code, s.store.Commit(ctx, actor, func(tx *store.Tx) error { return tx.SetChannelLanguage(actor.Community, actor.Channel, code) })
}

// SetLanguage sets the community's language, and returns the new settings. A chosen dictionary is kept only if it is in that language.
func (s *Service) SetLanguage(ctx context.Context, actor access.Actor, name string) (store.Settings, error) {
	language := puzzles.FindLanguage(name)
	if language == nil {
		return store.Settings{}, unknownLanguage(name)
	}
	settings, err := s.store.Settings(ctx, actor.Community)
	if err != nil {
		return settings, err
	}
	dictionary := settings.Dictionary
	if dictionary != "" && puzzles.LanguageOf(settings.Language) != language {
		chosen, err := s.library.FindDictionary(ctx, actor, dictionary)
		if err != nil {
			return settings, err
		}
		if puzzles.FindLanguage(chosen.Language) != language {
			dictionary = ""
		}
	}
	return s.change(ctx, actor, func(settings *store.Settings) { settings.Language, settings.Dictionary = language.Code, dictionary })
}

// SetTimezone changes when the daily changes, and returns the time there now. It never reopens a day, or cuts an attempt short.
func (s *Service) SetTimezone(ctx context.Context, actor access.Actor, name string) (time.Time, error) {
	zone := dates.FindZone(name)
	if zone == nil {
		return time.Time{}, refusal.New("set.unknown_timezone", phrase.Typed(name))
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return time.Time{}, err
	}
	_, err = s.change(ctx, actor, func(settings *store.Settings) { settings.Timezone = zone.String() }, restartTimer(actor), func(tx *store.Tx) error {
		return tx.RestartEventTimers(actor.Community, actor.Now)
	}, func(tx *store.Tx) error {
		daily := calendar.Daily(calendar.Today)
		if daily == nil {
			return nil
		}
		// Where the day is already over in the new zone it ends now, so that attempts still get their grace.
		daily.ClosesAt = slices.MaxFunc([]time.Time{(calendar.Today + 1).At(0, zone), actor.Now}, time.Time.Compare).Add(contest.Grace)
		return tx.MoveDeadline(daily)
	})
	return actor.Now.In(zone), err
}

// SetDailyKind chooses the daily's game from the next date on, and returns the new settings.
func (s *Service) SetDailyKind(ctx context.Context, actor access.Actor, kind contest.DailyKind) (store.Settings, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return store.Settings{}, err
	}
	return s.change(ctx, actor, func(settings *store.Settings) {
		settings.EarlierDailyKind = settings.DailyKindOn(calendar.Today)
		settings.DailyKind, settings.DailyKindFrom = kind, calendar.Today+1
	})
}
