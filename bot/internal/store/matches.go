package store

import (
	"context"
	"errors"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
)

// A write that changes a match and any of its rounds takes the match's row first, so that two such writes never deadlock on PostgreSQL.

// ErrMatchBegun means that a change meant for a lobby came after play had begun.
var ErrMatchBegun = errors.New("the match has begun")

// A partial index is used only where its own condition is spelled out.
const selectRounds = selectContests + `parent = $3 AND parent <> 0 `

// Timetable reads a match's rounds.
func (s *Store) Timetable(ctx context.Context, reader access.Actor, match *contest.Contest) (contest.Timetable, error) {
	rounds, err := list(ctx, s, func(rows row, round **contest.Contest) error {
		*round = new(contest.Contest)
		return scanContest(rows, *round)
	}, selectRounds+`ORDER BY serial`, reader.Community, reader.User, match.ID)
	if err == nil && len(rounds) == 0 {
		err = ErrConflict // the match has just been erased
	}
	return contest.Timetable{Match: match, Rounds: rounds}, err
}

// LatestRound reads the last of a match's rounds to have opened by a time, or nil.
func (s *Store) LatestRound(ctx context.Context, reader access.Actor, match *contest.Contest, by time.Time) (*contest.Contest, error) {
	return first(list(ctx, s, scanContest, selectRounds+`AND opens_at <= $4 AND opens_at < $5 ORDER BY serial DESC LIMIT 1`,
		reader.Community, reader.User, match.ID, instant(by), instant(match.EndsAt())))
}

// Reschedule stores the new times of a match and of its rounds after the first few. It is ErrConflict unless the match
// is still open, and closes when it did before.
func (t *Tx) Reschedule(timetable contest.Timetable, after int, closedBefore time.Time) error {
	match := timetable.Match
	err := t.claim(`UPDATE contests SET closes_at = $2 WHERE id = $1 AND closes_at = $3 AND closed_at = 0`, match.ID, instant(match.ClosesAt), instant(closedBefore))
	if err != nil {
		return err
	}
	for _, round := range timetable.Rounds[after:] {
		err := t.exec(`UPDATE contests SET opens_at = $2 WHERE id = $1`, round.ID, instant(round.OpensAt))
		if err == nil {
			err = t.MoveDeadline(round)
		}
		if err != nil {
			return err
		}
	}
	return t.AddJob(CloseJob(match))
}

// closeRounds closes those of a match's rounds that are still open, so that its results are final.
func (t *Tx) closeRounds(match *contest.Contest) error {
	return t.exec(`UPDATE contests SET closed_at = CASE WHEN closes_at < $2 THEN closes_at ELSE $2 END WHERE parent = $1 AND parent <> 0 AND closed_at = 0`,
		match.ID, instant(match.ClosedAt))
}

// HoldLobby keeps a match in its lobby until this write ends. It is ErrConflict once the match is closed, and ErrMatchBegun
// once anyone has an attempt at a round, since a request that was held up still has the time of its arrival.
func (t *Tx) HoldLobby(match *contest.Contest) error {
	if err := t.HoldOpen(match.ID, false); err != nil {
		return err
	}
	return t.tx.Claim(ErrMatchBegun, `UPDATE contests SET scorers = scorers WHERE id = $1 AND NOT EXISTS (
		SELECT 1 FROM contests r JOIN games g ON g.contest = r.id AND g.contest <> 0 WHERE r.parent = $1 AND r.parent <> 0)`, match.ID)
}

// Join puts a player in a match, given as itself or as one of its rounds, and in the first of its smallest teams. A member stays as they are.
// It is ErrConflict once the match is closed. It reads nothing back, so that on PostgreSQL a crowd's joins share their commits.
func (t *Tx) Join(c *contest.Contest, player chat.User, now time.Time) error {
	if err := t.HoldOpen(c.MatchID(), false); err != nil {
		return err
	}
	return t.exec(`
		INSERT INTO members (contest, player, community, joined_at, won, team)
		SELECT $1, $2, $3, $4, FALSE, COALESCE((
			WITH RECURSIVE teams (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM teams WHERE number < $5)
			SELECT number FROM teams WHERE number <= $5 ORDER BY (SELECT COUNT(*) FROM members WHERE contest = $1 AND team = number), number LIMIT 1), 0)
		WHERE NOT EXISTS (SELECT 1 FROM members WHERE contest = $1 AND player = $2)`, c.MatchID(), player, c.Community, instant(now), c.Teams)
}

// SetTeam moves a member of a match to a team.
func (t *Tx) SetTeam(match *contest.Contest, player chat.User, team int) error {
	return t.exec(`UPDATE members SET team = $3 WHERE contest = $1 AND player = $2`, match.ID, player, team)
}

// Team reads a player's team in a match, or 0.
func (s *Store) Team(ctx context.Context, match *contest.Contest, player chat.User) (int, error) {
	return firstOrZero(list(ctx, s, scanValue[int], `SELECT team FROM members WHERE contest = $1 AND player = $2`, match.ID, player))
}

// Leave takes a player out of a match.
func (t *Tx) Leave(match *contest.Contest, player chat.User) error {
	return t.exec(`DELETE FROM members WHERE contest = $1 AND player = $2`, match.ID, player)
}

// selectMembers gives a row for each member of the match $3 and each round that has opened by $2, or else for the first round.
const selectMembers = `
	SELECT m.player, COALESCE(g.points, 0), COALESCE(g.started_at, m.joined_at), COALESCE(g.scored_at, 0),
		COALESCE(g.ended, FALSE), COALESCE(g.ranked, TRUE), m.won, m.team, m.joined_at > c.opens_at
	FROM members m JOIN contests c ON c.parent = $3 AND c.parent <> 0 AND (c.opens_at <= $2 AND (c.closed_at = 0 OR c.opens_at < c.closed_at) OR c.serial = 1)
		LEFT JOIN games g ON g.contest = c.id AND g.contest <> 0 AND g.starter = m.player
	WHERE m.contest = $3 AND m.player NOT IN ` + mutedPlayers + ` ORDER BY m.joined_at, m.player, c.serial`
