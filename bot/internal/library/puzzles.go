package library

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	"wordhunt/bot/internal/game"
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

// findPuzzle prefers the community's upload to a shared puzzle. It is nil if there is neither.
func (l *Library) findPuzzle(ctx context.Context, actor game.Actor, typedName string) (*Puzzle, error) {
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

func (l *Library) puzzles(ctx context.Context, actor game.Actor) (map[string]Puzzle, error) {
	uploads, err := l.store.Puzzles(ctx, actor.Community)
	all := maps.Clone(l.shared)
	for _, upload := range uploads {
		all[upload.Name] = Puzzle{Puzzle: upload}
	}
	return all, err
}

func (l *Library) noSuchPuzzle(ctx context.Context, actor game.Actor, typedName string) error {
	all, err := l.puzzles(ctx, actor)
	if err != nil {
		return err
	}
	nearest := typed.Nearest(typed.Name(typedName), slices.Sorted(maps.Keys(all)), nearestShown)
	return notFound("library.nearest_puzzles", locale.List("Names", nearest, nearestShown))
}

func (p Puzzle) setup() game.Setup {
	setup := game.Setup{Name: p.Name}
	setup.UsePuzzle(p.Puzzle.Puzzle)
	return setup
}

// wordsFor gives a puzzle's dictionary. A built-in puzzle is played as in a channel that speaks English.
func (l *Library) wordsFor(ctx context.Context, actor game.Actor, puzzle *Puzzle, dictionary string) (*wordSource, error) {
	if puzzle.builtIn && dictionary == "" && actor.Language != locale.English {
		dictionary = puzzles.LanguageOf(locale.English).Name
	}
	return l.wordSource(ctx, actor, dictionary)
}

// ListPuzzles gives a page of those that can be started by name.
func (l *Library) ListPuzzles(ctx context.Context, actor game.Actor, number int) ([]locale.Text, error) {
	all, err := l.puzzles(ctx, actor)
	if err != nil {
		return nil, err
	}
	var items []locale.Text
	for _, name := range slices.Sorted(maps.Keys(all)) {
		items = append(items, all[name].setup().Listing())
	}
	return page(locale.New("library.puzzles"), items, number, "list")
}

// Show gives a puzzle's or a theme's report again. Where a puzzle has the theme's name, "theme NAME" means the theme.
func (l *Library) Show(ctx context.Context, actor game.Actor, args []string) (game.Report, error) {
	typedName := strings.Join(args, " ")
	puzzle, err := l.findPuzzle(ctx, actor, typedName)
	switch {
	case err != nil:
		return game.Report{}, err
	case puzzle != nil:
		return l.report(ctx, actor, puzzle, l.searches.For(ctx, actor))
	}
	saidTheme := len(args) > 1 && strings.EqualFold(args[0], "theme")
	if saidTheme {
		typedName = strings.Join(args[1:], " ")
	}
	language, err := l.themeLanguage(ctx, actor)
	if err != nil {
		return game.Report{}, err
	}
	switch theme, err := l.findTheme(ctx, actor, language, typedName); {
	case err != nil:
		return game.Report{}, err
	case theme != nil:
		return game.Report{Above: themeReport(*theme)}, nil
	case saidTheme:
		return game.Report{}, l.noSuchTheme(ctx, actor, language, typedName)
	}
	return game.Report{}, l.noSuchPuzzle(ctx, actor, typedName)
}

func (l *Library) report(ctx context.Context, actor game.Actor, puzzle *Puzzle, searcher game.Searcher) (game.Report, error) {
	words, err := l.wordsFor(ctx, actor, puzzle, "")
	if err != nil {
		return game.Report{}, err
	}
	return puzzle.inspect(words, searcher), nil
}

func (p Puzzle) inspect(words *wordSource, searcher game.Searcher) game.Report {
	setup := p.setup()
	setup.UseSolution(setup.Solve(words.dictionary, searcher))
	return setup.Inspect(p.Notes, builtInOf(words.language.Code).blocked, searcher)
}

// Remove removes an uploaded puzzle. If there is none of that name, it reads "theme NAME" or "word WORD …".
func (l *Library) Remove(ctx context.Context, actor game.Actor, args []string) ([]locale.Text, error) {
	name := typed.Name(strings.Join(args, " "))
	upload, err := l.store.Puzzle(ctx, actor.Community, name)
	if err != nil {
		return nil, err
	}
	if upload == nil && len(args) > 1 {
		switch strings.ToLower(args[0]) {
		case "theme":
			return l.removeTheme(ctx, actor, typed.Name(strings.Join(args[1:], " ")))
		case "word", "allow", "ban":
			return l.removeRules(ctx, actor, args[1:])
		}
	}
	_, isShared := l.shared[name]
	done := "library.puzzle_removed"
	if isShared {
		done = "library.shared_puzzle_back"
	}
	return []locale.Text{locale.New(done, named(name))}, l.store.Commit(ctx, actor, func(tx *store.Tx) error {
		removed, err := tx.RemovePuzzle(actor.Community, name)
		switch {
		case err != nil || removed:
			return err
		case isShared:
			return game.Refuse("library.cannot_remove", named(name))
		}
		return notFound("library.no_such_upload", game.Typed(name))
	})
}
