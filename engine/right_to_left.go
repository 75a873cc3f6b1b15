package engine

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// IsRightToLeft says whether a letter belongs to a script that is written from the right, such as Hebrew or Arabic.
func IsRightToLeft(letter rune) bool {
	const firstRightToLeft = '\u0590'
	if letter < firstRightToLeft {
		return false
	}
	properties, _ := bidi.LookupRune(letter)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// MirrorIfRightToLeft reverses each row, in a copy, if most of the board's letters are right-to-left. It gives any other
// board back as it is.
//
// A Board is always as players see it, with column 0 on the left, while a line of right-to-left text starts on the right.
// So this turns rows that were read as text into the board that their author saw, and a board into rows to write as text.
func (b *Board) MirrorIfRightToLeft() *Board {
	rightToLeft := 0
	for _, letter := range b.letters {
		if IsRightToLeft(letter) {
			rightToLeft++
		}
	}
	if rightToLeft == 0 || 2*rightToLeft <= b.CountLetters() {
		return b
	}
	mirror := b.clone()
	for row := range slices.Chunk(mirror.letters, b.cols) {
		slices.Reverse(row)
	}
	return mirror
}
