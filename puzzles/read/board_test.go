package read

import (
	"errors"
	"strings"
	"testing"

	"wordhunt/puzzles"
)

func TestBoardAsPeopleSaveIt(t *testing.T) {
	for file, want := range map[string]string{
		"s t r\ne a e\nd l p\n":           "str eae dlp",
		"S\tT\tR\r\nE\tA\tE\r\nD\tL\tP":   "str eae dlp",
		"\ufeffSTR\nEAE\n\nDLP\n":         "str eae dlp",
		"3\nstr\neae\ndlp":                "str eae dlp",
		"\n3 2\n  Str \n Eae":             "str eae",
		"Size: 2x3\nS,T,R\nE,A,E":         "str eae",
		"sep=;\n\"S\";\"T\"\n\"É\";\"Ñ\"": "st éñ",
		"str eae dlp\n":                   "str eae dlp",
		"STR/EAE/DLP":                     "str eae dlp",
		"streaedlp":                       "str eae dlp",
		"c a t":                           "cat",
		"a _\n_ b":                        "a_ _b",
		"QUIT\nABCD":                      "quit abcd",
		"Quit\nAbcd":                      "quit abcd",
		"a b c\nQu i t":                   "file.board_qu",
		"a,b,c\nd,QU,t":                   "file.board_qu",
		"ABC\nQuIT":                       "file.board_qu",
		"4x4\nstr\neae":                   "file.board_size_differs",
		"str\nea":                         "file.ragged",
		"a b\nc 1":                        "file.not_a_letter",
		"a th\nc d":                       "file.not_a_char",
		"4x4\n":                           "file.empty",
	} {
		var got string
		reading, err := Board([]byte(file), puzzles.ChatLimits())
		if fault, refused := errors.AsType[*puzzles.Fault](err); refused {
			got = fault.Lines()[0].ID
		} else {
			got = strings.Join(reading.Board.Lines(), " ")
		}
		if got != want {
			t.Errorf("%q gave %s, want %s", file, got, want)
		}
	}
}
