package picture

import (
	"image"
	"math"

	"wordhunt/engine"
)

// Sizes as parts of a cell. A stroke is narrow enough to clear one on the next diagonal.
const (
	strokeRadius = 0.35
	outlineWidth = 0.04
	discRadius   = 0.41
	// linkRadius is that of the string between a beaded stroke's letters.
	linkRadius = 0.12
)

// strokePiece is the part of a word's stroke that is nearer to one of its letters than to the others.
type strokePiece struct {
	cell     int
	back, on image.Point // the steps to the letters before and after; zero at the word's ends
	outline  bool
	// beaded makes the stroke thin between its letters, so that a path can be followed through sharp turns.
	beaded bool
}

var strokeStamp = memoize(func(p strokePiece) stamp {
	cell := float64(p.cell)
	return newStamp(square(p.cell), func(px, py int) float64 {
		x, y := float64(px)+0.5, float64(py)+0.5
		back, fromBack := project(x, y, p.back.Mul(p.cell))
		on, fromOn := project(x, y, p.on.Mul(p.cell))
		distance := min(fromBack, fromOn)
		if p.beaded {
			distance = math.Hypot(x, y)
			for _, link := range [][2]float64{{back, fromBack}, {on, fromOn}} {
				if link[0] <= 0.5 {
					distance = min(distance, link[1]+(strokeRadius-linkRadius)*cell)
				}
			}
		} else if back >= 0.5 || on > 0.5 {
			return 0
		}
		if p.outline {
			return within(strokeRadius*cell, distance) - within((strokeRadius-outlineWidth)*cell, distance)
		}
		return within((strokeRadius-outlineWidth/2)*cell, distance)
	})
})

// needsBeads says whether a path both bends and takes a diagonal step.
func needsBeads(cells []engine.Cell) bool {
	steps, diagonal := map[image.Point]bool{}, false
	for i := 1; i < len(cells); i++ {
		step := point(cells[i]).Sub(point(cells[i-1]))
		steps[step], diagonal = true, diagonal || step.X != 0 && step.Y != 0
	}
	return diagonal && len(steps) > 1
}

// disc marks a word's start. Where another word starts too, it is only the half that faces its own word.
type disc struct {
	cell   int
	facing image.Point // zero for the whole disc
}

var discStamp = memoize(func(d disc) stamp {
	return newStamp(square(d.cell/2), func(px, py int) float64 {
		x, y := float64(px)+0.5, float64(py)+0.5
		if x*float64(d.facing.X)+y*float64(d.facing.Y) < 0 {
			return 0
		}
		return within(discRadius*float64(d.cell), math.Hypot(x, y))
	})
})

func square(radius int) image.Rectangle { return image.Rect(-radius, -radius, radius, radius) }

// project gives how far (x, y) lies along the ray from the origin through end, which is at 1, and its distance from the ray.
func project(x, y float64, end image.Point) (along, distance float64) {
	endX, endY := float64(end.X), float64(end.Y)
	if end != (image.Point{}) {
		along = max(0, (x*endX+y*endY)/(endX*endX+endY*endY))
	}
	return along, math.Hypot(x-along*endX, y-along*endY)
}

// within is how much of a pixel at some distance lies inside a radius.
func within(radius, distance float64) float64 { return min(max(radius-distance+0.5, 0), 1) }
