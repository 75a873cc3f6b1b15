package read

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"wordhunt/puzzles"
)

// cellPadding is what a spreadsheet puts round a line that has one cell.
const cellPadding = " \t\n,;|\""

// maxLineBytes bounds, in bytes, the lines that may be a title, a sentence, or an entry with its clue.
const maxLineBytes = 2000

var (
	keyHeading = regexp.MustCompile(`^(?i)\W*(?:answer key|answers|solutions?|key)\b\s*(?:\([^()]*\))?\W*?(?::|$)`)
	position   = regexp.MustCompile(`(?i)\d\s*[,;]\s*\d|\brow\W*\d`)
	// keyEntry is an answer such as "OAK E @ (3, 4)", which needs no heading.
	keyEntry = regexp.MustCompile(`\pL [NSEW]{1,2} @ \(\d`)
	// aboutDirections is a sentence such as "Words can go E, SE, and S." or "Find words going up and down:".
	aboutDirections = regexp.MustCompile(`^[^:,;]*\b(?i:words (?:can|may|might|will|go|going|run|read|are|appear))\b[^:]*` +
		`\b(?:[NSEW]|[NS][EW]|(?i:up|down|across|left|right|directions?|(?:back|for)wards?|(?:diagonal|horizontal|vertical)(?:ly)?))\b[^:]*:?$`)
	// notATitle knows headings and instructions that any word-find might have, blanks to fill in, and rulers.
	notATitle = regexp.MustCompile(`^(?i)(?:(?:the|word|words|search|find|puzzle|grid|board|letters|list|bank|to|size|rows|columns|cols|x|\PL)+$|` +
		`(?:find|circle|can you|//)|(?:\S[\s,;]+)+\S$)|:|__|[^.]\.$`)
)

// withoutAnswers empties the lines of an answer key, and those that say which ways the words run. Line numbers stay.
func withoutAnswers(text string) string {
	if len(text) > puzzles.ChatLimits().PuzzleBytes && !strings.Contains(text, " @ (") {
		return text // not a worksheet
	}
	lines := strings.Split(text, "\n")
	heading, inKey := -1, false
	for i, raw := range lines {
		line := strings.Trim(raw, cellPadding)
		start := line[:min(len(line), maxLineBytes)]
		hasDigit := strings.ContainsFunc(start, unicode.IsDigit)
		if line == "" {
			inKey = false
			continue
		}
		if keyHeading.MatchString(start) {
			heading = i
		}
		switch {
		case hasDigit && (inKey || heading >= 0 && position.MatchString(start) || keyEntry.MatchString(start)):
			if heading >= 0 {
				lines[heading] = ""
			}
			lines[i], inKey = "", true
			continue
		case line == "<ALL SECRET WORDS>":
			lines[i] = ""
		case aboutDirections.MatchString(start) && strings.HasSuffix(line, ":"):
			lines[i] = "Words:"
		case aboutDirections.MatchString(start):
			lines[i] = ""
		}
		if inKey = false; heading != i {
			heading = -1
		}
	}
	return strings.Join(lines, "\n")
}

// findTitle looks for a title above the line where the board or the list starts.
func findTitle(text string, firstLine int) (title string) {
	for line := range strings.Lines(text) {
		if firstLine--; firstLine <= 0 {
			break
		}
		if len(line) > maxLineBytes || codeFence.MatchString(line) || separatorHint.MatchString(line) {
			continue
		}
		line = strings.Trim(line, cellPadding+"#*=-`")
		if label, rest, _ := strings.Cut(line, ":"); slices.Contains(titleLabels, puzzles.PlainLetters(label, "")) {
			return strings.Trim(rest, cellPadding+"*")
		}
		if title == "" && line != "" && !notATitle.MatchString(line) {
			title = line
		}
	}
	return title
}
