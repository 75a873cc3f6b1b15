package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
)

// Job is something that the bot must do unprompted. A community has one job at most for each Kind and Subject.
type Job struct {
	Community chat.Community
	Kind      JobKind
	Subject   int64
	// Channel is empty for a job that calls no platform.
	Channel chat.Channel
	// StaleAt is when to give up, or zero for never.
	DueAt, StaleAt time.Time

	// Failures counts the tries that have failed since the job was last done.
	Failures int
	// Sends counts those of its posts that may have arrived, all under Nonce.
	Sends int
	Nonce string

	// detail is JSON, for a kind whose subject does not say enough.
	detail string

	pending, lease int64
}

// whereJob picks a job by the first three arguments, and whereLeased only while the lease in the fourth is still the last one.
const (
	whereJob    = ` WHERE community = $1 AND kind = $2 AND subject = $3`
	whereLeased = whereJob + ` AND lease = $4`
)

func (j *Job) leaseArgs(more ...any) []any {
	return append([]any{j.Community, j.Kind, j.Subject, j.lease}, more...)
}

// AddJob asks for a job. If it is waiting already, it is done once, at the earlier time. If it is under way, it is done again afterwards.
func (t *Tx) AddJob(j Job) error {
	return t.exec(`
		INSERT INTO jobs (community, kind, subject, channel, due_at, stale_at, detail) VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (community, kind, subject) DO UPDATE SET pending = jobs.pending + 1, channel = excluded.channel, stale_at = excluded.stale_at,
			detail = excluded.detail, due_at = CASE WHEN jobs.pending > 0 AND jobs.due_at < excluded.due_at THEN jobs.due_at ELSE excluded.due_at END`,
		j.Community, j.Kind, j.Subject, j.Channel, instant(j.DueAt), instant(j.StaleAt), j.detail)
}

// HurryJobs ends the pauses of a community's jobs of a kind.
func (t *Tx) HurryJobs(community chat.Community, kind JobKind) error {
	return t.exec(`UPDATE jobs SET not_before = 0, failures = 0 WHERE community = $1 AND kind = $2`, community, kind)
}

// DueJobs lists a platform's jobs that can be claimed now, with those first whose channel has waited longest for its turn.
// Events come last, since many fall due at once, and games that are under way must not wait for them.
// It leaves out channels with a job under way, and the edits of communities whose next edit must wait.
func (s *Store) DueJobs(ctx context.Context, platform string, now time.Time, most int) ([]Job, error) {
	scan := func(rows row, j *Job) error {
		return rows.Scan(&j.Community, &j.Kind, &j.Subject, &j.Channel, (*instant)(&j.DueAt), (*instant)(&j.StaleAt),
			&j.Failures, &j.Sends, &j.Nonce, &j.detail, &j.pending, &j.lease)
	}
	return list(ctx, s, scan, `
		SELECT community, kind, subject, channel, due_at, stale_at, failures, sends, nonce, detail, pending, lease FROM jobs j
		WHERE pending > 0 AND due_at <= $1 AND not_before <= $1 AND leased_until <= $1 AND community || '' LIKE $2
			AND (channel = '' OR NOT EXISTS (SELECT 1 FROM jobs WHERE community = j.community AND channel = j.channel AND leased_until > $1))
			AND (kind NOT IN ($3, $6) OR NOT EXISTS (SELECT 1 FROM communities WHERE community = j.community AND edit_after > $1))
		ORDER BY kind = $5, CASE WHEN not_before > due_at THEN not_before ELSE due_at END, kind IN ($3, $6), due_at LIMIT $4`,
		instant(now), platform+":%", LiveMessage, most, EventTimer, ScoreboardEdit)
}

// LeaseJob reserves a job for this replica. It is ErrConflict if another has taken it since it was read.
func (t *Tx) LeaseJob(j *Job, now, until time.Time) error {
	args := j.leaseArgs(instant(now), instant(until))
	j.lease++
	return t.claim(`UPDATE jobs SET lease = lease + 1, leased_until = $6`+whereLeased+` AND leased_until <= $5`, args...)
}

// RenewLease keeps a job reserved for longer. It is ErrConflict if the lease has passed to another replica.
func (t *Tx) RenewLease(j *Job, until time.Time) error {
	return t.claim(`UPDATE jobs SET leased_until = $5`+whereLeased+` AND leased_until > 0`, j.leaseArgs(instant(until))...)
}

// ClaimEdit takes the community's next edit, and lets no replica make another until next. It is ErrConflict if it is too soon.
func (t *Tx) ClaimEdit(community chat.Community, now, next time.Time) error {
	return t.claim(`
		INSERT INTO communities (community, edit_after) VALUES ($1, $2)
		ON CONFLICT (community) DO UPDATE SET edit_after = excluded.edit_after WHERE communities.edit_after <= $3`,
		community, instant(next), instant(now))
}

// SaveSends stores a job's Sends and Nonce. It is ErrConflict if the lease has passed to another replica.
func (t *Tx) SaveSends(j *Job) error {
	return t.claim(`UPDATE jobs SET sends = $5, nonce = $6`+whereLeased, j.leaseArgs(j.Sends, j.Nonce)...)
}

// FinishJob gives up the lease of a job that is done. If it has been asked for again meanwhile, that waits until notBefore.
func (t *Tx) FinishJob(j *Job, now, notBefore time.Time) error {
	return t.release(j, now, `pending = pending - $6, due_at = $7, failures = 0, sends = 0, nonce = ''`, instant(notBefore), j.pending, instant(now))
}

// PostponeJob gives up the lease of a job that has failed, until notBefore.
func (t *Tx) PostponeJob(j *Job, now, notBefore time.Time) error {
	return t.release(j, now, `failures = failures + 1, sends = $6`, instant(notBefore), j.Sends)
}

// release ends a lease, and sends the channel's other jobs to the back of the queue, so that channels take turns.
func (t *Tx) release(j *Job, now time.Time, changes string, args ...any) error {
	err := t.claim(`UPDATE jobs SET leased_until = 0, not_before = $5, `+changes+whereLeased, j.leaseArgs(args...)...)
	if err != nil || j.Channel == "" {
		return err
	}
	return t.exec(`UPDATE jobs SET not_before = $3 WHERE community = $1 AND channel = $2 AND pending > 0 AND not_before < $3`,
		j.Community, j.Channel, instant(now))
}

// OldestDueJob returns when the job that has waited longest fell due, or now if none is due.
func (s *Store) OldestDueJob(ctx context.Context, now time.Time) (time.Time, error) {
	oldest, err := first(list(ctx, s, scanValue[int64], `SELECT due_at FROM jobs WHERE pending > 0 AND due_at <= $1 ORDER BY due_at LIMIT 1`, instant(now)))
	if oldest == nil {
		return now, err
	}
	return time.UnixMilli(*oldest), nil
}

// PruneJobs deletes the jobs that were done, or became stale, before a time.
func (s *Store) PruneJobs(ctx context.Context, before time.Time) error {
	return s.Write(ctx, func(t *Tx) error {
		return t.exec(`DELETE FROM jobs WHERE pending = 0 AND not_before < $1 OR stale_at BETWEEN 1 AND $1`, instant(before))
	})
}
