package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"wordhunt/puzzles/locale"
)

// list is the entries of some lines, without the titles and headings among them.
type list struct {
	entries []entry
	// notes tell of what was left out on a guess.
	notes []locale.Text
}

// mostTitles is how many lines can be passed over as titles on their look alone.
const mostTitles = 3

func (o *oracle) listOf(phrases []phrase) list {
	var l list
	l.entries = l.withoutSecondBoard(o, l.withoutKey(o.entriesOf(phrases)))
	for range mostTitles {
		first := onFirstLine(l.entries)
		if len(first) == len(l.entries) || !l.isTitle(o, first, l.entries[len(first):]) {
			break
		}
		l.entries = l.entries[len(first):]
	}
	for len(l.entries) > 0 {
		if last := l.entries[len(l.entries)-1]; last.found || !isFooter(last.line) {
			break
		}
		l.entries = l.entries[:len(l.entries)-1]
	}
	return l
}

func onFirstLine(entries []entry) []entry {
	end := 0
	for end < len(entries) && entries[end].line == entries[0].line {
		end++
	}
	return entries[:end]
}

// isTitle judges the first line of a list by how it differs from the rest. A line that the board holds needs more against it.
func (l *list) isTitle(o *oracle, first, rest []entry) bool {
	head, next := first[0].line, rest[0].line
	unmarked := !isMarked(head) && isMarked(next) && isMarked(rest[len(rest)-1].line) && len(rest) > 1
	beforeHeading := next.heading || !rest[0].found && isHeading(next) && (next.tokens > 1 || next.gap || o.board != nil)
	setApart := next.gap && len(rest) > 1 && !alwaysGapped(rest)
	found, isPhrase := countFound(first), strings.Contains(first[0].text, " ")
	switch {
	case found == len(first) && found > 1:
		return false
	case found == 1 && len(first) == 1:
		otherCase := head.casing != next.casing && head.casing != rest[len(rest)-1].line.casing && !isPhrase
		return l.guessTitle(head, unmarked || beforeHeading || setApart && otherCase)
	case o.board == nil && isHeading(head) && !isPhrase && !setApart:
		return l.guessTitle(head, head.first)
	case isHeading(head) && 2*found < len(first), unmarked, beforeHeading && 2*found < len(first):
		return true
	case o.board == nil:
		return l.guessTitle(head, len(first) == 1 && (setApart && (isPhrase || head.casing != next.casing) || len(onFirstLine(rest)) > 2))
	case found > 0:
		return setApart && isProse(head) || next.gap && isMostlyChance(first) || isEchoed(first, rest)
	}
	if countFound(rest) == 0 || len(first) > 1 && !isProse(head) {
		return false
	}
	if isProse(head) || setApart && (isPhrase || head.casing != next.casing) && head.first {
		return true
	}
	// What only might be a title is named, in case it is an absent word.
	return l.guessTitle(head, setApart || len(onFirstLine(rest)) > 1 || head.first && isPhrase && !isMarked(head) && head.width > o.reach())
}

func (l *list) guessTitle(head *line, isTitle bool) bool {
	if isTitle {
		l.notes = append(l.notes, head.note("file.read_as_title"))
	}
	return isTitle
}

// isEchoed says that a line adds no word to those that follow, like the title "Cats and Dogs".
func isEchoed(first, rest []entry) bool {
	return len(first) < longestWord && !slices.ContainsFunc(first, func(e entry) bool {
		return e.found && !slices.ContainsFunc(rest, func(later entry) bool { return later.word == e.word })
	})
}

// alwaysGapped knows a list that has a blank line after every line.
func alwaysGapped(entries []entry) bool {
	if entries[0].line == entries[len(entries)-1].line {
		return false
	}
	return !slices.ContainsFunc(entries, func(e entry) bool { return !e.line.gap })
}

// isMarked knows a numbered or bulleted line.
func isMarked(l *line) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(l.text, isSeparator))
	return !unicode.IsLetter(first)
}

func isHeading(l *line) bool {
	return len(l.text) <= 4*longestNote && aboutList.MatchString(l.text) && !numberMark.MatchString(l.text[:min(len(l.text), 5)])
}

// isProse knows a sentence, a web address or a copyright line.
func isProse(l *line) bool {
	if len(l.text) > 4*longestNote {
		return false
	}
	isSentence := l.tokens > 1 && strings.ContainsAny(l.cells[len(l.cells)-1:], ".!?") && !isMarked(l)
	return isSentence || strings.Contains(l.text, "©") || strings.Contains(l.text, "www.") || strings.Contains(l.text, "://")
}

func isFooter(l *line) bool {
	return l.gap && (isProse(l) && !strings.ContainsAny(l.cells, ",;") || aboutBoard.MatchString(l.text))
}

// withoutKey ends a list at the heading of its answers. "Solution" with new words of the board under it is an entry.
func (l *list) withoutKey(entries []entry) []entry {
	for i := 1; i < len(entries); i++ {
		head := entries[i].line
		if !head.afterKey && (!head.gap || entries[i].found || !aboutKey.MatchString(head.text)) {
			continue
		}
		listed := map[string]bool{}
		for _, e := range entries[:i] {
			listed[e.word] = true
		}
		at := slices.IndexFunc(entries[i:], func(e entry) bool {
			return e.found && !listed[e.word] && e.line.spacing == packed && len(e.word) > 2 && !strings.ContainsFunc(e.line.text, isDigit)
		})
		if at >= 0 && !head.afterKey {
			return entries
		} else if at >= 0 {
			l.notes = append(l.notes, entries[i+at].line.note("file.read_as_solution"))
		}
		return entries[:i]
	}
	return entries
}

// withoutSecondBoard drops rows of spaced letters, such as a solved copy of the board.
func (l *list) withoutSecondBoard(o *oracle, entries []entry) []entry {
	var first *line
	entries = slices.DeleteFunc(entries, func(e entry) bool {
		isRow := e.line.spacing == spaced && e.line.tokens > 3 && o.board != nil && (e.line.junk || !e.found || e.line.width == o.board.Cols())
		if isRow && first == nil {
			first = e.line
		}
		return isRow
	})
	if first != nil {
		l.notes = append(l.notes, first.note("file.line_left_out"))
	}
	return entries
}
