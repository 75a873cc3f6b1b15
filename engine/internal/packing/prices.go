package packing

import (
	"math"
	"math/bits"
)

// Each cell has a price, and a piece's profit is its points less its cells' prices. While no piece
// has a profit, no cover of a region scores more than the region's prices add up to: the Lagrangian
// bound. Any such prices give a true bound; tuning only makes it tighter.

const (
	// Prices are in fractions of a point.
	priceBits = 12
	point     = 1 << priceBits

	// A piece's share is 2^(profit/temperature): how much of it a fractional cover would take.
	// Exponents are in steps of 1/octave, and a whole piece's share is wholeShare.
	octave      = 64
	shareBits   = 20
	wholeShare  = 1 << shareBits
	topExponent = 32*octave - 1
)

// powers and logs are 2^x and log2(x) in fixed point, computed without floats.
var powers, logs = func() (powers [topExponent + 1]uint32, logs [256]int64) {
	const ratio = 2170868212 // 2^(1/octave), times 2^31
	power := uint64(1 << 31)
	for step := range octave {
		for whole := range 32 {
			powers[whole*octave+step] = uint32(power >> (31 - whole))
		}
		for i := int(power>>23) - 256; i < 256; i++ {
			logs[i] = int64(step)
		}
		power = power * ratio >> 31
	}
	return powers, logs
}()

// cooling is a schedule for tuning: each sweep's temperature is keep/256 of the one before.
type cooling struct{ from, to, keep int64 }

var (
	firstCooling     = cooling{4 * point, point / 8, 230}
	tightenedCooling = cooling{point, point / 32, 240}
	probeCooling     = cooling{point / 4, point / 16, 230}
	// A branch starts from its parent's prices, which are nearly right. A high temperature would undo them.
	branchCooling = cooling{point / 8, point / 32, 230}
)

type savedPrice struct {
	cell  int32
	price int64
}

type priceScratch struct {
	prices []int64
	// The rest describes the region last laid out, by the places of its pieces and cells:
	// users[ends[i-1]:ends[i]] are the pieces on cell i.
	users, ends []int32
	profits     []int64
	// Each piece's distance from a profit and its share, by its number, as of the last tuning.
	loss, shares []int64
	// mass is scratch space for a sum on each cell. It is all zero between uses.
	mass  []int64
	saved []savedPrice
}

func (p *Problem) resizePrices() {
	p.prices, p.mass = resized(p.prices, p.cellCount), resized(p.mass, p.cellCount)
	p.loss, p.shares = resized(p.loss, len(p.sizes)), resized(p.shares, len(p.sizes))
	clear(p.mass)
}

// layOut lists the pieces on each cell, and works out their profits. It needs uses up to date.
func (p *Problem) layOut(r region) {
	next, size := p.group, int32(0)
	p.ends = resized(p.ends, len(r.cells))
	for i, cell := range r.cells {
		next[cell] = size
		size += p.uses[cell]
		p.ends[i] = size
	}
	p.users, p.profits = resized(p.users, int(size)), resized(p.profits, len(r.pieces))
	users, prices := p.users, p.prices
	for i, piece := range r.pieces {
		profit := p.points(piece) << priceBits
		for _, cell := range p.Cells(piece) {
			users[next[cell]] = int32(i)
			next[cell]++
			profit -= prices[cell]
		}
		p.profits[i] = profit
	}
	p.meter.Spend(3 * int(size))
}

// tune lowers the region's bound, and returns it in fractions of a point. It may stop early once
// the bound is under need. The bound is true even if the meter runs out.
func (p *Problem) tune(r region, c cooling, need int64) int64 {
	p.layOut(r)
	last := c.from
	for temperature := c.from; temperature >= c.to && p.meter.Spend(2*len(p.users)+12*len(r.cells)); temperature = temperature * c.keep >> 8 {
		if last = temperature; p.balance(r, temperature) < need<<priceBits {
			if bound := p.settle(r); bound < need<<priceBits {
				return bound
			}
		}
	}
	inverseTemperature := inverseOf(last)
	for i, piece := range r.pieces {
		p.shares[piece] = int64(shareOf(min(p.profits[i], 0), inverseTemperature))
	}
	bound := p.settle(r)
	for i, piece := range r.pieces {
		p.loss[piece] = -p.profits[i]
	}
	return bound
}

// inverseOf gives 1/temperature in fixed point, so that shareOf multiplies and need not divide.
func inverseOf(temperature int64) int64 { return octave << 16 / temperature }

// shareOf gives the share of a piece with this profit. It is never zero.
func shareOf(profit, inverseTemperature int64) uint32 {
	return powers[min(max(profit*inverseTemperature>>16+shareBits*octave, 0), topExponent)]
}

// balance moves each price in turn to where the shares on its cell add up to one, and a little past
// it, which converges faster. This is coordinate descent on a smoothed bound; as the temperature falls,
// that nears the bound of the linear relaxation. It returns the sum of the prices.
func (p *Problem) balance(r region, temperature int64) (sum int64) {
	const overshoot = 22 // sixteenths
	inverseTemperature := inverseOf(temperature)
	profits, start := p.profits, int32(0)
	for i, cell := range r.cells {
		users := p.users[start:p.ends[i]]
		start = p.ends[i]
		total := uint64(1)
		for _, user := range users {
			total += uint64(shareOf(profits[user], inverseTemperature))
		}
		whole := bits.Len64(total) - 1
		exponent := int64(whole-shareBits)*octave + logs[uint8(total<<8>>(whole&63))]
		rise := exponent * temperature * overshoot / (16 * octave)
		for _, user := range users {
			profits[user] -= rise
		}
		p.prices[cell] += rise
		sum += p.prices[cell]
	}
	return sum
}

// settle moves each price to where its cell's best piece just breaks even, so that no piece
// has a profit, and returns the bound.
func (p *Problem) settle(r region) (bound int64) {
	profits, start := p.profits, int32(0)
	for i, cell := range r.cells {
		users := p.users[start:p.ends[i]]
		start = p.ends[i]
		rise := int64(math.MinInt64)
		for _, user := range users {
			rise = max(rise, profits[user])
		}
		for _, user := range users {
			profits[user] -= rise
		}
		p.prices[cell] += rise
		bound += p.prices[cell]
	}
	p.meter.Spend(2 * len(p.users))
	return bound
}

// bound is the most that a cover of the cells can score.
func (p *Problem) bound(cells []int32) int64 { return p.roundDown(p.priceOf(cells) >> priceBits) }

func (p *Problem) priceOf(cells []int32) (sum int64) {
	for _, cell := range cells {
		sum += p.prices[cell]
	}
	return sum
}
