package cli

import (
	"context"
	"errors"
	"io"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

type playCommand struct {
	Puzzle     string `arg:"" optional:"" help:"A hunt's file, or puzzle1 or puzzle2. Asked for if left out."`
	Dictionary string `arg:"" optional:"" help:"A file of one word a line, or a built-in such as english or spanish. Asked for if left out."`
}

func (p *playCommand) Run(ctx context.Context, c console) error {
	return converse(ctx, c, func(d *dialogue) error {
		d.runOn = true
		game, err := p.open(d)
		if err != nil {
			return err
		}
		d.coach("Type a row and a column, counted from 0, then a path of r, l, u and d. -1 -1 quits.")
		for !game.Solved() {
			writeBoard(d.screen, game.Position())
			move, err := askHuntMove(d, game)
			if !d.settle(game, move, err) {
				break
			}
		}
		d.say(game.Ending()...)
		return nil
	})
}

func (p *playCommand) open(d *dialogue) (*engine.Session, error) {
	var puzzle engine.Puzzle
	err := d.askFile(p.Puzzle, "puzzle", func(name string) (err error) {
		puzzle.Board, err = d.hunt(name)
		return err
	})
	if fault, faulty := errors.AsType[*puzzles.Fault](err); faulty {
		d.say(fault.Message)
		if fault.Detail != "" {
			d.tell(fault.Detail)
		}
		return nil, errReported
	} else if err != nil {
		return nil, err
	}
	if p.Dictionary == "" {
		d.coach("Leave the name empty for the built-in English dictionary.")
	}
	var dictionary *engine.Dictionary
	err = d.askFile(p.Dictionary, "dictionary", func(name string) (err error) {
		dictionary, err = d.dictionary(name)
		return err
	})
	if err != nil {
		return nil, err
	}
	return engine.NewSession(puzzle, dictionary), nil
}

func askHuntMove(d *dialogue, game *engine.Session) (engine.Move, error) {
	line, err := d.askText("Enter the starting location for word (x, y): ")
	if err != nil {
		return engine.Move{}, err
	}
	row, col, path := splitLocation(line)
	start, err := game.Locate(row, col)
	if err != nil {
		return engine.Move{}, err
	}
	d.early = path
	if path, err = d.ask("Enter the path: "); err != nil {
		return engine.Move{}, err
	}
	return game.Judge(start, path)
}

// settle plays a judged move or gives its refusal, and reports whether the player is still there.
func (d *dialogue) settle(game *engine.Session, move engine.Move, verdict error) bool {
	if verdict != nil {
		return d.refuse(verdict)
	}
	game.Apply(move)
	d.say(game.Announcement()...)
	return true
}

// refuse gives a refusal and reports true. Any other error means that the player has quit.
func (d *dialogue) refuse(err error) bool {
	refusal, refused := errors.AsType[engine.Refusal](err)
	if refused {
		d.say(refusal.Error())
	}
	return refused
}

// writeBoard gives the rows, with a space between cells. It leaves errors to its writer, which is a buffer.
func writeBoard(to io.Writer, board *engine.Board) {
	line := make([]byte, 0, 2*board.Cols())
	for row := range board.Rows() {
		line = line[:0]
		for col := range board.Cols() {
			line = append(utf8.AppendRune(line, board.At(engine.Cell{Row: row, Col: col})), ' ')
		}
		line[len(line)-1] = '\n'
		_, _ = to.Write(line)
	}
}
