package worksheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// longestClue is in characters. It keeps any one clue well within a page.
const longestClue = 600

// longList is the length from which a list is sorted, so that a word can be looked up.
// A shorter one keeps its author's order, as the months or the planets should.
const longList = 31

// content is all that differs between the kinds of puzzle.
type content struct {
	// name is the title of an untitled puzzle. rule and key are the instructions above the two boards.
	name, rule, key    locale.Text
	grid, keyGrid      grid
	questions, answers []entry
}

// contents has the games that can be printed.
var contents = map[engine.Rules]func(Sheet) content{
	engine.Hunt:     Sheet.hunt,
	engine.WordFind: Sheet.wordFind,
	engine.Themed:   Sheet.themedHunt,
	engine.AllWords: Sheet.allWords,
}

// outlined gives the plain board, and the board with the answers outlined.
// ruled draws lines between the cells, which help to follow a path that bends.
func (s Sheet) outlined(ruled bool) (plain, key grid) {
	return grid{board: s.Puzzle.Board, ruled: ruled}, grid{board: s.Puzzle.Board, ruled: ruled, numbered: true, moves: s.Answers}
}

func (s Sheet) wordFind() content {
	words := s.Puzzle.Words
	clued := slices.ContainsFunc(words, func(word string) bool { return s.clue(word) != "" })
	if !clued && len(words) >= longList {
		words = slices.Clone(words)
		collate.New(language.Make(s.Language)).SortStrings(words)
	}
	c := content{name: locale.New("sheet.word_find"), key: locale.New("sheet.key"), answers: s.located(words)}
	c.grid, c.keyGrid = s.outlined(false)
	for i, word := range words {
		switch {
		case !clued:
			c.questions = append(c.questions, entry{checkbox: true, text: s.written(word)})
		case s.clue(word) == "":
			c.questions = append(c.questions, entry{number: i + 1, text: s.written(word)})
		default:
			c.questions = append(c.questions, s.blank(i+1, word))
		}
	}
	task, ways := locale.New("sheet.find_words", locale.Count(len(words))), locale.New("sheet.any_way")
	if clued {
		task = locale.New("sheet.solve_clues")
	} else {
		for i := range c.answers {
			c.answers[i].number = 0
		}
	}
	if runsDownOr(engine.Direction{Col: 1}, s.Puzzle) {
		ways = locale.New("sheet.right_or_down")
	} else if hasRightToLeft(strings.Join(words, "")) && runsDownOr(engine.Direction{Col: -1}, s.Puzzle) {
		ways = locale.New("sheet.left_or_down")
	}
	c.rule = locale.New("sheet.find_rule", locale.Nested("Task", task), locale.Nested("Directions", ways))
	return c
}

// runsDownOr says whether every word can be found by reading down or in one other direction.
func runsDownOr(across engine.Direction, puzzle engine.Puzzle) bool {
	found := map[string]bool{}
	for placement := range engine.Placements(puzzle.Board, puzzle.Words, true) {
		if d := placement.Direction; d == across || d == (engine.Direction{Row: 1}) {
			found[placement.Word] = true
		}
	}
	return len(found) == len(puzzle.Words)
}

func (s Sheet) themedHunt() content {
	var words []string
	for _, move := range s.Puzzle.Hidden {
		words = append(words, move.Word)
	}
	// The stored order could give away where the words lie.
	slices.SortFunc(words, func(a, b string) int {
		if s.Puzzle.HidesLengths {
			return strings.Compare(a, b)
		}
		return cmp.Or(utf8.RuneCountInString(a)-utf8.RuneCountInString(b), strings.Compare(a, b))
	})
	c := content{
		name:    locale.New("sheet.hunt"),
		rule:    locale.New("sheet.theme_rule", locale.Count(len(words))),
		key:     locale.New("sheet.key"),
		answers: s.located(words),
	}
	c.grid, c.keyGrid = s.outlined(true)
	for i, word := range words {
		c.questions = append(c.questions, s.blank(i+1, word))
	}
	return c
}

