// Package generate makes new hunts, word-finds, themed hunts and all-words hunts from a seed.
package generate

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// Recipe says what to generate. The same recipe gives the same puzzle on any machine.
type Recipe struct {
	// Rows and Cols are both 0 for the default size.
	Rows, Cols int
	Seed       uint64
	// Locale is the code of the built-in language that sets the tiles, the blocked words and the filler
	// letters. Empty means English.
	Locale string
	// Vocabulary has the words to choose from; nil means the language's everyday words.
	Vocabulary *Vocabulary
	// Dictionary is what a hunt will be played with; nil means the language's. No word that it lacks is
	// chosen from the Vocabulary.
	Dictionary *engine.Dictionary
	// Theme gives a word-find or a themed hunt its title, and the words to choose from if none are given.
	Theme *puzzles.Theme
	// WholeTheme gives a word-find all of the Theme's entries that fit, on the smallest board that takes them.
	// Rows and Cols are then the most that the board may have. The other games ignore it.
	WholeTheme bool
	// Entries are given words, all of which are placed. They need not be in any dictionary, but a blocked
	// one is refused unless Dictionary is set and has it.
	Entries []puzzles.Entry
	// Easy makes a word-find's words run only forwards and down. Forwards is left in a right-to-left script.
	// It gives an all-words hunt few words, and Hard many. Hard also hides the lengths of a themed hunt's words.
	Easy, Hard bool
	// Language sets the rules for capitals: in Turkish, kedi is KEDİ.
	Language language.Tag
}

// Generated is a new puzzle.
type Generated struct {
	Puzzle engine.Puzzle
	// Solution is a hunt's best play. It is empty for the other kinds.
	Solution engine.Solution
	// Notes says where the puzzle differs from what the recipe asked for.
	Notes []locale.Text
	// LeftOut has the entries, as written, that a word-find of a WholeTheme does not hold. Notes does not name them.
	LeftOut []string
}

// generators has each game's generator, and the sizes that it makes.
var generators = map[engine.Rules]struct {
	generate func(Recipe, context.Context, dimensions) (Generated, error)
	sides    sideLimits
	// rearrange, where a game has it, makes a further version of a puzzle from the same words.
	rearrange func(Recipe, context.Context, engine.Puzzle) (engine.Puzzle, bool)
}{
	engine.Hunt:     {Recipe.hunt, sideLimits{shortestSide, usualHuntSide, longestHuntSide, "generate.hunt_sides"}, nil},
	engine.WordFind: {Recipe.wordFind, sideLimits{shortestSide, usualFindSide, puzzles.CommandLineLimits().Side, "generate.find_sides"}, Recipe.rearrangeWordFind},
	engine.Themed:   {Recipe.themedHunt, sideLimits{shortestThemedSide, usualThemedSide, longestThemedSide, "generate.themed_sides"}, nil},
	engine.AllWords: {Recipe.allWords, sideLimits{shortestSide, usualAllWordsSide, longestAllWordsSide, "generate.all_sides"}, nil},
}

// Puzzle generates a puzzle for a game, with a bounded amount of work.
// The error is a *puzzles.Fault if the recipe cannot be met, or the context's if that ends first.
func Puzzle(ctx context.Context, rules engine.Rules, recipe Recipe) (Generated, error) {
	generator, known := generators[rules]
	if !known {
		return Generated{}, fmt.Errorf("no generator for the rules %q", rules)
	}
	size, err := recipe.size(generator.sides)
	if err != nil {
		return Generated{}, err
	}
	made, err := generator.generate(recipe, ctx, size)
	// The context's error comes first, since a search that was cut short looks like a hopeless one.
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return Generated{}, err
	}
	made.Puzzle.Rules = rules
	return made, nil
}

const shortestSide = 3

// dimensions is the size of a board.
type dimensions struct{ rows, cols int }

func (d dimensions) cells() int { return d.rows * d.cols }

// asValue gives the size as a message's value, written as a player would type it.
func (d dimensions) asValue(name string) locale.Value {
	return locale.String(name, fmt.Sprintf("%dx%d", d.rows, d.cols))
}

// sideLimits has the shortest, usual and longest side of one game's board, and the id of the message that states them.
type sideLimits struct {
	shortest, usual, longest int
	refusal                  string
}

func (r Recipe) sized() bool { return r.Rows != 0 || r.Cols != 0 }

// size is the size that the recipe asks for, or the usual one.
func (r Recipe) size(s sideLimits) (dimensions, error) {
	usual := dimensions{s.usual, s.usual}
	if !r.sized() {
		return usual, nil
	}
	if min(r.Rows, r.Cols) < s.shortest || max(r.Rows, r.Cols) > s.longest {
		return dimensions{}, puzzles.NewFault(locale.New(s.refusal, locale.Int("Shortest", s.shortest), locale.Int("Longest", s.longest), usual.asValue("Size")))
	}
	return dimensions{r.Rows, r.Cols}, nil
}

func (r Recipe) builtinLanguage() *puzzles.Language { return puzzles.LanguageOf(r.Locale) }

func (r Recipe) dictionary() *engine.Dictionary {
	if r.Dictionary == nil {
		return r.builtinLanguage().Dictionary()
	}
	return r.Dictionary
}

// plantable gives the words that may be planted, by length and in order.
func (r Recipe) plantable() [][]string {
	vocabulary := r.Vocabulary
	if vocabulary == nil {
		vocabulary = r.tables().vocabulary()
	}
	return vocabulary.playable(r.dictionary())
}
