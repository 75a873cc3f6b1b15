package library

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

// themeLanguage is the language whose built-in themes the actor's channel has.
func (l *Library) themeLanguage(ctx context.Context, actor access.Actor) (*puzzles.Language, error) {
	words, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return nil, err
	}
	return words.language, nil
}

// findTheme looks up a typed name, and prefers the community's upload to a built-in theme. It is nil if there is neither.
func (l *Library) findTheme(ctx context.Context, actor access.Actor, language *puzzles.Language, typedName string) (*store.Theme, error) {
	name := typed.Name(typedName)
	if upload, err := l.store.Theme(ctx, actor.Community, name); upload != nil || err != nil {
		return upload, err
	}
	for _, theme := range puzzles.Themes(language.Code) {
		if key := engine.Loose(name); engine.Loose(theme.Name) == key || engine.Loose(typed.Name(theme.Title)) == key {
			return &store.Theme{Theme: theme, BuiltIn: true}, nil
		}
	}
	return nil, nil
}

// randomTheme chooses a built-in theme from the half that the community has gone longest without, and that no contest is using.
func (l *Library) randomTheme(ctx context.Context, actor access.Actor, language *puzzles.Language) (*store.Theme, error) {
	themes := puzzles.Themes(language.Code)
	recent, err := l.store.RecentThemes(ctx, actor.Community, len(themes)/2)
	secrets, secretsErr := l.store.Secrets(ctx, actor.Community, actor.Now)
	fresh := slices.DeleteFunc(slices.Clone(themes), func(theme puzzles.Theme) bool {
		return slices.Contains(recent, theme.Name) || len(secrets.Covering(0, game.Setup{ThemeName: theme.Name})) > 0
	})
	if err = cmp.Or(err, secretsErr); len(fresh) == 0 {
		fresh = themes
	}
	return &store.Theme{Theme: fresh[rand.N(len(fresh))], BuiltIn: true}, err
}

// Themes lists the names and titles of the community's uploads, and then of the built-in themes that they do not hide.
func (l *Library) Themes(ctx context.Context, actor access.Actor) ([]puzzles.Theme, error) {
	language, err := l.themeLanguage(ctx, actor)
	if err != nil {
		return nil, err
	}
	return l.themes(ctx, actor, language)
}

func (l *Library) themes(ctx context.Context, actor access.Actor, language *puzzles.Language) ([]puzzles.Theme, error) {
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

func (l *Library) noSuchTheme(ctx context.Context, actor access.Actor, language *puzzles.Language, typedName string) error {
	all, err := l.themes(ctx, actor, language)
	if err != nil {
		return err
	}
	names := make([]string, len(all))
	for i, theme := range all {
		names[i] = theme.Name
	}
	nearest := typed.Nearest(typed.Name(typedName), names, nearestShown)
	return refusal.New("library.no_such_theme", phrase.Typed(typedName), locale.List("Names", nearest, nearestShown))
}

func themeReport(theme *store.Theme, words *wordSource) Report {
	f := words.newFilter()
	f.theme(theme.Theme)
	report := Report{Theme: theme, Filtered: f.refused}
	if len(f.refused) == 0 {
		return report
	}
	for _, language := range puzzles.Languages() {
		isRefused := func(word string) bool {
			tiles := language.Tiles(strings.ToLower(word))
			return f.banned[puzzles.PlainLetters(word, "")] || !language.Dictionary().Has(tiles) || language.Shunned().Has(tiles)
		}
		if language != words.language && !slices.ContainsFunc(f.refused, isRefused) {
			report.HarmlessIn = language.Code
			break
		}
	}
	return report
}

// SetColumns takes an uploaded theme's words and clues from other columns of its table. They count from 1, and clue 0 is none.
func (l *Library) SetColumns(ctx context.Context, actor access.Actor, typedName string, word, clue int) (Report, error) {
	name := typed.Name(typedName)
	theme, err := l.store.Theme(ctx, actor.Community, name)
	if theme == nil {
		return Report{}, cmp.Or[error](err, refusal.New("library.no_uploaded_theme", phrase.Typed(name)))
	}
	table, err := l.store.ThemeTable(ctx, actor.Community, name)
	if err != nil {
		return Report{}, err
	} else if table == nil {
		table = new(puzzles.TableOf(theme.Entries))
	}
	if width := table.Width(); word < 1 || clue < 0 || word == clue || max(word, clue) > width {
		return Report{}, refusal.New("library.no_such_columns", phrase.Name(name), locale.Count(width))
	}
	table.Word, table.Clue = word-1, clue-1
	reading, err := read.ThemeOf(*table, puzzles.ChatLimits())
	if err != nil {
		return Report{}, refusal.New("library.column_has_no_words", phrase.Name(name), locale.Int("Word", word))
	}
	words, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return Report{}, err
	}
	before := theme.Entries
	theme.Entries, theme.Notes, theme.Table = reading.Entries, reading.Notes, table
	return themeReport(theme, words), l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		updated, err := tx.UpdateTheme(actor.Community, *theme, before)
		if err == nil && !updated {
			return refusal.New("library.theme_changed", phrase.Name(name))
		}
		return err
	})
}

func (l *Library) removeTheme(ctx context.Context, actor access.Actor, name string) (Removed, error) {
	return Removed{Theme: name}, l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		existed, err := tx.RemoveTheme(actor.Community, name)
		if err == nil && !existed {
			return refusal.New("library.no_uploaded_theme", phrase.Typed(name))
		}
		return err
	})
}

// TitleFromName makes "week-5" into "week 5", for a list that has no title of its own.
func TitleFromName(name string) string { return strings.ReplaceAll(name, "-", " ") }
