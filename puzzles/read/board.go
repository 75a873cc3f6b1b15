package read

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

var digits = regexp.MustCompile(`\d+`)

// Board reads the board of an all-words hunt. It takes a hunt's file, and also capitals, packed rows, a size line,
// rows side by side on one line, a square as one run of letters, and _ for a hole.
func Board(file []byte, l puzzles.Limits) (_ PuzzleFile, err error) {
	source, err := readSource(file, l)
	defer mentionUnreadSheets(&err, source.notes)
	if err != nil {
		return PuzzleFile{}, err
	}
	if source.json != nil {
		return PuzzleFile{}, puzzles.NewFault(locale.New("file.json_no_hunt"), locale.New("file.json_no_hunt_advice"))
	}
	text, size := cutSizeLine(withoutSeparatorHint(source.text))
	if text, err = spacedRows(text); err != nil {
		return PuzzleFile{}, err
	}
	board, err := parseCells(text, huntParser{limits: l, delimited: isDelimited(text), holes: true})
	if err != nil {
		return PuzzleFile{}, err
	}
	if len(size) > 0 {
		// Some people give the rows first, and some the columns.
		first, _ := strconv.Atoi(size[0])
		last, _ := strconv.Atoi(size[len(size)-1])
		if min(first, last) != min(board.Rows(), board.Cols()) || max(first, last) != max(board.Rows(), board.Cols()) {
			return PuzzleFile{}, puzzles.NewFault(locale.New("file.board_size_differs",
				locale.String("Stated", strings.Join(size, "x")), locale.Int("Rows", board.Rows()), locale.Int("Columns", board.Cols())))
		}
	}
	return PuzzleFile{Puzzle: engine.Puzzle{Rules: engine.AllWords, Board: source.asSeen(board)}, Notes: source.notes}, nil
}

// cutSizeLine empties a first line that gives the size, so that the others keep their numbers. It also gives the sides.
func cutSizeLine(text string) (rest string, sides []string) {
	line, _, _ := strings.Cut(strings.TrimLeftFunc(text, unicode.IsSpace), "\n")
	if !sizeLine.MatchString(line) {
		return text, nil
	}
	return strings.Replace(text, line, "", 1), digits.FindAllString(line, 2)
}

func isCellSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;"/`, r) }

// spacedRows rewrites a board as a hunt's file has it: in lower case, one row a line, with its letters apart.
func spacedRows(text string) (string, error) {
	oneLine := !strings.Contains(strings.TrimSpace(text), "\n")
	if letters := []rune(strings.TrimSpace(text)); oneLine && !strings.ContainsFunc(string(letters), isCellSeparator) {
		if side := int(math.Sqrt(float64(len(letters)))); side >= engine.ShortestWord && side*side == len(letters) {
			var rows []string
			for row := range slices.Chunk(letters, side) {
				rows = append(rows, string(row))
			}
			text = strings.Join(rows, " ")
		}
	}
	var spaced strings.Builder
	for i, line := range strings.Split(text, "\n") {
		groups := strings.FieldsFunc(line, isCellSeparator)
		isPacked := len(groups) == 1 || oneLine && len(groups) > 1 && len([]rune(groups[0])) > 2
		for cell, group := range groups {
			// In a packed row, Qu among capitals is one cell. QU and qu are two.
			if !isPacked && strings.EqualFold(group, "qu") || strings.Contains(group, "Qu") && strings.ReplaceAll(group, "Qu", "QU") == strings.ToUpper(group) {
				return "", puzzles.NewFault(locale.New("file.board_qu", locale.Int("Line", i+1)))
			}
			if isPacked {
				if cell > 0 {
					spaced.WriteByte('\n')
				}
				spaced.WriteString(strings.Join(strings.Split(group, ""), " "))
			}
		}
		if !isPacked {
			spaced.WriteString(line)
		}
		spaced.WriteByte('\n')
	}
	return strings.ToLower(spaced.String()), nil
}
