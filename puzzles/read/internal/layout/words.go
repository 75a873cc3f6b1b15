package layout

import (
	"slices"
	"strings"
	"unicode/utf8"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// mostNamed is how many entries a note names before it counts the rest.
const mostNamed = 20

// words gives the distinct words, parted by whether the board has them, and says what else the owner should know.
func (l list) words() (found []engine.Placement, absent []string, notes []locale.Text) {
	var repeated, joined []string
	var unreadable, respelled []locale.Text
	times := make(map[string]uint8, len(l.entries))
	for _, e := range l.entries {
		if e.word == "" {
			unreadable = append(unreadable, e.named())
			continue
		}
		if before := times[e.word]; before > 0 {
			if times[e.word] = 2; before == 1 {
				repeated = append(repeated, e.word)
			}
			continue
		}
		times[e.word] = 1
		if !e.found {
			absent = append(absent, e.word)
			continue
		}
		found = append(found, *e.at)
		if e.joined {
			joined = append(joined, "“"+excerpt(e.text)+"”")
		}
		if lostAccents(e) {
			respelled = append(respelled, locale.New("file.entry_as", quoted(e.text), locale.String("Word", Clip(e.word, longestWord))))
		}
	}
	return found, absent, slices.Concat(l.notes,
		listing("file.not_words", unreadable),
		Naming("file.repeated", repeated, mostNamed),
		Naming("file.joined", joined, mostNamed),
		listing("file.without_accents", respelled))
}

// forms gives the found words that the list writes with accents, or in parts.
func (l list) forms() (forms engine.Forms) {
	for _, e := range l.entries {
		if !e.found || e.joined || strings.EqualFold(e.text, e.word) {
			continue
		}
		written := strings.ToUpper(strings.Join(strings.Fields(strings.Trim(e.text, " .-")), " "))
		letters, parts := puzzles.BoardSpelling(written), strings.FieldsFunc(written, func(r rune) bool { return r == ' ' || r == '-' })
		spelledOut := len(parts) == utf8.RuneCountInString(e.word)
		respelled := len(parts) > 1 || letters != written || lostAccents(e)
		if !respelled || spelledOut || written == e.word || engine.Loose(letters) != engine.Loose(e.word) {
			continue
		}
		form := engine.Form{Written: written, Typed: []string{written}}
		if len(parts) > 1 {
			for _, part := range parts {
				form.Lengths = append(form.Lengths, utf8.RuneCountInString(puzzles.BoardSpelling(part)))
			}
		}
		if forms == nil {
			forms = engine.Forms{}
		}
		forms[e.word] = form
	}
	return forms
}

func (e entry) named() locale.Text {
	if e.line == nil {
		return locale.Verbatim("“" + excerpt(e.text) + "”")
	}
	return locale.New("file.entry_on_line", quoted(e.text), locale.Int("Line", e.line.number))
}

func lostAccents(e entry) bool {
	if len(e.text) == utf8.RuneCountInString(e.text) {
		return false
	}
	return strings.ContainsFunc(puzzles.BoardSpelling(e.text), func(r rune) bool { return withoutAccent(r) != r && !strings.ContainsRune(e.word, r) })
}

// Naming makes a note whose {{.Words}} are so many of the words at most, or no note if there are none.
func Naming(id string, words []string, most int) []locale.Text {
	if len(words) == 0 {
		return nil
	}
	clipped := make([]string, len(words))
	for i, word := range words[:min(len(words), most)] {
		clipped[i] = Clip(word, 2*longestWord)
	}
	return []locale.Text{locale.New(id, locale.List("Words", clipped, most))}
}

// listing is Naming for items that are messages themselves.
func listing(id string, items []locale.Text) []locale.Text {
	if len(items) == 0 {
		return nil
	}
	named := []locale.Text{items[0]}
	for _, item := range items[1:min(len(items), mostNamed)] {
		named = append(named, locale.Verbatim(", "), item)
	}
	if more := len(items) - mostNamed; more > 0 {
		named = []locale.Text{locale.New("common.and_more", locale.Nested("Items", named...), locale.Count(more))}
	}
	return []locale.Text{locale.New(id, locale.Nested("Words", named...))}
}

// SameNote says whether two notes read the same.
func SameNote(a, b locale.Text) bool { return a.String() == b.String() }
