package worksheet

import (
	"cmp"
	"slices"
	"strconv"

	"wordhunt/engine"
)

// entry is one item of the list under a board.
type entry struct {
	// An entry is marked by a number, if that is not 0, or by a checkbox.
	number   int
	checkbox bool
	text     string
	// isClue lets the text wrap sooner than a word would.
	isClue bool
	// note follows the text, in grey.
	note string
	// arrow follows the note, unless it is zero.
	arrow engine.Direction
	// boxes is the number of letters to fill in, under the text.
	boxes int
	// scoreLine is a line for a word, and a box for its points.
	scoreLine bool
	// line is the number of letters for which a plain line to write on has room.
	line int
	// group is the heading of the entries that belong together. Either every entry of a list has one, or none.
	group string
}

// lineWidth is the length of an entry's line. Handwriting does not shrink with the font.
func lineWidth(e entry, size float64) float64 {
	const narrowestLetter = 3.6
	if e.line == 0 {
		return 0
	}
	return float64(e.line+1) * max(0.9*size, narrowestLetter)
}

// withoutBoxes puts each word's length after its clue instead, as a crossword does.
func withoutBoxes(entries []entry) []entry {
	entries = slices.Clone(entries)
	for i, e := range entries {
		if e.isClue && e.boxes > 0 {
			entries[i].note, entries[i].boxes = cmp.Or(e.note, "("+strconv.Itoa(e.boxes)+")"), 0
		}
	}
	return entries
}

// Sizes as multiples of a list's font size.
const (
	boxSide        = 1.6
	columnGap      = 1.8
	entryGap       = 0.35
	scoreLineWidth = 13.0
	arrowRoom      = 1.1
	// Text that is wider than widestText wraps, so that one long clue does not cost the list its columns.
	widestText = 19.0
)

// item is an entry whose text has been wrapped.
type item struct {
	entry
	lines  []string
	height float64
}

// list lays entries out in columns, to be read downwards.
type list struct {
	*document
	items   []item // those still to draw
	size    float64
	columns int
	// indent is the room for the markers, and textWidth what is left of a column.
	indent, textWidth float64
}

func (d *document) newList(entries []entry, size float64) *list {
	d.setFont(regular, size, black)
	l := &list{document: d, size: size}
	widest := size
	for _, e := range entries {
		l.indent = max(l.indent, l.markerWidth(e))
		widest = max(widest, l.naturalWidth(e))
	}
	between := columnGap * size
	l.columns = max(1, min(int((d.width+between)/(l.indent+widest+between)), len(entries)))
	if len(entries) > 0 {
		// Columns that would stay empty are left out.
		rows := (len(entries) + l.columns - 1) / l.columns
		l.columns = (len(entries) + rows - 1) / rows
	}
	l.textWidth = (d.width+between)/float64(l.columns) - between - l.indent
	used := widest
	for _, e := range entries {
		l.items = append(l.items, l.wrap(e))
		used = max(used, d.GetStringWidth(e.text)+l.noteWidth(e))
	}
	// A list of short words is centred, not spread across the page.
	l.textWidth = min(l.textWidth, used+size)
	return l
}

func (l *list) markerWidth(e entry) float64 {
	switch {
	case e.checkbox:
		return 1.3 * l.size
	case e.number > 0:
		return l.GetStringWidth(label(e.number))
	}
	return 0
}

func label(number int) string { return strconv.Itoa(number) + ".  " }

func (l *list) naturalWidth(e entry) float64 {
	if e.scoreLine {
		return scoreLineWidth * l.size
	}
	text := l.GetStringWidth(e.text) + 0.1 // fpdf rounds widths when it wraps
	if e.isClue {
		text = min(text, widestText*l.size-l.noteWidth(e))
	}
	return max(text+l.noteWidth(e), lineWidth(e, l.size), min(float64(e.boxes)*boxSide, widestText)*l.size)
}

func (l *list) noteWidth(e entry) float64 {
	if e.note == "" {
		return 0
	}
	width := l.GetStringWidth(" " + e.note)
	if e.arrow != (engine.Direction{}) {
		width += arrowRoom * l.size
	}
	return width
}

