package engine_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

func sessionOf(t *testing.T, rows string, list []string, dictionary ...string) *engine.Session {
	t.Helper()
	board, err := engine.BoardOf(strings.Fields(rows)...)
	if err != nil {
		t.Fatal(err)
	}
	rules := engine.Hunt
	if list != nil {
		rules = engine.WordFind
	}
	return engine.NewSession(engine.Puzzle{Rules: rules, Board: board, Words: list}, engine.NewDictionary(dictionary))
}

// judgeTyped reads a move in the notation of the session's game, which is a word-find if it has words to find.
func judgeTyped(s *engine.Session, row, col, rest string) (engine.Move, error) {
	start, err := engine.ParseCell(row, col)
	if err != nil {
		return engine.Move{}, err
	} else if !s.Position().Contains(start) {
		return s.Judge([]engine.Cell{start})
	}
	if s.Missing() == nil {
		steps, err := engine.ParseSteps(rest)
		if err != nil {
			return engine.Move{}, err
		}
		return s.Judge(engine.Walk(start, steps))
	}
	way, err := engine.ParseWay(rest)
	if err != nil {
		return engine.Move{}, err
	}
	line, err := s.Position().Line(start, way)
	if err != nil {
		return engine.Move{}, err
	}
	return s.Judge(line.Cells)
}

// english words a refusal from the catalogue.
func english(err error) string {
	if refusal, refused := errors.AsType[engine.Refusal](err); refused {
		return locale.New(string(refusal.Code), locale.String("Word", refusal.Word)).String()
	}
	return err.Error()
}

// try plays a move if the rules accept it, and gives the first line of their answer.
func try(s *engine.Session, row, col, rest string) string {
	move, err := judgeTyped(s, row, col, rest)
	if errors.Is(err, engine.ErrQuit) {
		return "quit"
	} else if err != nil {
		return english(err)
	}
	s.Apply(move)
	return "Word found: " + move.Word
}

// modelHunt is the hunt's rules, written as plainly as they are told.
type modelHunt struct {
	rows  [][]rune
	words []string
	score int
}

func (m *modelHunt) try(rowText, colText, path string) string {
	bigRow, rowOK := new(big.Int).SetString(rowText, 10)
	bigCol, colOK := new(big.Int).SetString(colText, 10)
	if !rowOK || !colOK {
		return "Invalid coordinate – not an integer"
	}
	row, col := int(bigRow.Int64()), int(bigCol.Int64())
	onBoard := func() bool { return row >= 0 && row < len(m.rows) && col >= 0 && col < len(m.rows[0]) }
	switch {
	case bigRow.String() == "-1" || bigCol.String() == "-1":
		return "quit"
	case !bigRow.IsInt64() || !bigCol.IsInt64() || !onBoard():
		return "Invalid coordinate – out of range"
	case len([]rune(path)) < 2:
		return "Invalid path – path too short"
	case strings.ContainsFunc(path, func(r rune) bool { return !strings.ContainsRune("rludRLUD", r) }):
		return "Invalid path – non-RLUD input"
	}
	word, visited := "", [][2]int{}
	for _, step := range "." + strings.ToLower(path) {
		row += map[rune]int{'u': -1, 'd': 1}[step]
		col += map[rune]int{'l': -1, 'r': 1}[step]
		switch {
		case !onBoard():
			return "Invalid path – out of range"
		case m.rows[row][col] == '_':
			return "Invalid path – cell visited previously"
		case slices.Contains(visited, [2]int{row, col}):
			return "Invalid path – cell visited twice"
		}
		word, visited = word+string(m.rows[row][col]), append(visited, [2]int{row, col})
	}
	if !slices.Contains(m.words, word) {
		return "Invalid word – non-existent word “" + word + "”"
	}
	for _, cell := range visited {
		m.rows[cell[0]][cell[1]] = '_'
	}
	m.score += len(visited) * len(visited)
	return "Word found: " + word
}

func TestTheHuntAgreesWithANaiveModel(t *testing.T) {
	coordinate := rapid.SampledFrom(append(slices.Repeat([]string{"0", "1", "2"}, 12),
		"3", "+1", "01", "-1", "-2", "", "x", "1.0", "18446744073709551616", "-4294967297", "99999999999999999999x"))
	path := rapid.StringOfN(rapid.RuneFrom([]rune(strings.Repeat("rludRLUD", 4)+"é1")), 1, 4, -1)
	seen := map[string]bool{}
	checkSeeded(t, func(rt *rapid.T) {
		cols := rapid.IntRange(1, 3).Draw(rt, "cols")
		rows := rapid.SliceOfN(rapid.StringOfN(rapid.RuneFrom([]rune("aé")), cols, cols, -1), 1, 3).Draw(rt, "rows")
		model := &modelHunt{words: rapid.SliceOfN(wordsOf([]rune("aé"), 3, 4), 10, 30).Draw(rt, "words")}
		for _, row := range rows {
			model.rows = append(model.rows, []rune(row))
		}
		session := sessionOf(t, strings.Join(rows, " "), nil, model.words...)
		for range 150 {
			row, col, way := coordinate.Draw(rt, "row"), coordinate.Draw(rt, "col"), path.Draw(rt, "path")
			got, want := try(session, row, col, way), model.try(row, col, way)
			position := string(slices.Concat(model.rows...))
			if got != want || session.Score() != model.score || strings.Join(session.Position().Lines(), "") != position ||
				session.Solved() != (strings.Trim(position, "_") == "") {
				rt.Fatalf("%q %q %q gave %q and %v, want %q and %s", row, col, way, got, session.Position().Lines(), want, position)
			}
			seen[strings.TrimRight(want, "aé“”")] = true
		}
	})
	if len(seen) != 10 {
		t.Errorf("of the ten answers, only these came up: %v", seen)
	}
}

