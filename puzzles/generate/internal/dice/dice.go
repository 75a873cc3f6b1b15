// Package dice is the generators' source of chance. It takes nothing from the standard library but
// PCG's raw output, which is fixed, so a seed means the same on every machine and Go release.
package dice

import (
	"math/bits"
	"math/rand/v2"
)

// Dice is a seeded stream of choices.
type Dice struct{ source rand.PCG }

// New starts the stream of a seed.
func New(seed uint64) *Dice {
	const stream = 0x776f726468756e74 // "wordhunt"
	d := &Dice{}
	d.source.Seed(seed, stream)
	return d
}

// Below picks a number from 0 to n-1.
func (d *Dice) Below(n int) int {
	high, _ := bits.Mul64(d.source.Uint64(), uint64(n))
	return int(high)
}

// Weighted picks an index of weights in proportion to its weight. At least one must be positive.
func (d *Dice) Weighted(weights []int) int {
	total := 0
	for _, weight := range weights {
		total += weight
	}
	index := 0
	for roll := d.Below(total); roll >= weights[index]; index++ {
		roll -= weights[index]
	}
	return index
}

// Deal swaps a random one of items[i:] into items[i] and returns it: a shuffle, one item at a time.
func Deal[T any](d *Dice, items []T, i int) T {
	j := i + d.Below(len(items)-i)
	items[i], items[j] = items[j], items[i]
	return items[i]
}

// Shuffle puts items in a random order.
func Shuffle[T any](d *Dice, items []T) {
	for i := range items {
		Deal(d, items, i)
	}
}
