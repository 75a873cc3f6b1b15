package textfile

import (
	"archive/zip"
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

func encoded(t *testing.T, to encoding.Encoding, text string) []byte {
	t.Helper()
	file, err := to.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

var lineEnds = []string{"\n", "\r\n", "\r"}

func TestDecodeEncodingsAndLineEnds(t *testing.T) {
	const want = "c a f é\n\nnaïve\tŒuvre\n"
	for _, to := range []encoding.Encoding{utf.UTF8, utf.UTF8BOM, utf.UTF16(utf.LittleEndian, utf.UseBOM), utf.UTF16(utf.BigEndian, utf.UseBOM)} {
		for _, end := range lineEnds {
			if got, err := Decode(encoded(t, to, strings.ReplaceAll(want, "\n", end))); got != want || err != nil {
				t.Errorf("%v, %q: got %q, %v", to, end, got, err)
			}
		}
	}
}

func TestDecodeNamesTheFirstLineThatIsNotUTF8(t *testing.T) {
	for to, line := range map[encoding.Encoding]string{
		charmap.Windows1252:                           "Line 3 ",
		charmap.Macintosh:                             "Line 3 ",
		utf.UTF16(utf.LittleEndian, utf.IgnoreBOM):    "Line 1 ",
		utf.UTF16(utf.BigEndian, utf.IgnoreBOM):       "Line 1 ",
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM): "Line 1 ",
		utf32.UTF32(utf32.BigEndian, utf32.UseBOM):    "Line 1 ",
	} {
		for _, end := range lineEnds {
			// A bitmap starts with BM too.
			_, err := Decode(encoded(t, to, strings.ReplaceAll("BMQXCAFEZZRATONQQXXJJ\n\ncafé\nratón\n", "\n", end)))
			if err == nil || !strings.HasPrefix(err.Error(), line) || !strings.Contains(err.Error(), "“CSV UTF-8”, or use the .xlsx") {
				t.Errorf("%v, %q: got %v", to, end, err)
			}
		}
	}
	for _, file := range []string{"café\nna\xefve", "\ufeffcafe\nna\xefve", "cafe\ncaf\xc3", "cafe\ncaf\ufffd", "\xff\xfea\x00\n\x00b", "a b\nc\x00\x01d"} {
		if _, err := Decode([]byte(file)); err == nil || !strings.HasPrefix(err.Error(), "Line 2 ") {
			t.Errorf("%q: got %v", file, err)
		}
	}
}

func TestDecodeTidiesText(t *testing.T) {
	for file, want := range map[string]string{
		"":                         "",
		"a":                        "a",
		"e\u0301":                  "é",
		"a\u200b\u2003b\n\ufeffc":  "a b\nc",
		"a\u00a0\u202bb\u200f":     "a b",
		"a b\r\n\x1a":              "a b\n",
		"BMQX\nMZAB":               "BMQX\nMZAB",
		"GIF\n{ a }\n<3 cats\n":    "GIF\n{ a }\n<3 cats\n",
		"% a comment\na b\fc d\vx": "% a comment\na b\nc d\nx",
	} {
		if got, err := Decode([]byte(file)); got != want || err != nil {
			t.Errorf("%q: got %q, %v", file, got, err)
		}
	}
}

func zipped(t *testing.T, names ...string) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range names {
		if _, err := archive.Create(name); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestDecodeNamesWhatIsNotText(t *testing.T) {
	var pngFile, jpegFile strings.Builder
	picture := image.NewGray(image.Rect(0, 0, 8, 8))
	if png.Encode(&pngFile, picture) != nil || jpeg.Encode(&jpegFile, picture, nil) != nil {
		t.Fatal("no pictures")
	}
	for _, c := range []struct{ file, name, advice string }{
		{"%PDF-1.4\n1 0 obj\n", "a PDF", ".txt"},
		{"%PDF-1.7\n%\xe2\xe3\n\x01\x02", "a PDF", ".txt"},
		{`{\rtf1\ansi a b c}`, "RTF", ".txt"},
		{"\ufeff\n<!DOCTYPE html><title>a</title>", "an HTML page", ".txt"},
		{"<table><tr><td>a</td></tr></table>", "an HTML page", ".txt"},
		{zipped(t, "[Content_Types].xml", "word/document.xml"), "DOCX", ".txt"},
		{zipped(t, "[Content_Types].xml", "xl/workbook.xml"), "XLSX", "CSV"},
		{zipped(t, "puzzle.txt"), "ZIP", "unpack"},
		{pngFile.String(), "an image (PNG)", ".txt"},
		{jpegFile.String(), "an image (JPG)", ".txt"},
	} {
		if _, err := Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.name) || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("%s: got %v", c.name, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a b\r\n", "\xff\xfea\x00", "caf\xe9", "e\u0301\u00a0", "<html>", "\x00a\x00b"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		text, err := Decode(file)
		if err == nil && (!utf8.ValidString(text) || !norm.NFC.IsNormalString(text) || strings.ContainsAny(text, "\x00\r\u00a0\ufeff")) {
			t.Errorf("%q gives %q", file, text)
		}
	})
}
