package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"wordhunt/bot/touch"
)

var projector = device{1280, 720, false}

// stageScene is a view that no small game would reach, and the parts that must be in view on the shared screen.
type stageScene struct {
	name  string
	view  touch.View
	parts []string
}

// crowd makes up the scenes of a match of some size. Every third name is long.
func crowd(players, teams int) []stageScene {
	names := []string{"Ann", "Bartholomew the Magnificent of Accounts Payable", "Chidi", "Dolores", "Émilie-Charlotte de la Fontaine", "Farid", "Grace", "Hiro"}
	var members []touch.Member
	var standings []touch.Standing
	var sides []touch.Team
	for i := range min(players, 50) {
		member := touch.Member{Person: touch.Person{ID: fmt.Sprint("p", i), Name: names[i%len(names)]}}
		if teams > 0 {
			member.Team = 1 + i%teams
		}
		members = append(members, member)
		if i < 10 {
			standings = append(standings, touch.Standing{Place: i + 1, Player: member.Person, Points: 1240 - 97*i, Gain: 310 - 23*i, Team: member.Team})
		}
	}
	for i, name := range strings.Fields("Red Blue Green Yellow Purple Orange Brown White")[:teams] {
		sides = append(sides, touch.Team{Number: i + 1, Name: name, Place: i + 1, Size: (players + teams - 1 - i) / teams, Average: 820 - 61*i})
	}
	solution := &touch.Game{ID: "s", Kind: "themed", Language: "en", Rows: []string{"robi", "owln", "emuh", "_new"}, Found: []touch.Word{
		{Text: "robin", Cells: []int{0, 1, 2, 3, 7}}, {Text: "owl", Cells: []int{4, 5, 6}}, {Text: "emu", Cells: []int{8, 9, 10}},
	}}
	scene := func(phase touch.Phase, parts ...string) stageScene {
		now := time.Now()
		view := touch.View{
			Language: "en",
			Contest:  &touch.Contest{ID: "m", Title: "Match", Closes: now.Add(95 * time.Second).UnixMilli(), Standings: standings},
			Match:    &touch.Match{Phase: phase, Round: 2, Rounds: 3, Board: "4 × 4 all-words hunt", Seconds: 120, Joined: players, Teams: sides},
		}
		switch phase {
		case touch.Lobby:
			view.Match.Players = members
		case touch.Countdown:
			view.Match.Opens = now.Add(9 * time.Second).UnixMilli()
		case touch.Break:
			view.Solution, view.Match.Opens = solution, now.Add(20*time.Second).UnixMilli()
		case touch.Over:
			view.Solution, view.Results = solution, &touch.Results{Headline: "Ann wins!", Share: "Ann won", Lines: []string{
				"Only " + names[1] + " found ROBIN.", "Chidi climbed 4 places in the last round.", "Nobody found EMU.",
			}}
		case touch.Playing:
		}
		if teams > 0 && phase != touch.Lobby && phase != touch.Countdown {
			parts = append(parts, "#team-places li")
		}
		return stageScene{string(phase), view, parts}
	}
	return []stageScene{
		scene(touch.Lobby, "#stage-call", "#stage-note", "#timer", "#roster h3", "#roster ul"),
		scene(touch.Countdown, "#dial svg", "#stage-note"),
		scene(touch.Playing, "#dial svg", "#leaders li"),
		scene(touch.Break, "#timer", "#leaders li", "#leaders small", "#picture", "#answer-words li"),
		scene(touch.Over, "#winners li", "#stage-lines li", "#picture"),
	}
}

// watchViews opens a page that shows whatever views it is then given.
func watchViews(t *testing.T, on device) (*page, func(touch.View)) {
	host := stubHost{"p0": make(chan *touch.View, 1)}
	_, address := serve(t, host)
	host["p0"] <- &touch.View{Language: "en", Screen: true}
	return (&site{t: t}).visit(address+"#p0/screen", on), func(view touch.View) { host["p0"] <- &view }
}

func TestTheSharedScreenHoldsAnyCrowd(t *testing.T) {
	screen, show := watchViews(t, projector)
	screen.shows("#stage-call", "Ready when you are")
	for _, size := range [][2]int{{2, 0}, {8, 2}, {500, 0}, {500, 2}, {500, 3}, {500, 8}} {
		for _, scene := range crowd(size[0], size[1]) {
			scene.view.Screen = true
			show(scene.view)
			screen.has(1, "[data-scene="+scene.name+"]")
			if hidden := screen.outOfView(scene.parts...); len(hidden) > 0 {
				t.Errorf("%d players in %d teams, %s: %q cannot be seen whole", size[0], size[1], scene.name, hidden)
			}
			if evaluate[bool](screen, `[...document.querySelectorAll("button, input, a")].some(e => e.checkVisibility())`) {
				t.Errorf("%s has a control", scene.name)
			}
		}
	}
}

func TestRowsSlideToTheirNewPlacesUnlessMotionIsReduced(t *testing.T) {
	screen, show := watchViews(t, projector)
	evaluate[bool](screen, `window.slid = []; { const animate = Element.prototype.animate;
		Element.prototype.animate = function (frames, options) { if (frames.translate) slid.push(this.dataset.key); return animate.call(this, frames, options) } } true`)
	lead := func(first int) {
		view := crowd(2, 0)[2].view
		rows := view.Contest.Standings
		view.Screen, rows[0].Player, rows[1].Player = true, rows[first].Player, rows[1-first].Player
		show(view)
		screen.has(1, fmt.Sprintf("#leaders [data-key=p%d]:first-child", first))
	}
	lead(0)
	lead(1)
	screen.await(`slid.length === 0`)
	_, err := chromedp.Call(screen.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-reduced-motion", Value: "no-preference"},
	}})
	must(t, err)
	lead(0)
	screen.await(`slid.join() === "p0,p1"`)
}
