package library

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// entriesShown is how many of a theme's entries its report shows before it counts the rest.
const entriesShown = 60

// themeLanguage is the language whose built-in themes the actor's channel has.
func (l *Library) themeLanguage(ctx context.Context, actor game.Actor) (*puzzles.Language, error) {
	words, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return nil, err
	}
	return words.language, nil
}

// findTheme prefers the community's upload to a built-in theme. It is nil if there is neither.
func (l *Library) findTheme(ctx context.Context, actor game.Actor, language *puzzles.Language, typedName string) (*store.Theme, error) {
	name := typed.Name(typedName)
	if upload, err := l.store.Theme(ctx, actor.Community, name); upload != nil || err != nil {
		return upload, err
	}
	for _, theme := range puzzles.Themes(language.Code) {
		if engine.Loose(theme.Name) == engine.Loose(name) {
			return &store.Theme{Theme: theme}, nil
		}
	}
	return nil, nil
}

// randomTheme chooses a built-in theme from the half that the community has gone longest without.
func (l *Library) randomTheme(ctx context.Context, actor game.Actor, language *puzzles.Language) (*store.Theme, error) {
	themes := puzzles.Themes(language.Code)
	recent, err := l.store.RecentThemes(ctx, actor.Community, len(themes)/2)
	fresh := slices.DeleteFunc(slices.Clone(themes), func(theme puzzles.Theme) bool { return slices.Contains(recent, theme.Name) })
	return &store.Theme{Theme: fresh[rand.N(len(fresh))]}, err
}

// Themes lists the names and titles of the community's uploads, and then of the built-in themes that they do not hide.
func (l *Library) Themes(ctx context.Context, actor game.Actor) ([]puzzles.Theme, error) {
	language, err := l.themeLanguage(ctx, actor)
	if err != nil {
		return nil, err
	}
	return l.themes(ctx, actor, language)
}

func (l *Library) themes(ctx context.Context, actor game.Actor, language *puzzles.Language) ([]puzzles.Theme, error) {
	uploads, err := l.store.ThemeTitles(ctx, actor.Community)
	var all []puzzles.Theme
	for _, name := range slices.Sorted(maps.Keys(uploads)) {
		all = append(all, puzzles.Theme{Name: name, Title: uploads[name]})
	}
	for _, theme := range puzzles.Themes(language.Code) {
		if _, hidden := uploads[theme.Name]; !hidden {
			all = append(all, puzzles.Theme{Name: theme.Name, Title: theme.Title})
		}
	}
	return all, err
}

func (l *Library) noSuchTheme(ctx context.Context, actor game.Actor, language *puzzles.Language, typedName string) error {
	all, err := l.themes(ctx, actor, language)
	if err != nil {
		return err
	}
	names := make([]string, len(all))
	for i, theme := range all {
		names[i] = theme.Name
	}
	nearest := typed.Nearest(typed.Name(typedName), names, nearestShown)
	return game.Refuse("library.no_such_theme", game.Typed(typedName), locale.List("Names", nearest, nearestShown))
}

// ListThemes gives a page of Themes.
func (l *Library) ListThemes(ctx context.Context, actor game.Actor, number int) ([]locale.Text, error) {
	all, err := l.Themes(ctx, actor)
	if err != nil {
		return nil, err
	}
	items := make([]locale.Text, len(all))
	for i, theme := range all {
		items[i] = themeListing(theme)
	}
	return page(locale.New("library.themes"), items, number, "list themes")
}

func themeListing(theme puzzles.Theme) locale.Text {
	if theme.Title == titleFromName(theme.Name) {
		return locale.New("bot.heading", locale.String("Text", theme.Name))
	}
	return locale.New("library.item", named(theme.Name), locale.String("About", theme.Title))
}

func themeReport(theme store.Theme) []locale.Text {
	entries, clues := make([]string, len(theme.Entries)), 0
	for i, entry := range theme.Entries {
		if entries[i] = entry.Word; entry.Clue != "" {
			entries[i] += " (" + typed.Shorten(entry.Clue) + ")"
			clues++
		}
	}
	lines := []locale.Text{
		themeListing(theme.Theme),
		locale.New("upload.words", locale.Count(len(entries)), locale.List("Words", entries, entriesShown)),
	}
	if clues > 0 {
		lines = append(lines, locale.New("upload.has_clues", locale.Count(clues)))
	}
	return append(lines, game.Warnings(theme.Notes...)...)
}

func (l *Library) removeTheme(ctx context.Context, actor game.Actor, name string) ([]locale.Text, error) {
	return []locale.Text{locale.New("library.theme_removed", named(name))}, l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		removed, err := tx.RemoveTheme(actor.Community, name)
		if err == nil && !removed {
			return game.Refuse("library.no_uploaded_theme", game.Typed(name))
		}
		return err
	})
}

// titleFromName makes "week-5" into "week 5", for a list that has no title of its own.
func titleFromName(name string) string { return strings.ReplaceAll(name, "-", " ") }
