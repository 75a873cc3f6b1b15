package worksheet

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"

	"wordhunt/puzzles"
)

// Heights of the Go font's letters, as parts of its size.
const (
	capHeight = 0.72
	xHeight   = 0.53
)

var goFont, dejaVuFont = lazyFont(goregular.TTF), lazyFont(dejavusans.TTF)

func lazyFont(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic(fmt.Sprint("an embedded font: ", err))
		}
		return parsed
	})
}

// fontLacks says whether a character cannot be printed. Hebrew and Arabic are set in DejaVu Sans, and an Arabic letter needs all its shapes.
func fontLacks(character rune) bool {
	if 'א' <= character && character <= 'ת' || strings.ContainsRune("\u05be\u05f3\u05f4\u061b\u061f", character) {
		return false
	}
	if shapes := arabicShapes()[string(character)]; shapes != nil {
		return slices.ContainsFunc(shapes, func(shape rune) bool { return !hasGlyph(dejaVuFont(), shape) })
	}
	return !isArabicCommaOrDigit(character) && !hasGlyph(goFont(), character)
}

func isArabicCommaOrDigit(r rune) bool {
	return r == '\u060c' || unicode.IsDigit(r) && unicode.Is(unicode.Arabic, r)
}

func hasGlyph(font *sfnt.Font, character rune) bool {
	index, err := font.GlyphIndex(nil, character)
	return err == nil && index != 0
}

// isEmoji also covers other pictures that the font lacks, such as stars and ticks.
func isEmoji(r rune) bool { return unicode.In(r, unicode.So, unicode.Sk) && fontLacks(r) }

func checkScript(text string) error {
	for _, character := range text {
		if fontLacks(character) {
			return MissingLetterError{character}
		}
	}
	return nil
}

// oneLine composes accents, drops invisible characters and vowel points, and leaves single spaces between words.
func oneLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) || puzzles.IsOptionalMark(r) {
			return -1
		}
		return r
	}, norm.NFC.String(text))
	return strings.Join(strings.Fields(visible), " ")
}

// printableTitle drops emoji, which only decorate a title. It gives "" if the font lacks more than those.
func printableTitle(title string) string {
	const longestTitle = 120
	title = oneLine(strings.Map(func(r rune) rune {
		if isEmoji(r) {
			return -1
		}
		return r
	}, title))
	if checkScript(title) != nil {
		return ""
	}
	if first, size := utf8.DecodeRuneInString(title); title != "" && title == strings.ToLower(title) {
		title = string(unicode.ToTitle(first)) + title[size:] // it is likely a file's name
	}
	return shorten(title, longestTitle)
}

func shorten(text string, most int) string {
	if characters := []rune(text); len(characters) > most {
		return string(characters[:most-1]) + "…"
	}
	return text
}
