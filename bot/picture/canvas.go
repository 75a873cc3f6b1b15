package picture

import (
	"image"
	"image/color"
	"math"
	"sync"
)

// opaque is the coverage of a pixel that a shape fills. Edges are smoothed in as many steps.
const opaque = 8

// canvas is an image of one byte a pixel, which encodes several times faster than full colour.
type canvas struct {
	image *image.Paletted
	// blends remembers the palette's nearest entry, plus 1, for an ink at some coverage over an entry.
	blends [inks][opaque][256]uint8
}

func newCanvas(size image.Point) *canvas {
	return &canvas{image: image.NewPaletted(image.Rectangle{Max: size}, palette())}
}

func (c *canvas) fill(area image.Rectangle, with ink) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c.image.SetColorIndex(x, y, uint8(with))
		}
	}
}

func (c *canvas) press(shape stamp, at image.Point, with ink) {
	for _, run := range shape {
		from := at.Add(run.from)
		left, right := max(from.X, 0), min(from.X+run.length, c.image.Rect.Max.X)
		if from.Y < 0 || from.Y >= c.image.Rect.Max.Y || left >= right {
			continue
		}
		pixels := c.image.Pix[from.Y*c.image.Stride:][left:right]
		if run.coverage == opaque {
			for i := range pixels {
				pixels[i] = uint8(with)
			}
			continue
		}
		for i, under := range pixels {
			pixels[i] = c.blend(under, with, run.coverage)
		}
	}
}

func (c *canvas) blend(under uint8, with ink, coverage int) uint8 {
	known := &c.blends[with][coverage][under]
	if *known == 0 {
		colours := c.image.Palette
		*known = uint8(colours.Index(mix(colours[under], colours[with], coverage))) + 1
	}
	return *known - 1
}

func mix(under, over color.Color, coverage int) color.Color {
	r0, g0, b0, _ := under.RGBA()
	r1, g1, b1, _ := over.RGBA()
	channel := func(from, to uint32) uint8 {
		return uint8((from*uint32(opaque-coverage) + to*uint32(coverage)) / opaque >> 8)
	}
	return color.RGBA{channel(r0, r1), channel(g0, g1), channel(b0, b1), math.MaxUint8}
}

// stamp is a shape as runs of pixels along its rows, placed relative to its centre.
type stamp []run

type run struct {
	from             image.Point
	length, coverage int
}

// newStamp asks how much of each pixel in area is covered, from 0 to 1.
func newStamp(area image.Rectangle, covered func(x, y int) float64) stamp {
	var shape stamp
	for y := area.Min.Y; y < area.Max.Y; y++ {
		previous := 0
		for x := area.Min.X; x < area.Max.X; x++ {
			coverage := int(math.Round(covered(x, y) * opaque))
			if coverage > 0 && coverage == previous {
				shape[len(shape)-1].length++
			} else if coverage > 0 {
				shape = append(shape, run{image.Pt(x, y), 1, coverage})
			}
			previous = coverage
		}
	}
	return shape
}

// memoize caches a function of few distinct arguments, and never runs it twice at once.
func memoize[Key comparable, Value any](compute func(Key) Value) func(Key) Value {
	var mutex sync.Mutex
	known := map[Key]Value{}
	return func(key Key) Value {
		mutex.Lock()
		defer mutex.Unlock()
		value, found := known[key]
		if !found {
			value = compute(key)
			known[key] = value
		}
		return value
	}
}