func (s Sheet) hunt() content {
	const lettersPerLine, fewestLines, mostLines = 4, 3, 23
	c := content{name: locale.New("sheet.hunt"), rule: locale.New("sheet.hunt_rule")}
	c.grid, c.keyGrid = s.outlined(true)
	board := s.Puzzle.Board
	for i := range min(max(board.Rows()*board.Cols()/lettersPerLine+1, fewestLines), mostLines) {
		c.questions = append(c.questions, entry{number: i + 1, scoreLine: true})
	}
	c.questions = append(c.questions, entry{text: s.say(locale.New("sheet.total")), scoreLine: true})

	for _, move := range s.Answers {
		c.answers = append(c.answers, answer(0, move.Word+" = "+strconv.Itoa(move.Points()), move))
	}
	c.key = locale.New("sheet.hunt_key", locale.Count(engine.TotalPoints(s.Answers)))
	return c
}

// allWords groups the common words by length. Their paths would hide the board, so the key draws none.
func (s Sheet) allWords() content {
	byLength := map[int][]string{}
	for _, move := range s.Puzzle.Hidden {
		length := utf8.RuneCountInString(move.Word)
		byLength[length] = append(byLength[length], move.Word)
	}
	tiles, count := grid{board: s.Puzzle.Board, tiled: true}, locale.Count(len(s.Puzzle.Hidden))
	c := content{
		name: locale.New("sheet.all_words"), rule: locale.New("sheet.all_rule", count), key: locale.New("sheet.all_key"),
		grid: tiles, keyGrid: tiles,
	}
	for _, length := range slices.Sorted(maps.Keys(byLength)) {
		words := byLength[length]
		collate.New(language.Make(s.Language)).SortStrings(words)
		group := s.say(locale.New("sheet.length_group", locale.String("Length", strconv.Itoa(length)), locale.String("Words", strconv.Itoa(len(words)))))
		for _, word := range words {
			c.questions = append(c.questions, entry{group: group, line: length})
			c.answers = append(c.answers, entry{group: group, text: word})
		}
	}
	return c
}

func (s Sheet) clue(word string) string {
	if !s.Clues {
		return ""
	}
	// Emoji around a clue's words only decorate it. Any others are part of it, and cannot be left out.
	clue := oneLine(s.Puzzle.Clues[word])
	bare := strings.TrimFunc(clue, func(r rune) bool { return r == ' ' || isEmoji(r) })
	return shorten(cmp.Or(bare, clue), longestClue)
}

// blank asks for a word, under its clue if it has one. It has a box for each letter, or a line if lengths are hidden.
func (s Sheet) blank(number int, word string) entry {
	clue := s.clue(word)
	if s.Puzzle.HidesLengths {
		const roomForAnyWord = 10
		return entry{number: number, text: clue, isClue: clue != "", line: roomForAnyWord}
	}
	e := entry{number: number, text: clue, isClue: clue != "", boxes: utf8.RuneCountInString(word)}
	if e.isClue && s.Puzzle.Forms[word].Lengths != nil {
		e.note = "(" + s.Puzzle.Forms.Lengths(word) + ")"
	}
	return e
}

// written gives a word as its list has it, without the vowel points that print would misplace.
func (s Sheet) written(word string) string {
	return strings.Map(func(r rune) rune {
		if puzzles.IsOptionalMark(r) {
			return -1
		}
		return r
	}, oneLine(s.Puzzle.Forms.Written(word)))
}

// located lists the answers under the numbers that their questions have.
func (s Sheet) located(words []string) []entry {
	var entries []entry
	for i, word := range words {
		if at := slices.IndexFunc(s.Answers, func(move engine.Move) bool { return move.Word == word }); at >= 0 {
			text := s.written(word)
			if word == s.Puzzle.KeyWord {
				text = s.say(locale.New("sheet.key_word", locale.String("Word", text)))
			}
			entries = append(entries, answer(i+1, text, s.Answers[at]))
		}
	}
	return entries
}

// answer says where a move starts, and which way it sets off.
func answer(number int, text string, move engine.Move) entry {
	first, second := move.Cells[0], move.Cells[min(1, len(move.Cells)-1)]
	return entry{
		number: number,
		text:   text,
		note:   fmt.Sprintf("(%d, %d)", first.Row, first.Col),
		arrow:  engine.Direction{Row: second.Row - first.Row, Col: second.Col - first.Col},
	}
}

// allText joins the board's rows and the entries.
func (c content) allText(board *engine.Board) string {
	texts := board.Lines()
	for _, e := range slices.Concat(c.questions, c.answers) {
		texts = append(texts, e.text)
	}
	return strings.Join(texts, " ")
}
