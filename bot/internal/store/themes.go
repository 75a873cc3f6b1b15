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

// ThemeTitles gives the titles of a community's uploads, by their names.
func (s *Store) ThemeTitles(ctx context.Context, community chat.Community) (map[string]string, error) {
	return pairs[string](ctx, s, `SELECT name, title FROM themes WHERE community = $1`, community)
}

// SaveTheme stores an upload, and says whether it replaced one. It is ErrLimit if the community would have more than limit.
func (t *Tx) SaveTheme(community chat.Community, theme Theme, limit int) (replaced bool, err error) {
	return t.saveLimited("themes", "name", "title, entries, notes, author", limit,
		community, theme.Name, theme.Title, encodeJSON(theme.Entries), encodeJSON(theme.Notes), theme.Author)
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
