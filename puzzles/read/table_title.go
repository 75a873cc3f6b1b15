package read

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles"
)

var (
	titleLabels = strings.Fields("title theme topic titulo tema titre")
	// numberedTitle starts a line such as "Week 3: Pets".
	numberedTitle = regexp.MustCompile(`^\pL+ \d+\b`)
)

// cutTitle takes out the first line if it is marked as a title: "# Pets", "Title: Pets", "Pets:", or a line that a gap or a
// rule sets apart, or that stands right above list items.
func (l *list) cutTitle(lines []string) []string {
	lines = lines[max(0, slices.IndexFunc(lines, func(line string) bool { return !isBlank(line) })):]
	if len(lines) == 0 || l.separator != "" {
		return lines
	}
	line, rest := strings.Trim(lines[0], cellPadding), lines[1:]
	title, marked := strings.CutPrefix(line, "#")
	at := strings.IndexAny(line, ":,;\t")
	switch {
	case marked && !strings.ContainsAny(title[:min(1, len(title))], ",;\t") && !strings.HasPrefix(title, " |"):
		title = strings.Trim(title, "# ")
	case at >= 0 && slices.Contains(titleLabels, puzzles.PlainLetters(strings.TrimSpace(line[:at]), "")) && !namesColumns(strings.Split(line, line[at:at+1])):
		title = strings.Trim(line[at+1:], cellPadding)
	case strings.HasSuffix(line, ":") || numberedTitle.MatchString(line):
		title = strings.TrimSuffix(line, ":")
	case len(rest) < 3 || strings.ContainsAny(line, cellSeparators) || namesColumns([]string{line}) || startsInLowerCase(line) && parseEntry(line).Clue != "":
		return lines
	case isRule(rest[0]) && !isRule(rest[1]) && !isRule(rest[2]):
	case listItem.MatchString(line) || count(rest[:3], listItem.MatchString) < 3:
		return lines
	}
	l.title = oneLine(title)
	return rest
}

// isTitle says whether a first row with no mark is too unlike the others to be an entry.
func isTitle(row []string, others [][]string) bool {
	cells := filledCells(row)
	if len(cells) != 1 || namesColumns(row) || startsInLowerCase(cells[0]) && markAt(cells[0]) >= 0 {
		return false
	}
	if findHeader(others) >= 0 {
		return true
	}
	all := func(test func(cells []string) bool) bool {
		return !slices.ContainsFunc(others, func(other []string) bool { return !test(filledCells(other)) })
	}
	parts := strings.Fields(puzzles.PlainLetters(cells[0], ""))
	othersAreClued := all(func(cells []string) bool { return len(cells) > 1 })
	if len(parts) == 1 || othersAreClued {
		return othersAreClued && (len(parts) > 1 || !startsInLowerCase(cells[0]))
	}
	namesAList := slices.ContainsFunc(parts, func(part string) bool { return part == "list" || headings()[part].role == wordRole })
	hasCapital := func(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }
	return namesAList || boardWord(cells[0]) == "" ||
		hasCapital(cells[0]) && all(func(cells []string) bool { return !hasCapital(cellAt(cells, 0)) }) ||
		len(parts) > 2 && all(func(cells []string) bool { return !strings.Contains(cellAt(cells, 0), " ") })
}

func startsInLowerCase(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}
