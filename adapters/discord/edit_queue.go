package discord

import (
	"context"
	"slices"
	"sync"

	"wordhunt/bot/chat"
)

// editQueue keeps the edits of each message in order. Without it, an edit that is slow or has to be
// repeated could arrive after the next one, and leave an old board on show. The zero value is empty.
type editQueue struct {
	mu    sync.Mutex
	turns map[chat.MessageID][]*editTurn
}

// editTurn is one place in a message's queue.
type editTurn struct {
	queue *editQueue
	id    chat.MessageID
	first chan struct{} // closed once no turn is ahead
}

// join takes the last place in a message's queue. The caller must end the turn.
func (q *editQueue) join(id chat.MessageID) *editTurn {
	turn := &editTurn{q, id, make(chan struct{})}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.turns == nil {
		q.turns = map[chat.MessageID][]*editTurn{}
	}
	if q.turns[id] = append(q.turns[id], turn); len(q.turns[id]) == 1 {
		close(turn.first)
	}
	return turn
}

// wait returns once all earlier turns have ended, or with ctx's error.
func (t *editTurn) wait(ctx context.Context) error {
	select {
	case <-t.first:
	case <-ctx.Done():
	}
	select {
	case <-t.first: // also if ctx had ended before
		return nil
	default:
		return ctx.Err()
	}
}

// end leaves the queue, from any place in it. It does nothing for a nil turn, or a second time.
func (t *editTurn) end() {
	if t == nil {
		return
	}
	q := t.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	turns := q.turns[t.id]
	switch place := slices.Index(turns, t); {
	case place < 0:
	case len(turns) == 1:
		delete(q.turns, t.id)
	default:
		if place == 0 {
			close(turns[1].first)
		}
		q.turns[t.id] = slices.Delete(turns, place, place+1)
	}
}
