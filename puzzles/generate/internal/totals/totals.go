// Package totals says which numbers of cells some words can fill exactly.
package totals

// Sums is the set of totals that some of a number of word lengths add up to. It holds totals up to 191,
// which is more than the cells of any hunt that is generated.
type Sums [3]uint64

// NoLengths gives the Sums of no words, which has only the total 0.
func NoLengths() Sums { return Sums{1} }

// With adds a word of under 64 letters.
func (s Sums) With(length int) Sums {
	return Sums{
		s[0] | s[0]<<length,
		s[1] | s[1]<<length | s[0]>>(64-length),
		s[2] | s[2]<<length | s[1]>>(64-length),
	}
}

// Has says whether some of the lengths add up to total.
func (s Sums) Has(total int) bool { return total >= 0 && s[total/64]>>(total%64)&1 == 1 }
