package store

import (
	"context"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
)

// contestColumns read the contest named t. $1 is the community, and $2 the player for whom it is read.
const contestColumns = `t.id, t.community, format, t.channel, host, day, serial, opens_at, closes_at, closed_at, announced, scorers, no_win, ended_by,
	parent, rounds, teams, ` +
	setupColumns + `, ` + historyColumns

const (
	selectContests = `SELECT ` + contestColumns + ` FROM contests t WHERE community = $1 AND `
	// recentDailies are enough to hold every daily that is open, and the last that has closed.
	recentDailies = `day > 0 ORDER BY day DESC LIMIT 3`
)

func intoContest(c *contest.Contest) []any {
	return slices.Concat([]any{
		&c.ID, &c.Community, intoFormat(&c.Format), &c.Channel, &c.Host, &c.Day, &c.Serial,
		(*instant)(&c.OpensAt), (*instant)(&c.ClosesAt), (*instant)(&c.ClosedAt), &c.Announced, &c.Scorers, &c.NoWin, &c.EndedBy,
		&c.Parent, &c.Rounds, &c.Teams,
	}, intoSetup(&c.Setup), intoHistory(&c.History))
}

func scanContest(rows row, c *contest.Contest) error { return rows.Scan(intoContest(c)...) }

// Contest reads a contest by its ID. It is nil if the reader's community has none such.
func (s *Store) Contest(ctx context.Context, reader access.Actor, id int64) (*contest.Contest, error) {
	return first(list(ctx, s, scanContest, selectContests+`id = $3`, reader.Community, reader.User, id))
}

// LatestContest reads the last contest of a format in the reader's channel, or nil.
func (s *Store) LatestContest(ctx context.Context, reader access.Actor, format *contest.Format) (*contest.Contest, error) {
	return first(list(ctx, s, scanContest, selectContests+`id = (
		SELECT c.id FROM slots JOIN contests c ON c.id = slots.id
		WHERE slots.community = $1 AND slots.channel = $3 AND c.format = $4 ORDER BY number DESC LIMIT 1)`,
		reader.Community, reader.User, reader.Channel, format.Name))
}

// Daily reads a day's contest. It is nil if nobody opened that day's board.
func (s *Store) Daily(ctx context.Context, community chat.Community, day dates.Day) (*contest.Contest, error) {
	return first(list(ctx, s, scanContest, selectContests+`day = $3 AND day > 0`, community, "", day))
}

// Calendar is a community's settings, and where it stands in its run of dailies.
type Calendar struct {
	Settings
	contest.Calendar
}

// Calendar reads a community's Calendar as of now.
func (s *Store) Calendar(ctx context.Context, community chat.Community, now time.Time) (Calendar, error) {
	settings, err := s.Settings(ctx, community)
	if err != nil {
		return Calendar{}, err
	}
	recent, err := list(ctx, s, scanContest, selectContests+recentDailies, community, "")
	return Calendar{settings, contest.NewCalendar(dates.Zone(settings.Timezone), recent, now)}, err
}

// PlayedDays lists, in order, the days on which anyone found a word in the daily.
func (s *Store) PlayedDays(ctx context.Context, community chat.Community) ([]dates.Day, error) {
	return list(ctx, s, scanValue[dates.Day], `SELECT day FROM contests WHERE community = $1 AND day > 0 AND scorers > 0 ORDER BY day`, community)
}

var insertContest = insertOnce("contests",
	`id, community, format, channel, host, day, serial, opens_at, closes_at, closed_at, announced, parent, rounds, teams, `+setupColumns)

// AddContest stores a new contest with the job that closes it. It is ErrConflict if it is a day's second daily.
func (t *Tx) AddContest(c *contest.Contest) error {
	err := t.claim(insertContest, append([]any{
		c.ID, c.Community, c.Format.Name, c.Channel, c.Host, c.Day, c.Serial, instant(c.OpensAt), instant(c.ClosesAt), 0, false,
		c.Parent, c.Rounds, c.Teams,
	}, setupValues(c.Setup)...)...)
	if err != nil {
		return err
	}
	return t.AddJob(CloseJob(c))
}

// MoveDeadline stores a contest's new ClosesAt.
func (t *Tx) MoveDeadline(c *contest.Contest) error {
	if err := t.exec(`UPDATE contests SET closes_at = $2 WHERE id = $1`, c.ID, instant(c.ClosesAt)); err != nil {
		return err
	}
	return t.AddJob(CloseJob(c))
}

