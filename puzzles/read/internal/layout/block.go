package layout

import (
	"slices"

	"wordhunt/engine"
)

// span is a run of a sheet's lines, from one index up to another.
type span struct{ from, to int }

func (s span) length() int { return s.to - s.from }

// block is a run of lines with equally many letters: a board, perhaps with titles and entries of its width at either end.
type block struct {
	span
	width int
	// promise ranks the blocks of a sheet. A list's words make narrow ones, so height counts only so far.
	promise int
	// evident says that no list looks like this.
	evident bool
	// copies counts each line, once there are readings to weigh.
	copies map[string]int
}

func (b block) cells() int { return b.length() * b.width }

// mostBlocks is how many blocks are tried as the board.
const mostBlocks = 6

// spacedPromise favours spaced letters, since lists are not written so.
const spacedPromise = 16

// blocksOf gives the most promising blocks, best first.
func blocksOf(lines []line) []block {
	var best []block
	for from, to := 0, 0; from < len(lines); from = to {
		width := lines[from].width
		var rows [uneven + 1]int
		for to = from; to < len(lines) && lines[to].width == width && !lines[to].junk; to++ {
			rows[lines[to].spacing]++
		}
		to = max(to, from+1)
		// A list may have a few entries of one letter, but hardly starts a file with them.
		isSpaced := rows[spaced] > 1 && (width > 1 || from == 0 && rows[spaced] > 2)
		b := block{span: span{from, to}, width: width, evident: isSpaced || width > longestWord && rows[packed] > 1}
		b.promise = width * (min(rows[packed], 2*width) + min(rows[spaced], 2*width))
		if isSpaced {
			b.promise *= spacedPromise
		}
		at := len(best)
		for at > 0 && best[at-1].promise < b.promise {
			at--
		}
		if b.promise > 0 && at < mostBlocks {
			best = slices.Insert(best[:min(len(best), mostBlocks-1)], at, b)
		}
	}
	return best
}

// smallBoard is the most cells that can be searched many times over without a wait.
const smallBoard = 1 << 16

// mostWideStrays is how many lines at either end of a large block too wide for words can be other than rows.
const mostWideStrays = 8

// seams gives the places inside a block where the board might start or end: wherever the layout changes,
// the size fits, or the lines outside look like words.
func (r *reader) seams(b block, letters []rune) []int {
	lines := r.lines[b.from:b.to]
	isWide := b.width > longestWord && b.cells() > smallBoard
	var recurs []bool
	if !isWide && lines[len(lines)/2].spacing != spaced && len(lines) <= r.Side+spareLines {
		recurs = recurring(letters, b.width)
	}
	var seams []int
	for i := 1; i < len(lines); i++ {
		outside := min(i, len(lines)-i)
		if isWide && outside > mostWideStrays {
			continue
		}
		isSeam := lines[i].style != lines[i-1].style || lines[i].gap && (outside == 1 || !lines[i-1].gap || !lines[i+1].gap)
		if !isSeam && lines[i].spacing == spaced { // only a title is spaced like the rows
			isSeam = i == 1 && len(lines) == b.width+1 && r.wordiness(&lines[0]) == surelyWords
		} else if !isSeam {
			isSeam = r.fitsSize(i, b.width) || r.fitsSize(len(lines)-i, b.width) || recurs != nil && (recurs[i] || recurs[i-1]) ||
				outside <= mostTitles && r.wordiness(&lines[nearerEnd(i, len(lines))]) > unknownScript
		}
		if isSeam {
			seams = append(seams, b.from+i)
		}
	}
	return seams
}

// nearerEnd is the line beside a seam on the side of the nearer end.
func nearerEnd(seam, length int) int {
	if 2*seam <= length {
		return seam - 1
	}
	return seam
}

func (r *reader) fitsSize(rows, cols int) bool { return rows == cols || r.sizeFit(rows, cols) > 0 }

// recurring says of each row whether the other rows spell it, as they do a listed word.
func recurring(letters []rune, width int) []bool {
	board, err := engine.NewBoard(width, letters)
	if err != nil {
		return nil
	}
	rows := board.Lines()
	// A row is clear of some placement if it is under the one that ends first, or over the one that starts last.
	type bounds struct{ firstEnd, lastStart int }
	placed := map[string]bounds{}
	for _, p := range engine.FindWords(board, rows, true) {
		other := p.Start.Row + p.Direction.Row*(width-1)
		top, bottom := min(p.Start.Row, other), max(p.Start.Row, other)
		if known, seen := placed[p.Word]; seen {
			top, bottom = max(top, known.lastStart), min(bottom, known.firstEnd)
		}
		placed[p.Word] = bounds{firstEnd: bottom, lastStart: top}
	}
	recurs := make([]bool, len(rows))
	for i, row := range rows {
		recurs[i] = placed[row].firstEnd < i || placed[row].lastStart > i
	}
	return recurs
}
