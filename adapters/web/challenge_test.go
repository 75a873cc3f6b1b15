package web

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAChallengeIsPlayedOnThePageAndComeBackTo(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start challenge 5d puzzle1")
	link := s.say("bob", "board challenge 1 board touch").Messages[0].Buttons[0].URL
	bob := s.visit(link, desktop)
	bob.shows("#tab-daily", "Challenge")
	bob.shows("#lobby-text", "one attempt")
	bob.shows("#countdown", "4 days")
	bob.press("#join")
	bob.has(25, "[role=gridcell]")
	bob.keys("hello" + kb.Enter)
	bob.shows("#lists", "hello")

	again := s.visit(link, phone)
	again.shows("#title", "Challenge 1")
	again.shows("#lists", "hello")
	again.press("#tab-channel")
	again.shows("#lobby-text", "No game is running")
}
