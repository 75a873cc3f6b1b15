package platform

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	// patience leaves a second of the platforms' three for the first response to travel.
	patience = 2 * time.Second
	// turnWait is how long a reply waits for the one before it, so that boards arrive in order.
	turnWait       = 300 * time.Millisecond
	handleTimeout  = 30 * time.Second
	deliverTimeout = 20 * time.Second

	maxPerChannel = 512
	maxInHand     = 4096
	// maxPerCommunity leaves room for the others, whatever one community sends.
	maxPerCommunity = maxInHand / 2
	// maxSending bounds the goroutines that talk to the platform, "busy" answers included.
	maxSending = 2 * maxInHand
)

// Responder takes one request's reply back to the platform. Either Answer is called, or Defer and
// then Late, each off the dispatching goroutine and with a deadline.
type Responder interface {
	// Answer gives the reply as the first response.
	Answer(ctx context.Context, reply chat.Reply)
	// Defer gives a private first response that promises more. Uploads always get one.
	Defer(ctx context.Context)
	// Late gives the reply after Defer has returned.
	Late(ctx context.Context, reply chat.Reply)
}

// Handler is the bot.
type Handler func(context.Context, chat.Request) chat.Reply

// Dispatcher runs requests in order within a channel, and channels side by side, in bounded queues.
type Dispatcher struct {
	// Queue, if set, names a request's queue within its channel, and says whether it may wait or be deferred at all.
	Queue func(chat.Request) (name string, waits bool)
	// Language, if set, gives a channel's language at once, for the dispatcher's own answers.
	Language func(chat.Community, chat.Channel) string

	handle  Handler
	log     *slog.Logger
	refused atomic.Int64
	running sync.WaitGroup

	mu              sync.Mutex
	lanes           map[laneKey]*lane
	inHandOf        map[chat.Community]int
	inHand, sending int
	closed          bool
}

// laneKey gives uploads a lane apart, so that a slow download holds up no move.
type laneKey struct {
	community chat.Community
	channel   chat.Channel
	upload    bool
	queue     string
}

// lane is a chain: each job waits for the signals of the one before.
type lane struct {
	jobs int
	last signals
}

type signals struct{ handled, delivered chan struct{} }

// NewDispatcher makes a dispatcher that hands requests to handle.
func NewDispatcher(handle Handler, log *slog.Logger) *Dispatcher {
	return &Dispatcher{handle: handle, log: log, lanes: map[laneKey]*lane{}, inHandOf: map[chat.Community]int{}}
}

// Dispatch queues a request and returns at once. A request that finds the queue full or closed, or
// cannot begin in time, is answered "busy" and never reaches the bot. The result is false if the
// overload is such that the responder will not be called at all.
func (d *Dispatcher) Dispatch(request chat.Request, to Responder) bool {
	if request.Received.IsZero() {
		request.Received = time.Now()
	}
	key, waits := laneKey{community: request.Community, channel: request.Channel, upload: request.Upload != nil}, true
	if d.Queue != nil {
		key.queue, waits = d.Queue(request)
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sending >= maxSending {
		d.refused.Add(1)
		return false
	}
	d.sending++
	queue := d.lanes[key]
	if d.closed {
		go d.send(func() { d.refuse(request, to.Answer) }) // Close may already be waiting on d.running
		return true
	}
	if !waits {
		d.running.Go(func() { d.send(func() { d.answerAtOnce(request, to) }) })
		return true
	}
	if d.inHand >= maxInHand || d.inHandOf[key.community] >= maxPerCommunity || queue != nil && queue.jobs >= maxPerChannel {
		d.running.Go(func() { d.send(func() { d.refuse(request, to.Answer) }) })
		return true
	}
	if queue == nil {
		queue = &lane{}
		d.lanes[key] = queue
	}
	before, own := queue.last, signals{make(chan struct{}), make(chan struct{})}
	queue.last = own
	queue.jobs++
	d.inHand++
	d.inHandOf[key.community]++
	d.running.Go(func() {
		defer d.leave(key)
		d.send(func() { d.run(request, to, before, own) })
	})
	return true
}

// Close refuses further requests, and waits until those in hand are answered.
func (d *Dispatcher) Close() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	d.running.Wait()
}

// InHand counts the requests that are queued or running.
func (d *Dispatcher) InHand() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.inHand
}

// Refused counts the requests turned away as busy.
func (d *Dispatcher) Refused() int64 { return d.refused.Load() }

func (d *Dispatcher) run(request chat.Request, to Responder, before, own signals) {
	defer close(own.delivered)
	answer, wait := to.Answer, time.Until(request.Received.Add(patience))
	if request.Upload != nil {
		d.deliver(to.Defer)
		answer, wait = to.Late, handleTimeout
	}
	if !arrives(before.handled, wait) {
		d.refuse(request, answer)
		<-before.handled
		close(own.handled)
		return
	}

	deferred := make(chan struct{})
	var timer *time.Timer
	if request.Upload == nil {
		timer = time.AfterFunc(time.Until(request.Received.Add(patience)), func() {
			defer close(deferred)
			d.deliver(to.Defer)
		})
	}
	reply := d.ask(request)
	close(own.handled)
	arrives(before.delivered, turnWait)
	if timer != nil && !timer.Stop() {
		<-deferred
		answer = to.Late
	}
	d.deliver(func(ctx context.Context) { answer(ctx, reply) })
}

func (d *Dispatcher) answerAtOnce(request chat.Request, to Responder) {
	reply := d.ask(request)
	d.deliver(func(ctx context.Context) { to.Answer(ctx, reply) })
}

// say gives a private answer of the dispatcher's own.
func (d *Dispatcher) say(request chat.Request, id string) chat.Reply {
	language := locale.English
	if d.Language != nil {
		language = d.Language(request.Community, request.Channel)
	}
	reply := chat.Private(locale.New(id).In(language))
	reply.Language = language
	return reply
}

func (d *Dispatcher) ask(request chat.Request) (reply chat.Reply) {
	defer d.survive(func() { reply = d.say(request, "bot.apology") })
	ctx, cancel := context.WithTimeout(context.Background(), handleTimeout)
	defer cancel()
	return d.handle(ctx, request)
}

func (d *Dispatcher) refuse(request chat.Request, answer func(context.Context, chat.Reply)) {
	d.refused.Add(1)
	d.deliver(func(ctx context.Context) { answer(ctx, d.say(request, "bot.busy")) })
}

func (d *Dispatcher) deliver(call func(context.Context)) {
	defer d.survive(func() {})
	ctx, cancel := context.WithTimeout(context.Background(), deliverTimeout)
	defer cancel()
	call(ctx)
}

// survive is deferred, so that one request's panic never ends the bot.
func (d *Dispatcher) survive(instead func()) {
	if cause := recover(); cause != nil {
		d.log.Error("panic in a command", "cause", cause, "stack", string(debug.Stack()))
		instead()
	}
}

func (d *Dispatcher) send(work func()) {
	work()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.sending--
}

func (d *Dispatcher) leave(key laneKey) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.inHand--
	if d.inHandOf[key.community]--; d.inHandOf[key.community] == 0 {
		delete(d.inHandOf, key.community)
	}
	queue := d.lanes[key]
	if queue.jobs--; queue.jobs == 0 {
		delete(d.lanes, key)
	}
}

// arrives waits for a signal, which is nil for the first job of a lane.
func arrives(signal <-chan struct{}, within time.Duration) bool {
	return signal == nil || ClosesWithin(context.Background(), signal, within)
}
