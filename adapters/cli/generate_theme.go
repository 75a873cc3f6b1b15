package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

func (g *generateCommand) themedHunt(ctx context.Context, from *sources, recipe generate.Recipe) (string, error) {
	if err := g.addTheme(from, &recipe); err != nil {
		return "", err
	}
	made, err := generate.Puzzle(ctx, engine.Themed, recipe)
	if err != nil && g.Words != "" {
		return "", fmt.Errorf("%w\nTo have words chosen from the file, give it with --theme in place of --words", err)
	} else if err != nil {
		return "", err
	}
	from.warnOf(made.Notes)
	return themedHuntFile(made.Puzzle)
}

// addTheme gives a recipe the theme of --theme to choose from, or the entries of --words to place.
func (g *generateCommand) addTheme(from *sources, recipe *generate.Recipe) (err error) {
	switch {
	case g.Theme != "":
		recipe.Theme, err = from.theme(g.Theme, g.Language)
	case g.Words != "":
		if recipe.Theme, err = from.themeFile(g.Words); err == nil {
			recipe.Entries = recipe.Theme.Entries
		}
	}
	return err
}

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
		c.warn(note.String())
	}
}

func themedHuntFile(puzzle engine.Puzzle) (string, error) {
	type hiddenWord struct {
		jsonMove
		Clue string `json:"clue,omitempty"`
	}
	var words []hiddenWord
	for _, move := range jsonMoves(puzzle.Hidden) {
		words = append(words, hiddenWord{move, puzzle.Clues[move.Word]})
	}
	return jsonFile(puzzle, words)
}

// cluedWordFindFile is JSON, because in plain text a clue's commas and dashes could be read as parting entries.
func cluedWordFindFile(puzzle engine.Puzzle) (string, error) {
	type listedWord struct {
		Word string `json:"word"`
		Clue string `json:"clue,omitempty"`
	}
	var words []listedWord
	for _, word := range puzzle.Words {
		words = append(words, listedWord{word, puzzle.Clues[word]})
	}
	return jsonFile(puzzle, words)
}

func jsonFile[Word any](puzzle engine.Puzzle, words []Word) (string, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(struct {
		Title string   `json:"title"`
		Rows  []string `json:"rows"`
		Words []Word   `json:"words"`
	}{puzzle.Title, puzzle.Board.Lines(), words})
	return text.String(), err
}
