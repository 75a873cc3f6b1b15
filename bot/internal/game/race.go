package game

import (
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// race is the channel's game while everyone plays a copy of its board against the clock.
type race struct{}

func (race) info() modeInfo {
	return modeInfo{name: "race", copies: RaceCopy, started: "race.started", quit: "race.ended_by"}
}

func (race) Restricts(g *Game, actor Actor, _ Act) *Error {
	if actor.User != g.Starter {
		return Refuse("race.may_not_quit")
	}
	return nil
}

func (race) counts(*Game) bool { return false }

// standings has the win, which goes to the best of those for whom the race is ranked.
// A race with one scorer, or one cut short while someone was still playing, has none.
func (race) standings(g *Game) []Standing {
	cutShort := g.ActiveAt.Before(g.ClosesAt) && slices.ContainsFunc(g.Racers, func(r Racer) bool { return !r.Finished })
	if !g.Ended || len(rankRacers(g.Racers)) < 2 || cutShort {
		return nil
	}
	var wins []Standing
	for _, rank := range rankRacers(slices.DeleteFunc(slices.Clone(g.Racers), func(r Racer) bool { return !r.Ranked })) {
		if rank.Place == 1 {
			wins = append(wins, Standing{Player: rank.Player, Day: DayAt(g.ActiveAt, Zone(g.Timezone)), Wins: 1})
		}
	}
	return wins
}

func (race) welcome(*Game, time.Time) []locale.Text { return nil }

func (race) describe(g *Game, v *View) {
	headline := locale.New("race.started", Player(g.Starter), locale.Nested("Board", g.boardPhrase()))
	v.Race = &RaceView{Headline: headline, Length: g.ClosesAt.Sub(g.StartedAt), Players: len(g.Racers), Ranks: rankRacers(g.Racers)}
	v.Goal, v.Wanted, v.Best, v.Ending, v.Position = nil, nil, nil, nil, nil
	// A saved puzzle on which nobody scored can still be ranked, so the channel does not get its solution.
	if v.Ended && (g.Name == "" || len(v.Race.Ranks) > 0) {
		v.Race.Solution = new(g.Solved())
	} else {
		v.Board = nil
	}
}

// Racer is how far one player of a race has come.
type Racer struct {
	Player chat.User
	Points int
	Time   time.Duration
	// Ranked is whether a win would count.
	Finished, Ranked bool
}

// RaceView is what the channel may know of a race.
type RaceView struct {
	Headline locale.Text
	Length   time.Duration
	Players  int
	// Ranks has those who have scored.
	Ranks []Rank
	// Solution is nil until the race is over.
	Solution *Report
}

func rankRacers(racers []Racer) []Rank {
	ranks := make([]Rank, len(racers))
	for i, racer := range racers {
		ranks[i] = Rank{Player: racer.Player, Points: racer.Points, Time: racer.Time}
	}
	return Ranking(ranks)
}

// raceCopy is one racer's private board.
type raceCopy struct{}

func (raceCopy) info() modeInfo {
	return modeInfo{name: "racer", private: true, hinted: "hint.for_you", undone: "game.undone_alone", stuck: "race.stuck"}
}

func (raceCopy) Restricts(g *Game, actor Actor, act Act) *Error {
	if g.Hosted && act != Quitting {
		// Asking may have joined the race, and so started the player's clock.
		return Refuse("game.hosted").Showing(g.View(actor.Arrived()))
	}
	return nil
}

func (raceCopy) counts(*Game) bool { return true }

func (raceCopy) standings(*Game) []Standing { return nil }

func (raceCopy) welcome(g *Game, now time.Time) []locale.Text {
	lines := g.Kind.introduce(g)
	if !g.Ranked {
		lines = append(lines, locale.New("race.no_win"))
	}
	return append(lines, locale.New("race.only_you", Elapsed(max(0, g.ClosesAt.Sub(now)))))
}

func (raceCopy) describe(g *Game, v *View) {
	v.Heading = locale.New("race.your_board")
	v.Title = v.Heading
	if v.Ended {
		v.Ending = append(v.Ending, locale.New("race.your_result", InPoints(g.Rank()), Elapsed(TimeTaken(g.StartedAt, g.ScoredAt))))
	}
}
