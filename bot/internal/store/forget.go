package store

import (
	"context"

	"wordhunt/bot/chat"
)

// ForgetPlayer deletes the player's private games, standings and name. Words found in shared games stay, credited to nobody.
func (t *Tx) ForgetPlayer(community chat.Community, player chat.User) error {
	// A private game is one that is not in a channel's own seat.
	const private = `FROM games WHERE community = $1 AND starter = $2 AND seat <> channel`
	return t.execAll([]string{
		`DELETE FROM moves WHERE game IN (SELECT id ` + private + `)`,
		`DELETE ` + private,
		// The new version turns back an undo in flight, which would write the id into the standings again.
		`UPDATE games SET version = version + 1 WHERE NOT ended AND id IN (SELECT game FROM moves WHERE community = $1 AND player = $2)`,
		`UPDATE games SET starter = '' WHERE community = $1 AND starter = $2`,
		`UPDATE moves SET player = '' WHERE community = $1 AND player = $2`,
		`UPDATE themes SET author = '' WHERE community = $1 AND author = $2`,
		`DELETE FROM standings WHERE community = $1 AND player = $2`,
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
		"communities", "games", "moves", "standings", "dailies", "played_boards", "puzzles", "dictionaries", "word_lists", "word_rules",
		"channels", "players", "themes", "played_themes", "spoilers", "live_messages", "links",
	} {
		statements = append(statements, `DELETE FROM `+table+` WHERE community = $1`)
	}
	return t.execAll(statements, community)
}

// Scrub clears what was just deleted out of SQLite's write-ahead log too.
func (s *Store) Scrub(ctx context.Context) { s.db.scrub(ctx) }

func (t *Tx) execAll(statements []string, args ...any) error {
	for _, statement := range statements {
		if err := t.exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}
