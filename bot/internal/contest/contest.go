// Package contest is one board for many players, for a time. Each entrant plays a private game of it, called an attempt.
// The daily, the race, the match and the challenge are Formats of it. The package does no I/O, and chooses no words.
package contest

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
)

// Contest is one daily, race, challenge, match or round of a match. A match has the Setup of its first round, but no attempts of its own.
type Contest struct {
	game.Setup
	ID        int64
	Format    *Format
	Community chat.Community
	// Channel and Host are empty for a contest that nobody started. Host is also empty once that player has been forgotten.
	Channel chat.Channel
	Host    chat.User
	// Day is a daily's date, and Serial its number in the community, a challenge's in its channel, or a round's in its match. Both are 0 in other contests.
	Day    dates.Day
	Serial int
	// Parent is the ID of a round's match. Rounds and Teams are how many that match has. All are 0 outside a match.
	Parent        int64
	Rounds, Teams int
	// ClosesAt is the deadline. ClosedAt is zero until the results are final, and before ClosesAt if the contest was ended early.
	OpensAt, ClosesAt, ClosedAt time.Time
	// Announced is whether the results have reached the channel in a message of their own.
	Announced bool
	// Scorers counts the attempts that have found a word, also those of players who have been forgotten since.
	Scorers int
	NoWin   NoWin
	// EndedBy is whoever closed the contest early, unless they have been forgotten.
	EndedBy chat.User

	game.History
}

// MatchID returns the ID of a round's match, and any other contest's own.
func (c *Contest) MatchID() int64 { return cmp.Or(c.Parent, c.ID) }

// IsOver says whether the contest has been closed, or has passed its deadline.
func (c *Contest) IsOver(now time.Time) bool { return !c.ClosedAt.IsZero() || !now.Before(c.ClosesAt) }

// EndsAt returns when the contest ended, or will end.
func (c *Contest) EndsAt() time.Time {
	if c.ClosedAt.IsZero() {
		return c.ClosesAt
	}
	return c.ClosedAt
}

// Close makes the results final as of now, or as of the deadline if that has passed. By is empty for the bot.
func (c *Contest) Close(now time.Time, by chat.User) {
	c.EndedBy = by
	c.ClosedAt = slices.MinFunc([]time.Time{now, c.ClosesAt}, time.Time.Compare)
}

// NewAttempt makes a player's game of a contest that was read for that player.
func (c *Contest) NewAttempt(id int64, player chat.User, now time.Time) *game.Game {
	attempt := &game.Game{Setup: c.Setup, ID: id, Community: c.Community, Contest: c.ID, Starter: player, StartedAt: now, ActiveAt: now, History: c.History}
	if c.Parent != 0 {
		attempt.StartedAt = c.OpensAt // a round begins at the same moment for all
	}
	attempt.Recipe = ""
	attempt.Ranked = !c.Spoiled
	attempt.Hosted = c.Hosted && player != c.Host
	return attempt
}

// EntryMark names a player's entry without holding their id. A board without a BoardID is used only once, and so names its contest.
func (c *Contest) EntryMark(player chat.User) string {
	if c.BoardID == "" {
		return game.Digest(append(c.Puzzle.Board.Lines(), string(player))...)
	}
	return game.Digest(strconv.FormatInt(c.ID, 10), string(player))
}

// Standings returns what an attempt, as it stands, adds to the leaderboards.
func (c *Contest) Standings(attempt *game.Game) []leaderboard.Standing {
	if c.Format.Points == "" || !attempt.Ranked {
		return nil
	}
	standing := leaderboard.Standing{
		Key:    leaderboard.Key{Leaderboard: c.Format.Points, Day: c.Day, Player: attempt.Starter},
		Points: attempt.ContestPoints(), Words: len(attempt.Session().Moves()), Time: game.TimeTaken(attempt.StartedAt, attempt.ScoredAt),
	}
	if attempt.Session().Solved() {
		standing.Clears = 1
	}
	return []leaderboard.Standing{standing}
}
