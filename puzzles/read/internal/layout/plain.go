package layout

import "unicode"

// fewLetters is the size of an alphabet in which lines recur and words turn up by chance, so that neither tells much.
const fewLetters = 10

// best gives the reading to go by, or nil if no line could be a row.
func (r *reader) best() (*reading, error) {
	plain, err := r.plainly()
	if err != nil || plain != nil && r.alphabet < fewLetters {
		return plain, err
	}
	if plain != nil && r.mayNotBePlain(plain.rows) {
		plain = nil
	}
	got, err := r.bestOfBlocks()
	if err != nil || plain == nil || r.outdoes(got, plain) {
		return got, err
	}
	return plain, nil
}

// mayNotBePlain says that the rectangle may be a list or a title, or only the top of a board with a stray blank line.
func (r *reader) mayNotBePlain(rows span) bool {
	const longerThanMostWords = 7
	width, more := r.lines[0].width, 0
	for _, l := range r.lines[rows.to:min(rows.to+mostTitles, len(r.lines))] {
		if l.width == width && l.style == r.lines[0].style && r.wordiness(&l) == gibberish {
			more++
		}
	}
	if more > 1 && width >= longerThanMostWords {
		return true
	}
	return r.lines[0].spacing == packed && width > 3 && r.meanWordiness(r.lines[:rows.to]) >= fairlyWordy
}

// plainly reads the commonest layout: a rectangle, and then a list after one blank line or in a second file.
// It gives nil for any other, and for a board that has none of the words.
func (r *reader) plainly() (*reading, error) {
	rows := span{0, 0}
	for rows.to < len(r.lines) && (rows.to == 0 || r.runsOn(rows.to)) {
		if l := &r.lines[rows.to]; l.junk || l.spacing == uneven || l.width != r.lines[0].width || l.style != r.lines[0].style {
			return nil, nil
		}
		rows.to++
	}
	if rows.to == 0 || (r.given == nil) == (rows.to == len(r.lines)) || rows.to > r.Side || r.lines[0].width > r.Side {
		return nil, nil
	}
	for i := rows.to; i < len(r.lines); i++ {
		if l := &r.lines[i]; i > rows.to && l.gap || l.loose() && l.tokens > 1 {
			return nil, nil
		}
	}
	if r.given != nil && r.alphabet >= fewLetters {
		return nil, nil
	}
	got, err := r.try(rows, capitals(r.lines[:rows.to]))
	if err != nil || countFound(got.list.entries) == 0 {
		return nil, err
	}
	got.plain = true
	return got, nil
}

// alphabetOf counts the different letters in a sample of the board and the list, up to as many as English has.
func alphabetOf(lines []line, given []phrase) int {
	const sample = 200
	seen := map[rune]bool{}
	note := func(l *line) {
		for _, letter := range Clip(l.cells, sample) {
			if unicode.IsLetter(letter) {
				seen[unicode.ToUpper(letter)] = true
			}
		}
	}
	for i := 0; i < min(len(lines), sample) && len(seen) < letterCount; i++ {
		note(&lines[i])
	}
	for i := 0; i < min(len(given), sample) && len(seen) < letterCount; i++ {
		note(given[i].line)
	}
	return min(len(seen), letterCount)
}

// outdoes says that a reading is to be preferred to the plain one: it differs only by a title, or takes in
// the rest of a board that a stray blank line has cut, or finds more than chance would.
func (r *reader) outdoes(got, plain *reading) bool {
	switch more := got.rows.to - plain.rows.to; {
	case more == 0 && got.board.Cols() > 3:
		return got.rows != plain.rows || got.rival != nil
	case got.rows.from == 0 && more > 0 && got.board.Cols() > 3 && (more > mostTitles || r.shapePoints(got.rows) > r.shapePoints(plain.rows)):
		return true
	}
	evidence := func(of *reading) float64 {
		sum := 0.0
		for _, e := range of.list.entries {
			if e.found {
				sum += max(0, oddsAgainst(e.word, of.board.Rows()*of.board.Cols(), r.alphabet))
			}
		}
		return sum
	}
	return evidence(got) > evidence(plain)+beyondChance
}
