package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/read"
)

type findCommand struct {
	Input  string `arg:"" optional:"" help:"A word search's file, or groceries. Asked for if left out."`
	Output string `arg:"" optional:"" help:"Where the found words go; - is standard output. Asked for if left out, except with -s."`
	Solve  bool   `short:"s" help:"Ask nothing, and locate every listed word."`
	All    bool   `help:"With -s, give every placement of a word, not only the first."`
	Words  string `placeholder:"FILE" help:"The word list. By default the one in INPUT, or else words.txt beside INPUT."`
	PNG    string `name:"png" placeholder:"FILE" help:"Also draw the found words on the board."`
}

func (f *findCommand) Validate() error {
	switch {
	case f.All && !f.Solve:
		return errors.New("--all needs -s")
	case f.Solve && f.Input == "":
		return errors.New("-s asks nothing, so it needs INPUT")
	}
	return nil
}

func (f *findCommand) Run(ctx context.Context, c console) error {
	if f.Solve {
		return f.solve(ctx, newSources(c))
	}
	return converse(ctx, c, f.play)
}

// open refuses a puzzle whose list is of no use, but not one without a list.
func (f *findCommand) open(s *sources, name string) (read.PuzzleFile, error) {
	reading, err := s.wordFind(name, f.Words)
	if err != nil {
		return reading, err
	}
	s.warnOf(reading.Notes)
	if f.Solve && len(reading.Absent) > puzzles.ChatLimits().Words {
		// The warning names no more than a chat's list can hold.
		_ = writeBuffered(s.err, func(w io.Writer) error {
			for _, word := range reading.Absent {
				fmt.Fprintln(w, "Not found:", word)
			}
			return nil
		})
	}
	if hasList(reading) && len(reading.Words) == 0 {
		return reading, fmt.Errorf("%s: none of the listed words is on the board", name)
	}
	return reading, s.checkPicture(f.PNG, reading.Board)
}

func (f *findCommand) checkOutput(s *sources, path string) error {
	if f.PNG != "" && sameOutput(path, f.PNG) {
		return fmt.Errorf("the words and the picture cannot both go to %q", path)
	}
	return s.checkOutput(path)
}

func (f *findCommand) solve(ctx context.Context, s *sources) error {
	output := cmp.Or(f.Output, standardStream)
	var reading read.PuzzleFile
	var found iter.Seq[engine.Placement]
	err := unlessInterrupted(ctx, func() (err error) {
		if reading, err = f.open(s, f.Input); err != nil {
			return err
		}
		if !hasList(reading) {
			return fmt.Errorf("%s has no word list: add one below the board, save it as %s beside it, or give --words", f.Input, neighbourList)
		}
		if err = f.checkOutput(s, output); err == nil {
			found = f.locate(reading)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := s.writeOutput(output, placementWriter(found)); err != nil {
		return err
	}
	return f.draw(s, reading.Board, found)
}

// locate spares a second search where reading the file has made the first.
func (f *findCommand) locate(reading read.PuzzleFile) iter.Seq[engine.Placement] {
	if f.All || reading.Placements == nil {
		return engine.Placements(reading.Board, alphabetical(reading.Words), f.All)
	}
	return inAlphabeticalOrder(reading.Placements)
}

func (f *findCommand) play(d *dialogue) error {
	var reading read.PuzzleFile
	err := d.askFile(f.Input, "puzzle", func(name string) (err error) {
		reading, err = f.open(d.sources, name)
		return err
	})
	if err != nil {
		return err
	}
	output, err := d.askOutput(f.Output, func(path string) error { return f.checkOutput(d.sources, path) })
	if err != nil {
		return err
	}
	d.coach("Type a word's place as 4 3 right 5, or by its first and last cell as 4 3 4 7.")
	var found iter.Seq[engine.Placement]
	if hasList(reading) {
		found = placementsInOrder(playWordFind(d, reading.Puzzle))
	} else {
		d.tell("There is no word list, so the letters at any location count.")
		found = placementsInOrder(browse(d, reading.Board))
	}
	return errors.Join(d.save(output, placementWriter(found)), f.draw(d.sources, reading.Board, found))
}

func (f *findCommand) draw(s *sources, board *engine.Board, found iter.Seq[engine.Placement]) error {
	if f.PNG == "" {
		return nil
	}
	var moves []engine.Move
	for placement := range found {
		moves = append(moves, placement.Move())
	}
	return s.writePicture(f.PNG, board, moves)
}

func playWordFind(d *dialogue, puzzle engine.Puzzle) []engine.Move {
	game := engine.NewSession(puzzle, nil)
	for {
		showGrid(d, puzzle.Board, game.Position())
		d.say("Words to find: " + strings.Join(game.Missing(), ", "))
		move, err := askLine(d, puzzle.Board)
		if err == nil {
			move, err = game.Judge(move.Cells)
		}
		if !d.settle(game, move, err) || game.Solved() || d.wantsToQuit(isLocation) {
			d.sayEnding(game)
			return game.Moves()
		}
	}
}

// browse reads letters off a board that has no list, and keeps the first location of each reading.
func browse(d *dialogue, board *engine.Board) []engine.Move {
	var moves []engine.Move
	seen := map[string]bool{}
	for {
		showGrid(d, board, board)
		if move, err := askLine(d, board); err == nil {
			d.say("Letters: " + move.Word)
			if !seen[move.Word] {
				seen[move.Word], moves = true, append(moves, move)
			}
		} else if !d.refuse(err) {
			return moves
		}
		if d.wantsToQuit(isLocation) {
			return moves
		}
	}
}

func showGrid(d *dialogue, start, position *engine.Board) {
	grid := chat.PositionGrid(start, position)
	d.say(grid.Ruler...)
	d.say(grid.Rows...)
}

// askLine asks for a location, and reads the letters there.
func askLine(d *dialogue, board *engine.Board) (engine.Move, error) {
	line, err := d.askText("Enter a location (row column direction length): ")
	if err != nil {
		return engine.Move{}, err
	}
	row, col, rest := splitLocation(line)
	start, err := parseStart(board, row, col)
	if err != nil {
		return engine.Move{}, err
	}
	way, err := engine.ParseWay(rest)
	if err != nil {
		return engine.Move{}, err
	}
	return board.Line(start, way)
}

func isLocation(answer string) bool { return strings.ContainsFunc(answer, unicode.IsDigit) }

// placementsInOrder takes moves of distinct words.
func placementsInOrder(moves []engine.Move) iter.Seq[engine.Placement] {
	placements := make([]engine.Placement, len(moves))
	for i, move := range moves {
		placements[i] = engine.Placement{Word: move.Word, Start: move.Cells[0], Direction: move.Direction()}
	}
	return inAlphabeticalOrder(placements)
}

func inAlphabeticalOrder(placements []engine.Placement) iter.Seq[engine.Placement] {
	words, byWord := make([]string, len(placements)), make(map[string]int, len(placements))
	for i, placement := range placements {
		words[i], byWord[placement.Word] = placement.Word, i
	}
	sorted := make([]engine.Placement, len(placements))
	for i, word := range alphabetical(words) {
		sorted[i] = placements[byWord[word]]
	}
	return slices.Values(sorted)
}

func placementWriter(found iter.Seq[engine.Placement]) func(io.Writer) error {
	return func(w io.Writer) error {
		for p := range found {
			fmt.Fprintf(w, "%s\t%d\t%d\t%s\t%d\n", p.Word, p.Start.Row, p.Start.Col, p.Direction.String(), utf8.RuneCountInString(p.Word))
		}
		return nil
	}
}
