package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"

	"wordhunt/engine"
)

const defaultTimeout = time.Minute

type solveCommand struct {
	Puzzle     string         `arg:"" help:"A hunt's file, a themed hunt's JSON, puzzle1, puzzle2, or - for standard input."`
	Dictionary string         `placeholder:"FILE" help:"A file of one word a line, or a built-in such as spanish. By default english."`
	Rules      string         `enum:"hunt,all" default:"hunt" help:"With all, list each word of an all-words hunt, whose paths take diagonals."`
	All        bool           `xor:"json,png" help:"List every playable move instead, as WORD ROW COL PATH."`
	JSON       bool           `name:"json" xor:"json" help:"Print the answer as JSON."`
	PNG        string         `name:"png" xor:"png" placeholder:"FILE" help:"Also draw the best moves on the board; - prints the picture alone."`
	Timeout    *time.Duration `placeholder:"D" help:"Stop after this long, as in 10s or 2m; 0 for never. By default 1m, and never for --all."`
}

func (s *solveCommand) Validate() error {
	switch {
	case s.Timeout != nil && *s.Timeout < 0:
		return errors.New("--timeout cannot be negative")
	case s.JSON && s.PNG == standardStream:
		return errors.New("--json and --png - cannot share standard output")
	case engine.Rules(s.Rules) == engine.AllWords && (s.All || s.PNG != ""):
		return errors.New("--all and --png are not for --rules all")
	}
	return nil
}

func (s *solveCommand) Run(ctx context.Context, c console) error {
	if engine.Rules(s.Rules) == engine.AllWords {
		return s.listWords(ctx, c)
	}
	from := newSources(c)
	var puzzle engine.Puzzle
	var dictionary *engine.Dictionary
	err := unlessInterrupted(ctx, func() (err error) {
		if puzzle, err = from.hunt(s.Puzzle); err == nil {
			dictionary, err = from.dictionary(s.Dictionary)
		}
		return err
	})
	if err != nil {
		return err
	}
	if err := from.checkPicture(s.PNG, puzzle.Board); err != nil {
		return err
	}
	return s.search(ctx, c, puzzle, dictionary)
}

func (s *solveCommand) search(ctx context.Context, c console, puzzle engine.Puzzle, dictionary *engine.Dictionary) (err error) {
	ctx, cancel := s.withTimeout(ctx)
	defer cancel()
	if s.All {
		return listMoves(ctx, c, puzzle.Board, withHiddenWords(dictionary, puzzle))
	}
	solution := bestPlay(ctx, c, puzzle, dictionary)
	slices.SortFunc(solution.Moves, byStart)
	slices.SortFunc(solution.Clear, byStart)
	if !solution.Proven || solution.Clearable == engine.Unknown {
		c.warn("The search " + whyCutShort(ctx) + ".")
	}
	if s.PNG != standardStream {
		err = writeBuffered(c.out, func(w io.Writer) error { return s.report(w, solution) })
	}
	if s.PNG != "" {
		err = errors.Join(err, c.writePicture(s.PNG, puzzle.Board, solution.Moves))
	}
	return err
}

// bestPlay needs no search for a themed hunt, where only the hidden words use up letters.
func bestPlay(ctx context.Context, c console, puzzle engine.Puzzle, dictionary *engine.Dictionary) engine.Solution {
	if hidden := puzzle.Hidden; len(hidden) > 0 {
		score, _ := totals(hidden)
		return engine.Solution{Score: score, Proven: true, Moves: hidden, Clearable: engine.Yes, Clear: hidden}
	}
	meter := startMeter(c.err, isTerminal(c.err))
	defer meter.stop()
	return engine.Solve(ctx, puzzle.Board, dictionary, engine.Budget{Progress: meter.scored})
}

func withHiddenWords(dictionary *engine.Dictionary, puzzle engine.Puzzle) *engine.Dictionary {
	var words []string
	for _, move := range puzzle.Hidden {
		words = append(words, move.Word)
	}
	return dictionary.Adjusted(words, nil)
}

func byStart(a, b engine.Move) int {
	return cmp.Or(a.Cells[0].Row-b.Cells[0].Row, a.Cells[0].Col-b.Cells[0].Col)
}

func (s *solveCommand) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if limit := s.limit(); limit > 0 {
		return context.WithTimeout(ctx, limit)
	}
	return context.WithCancel(ctx)
}

