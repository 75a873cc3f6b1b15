package library

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
)

// Source is a theme or a puzzle that can be started by name. A theme has a Title, and only the Name of its Outline.
type Source struct {
	game.Outline
	Title string
	// Uploaded is set for the community's uploads and the operator's files.
	Uploaded bool
}

// Sources lists the uploads, and then what is built in. In each part the themes come before the puzzles.
func (l *Library) Sources(ctx context.Context, actor access.Actor) ([]Source, error) {
	themes, themesErr := l.Themes(ctx, actor)
	uploadedThemes, titlesErr := l.store.ThemeTitles(ctx, actor.Community)
	puzzles, puzzlesErr := l.puzzles(ctx, actor)
	parts := map[bool][]Source{}
	for _, theme := range themes {
		_, uploaded := uploadedThemes[theme.Name]
		parts[uploaded] = append(parts[uploaded], Source{game.Outline{Name: theme.Name}, theme.Title, uploaded})
	}
	for _, name := range slices.Sorted(maps.Keys(puzzles)) {
		uploaded := !puzzles[name].builtIn
		parts[uploaded] = append(parts[uploaded], Source{Outline: puzzles[name].setup().Outline(), Uploaded: uploaded})
	}
	return append(parts[true], parts[false]...), cmp.Or(themesErr, titlesErr, puzzlesErr)
}
