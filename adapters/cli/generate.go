package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/read"
)

var kinds = map[string]engine.Rules{"hunt": engine.Hunt, "find": engine.WordFind, "theme": engine.Themed, "all": engine.AllWords}

type generateCommand struct {
	Kind     string    `arg:"" enum:"hunt,find,theme,all" help:"hunt, find, theme for a themed hunt, or all for an all-words hunt."`
	Size     boardSize `placeholder:"RxC" help:"Rows and columns, as in 6x8."`
	Seed     *uint64   `placeholder:"N" help:"The same seed gives the same puzzle. Picked at random if left out."`
	Words    string    `xor:"words" placeholder:"FILE" help:"For find and theme, the words to hide, all of them. For hunt and all, the dictionary to build from."`
	Theme    string    `xor:"words" placeholder:"NAME" help:"For find and theme, the words to choose from: a built-in theme, or a file."`
	Clues    bool      `help:"For find, read --words as words with clues, as theme does."`
	Easy     bool      `xor:"level" help:"For find, run the words only right and down; in Hebrew or Arabic, left and down. For all, fewer words."`
	Hard     bool      `xor:"level" help:"For all, more words."`
	Language string    `type:"language" enum:"${languages}" default:"en" help:"The language of the words, themes and tiles: ${enum}."`
}

// Validate is called by the parser, so that a misplaced flag is bad usage.
func (g *generateCommand) Validate() error {
	switch {
	case g.Easy && g.Kind != "find" && g.Kind != "all":
		return errors.New("--easy is for “generate find” and “generate all”")
	case g.Hard && g.Kind != "all":
		return errors.New("--hard is for “generate all”")
	case g.Clues && (g.Words == "" || g.usesDictionary()):
		return errors.New("--clues is for “generate find --words FILE”")
	case g.Theme != "" && g.usesDictionary():
		return errors.New("--theme is for “generate theme” and “generate find”")
	}
	return nil
}

// usesDictionary says whether the puzzle is built from a dictionary, rather than from a list of words to hide.
func (g *generateCommand) usesDictionary() bool { return g.Kind == "hunt" || g.Kind == "all" }

// boardSize is zero for a generator's default.
type boardSize struct{ rows, cols int }

func (s *boardSize) UnmarshalText(text []byte) error {
	rows, cols, twoSides := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	if !twoSides {
		cols = rows
	}
	var rowsErr, colsErr error
	s.rows, rowsErr = strconv.Atoi(rows)
	s.cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil || s.rows < 1 || s.cols < 1 {
		return fmt.Errorf("%q is not a size: give rows and columns, as in 6x8", text)
	}
	return nil
}

func (g *generateCommand) Run(ctx context.Context, c console) error {
	// A picked seed is short enough to type again.
	recipe := generate.Recipe{Rows: g.Size.rows, Cols: g.Size.cols, Seed: rand.Uint64N(1_000_000_000), Locale: g.Language, Easy: g.Easy, Hard: g.Hard}
	if g.Seed != nil {
		recipe.Seed = *g.Seed
	}
	if g.Words != "" && !g.usesDictionary() {
		recipe.Dictionary = puzzles.LanguageOf(g.Language).Dictionary() // the command line blocks no word that it is given
	}
	var file string
	err := unlessInterrupted(ctx, func() (err error) {
		file, err = g.makeFile(ctx, newSources(c), recipe)
		return err
	})
	if err != nil {
		return err
	}
	if g.Seed == nil {
		fmt.Fprintln(c.err, "Seed:", recipe.Seed)
	}
	_, err = io.WriteString(c.out, file)
	return err
}

// makeFile generates the puzzle, and gives it in the plainest format that holds it.
func (g *generateCommand) makeFile(ctx context.Context, from *sources, recipe generate.Recipe) (string, error) {
	if err := g.addWords(from, &recipe); err != nil {
		return "", err
	}
	made, err := generate.Puzzle(ctx, kinds[g.Kind], recipe)
	switch {
	case err != nil && g.Kind == "theme" && g.Words != "":
		return "", fmt.Errorf("%w\nTo have words chosen from the file, give it with --theme in place of --words", err)
	case err != nil:
		return "", err
	case g.Kind == "theme":
		from.warnOf(made.Notes)
		return jsonFile(made.Puzzle)
	case made.Puzzle.Clues != nil:
		return jsonFile(made.Puzzle) // in plain text, a clue's commas and dashes could be read as parting entries
	}
	return puzzleFile(made.Puzzle)
}

// addWords gives a recipe the theme of --theme to choose from, or what --words names: a hunt's dictionary, or the entries to place.
func (g *generateCommand) addWords(from *sources, recipe *generate.Recipe) (err error) {
	var words []string
	switch {
	case g.Theme != "":
		recipe.Theme, err = from.theme(g.Theme, g.Language)
	case g.Words == "":
	case g.usesDictionary():
		err = from.useDictionary(g.Words, recipe)
	case g.Kind == "find" && !g.Clues:
		words, err = from.list(g.Words)
		for _, word := range words {
			recipe.Entries = append(recipe.Entries, puzzles.Entry{Word: word})
		}
	default:
		if recipe.Theme, err = from.themeFile(g.Words); err == nil {
			recipe.Entries = recipe.Theme.Entries
		}
	}
	return err
}

// useDictionary makes a recipe build from a named dictionary, whether built-in or a file.
func (s *sources) useDictionary(name string, recipe *generate.Recipe) error {
	if l := builtinDictionary(name); l != nil {
		recipe.Locale = l.Code
		return nil
	}
	words, err := s.dictionaryWords(name)
	recipe.Vocabulary, recipe.Dictionary = generate.NewVocabulary(words), engine.NewDictionary(words)
	return err
}

// puzzleFile refuses a word-find that would be misread, as one with a list of single letters may be.
func puzzleFile(puzzle engine.Puzzle) (string, error) {
	file := boardFile(puzzle.Board)
	if puzzle.Rules != engine.WordFind {
		return file, nil
	}
	if puzzle.Title != "" {
		file = "Title: " + puzzle.Title + "\n\n" + file
	}
	file += "\n" + strings.Join(puzzle.Words, "\n") + "\n"
	back, err := read.Puzzle([]byte(file), nil, puzzles.CommandLineLimits())
	if err != nil || !slices.Equal(back.Words, puzzle.Words) || !slices.Equal(back.Board.Lines(), puzzle.Board.Lines()) {
		return "", errors.New("a file with this list would not read back the same: leave out any single letters, or try another seed")
	}
	return file, nil
}

// boardFile gives the rows as text, with a space between cells.
func boardFile(board *engine.Board) string {
	board = board.MirrorIfRightToLeft()
	file := make([]byte, 0, 2*board.Rows()*board.Cols())
	for row := range board.Rows() {
		for col := range board.Cols() {
			file = append(utf8.AppendRune(file, board.At(engine.Cell{Row: row, Col: col})), ' ')
		}
		file[len(file)-1] = '\n'
	}
	return string(file)
}
