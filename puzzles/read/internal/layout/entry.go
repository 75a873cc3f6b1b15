package layout

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/engine"
)

// entry is one item of a list.
type entry struct {
	line *line
	text string
	// word is text as a board spells it, or "" if it is no word.
	word  string
	found bool
	// at is where the board first has the word, if found.
	at    *engine.Placement
	label bool
	// joined says that the board made one entry of neighbours in a list apart by spaces.
	joined bool
}

func (e *entry) place(at *engine.Placement) {
	if at != nil {
		e.word, e.found, e.at = at.Word, true, at
	}
}

const (
	// mostJoined is the most words of one entry in a list apart by spaces.
	mostJoined = 3
	// mostJoinable bounds the lines in which neighbours are tried together.
	mostJoinable = 1000
)

// entriesOf lets the board decide which blanks part entries.
func (o *oracle) entriesOf(phrases []phrase) []entry {
	gapped := 0
	for _, p := range phrases {
		if hasWideGap(p.text) {
			gapped++
		}
	}
	inColumns := 2*gapped >= len(phrases)
	entries := make([]entry, 0, len(phrases))
	for _, p := range phrases {
		whole := o.look(p.line, p.text)
		whole.label = p.label
		if last := o.lastOfSeries(p, whole); last != nil {
			entries = append(entries, last...)
			continue
		}
		if !hasWideGap(p.text) || !inColumns && (whole.found || o.board == nil && len(wordsOf(p.text)) == 1) {
			entries = append(entries, whole)
			continue
		}
		for _, field := range wideGap.Split(p.text, -1) {
			entries = append(entries, o.look(p.line, strings.TrimFunc(field, isDecoration)))
		}
	}
	return withoutLabels(o.splitAtSpaces(entries))
}

// lastOfSeries reads the end of "otter, mole and stag", or of "otter, mole, and stag", if the board has those words.
func (o *oracle) lastOfSeries(p phrase, whole entry) []entry {
	if whole.found || !strings.Contains(p.text, "and ") || !strings.HasSuffix(strings.TrimRight(p.line.text, ". "), p.text) {
		return nil
	}
	var entries []entry
	for text := range strings.SplitSeq(strings.TrimPrefix(p.text, "and "), " and ") {
		entries = append(entries, o.look(p.line, text))
	}
	if !strings.Contains(p.line.text, ",") || countFound(entries) < len(entries) {
		return nil
	}
	return entries
}

// splitAtSpaces parts the entries that the board lacks whole, if that is how the list is written.
// So an absent "ICE CREAM" among other entries stays whole, even where ICE is on the board.
func (o *oracle) splitAtSpaces(entries []entry) []entry {
	parts := map[int][]entry{}
	wholeFound, partsFound, allParts, long := 0, 0, 0, 0
	for i, e := range entries {
		if e.found {
			wholeFound++
		} else if strings.Contains(e.text, " ") {
			for _, word := range wordsOf(e.text) {
				parts[i] = append(parts[i], o.look(e.line, strings.TrimFunc(word, isDecoration)))
			}
			if found := countFound(parts[i]); found > 0 {
				partsFound, allParts = partsFound+found, allParts+len(parts[i])
			}
			if len(parts[i]) > 2 {
				long++
			}
		}
	}
	if len(parts) == 0 {
		return entries
	}
	split := make([]entry, 0, len(entries))
	for i, e := range entries {
		words, found := parts[i], countFound(parts[i])
		var apart bool
		switch {
		case len(words) < 2:
		case o.board == nil || wholeFound+partsFound == 0:
			apart = isRunOfWords(entries, i, len(words)) || 2*long > len(entries) && !isHeading(e.line)
		case found == len(words) && (found > 2 || hasWideGap(e.line.cells)):
			apart = true
		default:
			apart = found > 0 && partsFound > 2*wholeFound && (2*partsFound > allParts || isRunOfWords(entries, i, len(words)))
		}
		if apart {
			split = append(split, o.joinNeighbours(words)...)
		} else {
			split = append(split, e)
		}
	}
	return split
}

