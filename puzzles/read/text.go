package read

import (
	"bytes"
	"fmt"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
	"wordhunt/puzzles/textfile"
)

const (
	kibibyte = 1 << 10
	mebibyte = 1 << 20
)

// readText turns any upload of at most limit bytes into text. A workbook reads as its first sheet would as CSV.
func readText(file []byte, limit int) (s source, err error) {
	if len(file) > limit {
		return s, puzzles.NewFault(locale.New("file.too_large", sizeValue(limit)))
	}
	if file, err = s.unpackWorkbook(file, limit); err != nil {
		return s, err
	}
	s.leftToRightMarks = bytes.Count(file, []byte(leftToRightMark))
	s.text, err = textfile.Decode(file)
	return s, err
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
