package library

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

const nearestShown = 3

var sizeName = regexp.MustCompile(`^\d+x\d+$`)

// canNamePuzzle is false for what "start" and "remove" always read as something else.
func canNamePuzzle(name string) bool {
	return name != "" && name != "find" && name != "dictionary" && !sizeName.MatchString(name)
}

// findPuzzle looks up a typed name, and prefers the community's upload to a shared puzzle. It is nil if there is neither.
func (l *Library) findPuzzle(ctx context.Context, actor access.Actor, typedName string) (*Puzzle, error) {
	name := typed.Name(typedName)
	upload, err := l.store.Puzzle(ctx, actor.Community, name)
	if upload != nil {
		return &Puzzle{Puzzle: *upload}, err
	}
	if shared, isShared := l.shared[name]; isShared && err == nil {
		return &shared, nil
	}
	return nil, err
}

func (l *Library) puzzles(ctx context.Context, actor access.Actor) (map[string]Puzzle, error) {
	uploads, err := l.store.Puzzles(ctx, actor.Community)
	all := maps.Clone(l.shared)
	for _, upload := range uploads {
		all[upload.Name] = Puzzle{Puzzle: upload}
	}
	return all, err
}

// noSuchPuzzle refuses a name, and suggests a theme of that name, the likely command, or else the puzzles that are close to it.
func (l *Library) noSuchPuzzle(ctx context.Context, actor access.Actor, typedName, likely string) error {
	all, err := l.puzzles(ctx, actor)
	if err != nil {
		return err
	}
	name := typed.Name(typedName)
	if theme, _ := l.findTheme(ctx, actor, puzzles.LanguageOf(actor.Language), name); theme != nil {
		likely = "start theme " + theme.Name
	}
	near := slices.DeleteFunc(typed.Nearest(name, slices.Sorted(maps.Keys(all)), nearestShown), func(other string) bool {
		return typed.Distance(name, other) > max(len(name), len(other))/2
	})
	switch {
	case likely != "":
		return notFound("bot.did_you_mean", locale.String("Command", likely)).And(locale.New("library.see_list"))
	case len(near) > 0:
		return notFound("library.nearest_puzzles", locale.List("Names", near, nearestShown))
	}
	return notFound("library.see_list")
}

func (p Puzzle) setup() game.Setup {
	setup := game.Setup{Name: p.Name}
	setup.UsePuzzle(p.Puzzle.Puzzle)
	return setup
}

// wordsFor gives a puzzle's dictionary. A built-in puzzle is played as in a channel that speaks English.
func (l *Library) wordsFor(ctx context.Context, actor access.Actor, puzzle *Puzzle, dictionary string) (*wordSource, error) {
	if puzzle.builtIn && dictionary == "" && actor.Language != locale.English {
		dictionary = puzzles.LanguageOf(locale.English).Name
	}
	return l.wordSource(ctx, actor, dictionary)
}

// Puzzles lists those that can be started by name, in the order of their names.
func (l *Library) Puzzles(ctx context.Context, actor access.Actor) (outlines []game.Outline, err error) {
	all, err := l.puzzles(ctx, actor)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		outlines = append(outlines, all[name].setup().Outline())
	}
	return outlines, err
}

// Show reports on the puzzle of a name, or failing that on a theme. That has the same name, unless themeName gives another.
func (l *Library) Show(ctx context.Context, actor access.Actor, name, themeName string) (Report, error) {
	puzzle, err := l.findPuzzle(ctx, actor, name)
	switch {
	case err != nil:
		return Report{}, err
	case puzzle != nil:
		return l.report(ctx, actor, puzzle, l.searches.For(ctx, actor))
	}
	words, err := l.wordSource(ctx, actor, "")
	if err != nil {
		return Report{}, err
	}
	switch theme, err := l.findTheme(ctx, actor, words.language, cmp.Or(themeName, name)); {
	case err != nil:
		return Report{}, err
	case theme != nil:
		theme.Table, err = l.store.ThemeTable(ctx, actor.Community, theme.Name)
		return themeReport(theme, words), err
	case themeName != "":
		return Report{}, l.noSuchTheme(ctx, actor, words.language, themeName)
	}
	return Report{}, l.noSuchPuzzle(ctx, actor, name, "")
}

func (l *Library) report(ctx context.Context, actor access.Actor, puzzle *Puzzle, searcher game.Searcher) (Report, error) {
	words, err := l.wordsFor(ctx, actor, puzzle, "")
	if err != nil {
		return Report{}, err
	}
	return puzzle.inspect(words, searcher), nil
}

func (p Puzzle) inspect(words *wordSource, searcher game.Searcher) Report {
	setup := p.setup()
	setup.UseSolution(setup.Solve(words.dictionary, searcher))
	f := words.newFilter()
	f.puzzle(setup.Puzzle)
	return Report{Puzzle: &PuzzleReport{setup, setup.Inspect(builtInOf(words.language.Code).blocked, searcher), p.Notes}, Filtered: f.refused}
}

// Remove removes the uploaded puzzle of a name. If there is none, it removes the theme or the rules on words, whichever is given.
func (l *Library) Remove(ctx context.Context, actor access.Actor, typedName, theme string, words []string) (Removed, error) {
	removed := Removed{Puzzle: typed.Name(typedName)}
	switch upload, err := l.store.Puzzle(ctx, actor.Community, removed.Puzzle); {
	case err != nil:
		return Removed{}, err
	case upload == nil && theme != "":
		return l.removeTheme(ctx, actor, typed.Name(theme))
	case upload == nil && len(words) > 0:
		return l.removeRules(ctx, actor, words)
	}
	removed.Restored = l.shared[removed.Puzzle].Name
	return removed, l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		existed, err := tx.RemovePuzzle(actor.Community, removed.Puzzle)
		switch {
		case err != nil || existed:
			return err
		case removed.Restored != "":
			return refusal.New("library.cannot_remove", phrase.Name(removed.Puzzle))
		}
		return notFound("library.no_such_upload", phrase.Typed(removed.Puzzle))
	})
}
