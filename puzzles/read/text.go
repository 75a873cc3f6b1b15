package read

import (
	"fmt"
	"strings"
	"unicode"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/textfile"
)

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
)

// readText turns any upload of at most limit bytes into text. A workbook reads as its first sheet would as CSV.
func readText(file []byte, limit int) (text string, notes []locale.Text, err error) {
	if len(file) > limit {
		return "", nil, puzzles.NewFault(locale.New("file.too_large", sizeValue(limit)))
	}
	if isWorkbook(file) {
		if file, notes, err = firstSheetAsCSV(file, limit); err != nil {
			return "", nil, err
		}
	}
	text, warnings, err := textfile.Decode(file)
	if err != nil {
		return "", nil, faultOf(err)
	}
	// Decode has one warning. It is in English, with a letter in quotes.
	for _, warning := range warnings {
		_, quoted, _ := strings.Cut(warning, "“")
		letter, _, _ := strings.Cut(quoted, "”")
		notes = append(notes, locale.New("file.read_as_1252", locale.String("Letter", letter)))
	}
	return withoutDirectionMarks(text), notes, nil
}

// withoutDirectionMarks drops the invisible controls that editors put round right-to-left text.
func withoutDirectionMarks(text string) string {
	if !strings.Contains(text, "\xe2") && !strings.Contains(text, "\u061c") { // all the others start with that byte
		return text
	}
	return withoutRunes(text, func(r rune) bool { return unicode.Is(unicode.Bidi_Control, r) })
}

func withoutRunes(text string, drop func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if drop(r) {
			return -1
		}
		return r
	}, text)
}

// sizeValue is a number of bytes as a message's {{.Size}}.
func sizeValue(n int) locale.Value {
	switch {
	case n%mebibyte == 0:
		return locale.String("Size", fmt.Sprintf("%d MiB", n/mebibyte))
	case n%kibibyte == 0:
		return locale.String("Size", fmt.Sprintf("%d KiB", n/kibibyte))
	}
	return locale.Nested("Size", locale.New("file.bytes", locale.Count(n)))
}
