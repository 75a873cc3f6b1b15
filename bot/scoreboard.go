package bot

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/maypok86/otter/v2"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/store"
)

const (
	// firstResultTime is how long other finishers wait to learn whether a channel's first result has become its scoreboard.
	firstResultTime = time.Second
	maxFirstResults = 10_000
)

// firstResult is a result on its way to a channel that has no scoreboard.
type firstResult struct {
	// settled is closed once its message is on record, or firstResultTime has passed.
	settled <-chan struct{}
}

func newFirstResults() *otter.Cache[int64, firstResult] {
	return otter.Must(&otter.Options[int64, firstResult]{MaximumSize: maxFirstResults, ExpiryCalculator: otter.ExpiryWriting[int64, firstResult](time.Minute)})
}

// shareResult decides who sees the result in a finisher's reply. If the channel has a scoreboard, only the finisher does.
// Otherwise it stays public, and becomes the scoreboard if it turns out that the bot can edit it.
func (b *Bot) shareResult(ctx context.Context, request chat.Request, actor access.Actor, contestID int64, messages []chat.Message) []chat.Message {
	at, id := slices.IndexFunc(messages, isNewPost), store.ScoreboardID(contestID, actor.Channel)
	shared := b.hasScoreboard(ctx, actor.Community, id)
	if !shared && actor.Reply != access.NoReply && (request.CanPost == nil || request.CanPost(ctx)) {
		settled := make(chan struct{})
		settle := sync.OnceFunc(func() { close(settled) })
		time.AfterFunc(firstResultTime, settle)
		if first, isFirst := b.firstResults.SetIfAbsent(id, firstResult{settled}); !isFirst {
			<-first.settled
			shared = b.hasScoreboard(ctx, actor.Community, id)
		}
		messages[at].Editable, messages[at].Incidental = true, true
		messages[at].Posted = b.record(ctx, settle, func(tx *store.Tx, posted chat.MessageID) error {
			return tx.AdoptMessage(actor.Community, actor.Channel, id, posted, b.options.Now())
		})
	}
	if !shared {
		return messages
	}
	messages[0].Blocks = append(messages[0].Blocks, messages[at].Blocks...)
	return slices.Delete(messages, at, at+1)
}

// hasScoreboard says whether a message shows a scoreboard. It is false if the database does not answer.
func (b *Bot) hasScoreboard(ctx context.Context, community chat.Community, id int64) bool {
	stored, _ := b.store.Scoreboard(ctx, community, id)
	return stored != nil && stored.Message != store.Unseen
}
