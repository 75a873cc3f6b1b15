package layout

import (
	"slices"
	"strings"

	"wordhunt/puzzles/locale"
)

// either picks the list from what stands above and below the board. The other side is a title or a footer,
// unless it has words of its own.
func either(above, below list) list {
	if first := onFirstLine(above.entries); len(first) == len(above.entries) && isMostlyChance(first) {
		return below
	}
	main, other := below, above
	if lettersFound(above.entries) > lettersFound(below.entries) || len(below.entries) == 0 && len(above.entries) >= mostTitles {
		main, other = above, below
	}
	own := map[string]*line{}
	for rest := other.entries; len(rest) > 0; {
		first := onFirstLine(rest)
		if rest = rest[len(first):]; isMostlyChance(first) {
			continue
		}
		for _, e := range first {
			if e.found {
				own[e.word] = e.line
			}
		}
	}
	if len(own) == 0 {
		main.notes = append(main.notes, passedOver(other.entries)...)
		return main
	}
	for _, e := range main.entries {
		delete(own, e.word)
	}
	isTitle := len(own) == 1 && len(above.entries) > 0 && other.entries[0].line == above.entries[0].line
	if len(own) > 0 && !isTitle {
		return list{slices.Concat(above.entries, below.entries), slices.Concat(above.notes, below.notes)}
	}
	for _, l := range own {
		main.notes = append(main.notes, l.note("file.read_as_title"))
	}
	return main
}

// passedOver tells of words on the other side of the board from the list, if they are too many for a title.
func passedOver(entries []entry) []locale.Text {
	words := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return e.found || e.line.tokens > 1 })
	if len(words) <= mostTitles {
		return nil
	}
	first, last := words[0].line, words[len(words)-1].line
	return []locale.Text{locale.New("file.lines_left_out", locale.Int("First", first.number), locale.Int("Last", last.number))}
}

// isMostlyChance knows a line such as "At the seaside", whose short words a board holds by accident.
func isMostlyChance(entries []entry) bool {
	const short = 3
	found := countFound(entries)
	return 0 < found && found < len(entries) && found <= short && !strings.ContainsAny(entries[0].line.cells, ",;\t") &&
		(isHeading(entries[0].line) || !slices.ContainsFunc(entries, func(e entry) bool { return e.found && len(e.word) > short }))
}

func lettersFound(entries []entry) int {
	letters := 0
	for i := range entries {
		if entries[i].found {
			letters += len(entries[i].word)
		}
	}
	return letters
}
