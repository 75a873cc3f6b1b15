package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"time"

	"wordhunt/bot/worksheet"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/read"
)

// answerSearch bounds the search for a hunt's answers. Any good play will do for an answer page.
const answerSearch = 10 * time.Second

var papers = map[string]worksheet.Paper{"a4": worksheet.A4, "letter": worksheet.Letter}

var errNoClues = errors.New("the puzzle has no clues: write its list as “word: clue”, one a line, or leave out --clues")

type printCommand struct {
	Puzzle     string `arg:"" help:"A puzzle's file, a built-in's name, or - for standard input. Left out with --theme."`
	Output     string `arg:"" optional:"" help:"The PDF file to write, or - for standard output."`
	Clues      bool   `help:"Show the clues in place of the words."`
	Rules      string `enum:"file,all" default:"file" help:"With all, print the board as an all-words hunt. By default the file says what the puzzle is."`
	Paper      string `enum:"a4,letter" default:"a4" help:"The page size: a4 or letter."`
	Title      string `placeholder:"TEXT" help:"The heading. By default the puzzle's title, or its file's name."`
	Language   string `type:"language" enum:"${languages}" default:"en" help:"The language of the instructions, and of a hunt's words: ${enum}."`
	NoAnswers  bool   `help:"Leave out the answer page."`
	Words      string `placeholder:"FILE" help:"A word search's list, if it is in a file of its own."`
	Dictionary string `placeholder:"FILE" help:"The dictionary for a hunt's answers, in place of the language's own."`
	themeFlags
}

// Validate is called by the parser, so that a misplaced flag is bad usage.
func (p *printCommand) Validate() error {
	switch allWords := engine.Rules(p.Rules) == engine.AllWords; {
	case p.Theme == "" && p.Puzzle != "" && p.Output == "":
		return errors.New(`expected "<output>"`)
	case p.Theme != "" && p.Output != "":
		return errors.New("--theme takes the place of a puzzle: name only the PDF file to write")
	case p.Theme != "" && (allWords || p.Words != "" || p.Dictionary != ""):
		return errors.New("--rules, --words and --dictionary are not for --theme")
	case allWords && p.Words != "":
		return errors.New("--words is not for --rules all: use --dictionary")
	}
	return p.check()
}

func (p *printCommand) Run(ctx context.Context, c console) error {
	source, makeSheets := p.Puzzle, p.puzzleSheets
	if p.Theme != "" {
		// The parser has put the only argument first.
		source, makeSheets, p.Output = p.Theme, p.themeSheets, p.Puzzle
	}
	if p.Output == standardStream && isTerminal(c.out) {
		return errors.New("a PDF cannot be shown in a terminal: name a file to write")
	}
	var file []byte
	err := unlessInterrupted(ctx, func() error {
		sheets, err := makeSheets(ctx, newSources(c))
		if err != nil {
			return err
		}
		file, err = worksheet.PDF(sheets...)
		return inFile(source, err)
	})
	if err != nil {
		return err
	}
	return c.writeOutput(p.Output, func(w io.Writer) error {
		_, err := w.Write(file)
		return err
	})
}

// puzzleSheets reads the puzzle that was named, and gives its one sheet.
func (p *printCommand) puzzleSheets(ctx context.Context, from *sources) ([]worksheet.Sheet, error) {
	puzzle, err := p.readPuzzle(ctx, from)
	if err != nil {
		return nil, err
	}
	if p.Clues && len(puzzle.Clues) == 0 {
		return nil, errNoClues
	}
	var dictionary *engine.Dictionary
	if !p.NoAnswers && puzzle.Rules == engine.Hunt {
		if dictionary, err = p.answerWords(from); err != nil {
			return nil, err
		}
	}
	if err := from.checkOutput(p.Output); err != nil {
		return nil, err
	}
	sheet := p.sheetOf(puzzle, cmp.Or(puzzle.Title, titleOfFile(p.Puzzle)))
	if !p.NoAnswers {
		if sheet.Answers = answers(ctx, puzzle, dictionary); sheet.Answers == nil {
			from.warn("No word of the dictionary is on this board, so there is no answer page.")
		}
	}
	return []worksheet.Sheet{sheet}, nil
}

