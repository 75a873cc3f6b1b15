package contest

import (
	"time"

	"wordhunt/bot/internal/leaderboard"
)

// Format is the settings that make a contest a daily, a race, a match or a challenge.
type Format struct {
	// Name is stored, and never changes.
	Name string
	// InChannel contests take the place of the channel's game, keep a message there up to date, and post their results.
	InChannel bool
	// Beside, unless it is 0, is how many may be open in a channel whose place they leave free. They have numbers, and messages as those InChannel do.
	// A contest that is neither is played from any channel, which hears of each attempt when it ends.
	Beside int
	// ByHosts is whether only hosts start one, and WholeTheme whether its word search holds all of an uploaded theme.
	ByHosts, WholeTheme bool
	// Usual is how long one that a player starts is open, unless told a time from Shortest to Longest.
	Usual, Shortest, Longest time.Duration
	// Points is the leaderboard to which each attempt adds as it is played, and Wins the one that counts the winner. Either may be empty.
	Points, Wins leaderboard.ID
	// Round, if set, makes it a match, and is the format of its rounds. Its times are then those of each round.
	Round *Format
	// Refusals has the codes for a player who acts at the wrong time.
	Refusals Refusals
}

// Refusals are the codes of a format's own refusals.
type Refusals struct{ NotBegun, Finished, Closed, Running, MayNotEnd, BadLength string }

// The formats.
var (
	Daily = &Format{
		Name: "daily", Points: leaderboard.Daily,
		Refusals: Refusals{NotBegun: "daily.not_begun", Finished: "daily.had_attempt", Closed: "daily.attempt_closed"},
	}
	Race = &Format{
		Name: "race", InChannel: true, Usual: 3 * time.Minute, Shortest: 10 * time.Second, Longest: time.Hour, Wins: leaderboard.Races,
		Refusals: Refusals{
			NotBegun: "race.not_joined", Finished: "race.finished", Closed: "race.closed", Running: "race.already_running",
			MayNotEnd: "race.may_not_quit", BadLength: "race.bad_duration",
		},
	}
	Match = &Format{
		Name: "match", InChannel: true, Usual: 2 * time.Minute, Shortest: 10 * time.Second, Longest: time.Hour, Wins: leaderboard.Races, Round: Round,
		Refusals: Refusals{Closed: "match.closed", Running: "match.already_running", MayNotEnd: "match.may_not_quit", BadLength: "match.bad_duration"},
	}
	Challenge = &Format{
		Name: "challenge", Beside: 5, ByHosts: true, WholeTheme: true, Usual: 7 * 24 * time.Hour, Shortest: time.Hour, Longest: 14 * 24 * time.Hour,
		Refusals: Refusals{
			NotBegun: "challenge.not_begun", Finished: "challenge.finished", Closed: "challenge.closed", Running: "challenge.too_many",
			MayNotEnd: "challenge.may_not_quit", BadLength: "challenge.bad_duration",
		},
	}
	Round = &Format{Name: "round", InChannel: true, Refusals: Refusals{Finished: "match.finished"}}
)

// Formats has every format by its name.
var Formats = map[string]*Format{Daily.Name: Daily, Race.Name: Race, Match.Name: Match, Round.Name: Round, Challenge.Name: Challenge}
