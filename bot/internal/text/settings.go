package text

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

func zoneValue(zone *time.Location) locale.Value { return locale.String("Zone", zone.String()) }

func clockValue(minute int) locale.Value {
	return locale.String("Clock", fmt.Sprintf("%02d:%02d", minute/60, minute%60))
}

func languageValue(code string) locale.Value {
	return locale.String("Language", puzzles.LanguageOf(code).NativeName)
}

func dictionaryValue(s store.Settings) locale.Value {
	return phrase.Name(cmp.Or(s.Dictionary, puzzles.LanguageOf(s.Language).Name))
}

func dailyKindValue(s store.Settings) locale.Value {
	return locale.Nested("Kind", locale.New(either(s.DailyKind == contest.Mix, "set.kind_mix", kinds[s.DailyKind.RulesOn(s.DailyKindFrom)].asDaily)))
}

// Settings shows a community's settings as they apply in the reader's channel.
func Settings(s store.Settings, reader access.Actor) []locale.Text {
	post := either(s.PostChannel == reader.Channel, "set.show_post_here", "set.show_post_elsewhere")
	lines := []locale.Text{
		locale.New("set.show_timezone", zoneValue(dates.Zone(s.Timezone))),
		locale.New("set.show_dictionary", dictionaryValue(s)),
		locale.New(either(s.PostChannel == "", "set.show_post_off", post), clockValue(s.PostMinute)),
		locale.New("set.show_daily_kind", dailyKindValue(s)),
		locale.New("set.show_language", languageValue(s.Language)),
	}
	lines = append(lines, when(reader.Language != puzzles.LanguageOf(s.Language).Code, "set.show_channel_language", languageValue(reader.Language))...)
	lines = slices.Concat(lines, []locale.Text{hostsLine(s.Policy), channelsLine(s.Policy)}, TypedLine(s.Policy), []locale.Text{coarseLine(s.Policy)}, postOutside(s))
	return append(lines, locale.New("set.how"), locale.New("set.how_more"))
}

// TimezoneSet confirms a time zone by the time that it is there.
func TimezoneSet(local time.Time) []locale.Text {
	zone := local.Location()
	return []locale.Text{locale.New("set.timezone", zoneValue(zone), clockValue(local.Hour()*60+local.Minute()), phrase.Date(dates.DayAt(local, zone)))}
}

// DictionarySet confirms the dictionary for new games.
func DictionarySet(s store.Settings, makesDaily bool) []locale.Text {
	return append([]locale.Text{locale.New("set.dictionary", dictionaryValue(s))}, Warnings(when(!makesDaily, "set.too_few_words")...)...)
}

// LanguageSet confirms the community's language, and says if another is spoken in the reader's channel.
func LanguageSet(s store.Settings, spoken string) []locale.Text {
	id := either(s.Dictionary == "" || s.Dictionary == puzzles.LanguageOf(s.Language).Name, "set.language_own", "set.language")
	return append([]locale.Text{locale.New(id, languageValue(s.Language), dictionaryValue(s))},
		when(spoken != s.Language, "set.channel_keeps_language", languageValue(spoken))...)
}

// ChannelLanguageSet confirms a channel's language. An empty code stands for the community's.
func ChannelLanguageSet(code string) []locale.Text {
	return []locale.Text{locale.New(either(code == "", "set.channel_language_off", "set.channel_language"), languageValue(code))}
}

// DailyKindSet confirms the daily's kind of game, and for a mix lists the first week's.
func DailyKindSet(s store.Settings) []locale.Text {
	lines := []locale.Text{locale.New("set.daily_kind", dailyKindValue(s), phrase.Date(s.DailyKindFrom))}
	for day := s.DailyKindFrom; day < s.DailyKindFrom+7; day++ {
		kind := locale.Nested("Kind", locale.New(kinds[s.DailyKind.RulesOn(day)].asDaily))
		lines = append(lines, when(s.DailyKind == contest.Mix, "set.kind_on_day", phrase.Weekday(day), kind)...)
	}
	return lines
}

// DailyPostSet confirms the time of the daily post. Asked is the minute that the admin gave.
func DailyPostSet(s store.Settings, asked int, movedFrom chat.Channel, makesDaily bool) []locale.Text {
	lines := []locale.Text{locale.New("set.post", clockValue(s.PostMinute), zoneValue(dates.Zone(s.Timezone)))}
	lines = append(lines, when(movedFrom != "", "set.post_moved", phrase.Channels([]chat.Channel{movedFrom}))...)
	lines = append(lines, when(asked < community.EarliestPost, "set.post_earliest")...)
	return append(lines, Warnings(when(!makesDaily, "set.too_few_words")...)...)
}

// DailyPostStopped confirms that the daily post is off.
func DailyPostStopped() []locale.Text { return []locale.Text{locale.New("set.post_off")} }

// ForgetMe asks the sender to confirm an erasure, or says that it is done.
func ForgetMe(done bool) []locale.Text {
	return []locale.Text{locale.New(either(done, "forget.me_done", "forget.me_question"))}
}

// ForgetPlayer is ForgetMe for another player's record.
func ForgetPlayer(player chat.User, done bool) []locale.Text {
	return []locale.Text{locale.New(either(done, "forget.player_done", "forget.player_question"), phrase.Player(player), locale.String("ID", string(player)))}
}

// ForgetEverything is ForgetMe for the whole community.
func ForgetEverything(done bool) []locale.Text {
	return []locale.Text{locale.New(either(done, "forget.everything_done", "forget.everything_question"))}
}
