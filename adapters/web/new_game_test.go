package web

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"wordhunt/bot/chat"
)

func TestNewGameSearchesThemesAndPuzzles(t *testing.T) {
	s := newSite(t, map[string]string{"café-birds.json": birds})
	ann := s.open("ann", phone)
	ann.press("#first-game")
	ann.press("#sources summary")
	ann.press("#source-search")
	ann.keys("irds")
	ann.shows("#source-status", "Nothing has that name")
	ann.keys(kb.Home + "B" + kb.End)
	ann.shows("#source-list > :first-child", "Uploaded")
	ann.shows("#source-list > :nth-child(2)", "birds")
	ann.keys(" cafe")
	ann.has(1, "#source-list button")
	ann.keys(kb.Enter)
	ann.shows("#source", "café-birds")
	ann.press("#start")
	ann.has(12, "[role=gridcell]")
	ann.has(1, "[role=gridcell]:focus")
}

func TestNewGameTakesOwnWordsAndShowsARefusalAndTheNotes(t *testing.T) {
	s := newSite(t, nil)
	s.say("bob", "ban walrus")
	ann := s.open("ann", phone)
	ann.press("#first-game")
	ann.press("[name=kind][value=wordfind]")
	ann.press("#sources summary")
	ann.press("#source-search")
	ann.keys("your own" + kb.Enter)
	ann.press("#start")
	ann.shows("#start-refusal", "Type your words")
	ann.keys("perro: dog" + kb.Enter + "walrus: tusks")
	ann.keys(kb.Tab + kb.Tab + kb.Enter + kb.Tab) // More options, and its rows
	ann.keys("7" + kb.Tab + "9")
	ann.press("#start")
	ann.shows("#start-refusal", "Word 2 of your list")

	s.say("bob", "allow walrus")
	ann.press("#start")
	ann.has(63, "[role=gridcell]")
	ann.shows("#status", "not ranked")
	ann.has(1, "[role=gridcell]:focus")
}

func TestNewGameStartsARaceOfAnyLength(t *testing.T) {
	s := newSite(t, nil)
	ann := s.open("ann", desktop)
	ann.press("#first-game")
	ann.press("[name=race][value=yes]")
	ann.press("[name=minutes]")
	ann.keys(kb.End + kb.Backspace + "47" + kb.Enter)
	ann.await(`/^4[67]:/.test(document.getElementById("countdown").textContent)`)
	ann.has(1, "#join:focus")
}

func TestStartIsInViewOnASmallPhoneInEachLanguage(t *testing.T) {
	const fits = `(form => form.scrollWidth <= innerWidth)(document.getElementById("new-game-form")) &&
		document.getElementById("start").getBoundingClientRect().bottom <= innerHeight`
	s := newSite(t, nil)
	for _, language := range []string{"en", "es", "fr", "pt"} {
		s.say("ann", "set language "+language)
		ann := s.open("ann", device{320, 568, true})
		ann.await(`document.documentElement.lang === "` + language + `"`)
		for _, control := range []string{"#first-game", "[name=race][value=yes]", "#more summary", "#sources summary"} {
			evaluate[bool](ann, `document.querySelector("`+control+`").click(); true`)
			ann.await(fits)
		}
	}
}

func TestRankingsShowNoOtherPeriodsTableWhileOffline(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	s.say("ann", "coin")
	ann := s.open("ann", phone)
	ann.press("#open-rankings")
	ann.shows("#tables li.you", "You")
	s.server.Close()
	ann.press("[name=period][value=today]")
	ann.shows("#tables", "Loading")
	ann.has(0, "#tables li")
	s.stop()
	s.start()
	ann.shows("#tables", "Nobody has scored")
}

func TestThePageIsNamedAfterItsChannel(t *testing.T) {
	s := newSite(t, nil)
	request := chat.Request{Community: "test:1", Channel: "games", ChannelName: "<b>a-channel-with-a-long-name", User: "ann", Text: "board touch"}
	ann := s.visit(s.bot.Handle(t.Context(), request).Messages[0].Buttons[0].URL, phone)
	ann.shows("#tab-channel", "#<b>a-channel")
	ann.await(`document.title.includes("#<b>a-channel") && document.documentElement.scrollWidth <= 360`)
}
