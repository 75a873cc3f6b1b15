package game

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// wordFind is the game of straight lines and a word list.
type wordFind struct{}

func (wordFind) info() kindInfo {
	return kindInfo{name: "wordfind", shape: "game.shape_wordfind", straight: true, canUndo: true, wordsCross: true}
}

// solve stores no moves, since finding them again is quicker than reading them.
func (wordFind) solve(engine.Puzzle, *engine.Dictionary, Searcher) engine.Solution {
	return engine.Solution{Proven: true, Clearable: engine.Yes}
}

func (wordFind) inspect(s Setup, blocked []string, _ Searcher) (facts, doubts []locale.Text, spelled []string) {
	puzzle := s.Puzzle
	facts = []locale.Text{wordList(puzzle.Words), bestPossible(Points(placements(puzzle.Board, puzzle.Words)), true), locale.New("upload.all_on_board")}
	if repeated := repeatedOnBoard(puzzle); len(repeated) > 0 {
		doubts = append(doubts, locale.New("upload.repeated", locale.List("Words", repeated, mostNamed)))
	}
	for _, move := range placements(puzzle.Board, strings.Fields(strings.ToUpper(strings.Join(blocked, " ")))) {
		spelled = append(spelled, move.Word)
	}
	return facts, doubts, spelled
}

// repeatedOnBoard does not count a palindrome read from its other end.
func repeatedOnBoard(puzzle engine.Puzzle) (repeated []string) {
	firsts := map[string]engine.Move{}
	for _, placement := range engine.FindWords(puzzle.Board, puzzle.Words, true) {
		first, seen := firsts[placement.Word]
		if !seen {
			firsts[placement.Word] = placement.Move()
		} else if !slices.Contains(repeated, placement.Word) && !sameCells(first, placement.Move()) {
			repeated = append(repeated, placement.Word)
		}
	}
	return repeated
}

var (
	separators = strings.NewReplacer(",", " ", ";", " ", "(", " ", ")", " ", "[", " ", "]", " ")
	wordFirst  = regexp.MustCompile(`^([\pL\pM][-'’\pL\pM ]*) (\d+) (\d+)(?: (.*))?$`)
	// oneWay is what may follow a word and its cell: the other end, or a direction, a length or both.
	oneWay     = regexp.MustCompile(`^(?:\d+ \d+|(?:[-\pL]+ ?){0,2}\d*)$`)
	twoNumbers = regexp.MustCompile(`^(\d+) (\d+)$`)
)

// judge tries the rules' own forms first, and then the others that people type.
func (wordFind) judge(g *Game, entry Entry, _ Searcher) (engine.Move, error) {
	if entry.Word != "" {
		refusal := Refuse("game.say_where").And(locale.New("start.shorter_ways"))
		_, isListed := listed(g, entry.Word)
		refusal.NoSuchWord = !isListed
		return engine.Move{}, refusal
	}
	entry.Way = strings.Join(strings.Fields(separators.Replace(entry.Way)), " ")
	if match := wordFirst.FindStringSubmatch(entry.String()); match != nil && len([]rune(match[1])) > 1 {
		if !oneWay.MatchString(match[4]) {
			return engine.Move{}, Refuse("form.not_understood")
		}
		return judgeWordAt(g, match[1], match[2], match[3])
	}
	start, err := locate(g, entry.Row, entry.Col)
	if err != nil {
		return engine.Move{}, err
	}
	move, err := judgeLine(g, start, entry.Way)
	if err == nil {
		return move, nil
	}
	code, end := AsError(err).Code(), twoNumbers.FindStringSubmatch(entry.Way)
	_, wayIsWord := listed(g, entry.Way)
	switch {
	case code == "rule.not_on_list" && end != nil:
		last, _ := locate(g, end[1], end[2]) // the line to it was on the board
		return firstMove(g, err, attempt{last, entry.Row + " " + entry.Col})
	case code == "rule.path_too_short" && !strings.ContainsAny(entry.Way, "0123456789"):
		return judgeDirection(g, start, entry.Way)
	case code == "rule.unknown_direction" && wayIsWord:
		return judgeWordAt(g, entry.Way, entry.Row, entry.Col)
	}
	return move, err
}

func locate(g *Game, row, col string) (engine.Cell, error) {
	cell, err := engine.ParseCell(row, col)
	if err == nil && !g.Puzzle.Board.Contains(cell) {
		err = engine.Refusal{Code: engine.CellOutOfRange}
	}
	return cell, err
}