func (l *list) wrap(e entry) item {
	if e.scoreLine {
		return item{entry: e, height: (boxSide + 2*entryGap) * l.size}
	}
	it := item{entry: e, lines: l.SplitText(e.text, l.textWidth-l.noteWidth(e))}
	// The smallest sizes are chosen to save room, so they give up most of the gap too.
	it.height = float64(len(it.lines))*leading*l.size + min(entryGap*l.size, l.size-7.5*point)
	if e.boxes > 0 || e.line > 0 {
		it.height += (boxSide + 1.5*entryGap) * l.size
	}
	return it
}

// height is that of the tallest column, when the columns are as even as they can be.
func (l *list) height() float64 {
	total := 0.0
	for _, it := range l.items {
		total += it.height
	}
	height := total / float64(l.columns)
	for {
		rest := l.items
		for range l.columns {
			rest = rest[fitting(rest, height):]
		}
		if len(rest) == 0 && !slices.ContainsFunc(l.items, func(it item) bool { return it.height > height }) {
			return height
		}
		height += l.size / 4
	}
}

// fitting counts the items that fill a column. It takes at least one, so that a list always comes to an end.
func fitting(items []item, height float64) int {
	for i, it := range items {
		if height -= it.height; height < -0.01 && i > 0 {
			return i
		}
	}
	return len(items)
}

func (l *list) fontSize() float64 { return l.size }

func (l *list) isEmpty() bool { return len(l.items) == 0 }

func (l *list) draw(height float64) {
	pitch := l.indent + l.textWidth + columnGap*l.size
	x := margin + (l.width-float64(l.columns)*pitch+columnGap*l.size)/2 + l.indent
	for range l.columns {
		count, y := fitting(l.items, height), l.y
		for _, it := range l.items[:count] {
			l.drawItem(it, x, y)
			y += it.height
		}
		l.items, x = l.items[count:], x+pitch
	}
}

// drawItem puts an item's text at x, and its marker before that.
func (l *list) drawItem(it item, x, top float64) {
	l.setFont(regular, l.size, black)
	l.setPen(0.2, darkGrey)
	baseline := top + l.size
	if len(it.lines) == 0 {
		baseline = top + (boxSide+capHeight)/2*l.size
	}
	if it.number > 0 {
		l.Text(x-l.GetStringWidth(label(it.number)), baseline, label(it.number))
	}
	if side := capHeight * 1.1 * l.size; it.checkbox {
		l.Rect(x-l.indent, baseline-side*0.95, side, side, "D")
	}
	if it.scoreLine {
		l.drawScoreLine(it.text, x, top, baseline)
	}
	for i, line := range it.lines {
		l.Text(x, baseline+float64(i)*leading*l.size, line)
	}
	if it.note != "" {
		last := len(it.lines) - 1
		l.drawNote(it.entry, x+l.GetStringWidth(it.lines[last]), baseline+float64(last)*leading*l.size)
	}
	if it.line > 0 {
		y := top + (float64(len(it.lines))*leading+boxSide)*l.size
		l.Line(x, y, x+l.textWidth, y)
	}
	if it.boxes > 0 {
		if len(it.lines) > 0 {
			top += (float64(len(it.lines))*leading + entryGap/2) * l.size
		}
		width := min(boxSide*l.size, l.textWidth/float64(it.boxes))
		for i := range it.boxes {
			l.Rect(x+float64(i)*width, top, width, boxSide*l.size, "D")
		}
	}
}

func (l *list) drawNote(e entry, x, baseline float64) {
	l.setFont(regular, l.size, darkGrey)
	l.Text(x+l.GetStringWidth(" "), baseline, e.note)
	if e.arrow != (engine.Direction{}) {
		length := capHeight * l.size
		l.drawArrow(x+l.noteWidth(e)-length/2, baseline-length/2, length, e.arrow)
	}
}

// drawScoreLine has a label in place of the line, if there is one.
func (l *list) drawScoreLine(text string, x, top, baseline float64) {
	height := boxSide * l.size
	box := x + l.textWidth - 1.6*height
	if text == "" {
		l.Line(x, top+height, box-l.size/2, top+height)
	} else {
		l.setFont(bold, l.size, black)
		l.setPen(0.5, black)
		l.Text(box-l.size/2-l.GetStringWidth(text), baseline, text)
	}
	l.Rect(box, top, 1.6*height, height, "D")
}
