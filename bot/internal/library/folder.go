package library

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles"
	"wordhunt/puzzles/read"
)

// commonList names the word list for any board in its folder that has none of its own.
const commonList = "words"

// Puzzle is one that can be started by name.
type Puzzle struct {
	store.Puzzle
	// builtIn puzzles are made of English words, whatever the channel's language.
	builtIn bool
}

// SharedPuzzles gives the built-in puzzles and the operator's folder, by name. A faulty file is logged and left out.
func SharedPuzzles(folder string, log *slog.Logger) (map[string]Puzzle, error) {
	shared := map[string]Puzzle{}
	for name, puzzle := range puzzles.Builtin() {
		shared[name] = Puzzle{store.Puzzle{Name: name, Puzzle: puzzle}, true}
	}
	if folder == "" {
		return shared, nil
	}
	paths, err := filesByName(folder, log)
	if err != nil {
		return nil, err
	}
	for name, path := range paths {
		if board, isList := strings.CutSuffix(name, "-"+commonList); name == commonList || isList && paths[board] != "" {
			continue
		}
		reading, err := readShared(path, paths[name+"-"+commonList], paths[commonList])
		if err == nil && !canNamePuzzle(name) {
			err = errors.New("that cannot name a puzzle: rename the file")
		}
		if err != nil {
			log.Warn("a file in HUNT_PUZZLE_DIR was left out", "file", filepath.Base(path), "cause", err.Error())
			continue
		}
		for _, note := range reading.Notes {
			log.Warn("a file in HUNT_PUZZLE_DIR needs a look", "file", filepath.Base(path), "cause", note.String())
		}
		shared[name] = Puzzle{Puzzle: store.Puzzle{Name: name, Puzzle: reading.Puzzle, Notes: reading.Notes}}
	}
	return shared, nil
}

func filesByName(folder string, log *slog.Logger) (map[string]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for _, entry := range entries {
		path, name := filepath.Join(folder, entry.Name()), typed.Name(entry.Name())
		if info, err := os.Stat(path); strings.HasPrefix(entry.Name(), ".") || err == nil && !info.Mode().IsRegular() {
			continue
		}
		if paths[name] != "" {
			log.Warn("a file in HUNT_PUZZLE_DIR was left out", "file", entry.Name(), "cause", "it has the same name as "+filepath.Base(paths[name]))
			continue
		}
		paths[name] = path
	}
	return paths, nil
}

// readShared takes a board's own list if it has one. The folder's common list serves a board that is
// refused alone, and one that would pass for a hunt but holds every word of that list.
func readShared(path, ownList, folderList string) (read.PuzzleFile, error) {
	if ownList != "" {
		return readPaths(path, ownList)
	}
	alone, err := readPaths(path)
	if folderList == "" || err == nil && len(alone.Words) > 0 {
		return alone, err
	}
	paired, pairedErr := readPaths(path, folderList)
	if pairedErr != nil || err == nil && len(paired.Absent) > 0 {
		return alone, err
	}
	return paired, nil
}

func readPaths(paths ...string) (read.PuzzleFile, error) {
	contents := make([][]byte, 2)
	for i, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return read.PuzzleFile{}, err
		}
		contents[i], err = readCapped(file, puzzles.ChatLimits().PuzzleBytes)
		if err != nil {
			return read.PuzzleFile{}, err
		}
	}
	return read.Puzzle(contents[0], contents[1], puzzles.ChatLimits())
}

// readCapped reads one byte past the limit, by which the readers know that a file is too large.
func readCapped(file io.ReadCloser, limit int) ([]byte, error) {
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)+1))
}
