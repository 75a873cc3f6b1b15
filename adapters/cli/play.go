package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

type playCommand struct {
	Puzzle     string `arg:"" optional:"" help:"A hunt's file, a themed hunt's JSON, or puzzle1 or puzzle2. Asked for if left out."`
	Dictionary string `arg:"" optional:"" help:"A file of one word a line, or a built-in such as english or spanish. Asked for if left out."`
}

func (p *playCommand) Run(ctx context.Context, c console) error {
	return converse(ctx, c, func(d *dialogue) error {
		d.runOn = true
		puzzle, dictionary, err := p.open(d)
		if err != nil {
			return err
		}
		game := engine.NewSession(puzzle, dictionary)
		d.coach("Type a row and a column, counted from 0, then a path of r, l, u and d. -1 -1 quits.")
		for !game.Solved() {
			showPosition(d, game.Position())
			d.say(themeLines(puzzle, game.Position())...)
			move, err := askHuntMove(d, game)
			if !d.settle(game, move, err) {
				break
			}
		}
		d.sayEnding(game)
		return nil
	})
}

func (p *playCommand) open(d *dialogue) (puzzle engine.Puzzle, dictionary *engine.Dictionary, err error) {
	err = d.askFile(p.Puzzle, "puzzle", func(name string) (err error) {
		puzzle, err = d.hunt(name)
		return err
	})
	if fault, faulty := errors.AsType[*puzzles.Fault](err); faulty {
		d.say(fault.Lines()[0].String())
		for _, advice := range fault.Lines()[1:] {
			d.tell(advice.String())
		}
		return puzzle, nil, errReported
	} else if err != nil {
		return puzzle, nil, err
	}
	if p.Dictionary == "" {
		d.coach("Leave the name empty for the built-in English dictionary.")
	}
	err = d.askFile(p.Dictionary, "dictionary", func(name string) (err error) {
		dictionary, err = d.dictionary(name)
		return err
	})
	return puzzle, dictionary, err
}

// showPosition prints a hunt's rows with column 0 on the left, whether or not the terminal reorders right-to-left text.
func showPosition(d *dialogue, position *engine.Board) {
	mark, rows := chat.CellMark(position), position.Lines()
	for i, row := range rows {
		rows[i] = mark + strings.Join(strings.Split(row, ""), mark+" ") + mark
	}
	d.say(rows...)
}

// themeLines gives a themed hunt's title and the lengths still to find. A classic hunt has neither.
func themeLines(puzzle engine.Puzzle, position *engine.Board) (lines []string) {
	var lengths []int
	for _, move := range puzzle.Hidden {
		if position.At(move.Cells[0]) != engine.Used {
			lengths = append(lengths, len(move.Cells))
		}
	}
	if puzzle.Title != "" {
		lines = append(lines, "Theme: "+puzzle.Title)
	}
	if slices.Sort(lengths); lengths != nil {
		lines = append(lines, "Lengths to find: "+strings.Trim(fmt.Sprint(lengths), "[]"))
	}
	return lines
}

func askHuntMove(d *dialogue, game *engine.Session) (engine.Move, error) {
	line, err := d.askText("Enter the starting location for word (x, y): ")
	if err != nil {
		return engine.Move{}, err
	}
	row, col, path := splitLocation(line)
	start, err := parseStart(game.Position(), row, col)
	if err != nil {
		return engine.Move{}, err
	}
	d.early = path
	if path, err = d.ask("Enter the path: "); err != nil {
		return engine.Move{}, err
	}
	steps, err := engine.ParseSteps(path)
	if err != nil {
		return engine.Move{}, err
	}
	return game.Judge(engine.Walk(start, steps))
}

// parseStart makes the rules' three checks on a move's coordinates, which come before the rest of it is read.
func parseStart(board *engine.Board, row, col string) (engine.Cell, error) {
	start, err := engine.ParseCell(row, col)
	if err == nil && !board.Contains(start) {
		err = engine.Refusal{Code: engine.CellOutOfRange}
	}
	return start, err
}

// settle plays a judged move or gives its refusal, and reports whether the player is still there.
func (d *dialogue) settle(game *engine.Session, move engine.Move, verdict error) bool {
	if verdict != nil {
		return d.refuse(verdict)
	}
	game.Apply(move)
	if word := locale.String("Word", move.Word); game.IsBonus(move.Word) {
		d.sayMessage("rule.bonus_word", word)
	} else {
		d.sayMessage("rule.word_found", word)
		d.sayMessage("rule.word_length", locale.Int("Length", len(move.Cells)))
		d.sayMessage("rule.points_gained", locale.Int("Points", move.Points()))
	}
	d.sayMessage("rule.current_score", locale.Int("Score", game.Score()))
	return true
}

// sayEnding gives the rules' two lines for a game that ends now.
func (d *dialogue) sayEnding(game *engine.Session) {
	if game.Solved() {
		d.sayMessage("rule.solved")
	} else {
		d.sayMessage("rule.not_solved")
	}
	d.sayMessage("rule.final_score", locale.Int("Score", game.Score()))
}

// refuse gives a refusal and reports true. Any other error means that the player has quit.
func (d *dialogue) refuse(err error) bool {
	refusal, refused := errors.AsType[engine.Refusal](err)
	if refused {
		d.sayMessage(string(refusal.Code), locale.String("Word", refusal.Word))
	}
	return refused
}
