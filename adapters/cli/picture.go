package cli

import (
	"io"

	"wordhunt/bot/picture"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// checkPicture finds out, before any work is done, whether --png can be obeyed. An empty path passes.
func (s *sources) checkPicture(path string, board *engine.Board) error {
	if path == "" {
		return nil
	}
	if _, _, err := picture.Draw(locale.English, board, nil); err != nil {
		return err
	}
	return s.checkOutput(path)
}

func (c console) writePicture(path string, board *engine.Board, moves []engine.Move) error {
	png, _, err := picture.Draw(locale.English, board, moves)
	if err != nil {
		return err
	}
	return c.writeOutput(path, func(w io.Writer) error {
		_, err := w.Write(png)
		return err
	})
}
