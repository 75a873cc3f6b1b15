package community

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

func (s *Service) change(ctx context.Context, actor game.Actor, edit func(*game.Settings)) error {
	return s.store.Commit(ctx, actor, func(tx *store.Tx) error { return tx.ChangeSettings(actor.Community, edit) })
}

func zoneValue(zone *time.Location) locale.Value { return locale.String("Zone", zone.String()) }

func clockValue(minute int) locale.Value {
	return locale.String("Clock", fmt.Sprintf("%02d:%02d", minute/60, minute%60))
}

func languageValue(code string) locale.Value {
	return locale.String("Language", puzzles.LanguageOf(code).NativeName)
}

// dailyKinds has the id of the message that names each kind of daily.
var dailyKinds = map[game.Kind]string{game.Hunt: "set.kind_hunt", game.Themed: "set.kind_themed"}

func kindValue(kind game.Kind) locale.Value {
	return locale.Nested("Kind", locale.New(dailyKinds[kind]))
}

// Settings shows the community's settings.
func (s *Service) Settings(ctx context.Context, actor game.Actor) ([]locale.Text, error) {
	settings, err := s.store.Settings(ctx, actor.Community)
	lines := []locale.Text{
		locale.New("set.show_timezone", zoneValue(game.Zone(settings.Timezone))),
		locale.New("set.show_dictionary", locale.String("Name", cmp.Or(settings.Dictionary, puzzles.LanguageOf(settings.Language).Name))),
		locale.New("set.show_post_elsewhere", clockValue(settings.PostMinute)),
		locale.New("set.show_daily_kind", kindValue(settings.KindOn(settings.DailyKindFrom))),
		locale.New("set.show_language", languageValue(settings.Language)),
	}
	switch settings.PostChannel {
	case "":
		lines[2].ID = "set.show_post_off"
	case actor.Channel:
		lines[2].ID = "set.show_post_here"
	}
	if actor.Language != puzzles.LanguageOf(settings.Language).Code {
		lines = append(lines, locale.New("set.show_channel_language", languageValue(actor.Language)))
	}
	return append(lines, locale.New("set.how"), locale.New("set.how_more")), err
}

// SetDictionary chooses the words for new games.
func (s *Service) SetDictionary(ctx context.Context, actor game.Actor, name string) ([]locale.Text, error) {
	dictionary, err := s.library.FindDictionary(ctx, actor, name)
	if err != nil {
		return nil, err
	}
	if err := s.change(ctx, actor, func(settings *game.Settings) { settings.Dictionary = dictionary.Name }); err != nil {
		return nil, err
	}
	return append([]locale.Text{locale.New("set.dictionary", locale.String("Name", dictionary.Name))}, s.dailyWarning(ctx, actor)...), nil
}

// dailyWarning tells an admin if the community's dictionary cannot make the daily.
func (s *Service) dailyWarning(ctx context.Context, actor game.Actor) []locale.Text {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err == nil {
		_, err = s.library.MakeDaily(ctx, actor, calendar)
	}
	if game.AsError(err) == nil {
		return nil
	}
	return game.Warnings(locale.New("set.too_few_words"))
}

// SetLanguage sets the language of the community, or of the actor's channel alone. For a channel, "off" follows the community again.
func (s *Service) SetLanguage(ctx context.Context, actor game.Actor, name string, here bool) (lines []locale.Text, err error) {
	language, code := puzzles.FindLanguage(name), ""
	switch {
	case language != nil && here:
		lines, code = []locale.Text{locale.New("set.channel_language", languageValue(language.Code))}, language.Code
	case language != nil:
		lines, err = s.setCommunityLanguage(ctx, actor, language)
	case here && strings.EqualFold(name, "off"):
		lines = []locale.Text{locale.New("set.channel_language_off")}
	default:
		var choices []string
		for _, l := range puzzles.Languages() {
			choices = append(choices, l.Code+" ("+l.NativeName+")")
		}
		return nil, game.Refuse("set.unknown_language", game.Typed(name), locale.List("Languages", choices, len(choices)))
	}
	if here {
		err = s.store.Commit(ctx, actor, func(tx *store.Tx) error { return tx.SetChannelLanguage(actor.Community, actor.Channel, code) })
	}
	s.languages.Invalidate(actor.Community)
	if spoken := s.Language(ctx, actor.Community, actor.Channel); !here && spoken != language.Code {
		lines = append(lines, locale.New("set.channel_keeps_language", languageValue(spoken)))
	}
	return lines, err
}