// sheetOf applies the flags to a puzzle. The title stands unless --title gives another.
func (p *printCommand) sheetOf(puzzle engine.Puzzle, title string) worksheet.Sheet {
	return worksheet.Sheet{Puzzle: puzzle, Title: cmp.Or(p.Title, title), Language: p.Language, Clues: p.Clues, Paper: papers[p.Paper]}
}

// answerWords leaves the language's blocked words off a page that is handed out. A named dictionary stands as given.
func (p *printCommand) answerWords(from *sources) (*engine.Dictionary, error) {
	language := puzzles.LanguageOf(p.Language)
	dictionary, err := from.dictionary(cmp.Or(p.Dictionary, language.Name))
	if err != nil || p.Dictionary != "" {
		return dictionary, err
	}
	var blocked []string
	for word := range language.Words() {
		if language.Blocked(word) {
			blocked = append(blocked, word)
		}
	}
	return dictionary.Adjusted(nil, blocked), nil
}

// readPuzzle has an upload's limits, since a larger board would not be legible on a page.
func (p *printCommand) readPuzzle(ctx context.Context, from *sources) (puzzle engine.Puzzle, err error) {
	limits := puzzles.ChatLimits()
	if engine.Rules(p.Rules) == engine.AllWords {
		return p.allWords(ctx, from, limits)
	}
	var file, list []byte
	switch puzzle, found := builtin(p.Puzzle); {
	case found && p.Words == "":
		return puzzle, nil
	case found:
		file = []byte(boardFile(puzzle.Board))
	default:
		if file, err = from.read(p.Puzzle, limits.PuzzleBytes); err != nil {
			return puzzle, err
		}
	}
	if p.Words != "" {
		if list, err = from.read(p.Words, limits.PuzzleBytes); err != nil {
			return puzzle, err
		}
	}
	reading, err := read.Puzzle(file, list, limits)
	from.warnOf(reading.Notes)
	return reading.Puzzle, inFile(p.Puzzle, err)
}

// allWords reads a board, and finds the common words that an all-words hunt on it asks for.
func (p *printCommand) allWords(ctx context.Context, from *sources, limits puzzles.Limits) (engine.Puzzle, error) {
	board, err := from.board(p.Puzzle, limits)
	if err != nil {
		return engine.Puzzle{}, err
	}
	recipe := generate.Recipe{Locale: p.Language}
	if p.Dictionary != "" {
		if err := from.useDictionary(p.Dictionary, &recipe); err != nil {
			return engine.Puzzle{}, err
		}
	}
	made, err := generate.AllWordsOn(ctx, board, recipe)
	return made.Puzzle, inFile(p.Puzzle, err)
}

// answers needs the dictionary only for a classic hunt.
func answers(ctx context.Context, puzzle engine.Puzzle, dictionary *engine.Dictionary) []engine.Move {
	if dictionary != nil {
		ctx, cancel := context.WithTimeout(ctx, answerSearch)
		defer cancel()
		solution := engine.Solve(ctx, puzzle.Board, dictionary, engine.Budget{})
		// The sheet asks for every letter to be used, so a clear is a better answer than a higher score.
		if solution.Clearable == engine.Yes {
			return solution.Clear
		}
		return append([]engine.Move(nil), solution.Moves...)
	}
	return worksheet.Answers(puzzle)
}

// nameOfFile turns "lessons/farm_animals.txt" into "farm_animals".
func nameOfFile(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// titleOfFile turns "lessons/farm_animals.txt" into "farm animals".
func titleOfFile(path string) string {
	return strings.TrimSpace(strings.NewReplacer("_", " ", "-", " ").Replace(nameOfFile(path)))
}
