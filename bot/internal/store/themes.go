package store

import (
	"context"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// Theme is an uploaded list, with what its reader warned of.
type Theme struct {
	puzzles.Theme
	Notes []locale.Text
	// Table is what the entries were taken from. Only ThemeTable reads it, since a game needs none.
	Table *puzzles.Table
	// Author is who uploaded it. It is empty for a built-in theme, and once that player has been forgotten.
	Author chat.User
	// BuiltIn marks a theme that comes with the bot, and so is not stored.
	BuiltIn bool
}

// Theme reads an upload. It is nil if there is none of that name.
func (s *Store) Theme(ctx context.Context, community chat.Community, name string) (*Theme, error) {
	scan := func(rows row, t *Theme) error {
		return rows.Scan(&t.Name, &t.Title, intoJSON(&t.Entries), intoJSON(&t.Notes), &t.Author)
	}
	return first(list(ctx, s, scan, `SELECT name, title, entries, notes, author FROM themes WHERE community = $1 AND name = $2`, community, name))
}

// ThemeTable reads the table of an upload. It is nil if none is stored.
func (s *Store) ThemeTable(ctx context.Context, community chat.Community, name string) (*puzzles.Table, error) {
	scan := func(rows row, table **puzzles.Table) error { return rows.Scan(intoJSON(table)) }
	return firstOrZero(list(ctx, s, scan, `SELECT source FROM themes WHERE community = $1 AND name = $2`, community, name))
}

// UpdateTheme stores an upload's new choice of columns, if it still has the entries that it was read with. It says whether it had.
func (t *Tx) UpdateTheme(community chat.Community, theme Theme, before []puzzles.Entry) (bool, error) {
	updated, err := t.tx.Count(`UPDATE themes SET entries = $3, notes = $4, source = $5 WHERE community = $1 AND name = $2 AND entries = $6`,
		community, theme.Name, encodeJSON(theme.Entries), encodeJSON(theme.Notes), encodeJSON(theme.Table), encodeJSON(before))
	return updated > 0, err
}

// ThemeTitles gives the titles of a community's uploads, by their names.
func (s *Store) ThemeTitles(ctx context.Context, community chat.Community) (map[string]string, error) {
	return pairs[string](ctx, s, `SELECT name, title FROM themes WHERE community = $1`, community)
}

// SaveTheme stores an upload, and says whether it replaced one. It is ErrLimit if the community would have more than limit.
func (t *Tx) SaveTheme(community chat.Community, theme Theme, limit int) (replaced bool, err error) {
	return t.saveLimited("themes", "name", "title, entries, notes, author, source", limit,
		community, theme.Name, theme.Title, encodeJSON(theme.Entries), encodeJSON(theme.Notes), theme.Author, encodeJSON(theme.Table))
}

// RemoveTheme deletes an upload, and says whether there was one.
func (t *Tx) RemoveTheme(community chat.Community, name string) (bool, error) {
	return t.remove("themes", "name", community, name)
}

// MarkThemePlayed notes when a community last had a theme.
func (t *Tx) MarkThemePlayed(community chat.Community, name string, now time.Time) error {
	return t.exec(`
		INSERT INTO played_themes (community, name, played_at) VALUES ($1, $2, $3)
		ON CONFLICT (community, name) DO UPDATE SET played_at = excluded.played_at`, community, name, instant(now))
}

// RecentThemes names the themes that a community had last.
func (s *Store) RecentThemes(ctx context.Context, community chat.Community, most int) ([]string, error) {
	return list(ctx, s, scanValue[string], `SELECT name FROM played_themes WHERE community = $1 ORDER BY played_at DESC LIMIT $2`, community, most)
}
