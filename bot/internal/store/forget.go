package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
)

// refreshMessagesNaming asks for each channel's live message that may name a player to be brought up to date.
func (t *Tx) refreshMessagesNaming(community chat.Community, player chat.User, now time.Time) error {
	naming, err := collect(t, func(rows row, s *Slot) error { return rows.Scan(&s.ID, &s.Channel) }, `
		SELECT id, channel FROM slots s WHERE community = $1 AND id IN (
				SELECT contest FROM games WHERE community = $1 AND starter = $2
				UNION SELECT contest FROM members WHERE community = $1 AND player = $2
				UNION SELECT id FROM contests WHERE community = $1 AND host = $2
				UNION SELECT game FROM moves WHERE community = $1 AND player = $2)
			AND message NOT IN ('', '-')
			AND (number < 0 OR NOT EXISTS (SELECT 1 FROM slots WHERE community = $1 AND channel = s.channel AND number > s.number))`,
		community, player)
	for i := 0; i < len(naming) && err == nil; i++ {
		err = t.AddJob(LiveMessageJob(community, naming[i].Channel, naming[i].ID, now))
	}
	if err != nil {
		return err
	}
	return t.refreshScoreboardsNaming(community, player, now)
}

// ForgetPlayer deletes the player's attempts, standings, titles, days of play and name. Words found in shared games stay, credited to nobody.
// A mute stays too, and so does a place among the hosts, since those are the community's decisions.
func (t *Tx) ForgetPlayer(community chat.Community, player chat.User, now time.Time) error {
	if err := t.refreshMessagesNaming(community, player, now); err != nil {
		return err
	}
	const attempts = `FROM games WHERE community = $1 AND starter = $2 AND contest <> 0`
	return t.execAll([]string{
		`DELETE FROM moves WHERE game IN (SELECT id ` + attempts + `)`,
		`DELETE ` + attempts,
		`UPDATE contests SET host = '' WHERE community = $1 AND host = $2`,
		// The new version turns back an undo in flight, which would write the id into the standings again.
		`UPDATE games SET version = version + 1 WHERE NOT ended AND id IN (SELECT game FROM moves WHERE community = $1 AND player = $2)`,
		`UPDATE games SET starter = '' WHERE community = $1 AND starter = $2`,
		`UPDATE games SET last_by = '', version = version + 1 WHERE community = $1 AND last_by = $2`,
		`UPDATE contests SET ended_by = '' WHERE community = $1 AND ended_by = $2`,
		`UPDATE moves SET player = '' WHERE community = $1 AND player = $2`,
		`UPDATE events SET setter = '', version = version + 1 WHERE community = $1 AND setter = $2`,
		`UPDATE themes SET author = '' WHERE community = $1 AND author = $2`,
		`DELETE FROM standings WHERE community = $1 AND player = $2`,
		`DELETE FROM members WHERE community = $1 AND player = $2`,
		`DELETE FROM titles WHERE community = $1 AND player = $2`,
		`DELETE FROM activity WHERE community = $1 AND player = $2`,
		`DELETE FROM spoilers WHERE community = $1 AND player = $2`,
		`DELETE FROM links WHERE community = $1 AND player = $2`,
		`DELETE FROM players WHERE community = $1 AND player = $2`,
	}, community, player)
}

// ForgetCommunity deletes all but the credential, without which the bot could not answer there again.
func (t *Tx) ForgetCommunity(community chat.Community) error {
	var statements []string
	// Games go before moves and standings: a move in flight either ends first, or finds its game gone.
	for _, table := range []string{
		"communities", "events", "games", "moves", "standings", "contests", "members", "slots", "played_boards", "puzzles", "dictionaries", "word_lists",
		"word_rules", "channels", "players", "themes", "played_themes", "spoilers", "jobs", "links", "mutes", "scoreboards", "titles", "activity",
	} {
		statements = append(statements, `DELETE FROM `+table+` WHERE community = $1`)
	}
	return t.execAll(statements, community)
}

// Scrub clears what was just deleted out of SQLite's write-ahead log too.
func (s *Store) Scrub(ctx context.Context) { s.db.Scrub(ctx) }

func (t *Tx) execAll(statements []string, args ...any) error {
	for _, statement := range statements {
		if err := t.exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}
