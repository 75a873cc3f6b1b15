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
	codeFence  = regexp.MustCompile("(?m)^```.*$")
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
	kept := make([]byte, 0, len(text)+1)
	// heading is where a key's heading starts in kept, or -1. It is emptied when an answer follows it.
	heading, headingEnd, inKey := -1, 0, false
	for raw := range strings.SplitSeq(text, "\n") {
		line := strings.Trim(raw, cellPadding)
		if line == "" {
			kept, inKey = append(append(kept, raw...), '\n'), false
			continue
		}
		start := line[:min(len(line), maxLineBytes)]
		isHeading := keyHeading.MatchString(start)
		if isHeading {
			heading, headingEnd = len(kept), len(kept)
		}
		inKey = strings.ContainsFunc(start, unicode.IsDigit) && (inKey || heading >= 0 && position.MatchString(start) || keyEntry.MatchString(start))
		switch {
		case inKey && heading >= 0:
			kept, headingEnd, raw = slices.Delete(kept, heading, headingEnd), heading, ""
		case inKey, line == "<ALL SECRET WORDS>":
			raw = ""
		case aboutDirections.MatchString(start) && strings.HasSuffix(line, ":"):
			raw = "Words:"
		case aboutDirections.MatchString(start):
			raw = ""
		}
		if isHeading {
			headingEnd += len(raw)
		} else if !inKey {
			heading = -1
		}
		kept = append(append(kept, raw...), '\n')
	}
	return string(kept[:len(kept)-1])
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
