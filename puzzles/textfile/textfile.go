// Package textfile turns a text file, however it was saved, into plain UTF-8.
package textfile

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"

	"wordhunt/puzzles/locale"
)

const (
	utf8Mark  = "\xef\xbb\xbf"
	dosEnding = "\x1a"
)

// Decode reads UTF-8, UTF-16, UTF-32 or Windows-1252, and gives UTF-8 in NFC with no byte order mark.
// Every line end becomes \n and every odd blank a space; blanks of no width are dropped. Nothing else changes.
// A warning says when letters rest on a guess at the encoding. The error names what a file
// that is not text is, and how to save it.
func Decode(data []byte) (text string, warnings []string, err error) {
	text, isWide := decodeWide(data)
	if !isWide {
		text, warnings = decodeNarrow(data)
	}
	text = strings.ReplaceAll(strings.TrimRight(text, dosEnding), "\r\n", "\n")
	if !isPlainASCII(text) {
		if strings.ContainsFunc(text, isBinary) {
			return "", nil, binaryError(data)
		}
		text = norm.NFC.String(strings.Map(plain, text))
	}
	if err := markupError(text); err != nil {
		return "", nil, err
	}
	return text, warnings, nil
}

// wideEncodings has UTF-32 first, because its little-endian mark starts with UTF-16's.
var wideEncodings = []struct {
	mark     string
	encoding encoding.Encoding
}{
	{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xff\xfe", utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)},
	{"\xfe\xff", utf.UTF16(utf.BigEndian, utf.IgnoreBOM)},
}

func decodeWide(data []byte) (string, bool) {
	for _, wide := range wideEncodings {
		if rest, marked := bytes.CutPrefix(data, []byte(wide.mark)); marked {
			return convert(wide.encoding, rest), true
		}
	}
	order, isUTF16 := guessByteOrder(data)
	if !isUTF16 {
		return "", false
	}
	text := convert(utf.UTF16(order, utf.IgnoreBOM), data)
	return text, !strings.ContainsRune(text, utf8.RuneError)
}

// guessByteOrder knows unmarked UTF-16 by its high bytes: for blanks, digits and the
// alphabets from Latin to Arabic they are below a tab, as no byte of narrow text is.
func guessByteOrder(data []byte) (order utf.Endianness, isUTF16 bool) {
	var small [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b < '\t' {
			small[i%2]++
		}
	}
	if small[0] > small[1] {
		order = utf.BigEndian
	} else {
		order = utf.LittleEndian
	}
	most, least := max(small[0], small[1]), min(small[0], small[1])
	return order, len(data)%2 == 0 && most > len(sample)/8 && most > 4*least
}

func decodeNarrow(data []byte) (text string, warnings []string) {
	data = bytes.TrimPrefix(data, []byte(utf8Mark))
	if utf8.Valid(data) {
		return string(data), nil
	}
	// A file that was joined from two keeps the lines that are UTF-8.
	mixed := mostlyUTF8(data)
	var out strings.Builder
	example := ""
	for line := range bytes.Lines(data) {
		if mixed && utf8.Valid(line) {
			out.Write(line)
			continue
		}
		for _, b := range line {
			r := charmap.Windows1252.DecodeByte(b)
			if example == "" && r >= utf8.RuneSelf && unicode.IsLetter(r) {
				example = string(r)
			}
			out.WriteRune(r)
		}
	}
	if example != "" {
		warnings = append(warnings, locale.New("file.read_as_1252", locale.String("Letter", example)).String())
	}
	return out.String(), warnings
}

func mostlyUTF8(data []byte) bool {
	balance := 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			balance++
		} else if r == utf8.RuneError {
			balance--
		}
		data = data[size:]
	}
	return balance >= 0
}

func convert(from encoding.Encoding, data []byte) string {
	// These decoders never fail: they put U+FFFD for what they cannot read.
	decoded, _ := from.NewDecoder().Bytes(data)
	return string(decoded)
}

// isPlainASCII spares most large files three slower passes.
func isPlainASCII(text string) bool {
	for i := range len(text) {
		if b := text[i]; b >= utf8.RuneSelf || b < ' ' && b != '\n' && b != '\t' {
			return false
		}
	}
	return true
}

func isBinary(r rune) bool { return r < '\t' || r > '\r' && r < ' ' }

// plain maps line ends and blanks to \n and a space, and what has no width to nothing.
func plain(r rune) rune {
	switch r {
	case '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\u00ad', '\u200b', '\u200e', '\u200f', '\u2060', '\ufeff':
		return -1
	}
	if r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r) {
		return ' '
	}
	return r
}