func TestTheWordFindsAnswers(t *testing.T) {
	for move, want := range map[string]string{
		"0 0 right 3":                     "Word found: CAT",
		"0 0 0 2":                         "Word found: CAT",
		"0 0 E 3":                         "Word found: CAT",
		"0 0 diagonal-down-right 3":       "Word found: COW",
		"0 0 down right 3":                "Word found: COW",
		"0 0 DR 3":                        "Word found: COW",
		"0 0 southeast 3":                 "Word found: COW",
		"0 1 0 1":                         "Word found: A",
		"0 2 left 3":                      "Invalid word – “TAC” is not on the list",
		"0 0 diagonal-right 3":            "Invalid path – unknown direction",
		"0 0 updown 3":                    "Invalid path – unknown direction",
		"0 0 ":                            "Invalid path – unknown direction",
		"0 0 1 2":                         "Invalid path – not a straight line",
		"0 0 right 0":                     "Invalid path – path too short",
		"0 0 right":                       "Invalid path – path too short",
		"0 0 right 4":                     "Invalid path – out of range",
		"0 0 right 999999999999999999999": "Invalid path – out of range",
		"0 0 0 3":                         "Invalid coordinate – out of range",
		"0 0 0 x":                         "Invalid coordinate – not an integer",
		"0 -1 right 3":                    "quit",
	} {
		parts := strings.SplitN(move, " ", 3)
		if got := try(sessionOf(t, "CAT XOX XXW", []string{"CAT", "COW", "A"}), parts[0], parts[1], parts[2]); got != want {
			t.Errorf("%s gave %q, want %q", move, got, want)
		}
	}
}

func TestAWordFindCountsAnyPlacementOnce(t *testing.T) {
	s := sessionOf(t, "NOON XNOX", []string{"NOON", "NO", "ON"})
	for _, step := range [][4]string{
		{"0", "3", "left 4", "Word found: NOON"},
		{"0", "0", "right 4", "Invalid word – “NOON” was already found"},
		{"0", "2", "right 2", "Word found: ON"},
		{"1", "1", "up 2", "Word found: NO"},
	} {
		if s.Solved() {
			t.Fatal("solved too soon")
		}
		if got := try(s, step[0], step[1], step[2]); got != step[3] {
			t.Errorf("got %q, want %q", got, step[3])
		}
	}
	want := "[noon XnOX] true 24"
	if got := fmt.Sprint(s.Position().Lines(), s.Solved(), s.Score()); got != want {
		t.Errorf("got %s", got)
	}
}

func TestJudgeRefusesAnyListOfCellsThatIsNoMove(t *testing.T) {
	hunt, find := sessionOf(t, "cat xox", nil, "cat"), sessionOf(t, "CAT XOX", []string{"CAT"})
	for _, c := range []struct {
		cells      []engine.Cell
		hunt, find engine.Code
	}{
		{nil, engine.PathTooShort, engine.PathTooShort},
		{cellsAt(math.MinInt, 0), engine.CellOutOfRange, engine.CellOutOfRange},
		{cellsAt(0, 0, 0, 1), engine.PathTooShort, engine.NotOnList},
		{cellsAt(0, 0, 0, 1, math.MaxInt, math.MaxInt), engine.PathOutOfRange, engine.PathOutOfRange},
		{cellsAt(0, 0, 0, 2, 0, 1), engine.NotAdjacent, engine.NotAdjacent},
		{cellsAt(0, 0, 1, 1, 0, 2), engine.NotAdjacent, engine.NotStraight},
		{cellsAt(0, 0, 0, 0, 0, 0), engine.VisitedTwice, engine.NotAdjacent},
		{cellsAt(0, 0, 0, 1, 0, 0), engine.VisitedTwice, engine.NotStraight},
		{cellsAt(0, 0, 0, 1, 1, 1), engine.NonExistent, engine.NotStraight},
		{cellsAt(0, 0, 0, 1, 0, 2), "", ""},
	} {
		for s, want := range map[*engine.Session]engine.Code{hunt: c.hunt, find: c.find} {
			_, err := s.Judge(c.cells)
			if got, _ := errors.AsType[engine.Refusal](err); got.Code != want {
				t.Errorf("%v on %v gives %v, want %q", c.cells, s.Position().Lines(), err, want)
			}
		}
	}
}

func TestADiagonalStepIsNotWrittenAsAStraightOne(t *testing.T) {
	path := engine.Move{Cells: cellsAt(0, 0, 0, 1, 1, 0, 2, 1)}.Path()
	if _, err := engine.ParseSteps(path); path != "r(dl)(dr)" || !errors.Is(err, engine.Refusal{Code: engine.NotRLUD}) {
		t.Errorf("got %q, %v", path, err)
	}
}

// cellsAt takes each cell's row and column in turn.
func cellsAt(coordinates ...int) (cells []engine.Cell) {
	for pair := range slices.Chunk(coordinates, 2) {
		cells = append(cells, engine.Cell{Row: pair[0], Col: pair[1]})
	}
	return cells
}
