package puzzles

import (
	"fmt"
	"strings"
	"unicode"

	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/textfile"
)

// readText turns any upload of at most limit bytes into text. A workbook reads as its first sheet would as CSV.
func readText(file []byte, limit int) (text string, notes []locale.Text, err error) {
	content, err := readContent(file, limit)
	return content.Text, content.Notes, err
}

// readContent is readText for a reader that needs to know whether the encoding was a guess.
func readContent(file []byte, limit int) (content textfile.File, err error) {
	if len(file) > limit {
		return content, newFault(locale.New("file.too_large", sizeValue(limit)))
	}
	var notes []locale.Text
	if isWorkbook(file) {
		if file, notes, err = firstSheetAsCSV(file, limit); err != nil {
			return content, err
		}
	}
	if content, err = textfile.Read(file); err != nil {
		return content, faultOf(err)
	}
	content.Text, content.Notes = withoutDirectionMarks(content.Text), append(notes, content.Notes...)
	return content, nil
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
