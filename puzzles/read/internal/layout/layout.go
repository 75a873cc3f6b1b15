// Package layout finds a word-find's board and list in text, however they are laid out.
//
// It knows no layout by name. Every run of lines with equally many letters may hold the board. Each way to
// trim such a run is a reading, in which the other lines are titles and entries, and the reading that
// puts the listed words on the board and leaves the least unexplained wins. A near tie is refused.
package layout

import (
	"slices"
	"strings"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// Options are the limits on a puzzle, and what helps to read one.
type Options struct {
	Side, Words int
	// Language is called only when a line is in doubt.
	Language func() *Language
}

// Result is a word-find as it was read. It may have no list.
type Result struct {
	Board *engine.Board
	// Words are on the board, each with its first placement, and Absent are not.
	Words  []engine.Placement
	Absent []string
	// Forms has the Words that the list writes otherwise than the board.
	Forms engine.Forms
	Notes []locale.Text
	// BoardOnly says that whatever is not the board is too slight to be a list.
	BoardOnly bool
	// FirstLine is the number of the first line that has a row or an entry.
	FirstLine int
	// Swapped says that the board was in the second text.
	Swapped bool
	// Wordy says that the file is a rectangle of words, so more likely a list than a board.
	Wordy bool
}

// Read reads a board, and the list if the text has one. Its errors are of type *Fault.
func Read(text string, o Options) (Result, error) {
	s, err := scan(text, o)
	if err != nil {
		return Result{}, err
	}
	out := o.read(s, nil)
	return out.Result, out.err
}

// ReadPair reads a board and its list from two texts, which may have changed places.
func ReadPair(boardText, listText string, o Options) (Result, error) {
	first, err := scan(boardText, o)
	if err != nil {
		return Result{}, err
	}
	second, err := scan(listText, o)
	if err != nil {
		return Result{}, err
	}
	out := o.readPair(first, second)
	if out.mayBeSwapped {
		if swapped := o.readPair(second, first); swapped.beats(out) {
			out = swapped
			out.Swapped = true
		}
	}
	return out.Result, out.err
}

// Locate finds a list on a board that needs no reading: its letters in any case, with engine.Used for holes.
func Locate(cols int, cells []rune, texts []string) (r Result, err error) {
	letters := capitals([]line{{cells: strings.ReplaceAll(string(cells), string(engine.Used), string(puzzles.Hole)), width: len(cells)}})
	if r.Board, err = engine.NewBoard(cols, letters); err != nil {
		return r, err
	}
	o, l := newOracle(r.Board, letters, len(texts)), list{entries: make([]entry, len(texts))}
	o.settle(func() {
		for i, text := range texts {
			l.entries[i] = o.look(nil, text)
		}
	})
	r.Words, r.Absent, r.Notes = l.words()
	r.Forms = l.forms()
	return r, nil
}

// ReadList reads a list that has no board to settle its doubts, or the list of a whole word-find.
func ReadList(text string, o Options) (words []string, notes []locale.Text, err error) {
	s, err := scan(text, o)
	if err != nil {
		return nil, nil, err
	}
	var l list
	if blocks := blocksOf(s.lines); len(blocks) > 0 && (blocks[0].evident || len(s.lines) < spareLines) {
		if out := o.read(s, nil); out.err == nil && out.convincing && out.Board.Rows() >= leastBeside {
			for _, e := range out.entries {
				l.entries = append(l.entries, entry{line: e.line, text: e.text, word: e.word})
			}
		}
	}
	if l.entries == nil {
		phrases, fits := phrasesOf(s.lines, o.mostPhrases())
		if !fits {
			return nil, nil, o.ListTooLong()
		}
		l = new(oracle).listOf(phrases)
	}
	_, words, notes = l.words()
	if len(words) == 0 {
		return nil, nil, emptyList()
	}
	if len(words) > o.Words {
		return nil, nil, o.ListTooLong()
	}
	return words, notes, nil
}

// mostPhrases leaves room for titles, and for the rows that a wrong reading takes for entries.
func (o Options) mostPhrases() int { return o.Words + o.Side + spareLines }

func (o Options) readPair(board, list sheet) outcome {
	// A whole word-find can serve as the list.
	if blocks := blocksOf(list.lines); len(blocks) > 0 && blocks[0].evident && min(blocks[0].width, blocks[0].length()) > leastBeside {
		b := blocks[0]
		entries := slices.DeleteFunc(slices.Clone(list.lines[b.from:b.to]), func(l line) bool { return l.spacing == spaced })
		list.lines = slices.Concat(list.lines[:b.from], entries, list.lines[b.to:])
	}
	given, fits := phrasesOf(list.lines, o.mostPhrases())
	if !fits {
		return outcome{err: o.ListTooLong()}
	}
	if len(given) == 0 {
		return outcome{err: emptyList(), mayBeSwapped: true}
	}
	return o.read(board, given)
}

// read takes the sheet as it is and, failing that, as a board with a list beside it.
func (o Options) read(s sheet, given []phrase) outcome {
	out := newReader(o, s, given).conclude()
	if out.convincing && out.err == nil {
		return out
	}
	for _, listOnLeft := range []bool{false, true} {
		unfolded, shared := s.unfolded(listOnLeft)
		if shared.length() == 0 {
			continue
		}
		beside := newReader(o, unfolded, given).conclude()
		if beside.rows.from > shared.from || beside.rows.to < shared.to {
			continue
		}
		if beside.convincing && (beside.err == nil || !out.convincing) || len(beside.Words) > 1 && out.err != nil && !out.convincing {
			return beside
		}
	}
	return out
}
