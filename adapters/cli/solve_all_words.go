package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// listedWord is one word of “solve --rules all”.
type listedWord struct {
	Word   string   `json:"word"`
	Cells  [][2]int `json:"cells"`
	Common bool     `json:"common"`
}

// listWords prints each distinct word of an all-words hunt.
func (s *solveCommand) listWords(ctx context.Context, c console) error {
	from := newSources(c)
	var board *engine.Board
	var dictionary, common *engine.Dictionary
	err := unlessInterrupted(ctx, func() (err error) {
		if board, err = from.board(s.Puzzle, puzzles.CommandLineLimits()); err != nil {
			return err
		}
		dictionary, err = from.dictionary(s.Dictionary)
		common = cmp.Or(commonTier(s.Dictionary), dictionary)
		return err
	})
	if err != nil {
		return err
	}
	ctx, cancel := s.withTimeout(ctx)
	defer cancel()
	moves, complete := engine.NewWordFinder(ctx, 0).Words(board, dictionary)
	if !complete {
		return errors.New("the search " + whyCutShort(ctx))
	}
	words := make([]listedWord, len(moves))
	for i, move := range moves {
		words[i] = listedWord{Word: move.Word, Common: common.Has(move.Word)}
		for _, cell := range move.Cells {
			words[i].Cells = append(words[i].Cells, [2]int{cell.Row, cell.Col})
		}
	}
	return writeBuffered(c.out, func(w io.Writer) error {
		if s.JSON {
			return json.NewEncoder(w).Encode(map[string][]listedWord{"words": words})
		}
		for _, word := range words {
			fmt.Fprintln(w, word.line())
		}
		return nil
	})
}

// commonTier gives the common words of the dictionary with a name, or nil if it is the user's own.
func commonTier(name string) *engine.Dictionary {
	if name == "" {
		return puzzles.LanguageOf(locale.English).Common()
	}
	if l := builtinDictionary(name); l != nil {
		return l.Common()
	}
	return nil
}

// line gives the word, "common" or "bonus", and each cell as ROW,COL.
func (w listedWord) line() string {
	line := []byte(w.Word + " bonus")
	if w.Common {
		line = []byte(w.Word + " common")
	}
	for _, cell := range w.Cells {
		line = fmt.Appendf(line, " %d,%d", cell[0], cell[1])
	}
	return string(line)
}
