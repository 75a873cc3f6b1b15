package engine

import (
	"context"
	"runtime"
	"sync"
	"unicode/utf8"

	"wordhunt/engine/internal/lexicon"
	"wordhunt/engine/internal/meter"
)

const (
	// chunkCells is how many start cells a worker takes at a time.
	chunkCells = 512
	// batchCells is the size at which a batch of moves is sent to the visitor.
	batchCells = 1 << 14
	// batchesAhead is how far a worker may run ahead of the visitor.
	batchesAhead = 4
	// maxWorkers caps the workers, since all their moves go through the one visitor.
	maxWorkers = 16
)

// EachMove visits every playable move, in reading order of its start cell, until visit returns false.
// A move's Cells are only valid during its visit. The visits come one at a time, from the caller's
// goroutine, and in the same order on every machine. It fails only if the context ends.
func EachMove(ctx context.Context, position *Board, d *Dictionary, visit func(Move) bool) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if workers := min(runtime.GOMAXPROCS(0), maxWorkers, len(position.letters)/(4*chunkCells)); workers > 1 {
		return eachMoveInParallel(ctx, position, d, workers, visit)
	}
	l := newLister(ctx, position, d)
	defer l.release()
	wanted := true
	finished := l.list(0, len(position.letters), func(b *batch) bool {
		last := b.last
		wanted = b.each(d, visit)
		return wanted && (last || ctx.Err() == nil)
	})
	if finished || !wanted {
		return nil
	}
	return ctx.Err()
}

// eachMoveInParallel gives the chunks to the workers round-robin, and reads their queues in the same
// order, so that the moves stay in reading order.
func eachMoveInParallel(ctx context.Context, position *Board, d *Dictionary, workers int, visit func(Move) bool) error {
	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	cells := len(position.letters)
	queues := make([]chan *batch, workers)
	for worker := range queues {
		queue := make(chan *batch, batchesAhead)
		queues[worker] = queue
		running.Go(func() {
			l := newLister(ctx, position, d)
			defer l.release()
			send := func(b *batch) bool {
				select {
				case queue <- b:
					return true
				case <-ctx.Done():
					return false
				}
			}
			for first := worker * chunkCells; first < cells && l.list(first, min(cells, first+chunkCells), send); {
				first += workers * chunkCells
			}
		})
	}
	for chunk := 0; chunk*chunkCells < cells; {
		select {
		case b := <-queues[chunk%workers]:
			if b.last {
				chunk++
			}
			if !b.each(d, visit) {
				return nil
			}
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// HasMove says whether any word can be played.
func HasMove(ctx context.Context, position *Board, d *Dictionary) Verdict {
	l := newLister(ctx, position, d)
	defer l.release()
	verdict := Unknown
	if l.walker.Walk(0, len(position.letters), func([]int32) bool { verdict = Yes; return false }) {
		return No
	}
	return verdict
}

// lister turns a walker's paths into batches of moves.
type lister struct {
	position *Board
	walker   lexicon.Walker
}

var listers = sync.Pool{New: func() any { return new(lister) }}

func newLister(ctx context.Context, position *Board, d *Dictionary) *lister {
	l := listers.Get().(*lister)
	l.position = position
	l.walker.Reset(d.words, position.grid(), meter.New(ctx, meter.Unlimited))
	return l
}

func (l *lister) release() {
	l.position = nil
	l.walker.Release()
	listers.Put(l)
}

// list sends the moves that start from cell first up to end, and says whether it got to the end.
func (l *lister) list(first, end int, send func(*batch) bool) bool {
	b := newBatch()
	finished := l.walker.Walk(first, end, func(path []int32) bool {
		if b.add(l.position, path); len(b.cells) < batchCells {
			return true
		}
		full := b
		b = newBatch()
		return send(full)
	})
	b.last = true
	return finished && send(b)
}

// batch holds many moves in three slices, so that a move costs no allocation.
type batch struct {
	cells []Cell
	text  []byte
	ends  []struct{ cells, text int32 }
	// last is set on the batch that ends a run of start cells.
	last bool
}

var batches = sync.Pool{New: func() any { return new(batch) }}

func newBatch() *batch {
	b := batches.Get().(*batch)
	*b = batch{cells: b.cells[:0], text: b.text[:0], ends: b.ends[:0]}
	return b
}

func (b *batch) add(position *Board, path []int32) {
	cells, text := b.cells, b.text
	for _, index := range path {
		cells, text = append(cells, position.cellAt(index)), utf8.AppendRune(text, position.letters[index])
	}
	b.cells, b.text = cells, text
	b.ends = append(b.ends, struct{ cells, text int32 }{int32(len(cells)), int32(len(text))})
}

// each visits the moves, and then returns the batch to the pool.
func (b *batch) each(d *Dictionary, visit func(Move) bool) bool {
	defer batches.Put(b)
	text := string(b.text)
	var start struct{ cells, text int32 }
	for _, end := range b.ends {
		if !visit(Move{d.words.Spelling(text[start.text:end.text]), b.cells[start.cells:end.cells:end.cells]}) {
			return false
		}
		start = end
	}
	return true
}

// moveAlong is the move on a path that spells one of d's words.
func (d *Dictionary) moveAlong(position *Board, path []int32) Move {
	cells := position.cellsAt(path)
	return Move{d.words.Spelling(position.spell(cells)), cells}
}
