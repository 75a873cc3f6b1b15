package web

import (
	"context"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"wordhunt/bot/chat"
)

const countdown, roundTime, breakTime = 5 * time.Second, 2 * time.Minute, 10 * time.Second

// matchSite is a site that runs its jobs, on a clock that stands still until it is moved.
type matchSite struct {
	*site
	skipped atomic.Int64
}

func newMatchSite(t *testing.T) *matchSite {
	s, began := &matchSite{site: newSite(t, map[string]string{"flock.json": birds})}, time.Now()
	s.stop()
	s.options.Now = func() time.Time { return began.Add(time.Duration(s.skipped.Load())) }
	s.start()
	var jobs sync.WaitGroup
	jobs.Go(func() {
		s.bot.Run(t.Context(), map[string]chat.Platform{"test": {
			Post: func(context.Context, chat.Community, chat.Channel, chat.Message) error { return nil },
		}})
	})
	t.Cleanup(jobs.Wait)
	return s
}

// skip moves the clock. Open pages wait for a phase's end on a real timer, so a setting is saved to have them read again.
func (s *matchSite) skip(d time.Duration) {
	s.skipped.Add(int64(d))
	s.say("admin", "set language en")
}

func (s *matchSite) openScreen(host string) *page {
	return s.visit(s.say(host, "board screen").Messages[0].Buttons[0].URL, projector)
}

// keepsSecret fails if the page holds a letter or a word of the birds' board, even out of sight.
func (p *page) keepsSecret() {
	p.t.Helper()
	p.has(0, "#picture text, [role=gridcell], .chip")
	if text := evaluate[string](p, `document.body.textContent`); strings.Contains(strings.ToLower(text), "robin") {
		p.t.Errorf("the screen gives a word away: %s", text)
	}
}

func TestAMatchWithTeamsGoesFromItsLobbyToItsPodium(t *testing.T) {
	s := newMatchSite(t)
	s.say("ann", "start match flock +teams 2")
	ann, screen := s.open("ann", smallPhone), s.openScreen("ann")
	ann.press("#roster [value='2']")
	ann.shows("#roster .ink-team-2 .you", "You")
	ann.press("#leave")
	ann.has(0, "#roster .you")
	ann.press("#join-match")
	ann.shows("#roster .ink-team-1 .you", "You")
	s.say("bob", "board")
	screen.shows("#roster .ink-team-2", "bob")

	ann.press("#begin")
	ann.shows("#stage-call", "Get ready!")
	screen.shows("#stage-call", "Get ready!")
	screen.keepsSecret()
	s.skip(countdown)
	ann.shows("#round", "Round 1 of 1")
	ann.shows("#round", "Foxes")
	ann.keys("robin" + kb.Enter)
	screen.shows("#leaders li:first-child", "ann25")
	screen.keepsSecret()
	s.say("bob", "owl")
	ann.keys("owl" + kb.Enter + "emu" + kb.Enter)
	ann.shows("#ending-lines", "The round ends when everyone has finished")
	if hidden := ann.outOfView("#round", "#board", "#countdown", "#headline", "#ending-lines"); len(hidden) > 0 {
		t.Errorf("while waiting, %q cannot be seen whole", hidden)
	}
	screen.keepsSecret()

	s.skip(roundTime)
	ann.shows("#stage-title", "Foxes win")
	ann.shows("#winners [data-place='1']", "You")
	ann.shows("#copy-match", "Copy result")
	screen.shows("#winners [data-place='2']", "bob")
	screen.shows("#answer-words", "robin")
	ann.press("#match-again")
	screen.shows("#stage-call", "Join the match!")
	screen.keepsSecret()
}

func TestTheNextRoundComesByItselfAndTakesNoMoveOfTheLast(t *testing.T) {
	s := newMatchSite(t)
	s.say("ann", "start match theme +rounds 2")
	s.say("ann", "board")
	s.say("ann", "start")
	s.skip(countdown)
	n := newNetwork(s.site)
	ann, late := n.open("ann"), s.open("bob", phone)
	ann.shows("#round", "Round 1 of 2")
	late.press("#join-match")
	late.shows("#round", "Round 1 of 2")
	n.losesRequests.Store(true)
	ann.keys("zebra" + kb.Enter)
	late.press("#open-help")

	s.skip(roundTime)
	ann.shows("#stage-title", "After round 1 of 2")
	ann.shows("#answers", "Solution")
	s.skip(breakTime + countdown)
	late.shows("#round", "Round 2 of 2")
	late.has(0, "dialog[open]")
	n.losesRequests.Store(false)
	ann.do(chromedp.Reload())
	ann.shows("#round", "Round 2 of 2")
	ann.shows("#outbox .refused", "zebra")
	ann.shows("#outbox .refused", "The board has just changed, so nothing was done.")
	ann.has(0, "#bonus li")
}

func TestTheSharedScreenFollowsARaceAndASharedGame(t *testing.T) {
	s := newMatchSite(t)
	s.say("ann", "start race flock")
	screen := s.openScreen("ann")
	s.say("bob", "board")
	s.say("bob", "robin")
	screen.shows("#leaders", "bob25")
	screen.keepsSecret()
	s.say("ann", "quit race")
	screen.shows("#winners", "bob")
	screen.shows("#answer-words", "emu")

	s.say("ann", "start flock")
	s.say("cy", "owl")
	screen.shows("#leaders", "cy9")
	screen.has(11, "#picture text")
	screen.has(3, "#picture .found")
}
