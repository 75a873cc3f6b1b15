package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read"
)

// neighbourList is the list of a board that comes without one.
const neighbourList = "words.txt"

// sources turns names into puzzles, lists and dictionaries. A file hides a built-in of the same name.
type sources struct {
	console
	stdin io.Reader // nil once it is taken
	paths []string  // every file that was read
}

func newSources(c console) *sources { return &sources{console: c, stdin: c.in} }

// checkOutput guards the files that have been read so far.
func (s *sources) checkOutput(path string) error { return s.console.checkOutput(path, s.paths...) }

func (s *sources) read(name string, limit int) ([]byte, error) {
	if name != standardStream {
		data, err := readFile(name, limit)
		if err == nil {
			s.paths = append(s.paths, name)
		}
		return data, err
	}
	stdin := s.stdin
	if stdin == nil {
		return nil, &unreadableError{name, errors.New("standard input is in use")}
	}
	s.stdin = nil
	return readAtMost(stdin, name, limit)
}

// builtin is the puzzle that name stands for, if any.
func builtin(name string) (engine.Puzzle, bool) {
	if isFile(name) {
		return engine.Puzzle{}, false
	}
	puzzle, found := puzzles.Builtin()[strings.ToLower(name)]
	return puzzle, found
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (s *sources) hunt(name string) (engine.Puzzle, error) {
	if puzzle, found := builtin(name); found && puzzle.Rules == engine.Hunt {
		return puzzle, nil
	} else if found {
		return puzzle, fmt.Errorf("%s is a word search: use “wordhunt find %[1]s”", name)
	}
	limits := puzzles.CommandLineLimits()
	file, err := s.read(name, limits.PuzzleBytes)
	if err != nil {
		return engine.Puzzle{}, err
	}
	reading, err := read.Hunt(file, limits)
	s.warnOf(reading.Notes)
	if fault, faulty := errors.AsType[*puzzles.Fault](err); faulty && len(file) <= puzzles.ChatLimits().PuzzleBytes {
		if _, findErr := read.Puzzle(file, nil, limits); findErr == nil {
			err = puzzles.NewFault(fault.Lines()[0], locale.Verbatim("The file has a word list, so it is a word search: use “wordhunt find”."))
		}
	}
	return reading.Puzzle, inFile(name, err)
}

// board reads the board of an all-words hunt.
func (s *sources) board(name string, limits puzzles.Limits) (*engine.Board, error) {
	if _, found := builtin(name); found {
		puzzle, err := s.hunt(name)
		return puzzle.Board, err
	}
	file, err := s.read(name, limits.PuzzleBytes)
	if err != nil {
		return nil, err
	}
	reading, err := read.Board(file, limits)
	s.warnOf(reading.Notes)
	return reading.Board, inFile(name, err)
}

// wordFind takes the list from listName, or else from the puzzle, or else from beside it. There may be none.
func (s *sources) wordFind(name, listName string) (read.PuzzleFile, error) {
	limits := puzzles.CommandLineLimits()
	var file []byte
	var err error
	switch puzzle, found := builtin(name); {
	case found && listName != "":
		file = []byte(boardFile(puzzle.Board))
	case found && puzzle.Rules == engine.Hunt:
		return read.PuzzleFile{}, fmt.Errorf("%s is a hunt: use “wordhunt play %[1]s”, or give a list with --words", name)
	case found:
		return read.PuzzleFile{Puzzle: puzzle}, nil
	default:
		if file, err = s.read(name, limits.PuzzleBytes); err != nil {
			return read.PuzzleFile{}, err
		}
	}
	if listName == "" {
		reading, err := read.WordFind(file, nil, limits)
		listName = filepath.Join(filepath.Dir(name), neighbourList)
		if err != nil || hasList(reading) || name == standardStream || filepath.Base(name) == neighbourList || !isFile(listName) {
			return reading, inFile(name, err)
		}
	}
	list, err := s.read(listName, limits.PuzzleBytes)
	if err != nil {
		// Not an unreadableError any longer: asking for the puzzle's name again would not mend it.
		return read.PuzzleFile{}, errors.New(err.Error())
	}
	reading, err := read.WordFind(file, list, limits)
	return reading, inFile(name+" with "+listName, err)
}

func hasList(r read.PuzzleFile) bool { return len(r.Words)+len(r.Absent) > 0 }

func (s *sources) list(name string) ([]string, error) {
	if puzzle, found := builtin(name); found && puzzle.Rules == engine.WordFind {
		return puzzle.Words, nil
	}
	limits := puzzles.CommandLineLimits()
	file, err := s.read(name, limits.PuzzleBytes)
	if err != nil {
		return nil, err
	}
	words, notes, err := read.List(file, limits)
	s.warnOf(notes)
	s.warnIfClued(file, len(words))
	return words, inFile(name, err)
}

func (s *sources) dictionary(name string) (*engine.Dictionary, error) {
	if name == "" {
		return puzzles.English(), nil
	}
	if l := builtinDictionary(name); l != nil {
		return l.Dictionary(), nil
	}
	words, err := s.dictionaryWords(name)
	return engine.NewDictionary(words), err
}

func (s *sources) dictionaryWords(name string) ([]string, error) {
	limits := puzzles.CommandLineLimits()
	file, err := s.read(name, limits.DictionaryBytes)
	if err != nil {
		return nil, err
	}
	list, err := read.Dictionary(file, language.Und, limits)
	s.warnOf(list.Notes)
	if list.Skipped > 0 {
		s.warn(fmt.Sprintf("%s: entries skipped for having other characters than letters: %d.", name, list.Skipped))
	}
	return list.Words, inFile(name, err)
}

func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}
