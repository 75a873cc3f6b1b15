package layout

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// phrase is a list's text between two marks that surely part entries. Blanks in it may part entries too.
type phrase struct {
	line *line
	text string
	// label says that a colon or a dash follows: it is a category before its entries, or an entry before its clue.
	label bool
}

var (
	letterMark  = regexp.MustCompile(`(?:^|\s\s|[\t,;])\s*(?:\(?(?:[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)]|o)\s`)
	firstMark   = regexp.MustCompile(`^\(?(?:[aAiI][.)]|o)\s`)
	numberMark  = regexp.MustCompile(`(?:^|\s)\d+[.):-]`)
	aside       = regexp.MustCompile(`\([^()]*\)|\[[xX]\]|\s(?:#|//)\s.*`)
	labelEnd    = regexp.MustCompile(`:|\s[-–—=]\s`)
	wideGap     = regexp.MustCompile(`\s\s+|\t`)
	aboutPuzzle = regexp.MustCompile(`^(?i)\W*(?:title|theme|topic|name|date|author|by|source|level|difficulty|size|instructions|directions|https?)\W*$`)
	aboutList   = regexp.MustCompile(`(?i)(?:^|\PL)(?:words?|word ?(?:list|bank|search|find)|find \pL+|\pL+ list|to find|` +
		`wörter|mots|palabras|palavras|parole|woorden|kelimeler|слова)(?:$|\PL)`)
	aboutBoard = regexp.MustCompile(`^(?i)\W*(?:the )?(?:grid|board|puzzle|letters|matrix)\W*$`)
	aboutKey   = regexp.MustCompile(`^(?i)\W*(?:solutions?|answers|answer key)\W*$`)
)

// phrasesOf cuts lines into phrases, without their numbers and bullets. It gives up past most of them.
func phrasesOf(lines []line, most int) (phrases []phrase, withinLimit bool) {
	phrases = make([]phrase, 0, len(lines))
	lettered := isLettered(lines)
	for i := range lines {
		l := &lines[i]
		switch {
		case l.spacing == spaced && !l.junk:
			phrases = append(phrases, phrase{line: l, text: l.letters()})
		case l.spacing == packed && !l.junk && !endsInDigit(l.text):
			phrases = append(phrases, phrase{line: l, text: l.cells})
		case lettered:
			phrases = appendLine(phrases, l, letterMark.ReplaceAllString(l.text, ","), most)
		default:
			phrases = appendLine(phrases, l, l.text, most)
		}
		if len(phrases) > most {
			return nil, false
		}
	}
	return phrases, true
}

func endsInDigit(text string) bool { return isDigit(rune(text[len(text)-1])) }

// isLettered knows a list marked a. b. c. or i. ii. iii., which one "T. rex" is not.
func isLettered(lines []line) bool {
	sample := lines[:min(len(lines), 8)]
	marked, starts := 0, false
	for i := range sample {
		start := sample[i].text[:min(len(sample[i].text), longestNote)]
		starts = starts || firstMark.MatchString(start)
		marked += len(letterMark.FindAllStringIndex(start, 2))
	}
	return starts && marked >= 2 && 2*marked > len(sample)
}

func appendLine(phrases []phrase, l *line, text string, most int) []phrase {
	if strings.ContainsAny(text, "([#/") {
		if bare := aside.ReplaceAllString(text, "  "); strings.ContainsFunc(bare, unicode.IsLetter) {
			text = bare
		}
	}
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !isDigit(r) })
	if rest := strings.TrimLeftFunc(text, isDigit); rest != text && strings.IndexAny(rest, ".):-") == 0 {
		text = rest[1:]
	}
	if strings.ContainsFunc(text, isDigit) {
		text = numberMark.ReplaceAllString(text, ",")
	}
	if label, rest, labelled := cutLabel(l, text); labelled {
		switch {
		case aboutPuzzle.MatchString(label), !strings.ContainsFunc(rest, unicode.IsLetter) && text[len(label)] == ':':
			return phrases
		case !aboutList.MatchString(label):
			first := len(phrases)
			phrases = appendPhrases(phrases, l, label, most)
			for i := first; i < len(phrases); i++ {
				phrases[i].label = true
			}
		}
		text = rest
	}
	return appendPhrases(phrases, l, text, most)
}

func cutLabel(l *line, text string) (label, rest string, labelled bool) {
	start := text[:min(len(text), 4*longestNote)]
	if !strings.ContainsAny(start, ":-–—=") {
		return "", "", false
	}
	at := labelEnd.FindAllStringIndex(start, 2)
	// Several dashes part entries, and so do the bullets of a list in columns.
	dashesPart := len(at) > 1 || isMarked(l) && hasWideGap(start)
	if len(at) == 0 || dashesPart && text[at[0][0]] != ':' || !strings.ContainsFunc(text[:at[0][0]], unicode.IsLetter) {
		return "", "", false
	}
	return text[:at[0][0]], text[at[0][1]:], true
}

func appendPhrases(phrases []phrase, l *line, text string, most int) []phrase {
	add := func(text string) {
		if text = strings.TrimFunc(text, isDecoration); text != "" {
			phrases = append(phrases, phrase{line: l, text: text})
		}
	}
	for piece := range strings.FieldsFuncSeq(text, partsEntries) {
		// A number or a bullet that stands alone parts entries as a comma does.
		start := 0
		for from, to := nextToken(piece, 0, unicode.IsSpace); from < to && len(phrases) <= most; from, to = nextToken(piece, to, unicode.IsSpace) {
			if token := piece[from:to]; token != "&" && !strings.ContainsFunc(token, unicode.IsLetter) {
				add(piece[start:from])
				start = to
			}
		}
		if add(piece[start:]); len(phrases) > most {
			break
		}
	}
	return phrases
}

// nextToken finds the next run between separators, at or after an offset. It is empty at the end of text.
func nextToken(text string, offset int, separates func(rune) bool) (from, to int) {
	from = len(text) - len(strings.TrimLeftFunc(text[offset:], separates))
	if length := strings.IndexFunc(text[from:], separates); length >= 0 {
		return from, from + length
	}
	return from, len(text)
}

func partsEntries(r rune) bool {
	switch r {
	case ',', ';', '|', '/', '"', '•', '、', '，', '；', '،':
		return true
	}
	return isBoxDrawing(r)
}

func isDecoration(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) || r == '\ufe0f'
}

func hasWideGap(text string) bool {
	return strings.Contains(text, "  ") || strings.Contains(text, "\t")
}

// wordsOf cuts text at its blanks. Among capitalised words, one in lower case goes with the one before: "Otter", "Sea lion".
func wordsOf(text string) []string {
	tokens := strings.Fields(text)
	isCapitalised := func(token string) bool {
		first, _ := utf8.DecodeRuneInString(token)
		return unicode.IsUpper(first) && strings.ContainsFunc(token, unicode.IsLower)
	}
	capitals := 0
	for _, token := range tokens {
		if isCapitalised(token) {
			capitals++
		}
	}
	if 2*capitals < len(tokens) {
		return tokens
	}
	words := make([]string, 0, len(tokens))
	for i, token := range tokens {
		if first, _ := utf8.DecodeRuneInString(token); i > 0 && unicode.IsLower(first) && isCapitalised(tokens[i-1]) {
			words[len(words)-1] += " " + token
		} else {
			words = append(words, token)
		}
	}
	return words
}