// HoldOpen keeps a contest from closing until this change to an attempt ends, and counts a scorer at the attempt's first word.
// It is ErrConflict once the contest is closed, so that results stay final.
func (t *Tx) HoldOpen(contestID int64, isFirstWord bool) error {
	return t.claim(`UPDATE contests SET scorers = scorers + CASE WHEN $2 THEN 1 ELSE 0 END WHERE id = $1 AND closed_at = 0`, contestID, isFirstWord)
}

// CloseContest stores ClosedAt, EndedBy and Announced, reads Scorers again, and returns the entrants, who can change no more.
// It is ErrConflict if the contest was closed before, or if its deadline has moved since it was read.
func (t *Tx) CloseContest(c *contest.Contest) (entrants []contest.Entrant, err error) {
	err = t.claim(`UPDATE contests SET closed_at = $2, announced = $3, ended_by = $4 WHERE id = $1 AND closed_at = 0 AND closes_at = $5`,
		c.ID, instant(c.ClosedAt), c.Announced, c.EndedBy, instant(c.ClosesAt))
	if err == nil {
		err = t.closeRounds(c)
	}
	if err == nil {
		// Whoever is muted now cannot win, and must not stand above the winner once the mute has ended.
		err = t.exec(`UPDATE games SET ranked = FALSE WHERE contest IN (SELECT id FROM contests WHERE id = $3 OR parent = $3 AND parent <> 0)
			AND contest <> 0 AND starter IN `+mutedPlayers, c.Community, instant(c.ClosedAt), c.ID)
	}
	if err == nil {
		c.Scorers, err = firstOrZero(collect(t, scanValue[int], `SELECT scorers FROM contests WHERE id = $1`, c.ID))
	}
	if err != nil {
		return nil, err
	}
	return readEntrants(c, func(query string) ([]contest.Entrant, error) {
		return collect(t, scanEntrant, query, c.Community, instant(c.ClosedAt), c.ID)
	})
}

// SaveResults stores who has won a contest, and its NoWin.
func (t *Tx) SaveResults(c *contest.Contest, entrants []contest.Entrant) error {
	for _, winner := range contest.Winners(entrants) {
		if err := t.execAll([]string{
			`UPDATE games SET won = TRUE WHERE contest = $1 AND contest <> 0 AND starter = $2`, `UPDATE members SET won = TRUE WHERE contest = $1 AND player = $2`,
		}, c.ID, winner); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE contests SET no_win = $2 WHERE id = $1`, c.ID, c.NoWin)
}

// MarkAnnounced notes that a contest's results have reached its channel.
func (t *Tx) MarkAnnounced(contestID int64) error {
	return t.exec(`UPDATE contests SET announced = TRUE WHERE id = $1`, contestID)
}

const selectEntrants = `SELECT starter, points, started_at, scored_at, ended, ranked, won, 0, FALSE FROM games
	WHERE contest = $3 AND contest <> 0 AND starter NOT IN ` + mutedPlayers

func scanEntrant(rows row, e *contest.Entrant) error {
	err := rows.Scan(&e.Player, &e.Points, (*instant)(&e.StartedAt), (*instant)(&e.ScoredAt), &e.Finished, &e.Ranked, &e.Won, &e.Team, &e.Late)
	e.Time = game.TimeTaken(e.StartedAt, e.ScoredAt)
	return err
}

// readEntrants runs the query for a contest's attempts, or for a match's members.
func readEntrants(c *contest.Contest, run func(query string) ([]contest.Entrant, error)) ([]contest.Entrant, error) {
	if c.Format.Round == nil {
		return run(selectEntrants)
	}
	rounds, err := run(selectMembers)
	return contest.SumRounds(rounds), err
}

// Entrants lists those who have begun an attempt at a contest, or joined a match, and are not muted.
func (s *Store) Entrants(ctx context.Context, c *contest.Contest, now time.Time) ([]contest.Entrant, error) {
	return readEntrants(c, func(query string) ([]contest.Entrant, error) {
		return list(ctx, s, scanEntrant, query, c.Community, instant(now), c.ID)
	})
}

// Finders reads who found each word that stands in a contest's attempts.
func (s *Store) Finders(ctx context.Context, c *contest.Contest, now time.Time) (map[string]game.Finders, error) {
	found, err := list(ctx, s, func(rows row, found *game.Found) error { return rows.Scan(intoMove(&found.Move), &found.Player) }, `
		SELECT move, starter FROM games JOIN moves ON moves.game = games.id
		WHERE contest = $3 AND contest <> 0 AND moves.number > 0 AND starter NOT IN `+mutedPlayers+` ORDER BY moves.number DESC, games.id DESC`,
		c.Community, instant(now), c.ID)
	finders := map[string]game.Finders{}
	for _, word := range found {
		finders[word.Word] = game.Finders{Count: finders[word.Word].Count + 1, First: word.Player}
	}
	return finders, err
}
