package touchboard

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/touch"
	"wordhunt/puzzles/locale"
)

// namesInLobby bounds what every page of a large match is sent at each join.
const namesInLobby = 60

var phases = map[contest.Phase]touch.Phase{
	contest.Lobby: touch.Lobby, contest.Countdown: touch.Countdown, contest.Playing: touch.Playing, contest.Break: touch.Break, contest.Over: touch.Over,
}

// match describes a channel's match. Own is the player's latest attempt in it, or zero.
func (w wording) match(c *contest.View, own play.View, now time.Time) *touch.View {
	m := c.Match
	member := m.Member(w.link.Player)
	page := &touch.View{Language: w.Language}
	if m.Phase == contest.Playing && member != nil {
		// A member gets the board without a word to the database, so that all get it at once.
		if own.Game == nil || own.Contest.ID != m.Round.ID {
			own = play.View{Game: m.Fresh}
		}
		own.Contest = m.Round
		page = w.contest(text.RoundTitle(m.Round), m.Until, nil, own, now)
		// The round names the board, since the attempt has an ID only from its first move on.
		if page.Game.ID = strconv.FormatInt(m.Round.ID, 10); own.Game.Ended {
			page.Game.Ending = w.attemptEnding(own)
		}
	}
	page.Contest = &touch.Contest{ID: strconv.FormatInt(c.ID, 10), Title: w.say(locale.New("touch.match")), Closes: m.Round.ClosesAt.UnixMilli(), Closed: c.Over}
	if m.Phase == contest.Lobby && m.Opens.IsZero() {
		page.Contest.Closes = m.Until.UnixMilli()
	}
	leaders := leaderboard.Page(c.Ranks, 1, w.link.Player)
	page.Contest.Standings = w.standings(leaders)
	for i, rank := range leaders {
		standing, entrant := &page.Contest.Standings[i], m.Member(rank.Player)
		standing.Team, standing.Gain = entrant.Team, entrant.Rounds[len(entrant.Rounds)-1]
	}
	page.Match, page.RaceOpen, page.Solution = w.matchState(m), !c.Over, w.solved(m.Solution)
	if page.You.Joined = member != nil; member != nil {
		if page.You.Team = member.Team; page.Game == nil {
			page.You.Points = member.Points
		}
	}
	page.You.Can = append(page.You.Can, w.matchVerbs(c, now)...)
	if c.Over {
		page.Results = w.matchResults(c)
	}
	return page
}

func (w wording) matchState(m *contest.MatchView) *touch.Match {
	state := &touch.Match{
		Phase: phases[m.Phase], Round: m.Round.Serial, Rounds: m.Round.Rounds, Board: w.say(text.Shape(m.Round.Board)),
		Seconds: int(m.Round.Length.Seconds()), Joined: len(m.Members),
	}
	if !m.Opens.IsZero() {
		state.Opens = m.Opens.UnixMilli()
	}
	if m.Phase == contest.Lobby {
		for _, member := range m.Members[:min(namesInLobby, len(m.Members))] {
			state.Players = append(state.Players, touch.Member{Person: w.person(member.Player), Team: member.Team})
		}
	}
	for _, team := range m.Teams {
		state.Teams = append(state.Teams, touch.Team{
			Number: team.Number, Name: w.say(text.TeamName(team.Number)), Place: team.Place, Size: len(team.Members), Average: team.Average,
		})
	}
	return state
}

// matchVerbs lists what the link's player may do to the match itself.
func (w wording) matchVerbs(c *contest.View, now time.Time) (can []touch.Verb) {
	if c.Over {
		return []touch.Verb{touch.Start, touch.Rematch}
	}
	inLobby, joined := c.Match.Phase == contest.Lobby, c.Match.Member(w.link.Player) != nil
	if !joined || inLobby && len(c.Match.Teams) > 0 {
		can = append(can, touch.Join)
	}
	if inLobby && joined {
		can = append(can, touch.Leave)
	}
	if inLobby && c.Host == w.link.Player {
		can = append(can, touch.Begin)
	}
	if c.MayEnd(w.link.Player, now) {
		can = append(can, touch.QuitRace)
	}
	return can
}

func (w wording) matchResults(c *contest.View) *touch.Results {
	results := &touch.Results{Headline: w.say(text.MatchVerdict(c)), Lines: w.sayAll(append(text.Feats(c), w.endedBy(c.EndedBy)...)...)}
	at := slices.IndexFunc(c.Ranks, w.isOwn)
	if at < 0 {
		return results
	}
	own, team := c.Ranks[at], c.Match.Member(w.link.Player).Team
	results.Won = slices.Contains(c.Winners, own.Player) || slices.ContainsFunc(c.Match.Teams, func(t contest.Team) bool { return t.Number == team && t.Place == 1 })
	results.Share = strings.Join(w.sayAll(locale.New("touch.share_title", phrase.Name(w.say(locale.New("touch.match")))),
		locale.New("touch.match_result", locale.Int("Place", own.Place), locale.Int("Number", c.Entrants), phrase.Points(own.Points))), "\n")
	return results
}
