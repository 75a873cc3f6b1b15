package textfile

import (
	"cmp"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

const (
	saveAsText = "file.advice_save_as_text"
	saveAsCSV  = "file.advice_save_as_csv"
	copyOut    = "file.advice_copy"
	typeOut    = "file.advice_type"
	unpack     = "file.advice_unpack"
)

// format has the ids of the messages that name a kind of file and say how to save it as text.
type format struct {
	kind, advice string
	// printable formats can pass for text, byte by byte.
	printable bool
}

// formats is keyed by the extension that mimetype gives.
var formats = map[string]format{
	".pdf":  {"file.kind_pdf", copyOut, true},
	".ps":   {"file.kind_postscript", copyOut, true},
	".html": {"file.kind_html", copyOut, true},
	".xml":  {"file.kind_xml", copyOut, true},
	".svg":  {"file.kind_image", typeOut, true},
	".rtf":  {"file.kind_rich_text", saveAsText, true},
	".docx": {"file.kind_word", saveAsText, false},
	".doc":  {"file.kind_word", saveAsText, false},
	".odt":  {"file.kind_open_text", saveAsText, false},
	".xlsx": {"file.kind_excel", saveAsCSV, false},
	".xls":  {"file.kind_excel", saveAsCSV, false},
	".ods":  {"file.kind_open_sheet", saveAsCSV, false},
	".pptx": {"file.kind_slides", copyOut, false},
	".zip":  {"file.kind_zip", "file.advice_zip", false},
	".gz":   {"file.kind_gzip", unpack, false},
	".7z":   {"file.kind_7zip", unpack, false},
	".rar":  {"file.kind_rar", unpack, false},
	".tar":  {"file.kind_tar", unpack, false},
}

// formatFault refuses a file by the name of its format. It is nil unless the file is an image or one of formats.
func formatFault(data []byte) error {
	detected := mimetype.Detect(data)
	f, listed := formats[detected.Extension()]
	if !listed && !strings.HasPrefix(detected.String(), "image/") {
		return nil
	}
	return cmp.Or(f, format{kind: "file.kind_image", advice: typeOut}).fault(detected)
}

// markupFault refuses a document that is written as text, as HTML and RTF are. It trusts only the printable formats,
// since a row of letters may well start as a binary one does (BM, MZ, FORM).
func markupFault(text string) error {
	text = strings.TrimSpace(text)
	if text == "" || !strings.ContainsRune("<{%", rune(text[0])) {
		return nil
	}
	for detected := mimetype.Detect([]byte(text[:min(len(text), 4096)])); detected != nil; detected = detected.Parent() {
		if f := formats[detected.Extension()]; f.printable {
			return f.fault(detected)
		}
	}
	return nil
}

func (f format) fault(detected *mimetype.MIME) error {
	kind := locale.New(f.kind, locale.String("Format", strings.ToUpper(strings.TrimPrefix(detected.Extension(), "."))))
	return puzzles.NewFault(locale.New("file.not_text", locale.Nested("Kind", kind), locale.Nested("Advice", locale.New(f.advice))))
}
