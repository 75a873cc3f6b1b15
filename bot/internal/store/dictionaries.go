package store

import (
	"context"
	"slices"

	"wordhunt/bot/chat"
)

// Dictionary is a name for a word list.
type Dictionary struct {
	Name, Digest, Language string
	Size                   int
}

// Dictionaries lists a community's uploads, in no order.
func (s *Store) Dictionaries(ctx context.Context, community chat.Community) ([]Dictionary, error) {
	scan := func(rows row, d *Dictionary) error { return rows.Scan(&d.Name, &d.Digest, &d.Language, &d.Size) }
	return list(ctx, s, scan, `SELECT name, digest, language, size FROM dictionaries WHERE community = $1`, community)
}

// SaveDictionary stores an upload, and says whether it replaced one. It is ErrLimit if the community would have more than limit.
func (t *Tx) SaveDictionary(community chat.Community, d Dictionary, limit int) (replaced bool, err error) {
	return t.saveLimited("dictionaries", "name", "digest, language, size", limit, community, d.Name, d.Digest, d.Language, d.Size)
}

// RemoveDictionary deletes an upload, and says whether there was one.
func (t *Tx) RemoveDictionary(community chat.Community, name string) (bool, error) {
	return t.remove("dictionaries", "name", community, name)
}

// WordRules lists a community's "+allowed" and "-banned" words, in order.
func (s *Store) WordRules(ctx context.Context, community chat.Community) ([]string, error) {
	rules, err := list(ctx, s, scanValue[string],
		`SELECT CASE WHEN allowed THEN '+' ELSE '-' END || word FROM word_rules WHERE community = $1`, community)
	slices.Sort(rules) // the databases' own orders differ
	return rules, err
}

// SaveWordRule allows or bans a word, replacing any rule on it. It is ErrLimit if the community would have more than limit.
func (t *Tx) SaveWordRule(community chat.Community, word string, allowed bool, limit int) error {
	_, err := t.saveLimited("word_rules", "word", "allowed", limit, community, word, allowed)
	return err
}

// RemoveWordRule deletes the rule on a word, and says whether there was one.
func (t *Tx) RemoveWordRule(community chat.Community, word string) (bool, error) {
	return t.remove("word_rules", "word", community, word)
}