// setCommunityLanguage keeps a chosen dictionary only if it is in that language.
func (s *Service) setCommunityLanguage(ctx context.Context, actor game.Actor, language *puzzles.Language) ([]locale.Text, error) {
	settings, err := s.store.Settings(ctx, actor.Community)
	if err != nil {
		return nil, err
	}
	dictionary := settings.Dictionary
	if dictionary != "" && puzzles.LanguageOf(settings.Language) != language {
		chosen, err := s.library.FindDictionary(ctx, actor, dictionary)
		if err != nil {
			return nil, err
		}
		if puzzles.FindLanguage(chosen.Language) != language {
			dictionary = ""
		}
	}
	lines := []locale.Text{locale.New("set.language", languageValue(language.Code), locale.String("Name", cmp.Or(dictionary, language.Name)))}
	return lines, s.change(ctx, actor, func(settings *game.Settings) { settings.Language, settings.Dictionary = language.Code, dictionary })
}

// SetTimezone changes when the daily changes. It never reopens a day, or cuts an attempt short.
func (s *Service) SetTimezone(ctx context.Context, actor game.Actor, name string) ([]locale.Text, error) {
	zone := game.FindZone(name)
	if zone == nil {
		return nil, game.Refuse("set.unknown_timezone", game.Typed(name))
	}
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return nil, err
	}
	local := actor.Now.In(zone)
	done := locale.New("set.timezone", zoneValue(zone), clockValue(local.Hour()*60+local.Minute()), game.DayAt(local, zone).Date())
	return []locale.Text{done}, s.store.Commit(ctx, actor, func(tx *store.Tx) error {
		if board := calendar.Board(calendar.Today); board != nil {
			// Where the day is already over in the new zone it ends now, so that attempts still get their grace.
			board.EndsAt = slices.MaxFunc([]time.Time{(calendar.Today + 1).At(0, zone), actor.Now}, time.Time.Compare)
			if err := tx.MoveDailyEnd(actor.Community, *board); err != nil {
				return err
			}
		}
		return tx.ChangeSettings(actor.Community, func(settings *game.Settings) {
			if settings.Timezone = zone.String(); settings.PostChannel != "" {
				settings.PostDue = actor.Now
			}
		})
	})
}

// SetDailyKind chooses the daily's kind from the next date on.
func (s *Service) SetDailyKind(ctx context.Context, actor game.Actor, kind game.Kind) ([]locale.Text, error) {
	calendar, err := s.store.Calendar(ctx, actor.Community, actor.Now)
	if err != nil {
		return nil, err
	}
	next := calendar.Today + 1
	return []locale.Text{locale.New("set.daily_kind", kindValue(kind), next.Date())}, s.change(ctx, actor, func(settings *game.Settings) {
		settings.EarlierDailyKind = game.KindName(settings.KindOn(calendar.Today))
		settings.DailyKind, settings.DailyKindFrom = game.KindName(kind), next
	})
}

// StopDailyPost turns the daily post off.
func (s *Service) StopDailyPost(ctx context.Context, actor game.Actor) ([]locale.Text, error) {
	return []locale.Text{locale.New("set.post_off")}, s.change(ctx, actor, func(settings *game.Settings) {
		settings.PostChannel, settings.PostDue = "", time.Time{}
	})
}

// SetDailyPost has the daily posted in the actor's channel, at a minute after local midnight.
func (s *Service) SetDailyPost(ctx context.Context, actor game.Actor, minute int) ([]locale.Text, error) {
	var zone *time.Location
	err := s.change(ctx, actor, func(settings *game.Settings) {
		settings.PostChannel, settings.PostMinute, settings.PostDue = actor.Channel, max(minute, game.EarliestPost), actor.Now
		zone = game.Zone(settings.Timezone)
	})
	if err != nil {
		return nil, err
	}
	lines := []locale.Text{locale.New("set.post", clockValue(max(minute, game.EarliestPost)), zoneValue(zone))}
	if minute < game.EarliestPost {
		lines = append(lines, locale.New("set.post_earliest"))
	}
	return append(lines, s.dailyWarning(ctx, actor)...), nil
}
