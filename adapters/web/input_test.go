package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestADiagonalIsNamedAndAWordLetGoOffTheBoardIsDropped(t *testing.T) {
	s := newSite(t, nil)
	s.say("ann", "start puzzle2")
	ann := s.open("ann", phone)
	ann.drag([][2]float64{{0, 0}, {1.05, 0.95}, {1, 2}}...)
	ann.shows("#status.bad", "No diagonals")
	ann.drag(append(coin[:4:4], [2]float64{-1.2, 1})...)
	ann.has(0, selected)
	ann.drag(append(fun[:3:3], [2]float64{-0.6, 3})...)
	ann.shows("#words", "fun")
	ann.has(1, strokes)
}

func TestATypedHuntWordUsesTheCellsThatAreLit(t *testing.T) {
	s := newSite(t, map[string]string{"cats.txt": "c a t\nc a t\n"})
	s.say("ann", "start cats")
	ann := s.open("ann", desktop)
	const cells = `[...document.querySelectorAll("[role=gridcell]")]`
	ann.keys(kb.ArrowDown + "cat")
	ann.has(3, selected)
	ann.has(1, "[role=row]:last-child > [aria-selected=true]:first-child")
	evaluate[bool](ann, `window.lit = `+cells+`.filter(cell => cell.matches("[aria-selected=true]")); true`)
	ann.keys(kb.Enter)
	ann.await(`lit.every(cell => cell.matches(".found"))`)
}

func TestACutBoardShowsItsCutsAndEndsWhole(t *testing.T) {
	s := newSite(t, map[string]string{"large.txt": "O W L ß " + strings.Repeat("X ", 26) + "\n" + strings.Repeat(strings.Repeat("X ", 30)+"\n", 29) + "\nOWL\n"})
	s.say("ann", "start large")
	ann := s.open("ann", phone)
	ann.has(1, "#viewport.cut-right.cut-bottom:not(.cut-left, .cut-top)")
	ann.await(`document.querySelector("[role=gridcell]:nth-child(4)").innerText.length === 1`)
	ann.keys(kb.ArrowDown + "owl" + kb.Enter)
	ann.shows("#status", "drag across it")
	s.say("ann", "quit")
	ann.await(`document.body.dataset.state === "ended"`)
	ann.has(0, ".cut-right, .cut-bottom, .cut-left, .cut-top")
}