func (s *solveCommand) limit() time.Duration {
	switch {
	case s.Timeout != nil:
		return *s.Timeout
	case s.All:
		return 0
	}
	return defaultTimeout
}

func whyCutShort(ctx context.Context) string {
	switch err := ctx.Err(); {
	case errors.Is(err, context.DeadlineExceeded):
		return "ran out of time; --timeout gives it longer"
	case err != nil:
		return "was interrupted"
	}
	return "could not cover a board this large"
}

func listMoves(ctx context.Context, c console, board *engine.Board, dictionary *engine.Dictionary) error {
	// On a terminal the moves themselves show the progress.
	meter := startMeter(c.err, isTerminal(c.err) && !isTerminal(c.out))
	defer meter.stop()
	var cutShort error
	err := writeBuffered(c.out, func(w io.Writer) error {
		var line []byte
		var err error
		row := -1
		cutShort = engine.EachMove(ctx, board, dictionary, func(move engine.Move) bool {
			if move.Cells[0].Row != row {
				row = move.Cells[0].Row
				meter.set(fmt.Sprintf("row %d of %d", row+1, board.Rows()))
			}
			line = appendMove(line[:0], move)
			_, err = w.Write(line)
			return err == nil
		})
		return err
	})
	if err == nil && cutShort != nil {
		return errors.New("the list is incomplete: the search " + whyCutShort(ctx))
	}
	return err
}

func appendMove(line []byte, move engine.Move) []byte {
	line = append(append(line, move.Word...), ' ')
	line = append(strconv.AppendInt(line, int64(move.Cells[0].Row), 10), ' ')
	line = append(strconv.AppendInt(line, int64(move.Cells[0].Col), 10), ' ')
	return append(append(line, move.Path()...), '\n')
}

func (s *solveCommand) report(w io.Writer, solution engine.Solution) error {
	if s.JSON {
		return json.NewEncoder(w).Encode(asJSON(solution))
	}
	if solution.Proven {
		fmt.Fprintln(w, "Best possible:", solution.Score)
	} else {
		fmt.Fprintln(w, "Best possible: at least", solution.Score)
	}
	writeMoves(w, solution.Moves)
	_, bestLetters := totals(solution.Moves)
	clearScore, allLetters := totals(solution.Clear)
	switch {
	case solution.Clearable == engine.Unknown:
		fmt.Fprintln(w, "It is not known whether a perfect clear exists.")
	case solution.Clearable == engine.No:
		fmt.Fprintln(w, "No perfect clear exists.")
	case bestLetters == allLetters:
		fmt.Fprintln(w, "These moves are a perfect clear.")
	default:
		fmt.Fprintf(w, "These moves leave letters over. A perfect clear, for %d points:\n", clearScore)
		writeMoves(w, solution.Clear)
	}
	return nil
}

func writeMoves(w io.Writer, moves []engine.Move) {
	for _, move := range moves {
		fmt.Fprintf(w, "%s", appendMove(nil, move))
	}
}

func totals(moves []engine.Move) (points, letters int) {
	for _, move := range moves {
		points, letters = points+move.Points(), letters+len(move.Cells)
	}
	return points, letters
}

type jsonSolution struct {
	Best      int        `json:"best"`
	Proven    bool       `json:"proven"`
	Moves     []jsonMove `json:"moves"`
	Clearable *bool      `json:"clearable"`
	Clear     []jsonMove `json:"clear"`
}

type jsonMove struct {
	Word string `json:"word"`
	Row  int    `json:"row"`
	Col  int    `json:"col"`
	Path string `json:"path"`
}

func asJSON(s engine.Solution) jsonSolution {
	answer := jsonSolution{Best: s.Score, Proven: s.Proven, Moves: jsonMoves(s.Moves), Clear: jsonMoves(s.Clear)}
	if s.Clearable != engine.Unknown {
		answer.Clearable = new(s.Clearable == engine.Yes)
	}
	return answer
}

func jsonMoves(moves []engine.Move) []jsonMove {
	list := make([]jsonMove, len(moves))
	for i, move := range moves {
		list[i] = jsonMove{move.Word, move.Cells[0].Row, move.Cells[0].Col, move.Path()}
	}
	return list
}
