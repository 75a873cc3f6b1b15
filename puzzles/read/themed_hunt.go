package read

import (
	"slices"
	"strings"
	"unicode"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/read/internal/jsonfile"
)

// isThemedHunt says whether the source is the JSON of "generate theme": its first word has a path of r, l, u and d.
func (s source) isThemedHunt() bool {
	if s.json == nil || !s.json.HasGrid() {
		return false
	}
	for entry := range s.json.Entries {
		return entry.Path != "" && strings.Trim(entry.Path, "rludRLUD") == ""
	}
	return false
}

// themedHunt reads a themed hunt, and checks that it can be won: each path spells its word, and together they use every letter
// once. The file gives coordinates, so each row starts at column 0 in any script.
func (s source) themedHunt(l puzzles.Limits) (PuzzleFile, error) {
	// Each word is checked on a copy of the board, so the command line has no more room than chat.
	most := puzzles.Limits{Side: min(l.Side, puzzles.ChatLimits().Side), Words: min(l.Words, puzzles.ChatLimits().Words)}
	cols, letters, err := s.jsonGrid(most)
	if err != nil {
		return PuzzleFile{}, err
	}
	for i := range letters {
		letters[i] = unicode.ToLower(letters[i])
	}
	puzzle := engine.Puzzle{Rules: engine.Themed, Title: truncate(oneLine(s.json.Title), longestTitle)}
	if puzzle.Board, err = engine.NewBoard(cols, letters); err != nil {
		return PuzzleFile{}, asFault(err)
	}
	var words []string
	var entries, keys []puzzles.Entry
	taken := map[engine.Cell]bool{}
	for entry := range s.json.Entries {
		move, fault := hiddenMove(puzzle.Board, entry)
		if fault != nil {
			return PuzzleFile{}, fault
		}
		if len(words) == most.Words {
			return PuzzleFile{}, asFault(layoutOptions(most).ListTooLong())
		}
		if slices.Contains(words, move.Word) || slices.ContainsFunc(move.Cells, func(c engine.Cell) bool { return taken[c] }) {
			return PuzzleFile{}, themedFault("file.themed_overlap", move.Word)
		}
		if entry.Key {
			puzzle.KeyWord, keys = move.Word, append(keys, puzzles.Entry{Word: move.Word})
		}
		for _, c := range move.Cells {
			taken[c] = true
		}
		puzzle.Hidden, words, entries = append(puzzle.Hidden, move), append(words, move.Word), append(entries, puzzles.Entry{Word: entry.Word, Clue: entry.Clue})
	}
	if len(keys) > 1 {
		return PuzzleFile{}, severalKeys(keys)
	}
	for i, letter := range letters {
		if c := (engine.Cell{Row: i / cols, Col: i % cols}); letter != engine.Used && !taken[c] {
			return PuzzleFile{}, themedFault("file.themed_spare", "", locale.Int("Row", c.Row), locale.Int("Col", c.Col))
		}
	}
	puzzle.Clues = matchClues(words, entries)
	return PuzzleFile{Puzzle: puzzle, Notes: s.notes}, nil
}

// hiddenMove gives the cells of an entry's path. It checks them as a hunt's move, with a dictionary of that one word.
func hiddenMove(board *engine.Board, entry jsonfile.Entry) (engine.Move, *puzzles.Fault) {
	word := strings.ToLower(entry.Word)
	if !puzzles.FitsThemedHunt(word) {
		return engine.Move{}, themedFault("file.themed_length", word, locale.Int("Shortest", puzzles.ShortestThemedWord), locale.Int("Longest", puzzles.LongestThemedWord))
	}
	steps, _ := engine.ParseSteps(entry.Path) // a faulty path has no steps, and Judge refuses it as too short
	move, err := engine.NewSession(engine.Puzzle{Rules: engine.Hunt, Board: board}, engine.NewDictionary([]string{word})).
		Judge(engine.Walk(engine.Cell{Row: entry.Row, Col: entry.Col}, steps))
	if err != nil {
		return engine.Move{}, themedFault("file.themed_path", word)
	}
	return move, nil
}

func themedFault(id, word string, values ...locale.Value) *puzzles.Fault {
	return puzzles.NewFault(locale.New("file.themed_faulty"), locale.New(id, append(values, locale.String("Word", truncate(word, longestTitle)))...))
}
