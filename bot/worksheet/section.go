package worksheet

import "iter"

// section is a page with a board: the puzzle, or its answers.
type section struct {
	title string
	// label names the version, in the corner of each page. It is empty if there is only one.
	label string
	// fields label the lines at the top that a pupil fills in.
	fields      []string
	instruction string
	grid        grid
	entries     []entry
	// overleaf stands under the board if the list does not fit there.
	overleaf string
}

// layout is a list of entries, arranged at one font size.
type layout interface {
	fontSize() float64
	// height is the room that the entries still to draw need.
	height() float64
	// draw draws as many entries as fit in a height, and takes them off the list.
	draw(height float64)
	isEmpty() bool
}

func (d *document) newLayout(entries []entry, size float64) layout {
	if len(entries) > 0 && entries[0].group != "" {
		return d.newGroupedList(entries, size)
	}
	return d.newList(entries, size)
}

func (d *document) addSection(s section) {
	d.newPage()
	d.drawHeader(s.fields, s.label)
	d.drawTitle(s.title)
	d.setFont(regular, 11*point, black)
	d.paragraph(s.instruction)
	d.y += gap * 0.7

	room := d.bottom - d.y
	largest := s.grid.cellToFit(d.width, room)
	for l := range d.layouts(s.entries) {
		// A board may shrink to make room for its list, but its letters stay larger than the list's.
		cell := s.grid.cellToFit(d.width, room-gap-l.height())
		if cell < min(largest*0.9, max(2.2*l.fontSize(), s.grid.smallestCell())) {
			continue
		}
		air := min((room-gap-l.height()-s.grid.height(cell))/3, gap)
		d.y += air
		d.drawGrid(s.grid, cell)
		d.y += gap + air
		l.draw(l.height())
		return
	}
	d.drawGrid(s.grid, s.grid.cellToFit(d.width, room-1.5*gap))
	d.y += gap / 2
	d.setFont(regular, 11*point, black)
	d.paragraph(s.overleaf)
	d.addListPages(s)
}

// layouts gives the ways to lay a list out, from the most generous to the tightest. Boxes that would
// be too small to write in give way to a count of the letters.
func (d *document) layouts(entries []entry) iter.Seq[layout] {
	return func(yield func(layout) bool) {
		for _, size := range []float64{16, 14, 13, 12, 11} {
			if !yield(d.newLayout(entries, size*point)) {
				return
			}
		}
		for _, size := range []float64{12, 11, 10, 9, 8} {
			if !yield(d.newLayout(withoutBoxes(entries), size*point)) {
				return
			}
		}
	}
}

// addListPages keeps the list to one page if it can.
func (d *document) addListPages(s section) {
	startPage := func() {
		d.newPage()
		if s.label != "" {
			// A class's pages get mixed up, so each says whose it is.
			d.drawHeader(s.fields, s.label)
		}
		d.setFont(bold, 14*point, black)
		d.paragraph(s.title)
		d.y += gap / 2
	}
	startPage()
	for l := range d.layouts(s.entries) {
		if l.height() <= d.bottom-d.y {
			l.draw(l.height())
			return
		}
	}
	for l := d.newLayout(withoutBoxes(s.entries), 9*point); ; startPage() {
		if l.draw(min(l.height(), d.bottom-d.y)); l.isEmpty() {
			return
		}
	}
}

// drawHeader draws the lines to fill in, and the version's label in a box to their right.
// The first field, the name, has twice the room of each other one.
func (d *document) drawHeader(fields []string, label string) {
	const padding, boxHeight = 2.5, 7.5
	if len(fields) == 0 && label == "" {
		return
	}
	d.y += 6
	d.setPen(0.2, black)
	room := d.width + gap
	if label != "" {
		d.setFont(bold, 11*point, black)
		width := d.GetStringWidth(label) + 2*padding
		left := margin + d.width - width
		d.RoundedRect(left, d.y-(boxHeight+capHeight*11*point)/2, width, boxHeight, 1.5, "1234", "D")
		d.Text(left+padding, d.y, label)
		room = d.width - width
	}
	d.setFont(regular, 11*point, black)
	x, share := margin, room/float64(len(fields)+1)
	end := x + 2*share
	for _, field := range fields {
		d.Text(x, d.y, field)
		d.Line(x+d.GetStringWidth(field)+2, d.y+0.5, end-gap, d.y+0.5)
		x, end = end, end+share
	}
	d.y += gap * 0.8
}

func (d *document) drawTitle(title string) {
	const largest, smallest = 26 * point, 16 * point
	d.setFont(bold, largest, black)
	d.setFont(bold, min(max(largest*0.98*d.width/d.GetStringWidth(title), smallest), largest), black)
	d.paragraph(title)
	d.y += 1.5
}
