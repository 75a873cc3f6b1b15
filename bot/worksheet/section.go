package worksheet

import "iter"

// section is a page with a board: the puzzle, or its answers.
type section struct {
	title string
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
	d.drawFields(s.fields)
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

// drawFields gives the first field, the name, twice the room of each other one.
func (d *document) drawFields(labels []string) {
	if len(labels) == 0 {
		return
	}
	d.setFont(regular, 11*point, black)
	d.setPen(0.2, black)
	d.y += 6
	x, share := margin, (d.width+gap)/float64(len(labels)+1)
	end := x + 2*share
	for _, label := range labels {
		d.Text(x, d.y, label)
		d.Line(x+d.GetStringWidth(label)+2, d.y+0.5, end-gap, d.y+0.5)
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
