package worksheet

// groupedList lays entries out in rows, to be read across. Each group starts a row, with its heading on the left.
type groupedList struct {
	*document
	rows []groupRow // those still to draw
	size float64
	// indent is the room for the headings.
	indent float64
}

// groupRow is entries of one group, which stand pitch apart. Only a group's first row has a heading.
type groupRow struct {
	heading       string
	entries       []entry
	pitch, height float64
}

// writingHeight is the least room above a line in which a hand can write.
const writingHeight = 6.5

func (d *document) newGroupedList(entries []entry, size float64) *groupedList {
	l := &groupedList{document: d, size: size}
	d.setFont(bold, size, black)
	for _, e := range entries {
		l.indent = max(l.indent, d.GetStringWidth(e.group)+size)
	}
	d.setFont(regular, size, black)
	for len(entries) > 0 {
		count := 1
		for count < len(entries) && entries[count].group == entries[0].group {
			count++
		}
		l.addGroup(entries[:count])
		entries = entries[count:]
	}
	return l
}

func (l *groupedList) addGroup(entries []entry) {
	room, widest, height := l.width-l.indent+l.size, 0.0, leading*l.size
	for _, e := range entries {
		widest = max(widest, l.GetStringWidth(e.text), lineWidth(e, l.size))
		if e.line > 0 {
			height = max(writingHeight, 1.8*l.size)
		}
	}
	perRow := max(1, int(room/(widest+l.size)))
	for heading := entries[0].group; len(entries) > 0; heading = "" {
		count := min(perRow, len(entries))
		l.rows = append(l.rows, groupRow{heading, entries[:count], room / float64(perRow), height})
		entries = entries[count:]
	}
	l.rows[len(l.rows)-1].height += 2 * entryGap * l.size
}

func (l *groupedList) fontSize() float64 { return l.size }

func (l *groupedList) isEmpty() bool { return len(l.rows) == 0 }

func (l *groupedList) height() float64 {
	total := 0.0
	for _, row := range l.rows {
		total += row.height
	}
	return total
}

func (l *groupedList) draw(height float64) {
	for top := l.y; !l.isEmpty() && top+l.rows[0].height <= l.y+height+0.01; l.rows = l.rows[1:] {
		row, baseline := l.rows[0], top+l.size
		if row.heading != "" {
			l.setFont(bold, l.size, black)
			l.Text(margin, baseline, row.heading)
		}
		l.setFont(regular, l.size, black)
		l.setPen(0.2, darkGrey)
		for i, e := range row.entries {
			if x := margin + l.indent + float64(i)*row.pitch; e.line > 0 {
				l.Line(x, baseline+0.5, x+row.pitch-l.size, baseline+0.5)
			} else {
				l.Text(x, baseline, e.text)
			}
		}
		top += row.height
	}
}
