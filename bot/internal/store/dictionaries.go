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

// SaveDictionary says whether it replaced an upload. It is ErrLimit if the community would have more than limit.
func (t *Tx) SaveDictionary(community chat.Community, d Dictionary, limit int) (replaced bool, err error) {
	if replaced, err = t.makeRoom("dictionaries", "name", community, d.Name, limit); err != nil {
		return false, err
	}
	return replaced, t.exec(`INSERT INTO dictionaries (community, name, digest, language, size) VALUES ($1, $2, $3, $4, $5)`,
		community, d.Name, d.Digest, d.Language, d.Size)
}

// RemoveDictionary says whether there was such an upload.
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

// SaveWordRule replaces any rule on the word. It is ErrLimit if the community would have more than limit.
func (t *Tx) SaveWordRule(community chat.Community, word string, allowed bool, limit int) error {
	if _, err := t.makeRoom("word_rules", "word", community, word, limit); err != nil {
		return err
	}
	return t.exec(`INSERT INTO word_rules (community, word, allowed) VALUES ($1, $2, $3)`, community, word, allowed)
}

// RemoveWordRule says whether the word was allowed or banned.
func (t *Tx) RemoveWordRule(community chat.Community, word string) (bool, error) {
	return t.remove("word_rules", "word", community, word)
}
