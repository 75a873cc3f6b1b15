package worksheet

import (
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The shapes of an Arabic letter, in Unicode's order. A letter that never joins the next one has only the first two.
const (
	isolated = iota
	final
	initial
	medial
)

// arabicShapes has the presentation forms of each Arabic letter, and of lam with each alef, which are written as one.
// A form's compatibility mapping names its letter.
var arabicShapes = sync.OnceValue(func() map[string][]rune {
	shapes := map[string][]rune{}
	for _, block := range [][2]rune{{'\ufe80', '\ufefc'}, {'\ufb50', '\ufbb1'}, {'\ufbfc', '\ufbff'}} {
		for form := block[0]; form <= block[1]; form++ {
			letters := norm.NFKC.String(string(form))
			shapes[letters] = append(shapes[letters], form)
		}
	}
	return shapes
})

// joinArabic gives each Arabic letter the shape that joins it to its neighbours, since fpdf draws a character at a time.
// Text that it has joined already stays as it is.
func joinArabic(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Arabic, r) }) {
		return text
	}
	var joined []rune
	letters, joinsPrevious := []rune(text), false
	for i := 0; i < len(letters); i++ {
		shapes := arabicShapes()[string(letters[i])]
		if i+1 < len(letters) {
			if ligature := arabicShapes()[string(letters[i:i+2])]; ligature != nil {
				shapes = ligature
				i++
			}
		}
		joinsNext := len(shapes) > medial && i+1 < len(letters) && len(arabicShapes()[string(letters[i+1])]) > final
		switch {
		case shapes == nil:
			joined = append(joined, letters[i])
		case joinsPrevious && joinsNext:
			joined = append(joined, shapes[medial])
		case joinsPrevious:
			joined = append(joined, shapes[final])
		case joinsNext:
			joined = append(joined, shapes[initial])
		default:
			joined = append(joined, shapes[isolated])
		}
		joinsPrevious = joinsNext
	}
	return string(joined)
}