// isRunOfWords guesses, with no board to ask, that an entry is many: it is too long for a name, or stands alone.
func isRunOfWords(entries []entry, i, words int) bool {
	const longestName = 4
	if len(entries) == 1 || len(entries) == 2 && i == 1 && words > 2 {
		return true
	}
	isLong := func(i int) bool { return strings.Count(entries[i].text, " ") >= longestName }
	return !isHeading(entries[i].line) && (isLong(i) || i > 0 && isLong(i-1) && !isHeading(entries[i-1].line))
}

// joinNeighbours makes one entry of SEA and LION where the board has SEALION and the list does not.
func (o *oracle) joinNeighbours(words []entry) []entry {
	if o.board == nil || len(words) > mostJoinable {
		return words
	}
	var entries []entry
	for i := 0; i < len(words); {
		best, taken, text := words[i], 1, words[i].text
		for n := 2; n <= mostJoined && i+n <= len(words); n++ {
			text += " " + words[i+n-1].text
			joined := o.look(best.line, text)
			if joined.found && surprise(joined.word, o.board.Rows()*o.board.Cols()) >= beyondChance &&
				!slices.ContainsFunc(words, func(e entry) bool { return e.word == joined.word }) {
				best, taken = joined, n
				best.joined = true
			}
		}
		entries = append(entries, best)
		i += taken
	}
	return entries
}

// beyondChance is the surprise of a word that few boards would hold by accident.
const beyondChance = 4

// oddsAgainst is the log of the odds against so many cells, of so many different letters, holding word by accident.
func oddsAgainst(word string, cells, alphabet int) float64 {
	const directions = 8
	return float64(utf8.RuneCountInString(word))*math.Log(float64(alphabet)) - math.Log(float64(directions*cells))
}

// surprise is oddsAgainst in points, with as many letters as English has.
func surprise(word string, cells int) int { return int(oddsAgainst(word, cells, letterCount)) }

// withoutLabels drops the category of "Birds: heron, swan" and the clue of "Heron: a wading bird".
func withoutLabels(entries []entry) []entry {
	clued := hasClues(entries)
	kept := entries[:0]
	for len(entries) > 0 {
		labels, end := 0, 0
		for ; end < len(entries) && entries[end].line == entries[0].line; end++ {
			if entries[end].label {
				labels = end + 1
			}
		}
		label, rest := entries[:labels], entries[labels:end]
		isCategory := strings.Contains(entries[0].line.text, ":")
		isClue := slices.ContainsFunc(rest, func(e entry) bool { return strings.Contains(e.text, " ") })
		switch found := countFound(rest); {
		case labels == 0:
			kept = append(kept, rest...)
		case clued && labels == 1 && len(rest) == 1 && rest[0].word != "" && !strings.Contains(rest[0].text, " "),
			found == 0 && (countFound(label) > 0 && (isCategory || isClue) || len(rest) == 1 && isClue):
			kept = append(kept, label...)
		case isCategory && labels == 1:
			kept = append(kept, rest...)
		default:
			kept = append(kept, entries[:end]...)
		}
		entries = entries[end:]
	}
	return kept
}

// hasClues says that most labels are on the board, and few of the texts after them. Then those that are there are there by chance.
func hasClues(entries []entry) bool {
	labels, found, foundAfter := 0, 0, 0
	for i, e := range entries {
		if e.label {
			labels, found = labels+1, found+countFound(entries[i:i+1])
			foundAfter += countFound(entries[i+1 : min(i+2, len(entries))])
		}
	}
	return 2*found > labels && 2*foundAfter < labels
}

func countFound(entries []entry) int {
	found := 0
	for i := range entries {
		if entries[i].found {
			found++
		}
	}
	return found
}