func judgeLine(g *Game, start engine.Cell, text string) (engine.Move, error) {
	way, err := engine.ParseWay(text)
	if err != nil {
		return engine.Move{}, err
	}
	line, err := g.Puzzle.Board.Line(start, way)
	if err != nil {
		return engine.Move{}, err
	}
	return g.Session().Judge(line.Cells)
}

// attempt is one reading of what a player typed.
type attempt struct {
	start engine.Cell
	way   string
}

// firstMove gives the first attempt that the rules accept. Failing that, a word found before is the likeliest meaning.
func firstMove(g *Game, otherwise error, attempts ...attempt) (engine.Move, error) {
	for _, a := range attempts {
		move, err := judgeLine(g, a.start, a.way)
		if err == nil {
			return move, nil
		}
		if AsError(err).Code() == "rule.already_found" {
			otherwise = err
		}
	}
	return engine.Move{}, otherwise
}

// judgeDirection takes the longest word still to find that runs from start.
func judgeDirection(g *Game, start engine.Cell, direction string) (engine.Move, error) {
	var attempts []attempt
	for length := max(g.Puzzle.Board.Rows(), g.Puzzle.Board.Cols()); length > 0; length-- {
		attempts = append(attempts, attempt{start, fmt.Sprint(direction, " ", length)})
	}
	return firstMove(g, Refuse("rule.no_word_that_way"), attempts...)
}

// judgeWordAt takes a listed word with the cell of either of its ends.
func judgeWordAt(g *Game, typedWord, row, col string) (engine.Move, error) {
	cell, err := locate(g, row, col)
	if err != nil {
		return engine.Move{}, err
	}
	text, isListed := listed(g, typedWord)
	if !isListed {
		return engine.Move{}, Refuse("rule.not_on_list", word(strings.ToUpper(typedWord)))
	}
	var attempts []attempt
	for _, placement := range engine.FindWords(g.Puzzle.Board, []string{text}, true) {
		cells := placement.Move().Cells
		if last := cells[len(cells)-1]; cell == placement.Start || cell == last {
			attempts = append(attempts, attempt{placement.Start, fmt.Sprint(placement.Direction, " ", len(cells))})
		}
	}
	return firstMove(g, Refuse("rule.not_there", word(text), locale.Int("Row", cell.Row), locale.Int("Col", cell.Col)), attempts...)
}

var joiners = strings.NewReplacer(" ", "", "-", "", "'", "", "’", "")

func listed(g *Game, typedWord string) (string, bool) {
	return engine.Match(joiners.Replace(typedWord), g.Puzzle.Words)
}

func (wordFind) assess(*Game, Searcher) Outlook { return Outlook{Clearable: engine.Yes} }

func (wordFind) isStuck(*Game, Searcher) bool { return false }

func (wordFind) continuation(g *Game, _ Searcher) []engine.Move {
	return placements(g.Puzzle.Board, g.Session().Missing())
}

func (wordFind) answers(g *Game) ([]engine.Move, string) {
	return placements(g.Puzzle.Board, alphabetical(g.Puzzle.Words, strings.Clone)), "game.solution"
}

func (wordFind) introduce(*Game) []locale.Text {
	return []locale.Text{locale.New("start.how_to_find"), locale.New("start.shorter_ways")}
}

func (wordFind) describe(g *Game, v *View) {
	if v.Ended {
		return
	}
	for _, missing := range g.Session().Missing() {
		v.Wanted = append(v.Wanted, g.wanted(missing, missing))
	}
	v.Goal = append(v.Goal, toFind(v.Wanted)...)
}

func (wordFind) review(g *Game, v *View) []locale.Text {
	var lines []locale.Text
	for _, move := range alphabetical(g.Moves, func(move Move) string { return move.Word }) {
		lines = append(lines, locale.New("game.word_and_finder", word(move.Word), g.notation(move.Move), Player(move.Player)))
	}
	lines = append(lines, missed(len(g.Session().Missing()))...)
	for _, score := range v.Scores {
		lines = append(lines, score.Line("unit.points"))
	}
	return append(lines, Winners(v.Scores)...)
}

func placements(board *engine.Board, words []string) []engine.Move {
	var moves []engine.Move
	for _, placement := range engine.FindWords(board, words, false) {
		moves = append(moves, placement.Move())
	}
	return moves
}

func alphabetical[T any](items []T, word func(T) string) []T {
	order := collate.New(language.Und)
	return slices.SortedStableFunc(slices.Values(items), func(a, b T) int { return order.CompareString(word(a), word(b)) })
}
