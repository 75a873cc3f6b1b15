package worksheet

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// placedText is a run of text on a page, in millimetres from the top left.
type placedText struct {
	text              string
	x, baseline, size float64
}

// page is what a PDF's page shows.
type page struct {
	texts []placedText
	// drawing has all its commands, shapes included.
	drawing string
}

func (p page) String() string {
	var texts []string
	for _, placed := range p.texts {
		texts = append(texts, placed.text)
	}
	return strings.Join(texts, " ")
}

var (
	pageStream  = regexp.MustCompile(`(?s)/Type /Page\n.*?stream\n(.*?)\nendstream`)
	mediaBox    = regexp.MustCompile(`/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]`)
	textCommand = regexp.MustCompile(`(?s)([\d.]+) Tf|BT ([-\d.]+) ([-\d.]+) Td \(((?:\\.|[^\\)])*)\) Tj`)
	unescape    = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func millimetres(points string) float64 { return must(strconv.ParseFloat(points, 64)) * point }

// printed reads a sheet's file back, as far as fpdf's way of writing one requires.
func printed(t *testing.T, versions ...Sheet) (pages []page, width, height float64) {
	t.Helper()
	file, err := PDF(versions...)
	if err != nil {
		t.Fatal(err)
	}
	box := mediaBox.FindStringSubmatch(string(file))
	width, height = millimetres(box[1]), millimetres(box[2])
	utf16 := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	for _, stream := range pageStream.FindAllSubmatch(file, -1) {
		p := page{drawing: string(must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(stream[1]))))))}
		size := 0.0
		for _, command := range textCommand.FindAllStringSubmatch(p.drawing, -1) {
			if command[1] != "" {
				size = millimetres(command[1])
				continue
			}
			text := must(utf16.String(unescape.Replace(command[4])))
			p.texts = append(p.texts, placedText{text, millimetres(command[2]), height - millimetres(command[3]), size})
		}
		pages = append(pages, p)
	}
	return pages, width, height
}
