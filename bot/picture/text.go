package picture

import (
	"fmt"
	"image"
	"math"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"wordhunt/engine"
)

var goFont, dejaVuFont = embeddedFont(gobold.TTF), embeddedFont(dejavusansbold.TTF)

func embeddedFont(file []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font {
		parsed, err := opentype.Parse(file)
		if err != nil {
			panic(fmt.Sprint("the embedded font: ", err))
		}
		return parsed
	})
}

// typeface gives the font for a letter. The Go font has no right-to-left script.
func typeface(letter rune) *opentype.Font {
	if engine.IsRightToLeft(letter) {
		return dejaVuFont()
	}
	return goFont()
}

func fontHas(letter rune) bool {
	index, err := typeface(letter).GlyphIndex(nil, letter)
	return err == nil && index != 0
}

type glyphKey struct {
	letter rune
	size   int
}

type glyph struct {
	shape   stamp
	advance int
}

// glyphOf is asked only for letters that the font has, which bounds its cache.
var glyphOf = memoize(func(key glyphKey) glyph {
	face, err := opentype.NewFace(typeface(key.letter), &opentype.FaceOptions{Size: float64(key.size), DPI: 72, Hinting: font.HintingNone})
	if err != nil {
		panic(fmt.Sprint("the embedded font: ", err))
	}
	defer face.Close()
	height := face.Metrics().CapHeight
	if unicode.IsLower(key.letter) {
		height = (height + 3*face.Metrics().XHeight) / 4
	} else if engine.IsRightToLeft(key.letter) {
		bounds, _, _ := face.GlyphBounds(key.letter) // many hang below the line, so each is centred by its own outline
		height = -bounds.Min.Y - bounds.Max.Y
	}
	advance, _ := face.GlyphAdvance(key.letter)
	area, mask, corner, _, _ := face.Glyph(fixed.Point26_6{X: -advance / 2, Y: fixed.I((height / 2).Round())}, key.letter)
	offset := corner.Sub(area.Min)
	return glyph{advance: advance.Round(), shape: newStamp(area, func(x, y int) float64 {
		_, _, _, alpha := mask.At(x+offset.X, y+offset.Y).RGBA()
		return float64(alpha) / math.MaxUint16
	})}
})

// write centres ASCII text on a point.
func (c *canvas) write(text string, size int, at image.Point, with ink) {
	width := 0
	for _, letter := range text {
		width += glyphOf(glyphKey{letter, size}).advance
	}
	at.X -= width / 2
	for _, letter := range text {
		g := glyphOf(glyphKey{letter, size})
		c.press(g.shape, at.Add(image.Pt(g.advance/2, 0)), with)
		at.X += g.advance
	}
}

// writeLetter reports whether the font has the letter. If not, it writes the letter's Unicode number on two lines.
func (c *canvas) writeLetter(letter rune, size int, at image.Point, with ink) bool {
	if fontHas(letter) {
		c.press(glyphOf(glyphKey{letter, size}).shape, at, with)
		return true
	}
	number, step := fmt.Sprintf("%04X", letter), image.Pt(0, size/4)
	c.write(number[:len(number)/2], size/2, at.Sub(step), with)
	c.write(number[len(number)/2:], size/2, at.Add(step), with)
	return false
}
