package store

import (
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
)

// JobKind says what a job does, and so what its subject is. It is stored.
type JobKind string

// The kinds of job. The function that makes each says what it does.
const (
	Close          JobKind = "close"
	Results        JobKind = "results"
	AttemptResult  JobKind = "attempt_result"
	LiveMessage    JobKind = "live_message"
	ScoreboardEdit JobKind = "scoreboard"
	DailyTimer     JobKind = "daily_timer"
	DailyPost      JobKind = "daily_post"
)

// Edits says whether jobs of a kind edit a message, and so keep to a platform's pace of edits.
func (k JobKind) Edits() bool { return k == LiveMessage || k == ScoreboardEdit }

const (
	// closeDelay lets the moves that arrived just before a deadline be committed.
	closeDelay = time.Second
	// newsLife is how long a result or a board is worth delivering.
	newsLife = time.Hour
)

// CloseJob closes a contest at its deadline.
func CloseJob(c *contest.Contest) Job {
	return Job{Community: c.Community, Kind: Close, Subject: c.ID, DueAt: c.ClosesAt.Add(closeDelay)}
}

// CheckRoundJob closes a round at once if all have finished it.
func CheckRoundJob(round *contest.Contest, now time.Time) Job {
	return Job{Community: round.Community, Kind: Close, Subject: round.ID, DueAt: now}
}

// ResultsJob posts a closed contest's results in its channel.
func ResultsJob(c *contest.Contest, now time.Time) Job {
	return Job{Community: c.Community, Channel: c.Channel, Kind: Results, Subject: c.ID, DueAt: now, StaleAt: now.Add(newsLife)}
}

// AttemptResultJob tells a channel how an attempt has ended.
func AttemptResultJob(community chat.Community, channel chat.Channel, gameID int64, now time.Time) Job {
	return Job{Community: community, Channel: channel, Kind: AttemptResult, Subject: gameID, DueAt: now, StaleAt: now.Add(newsLife)}
}

// LiveMessageJob brings a slot's message up to date, or posts one.
func LiveMessageJob(community chat.Community, channel chat.Channel, slotID int64, due time.Time) Job {
	return Job{Community: community, Channel: channel, Kind: LiveMessage, Subject: slotID, DueAt: due, StaleAt: due.Add(newsLife)}
}

// ScoreboardJob brings a scoreboard's message up to date, if it has one.
func ScoreboardJob(community chat.Community, channel chat.Channel, id int64, now time.Time) Job {
	return Job{Community: community, Channel: channel, Kind: ScoreboardEdit, Subject: id, DueAt: now, StaleAt: now.Add(newsLife)}
}

// DailyTimerJob queues a community's daily post whenever its time has come.
func DailyTimerJob(community chat.Community, due time.Time) Job {
	return Job{Community: community, Kind: DailyTimer, DueAt: due}
}

// DailyPostJob invites a channel to a day's daily, until that day ends.
func DailyPostJob(community chat.Community, channel chat.Channel, day dates.Day, now, dayEnds time.Time) Job {
	return Job{Community: community, Channel: channel, Kind: DailyPost, Subject: int64(day), DueAt: now, StaleAt: dayEnds}
}
