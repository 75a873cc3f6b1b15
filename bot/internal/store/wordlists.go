package store

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"time"

	"wordhunt/bot/chat"
)

// Everyone owns the built-in dictionaries' lists.
const Everyone chat.Community = ""

// WordList is a list made ready for storing, which is too slow to do inside a transaction.
type WordList struct {
	Digest string
	body   []byte
}

// PackWordList compresses a list that has a word a line.
func PackWordList(digest, text string) WordList {
	var body bytes.Buffer
	// None of these can fail: the level is valid, and the destination is memory.
	packer, _ := gzip.NewWriterLevel(&body, gzip.BestSpeed)
	_, _ = io.WriteString(packer, text)
	_ = packer.Close()
	return WordList{digest, body.Bytes()}
}

// AddWordList stores a list, unless the community has it.
func (t *Tx) AddWordList(community chat.Community, words WordList) error {
	return t.exec(`INSERT INTO word_lists (community, digest, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, community, words.Digest, words.body)
}

// HasWordList says whether the community, or Everyone, has stored the list.
func (s *Store) HasWordList(ctx context.Context, community chat.Community, digest string) (bool, error) {
	found, err := list(ctx, s, scanValue[int], `SELECT 1 FROM word_lists WHERE community IN ($1, $2) AND digest = $3`, community, Everyone, digest)
	return len(found) > 0, err
}

// WordList reads a list of the community's, or of Everyone's, with a word a line.
func (s *Store) WordList(ctx context.Context, community chat.Community, digest string) (string, error) {
	body, err := first(list(ctx, s, scanValue[[]byte],
		`SELECT body FROM word_lists WHERE community IN ($1, $2) AND digest = $3 LIMIT 1`, community, Everyone, digest))
	if err != nil {
		return "", err
	}
	if body == nil {
		return "", fmt.Errorf("word list %s is missing", digest)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(*body))
	if err != nil {
		return "", fmt.Errorf("word list %s: %w", digest, err)
	}
	text, err := io.ReadAll(unpacker)
	return string(text), err
}

// DropUnusedWordLists deletes the lists that no dictionary and no game in play needs. Call it before changing a
// dictionary, not after: the list being replaced then lasts until the next change, for a game that is just starting with it.
func (t *Tx) DropUnusedWordLists(community chat.Community, now time.Time) error {
	return t.exec(`
		WITH in_play AS (
			SELECT base, rules FROM games WHERE community = $1 AND NOT ended AND contest = 0
			UNION SELECT base, rules FROM contests WHERE community = $1 AND closes_at > $2)
		DELETE FROM word_lists WHERE community = $1 AND digest NOT IN (
			SELECT digest FROM dictionaries WHERE community = $1 UNION SELECT base FROM in_play UNION SELECT rules FROM in_play)`,
		community, instant(now.Add(-24*time.Hour)))
}
