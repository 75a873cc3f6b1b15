package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

// warnIfClued is for a list that gave more words than it has lines of the form "word: clue".
func (c console) warnIfClued(file []byte, words int) {
	reading, err := read.Theme(file, puzzles.ChatLimits())
	if entries := len(reading.Entries); err == nil && words > entries && 2*bytes.Count(file, []byte(":")) > entries+1 {
		c.warn("Words after the colons are hidden too. If they are clues, add --clues.")
	}
}

// theme gives the built-in theme of a name, unless a file has that name.
func (s *sources) theme(name, language string) (*puzzles.Theme, error) {
	if name == standardStream || isFile(name) || filepath.Ext(name) != "" {
		return s.themeFile(name)
	}
	var names []string
	for _, theme := range puzzles.Themes(language) {
		if engine.Loose(theme.Name) == engine.Loose(name) {
			return &theme, nil
		}
		names = append(names, theme.Name)
	}
	return nil, fmt.Errorf("%q is neither a file nor a built-in theme. The themes are: %s", name, strings.Join(names, ", "))
}

// themeFile reads a theme, whose title is the file's name unless the file has one.
func (s *sources) themeFile(name string) (*puzzles.Theme, error) {
	limits := puzzles.CommandLineLimits()
	file, err := s.read(name, limits.PuzzleBytes)
	if err != nil {
		return nil, err
	}
	reading, err := read.Theme(file, limits)
	s.warnOf(reading.Notes)
	if reading.Title == "" && name != standardStream {
		reading.Title = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	}
	return &reading.Theme, inFile(name, err)
}

func (c console) warnOf(notes []locale.Text) {
	for _, note := range notes {
		if puzzles.IsWarning(note) {
			c.warn(note.String())
		} else {
			fmt.Fprintln(c.err, note)
		}
	}
}

// jsonFile gives a puzzle with its clues. Only a themed hunt's words have their places.
func jsonFile(puzzle engine.Puzzle) (string, error) {
	type entry struct {
		Word string `json:"word"`
		*jsonMove
		Clue string `json:"clue,omitempty"`
		Key  bool   `json:"key,omitempty"`
	}
	var words []entry
	for _, move := range jsonMoves(puzzle.Hidden) {
		words = append(words, entry{move.Word, &move, puzzle.Clues[move.Word], move.Word == puzzle.KeyWord})
	}
	board := puzzle.Board // where words have places, a row starts at column 0
	if puzzle.Rules == engine.WordFind {
		board = board.MirrorIfRightToLeft()
		for _, word := range puzzle.Words {
			words = append(words, entry{word, nil, puzzle.Clues[word], false})
		}
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		Title string   `json:"title"`
		Rows  []string `json:"rows"`
		Words []entry  `json:"words"`
	}{puzzle.Title, board.Lines(), words})
	return text.String(), err
}
