// Package textfile turns a file's bytes into text, or says why they are none.
package textfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// dosEnding is the Ctrl+Z with which old Windows programs end a file.
const dosEnding = "\x1a"

// Decode reads UTF-8, or UTF-16 with its byte order mark. It gives the text in NFC, with \n for every line end,
// a space for every other kind of blank, and no invisible characters.
//
// The error is a *puzzles.Fault that says how to save the file. It names the file's format, such as PDF,
// or else the first line that is not UTF-8. It never quotes the file.
func Decode(data []byte) (string, error) {
	decoded, _, _ := transform.Bytes(utf.BOMOverride(utf.UTF8.NewDecoder()), data) // never fails: a bad byte becomes U+FFFD
	text := strings.ReplaceAll(strings.TrimRight(string(decoded), dosEnding), "\r\n", "\n")
	if !isPlainASCII(text) {
		if at := strings.IndexFunc(text, isUnreadable); at >= 0 {
			if err := formatFault(data); err != nil {
				return "", err
			}
			line := 1 + strings.Count(strings.Map(plain, text[:at]), "\n")
			return "", puzzles.NewFault(locale.New("file.not_utf8", locale.Int("Line", line)), locale.New("file.not_utf8_advice"))
		}
		text = norm.NFC.String(WithPlainArabic(strings.Map(plain, text)))
	}
	if err := markupFault(text); err != nil {
		return "", err
	}
	return text, nil
}

// WithPlainArabic turns the joined shapes of Arabic letters, which text copied from a PDF has, into the letters that a keyboard types.
func WithPlainArabic(text string) string {
	isShape := func(r rune) bool { return '\ufb50' <= r && r <= '\ufbff' || '\ufe80' <= r && r <= '\ufefc' }
	if !strings.ContainsFunc(text, isShape) {
		return text
	}
	text, _, _ = transform.String(runes.If(runes.Predicate(isShape), norm.NFKC, nil), text) // normalising never fails
	return text
}

// isUnreadable says whether r is a control code that no text has, or the character that stands for bytes that could not
// be decoded, now or when the file was saved. Readers would take that for punctuation, and cut a word short at it.
func isUnreadable(r rune) bool { return r < '\t' || r > '\r' && r < ' ' || r == utf8.RuneError }

// isPlainASCII says that a text needs no checking or tidying, which spares most large files three slower passes.
func isPlainASCII(text string) bool {
	for i := range len(text) {
		if b := text[i]; b >= utf8.RuneSelf || b < ' ' && b != '\n' && b != '\t' {
			return false
		}
	}
	return true
}

// plain maps line ends and blanks to \n and a space, and what has no width to nothing.
func plain(r rune) rune {
	switch r {
	case '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\u00ad', '\u200b', '\u2060', '\ufeff':
		return -1
	}
	switch {
	case r < utf8.RuneSelf:
	case unicode.Is(unicode.Zs, r):
		return ' '
	case unicode.Is(unicode.Bidi_Control, r): // editors put these round right-to-left text
		return -1
	}
	return r
}

// WithSingleSpaces joins a text's words with single spaces, without building a list of them.
func WithSingleSpaces(text string) string {
	var joined strings.Builder
	for word := range strings.FieldsSeq(text) {
		if joined.Len() > 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(word)
	}
	return joined.String()
}
