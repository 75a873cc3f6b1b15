package text

import (
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

// namesShown keeps a lobby within one message, however many have joined.
const namesShown = 32

// teams has each team's mark and the id of its name, in the order of their numbers.
var teams = [contest.MostTeams]struct{ mark, name string }{
	{"🔴", "team.red"}, {"🔵", "team.blue"}, {"🟢", "team.green"}, {"🟡", "team.yellow"},
	{"🟣", "team.purple"}, {"🟠", "team.orange"}, {"🟤", "team.brown"}, {"⚪", "team.white"},
}

// TeamName names a team by its number.
func TeamName(number int) locale.Text { return locale.New(teams[number-1].name) }

// teamValue is {{.Team}}: a team's mark and name.
func teamValue(number int) locale.Value {
	return locale.Nested("Team", locale.Verbatim(teams[number-1].mark+" "), TeamName(number))
}

// RoundTitle is such as "Round 2 of 3".
func RoundTitle(round *contest.View) locale.Text {
	return locale.New("match.round", locale.Int("Number", round.Serial), locale.Int("Rounds", round.Rounds))
}

// matchChannel is how a channel follows a match: in one message, from the lobby to the last round.
type matchChannel struct{}

func (matchChannel) headline(c *contest.View, _ locale.Text) locale.Text {
	return locale.New("match.opened", phrase.Player(c.Host), locale.Count(c.Rounds), length(c.Match.Round.Length))
}

func (matchChannel) invite(w Writer, c *contest.View, headline, notices []locale.Text) chat.Message {
	m, target := c.Match, action.Target{ID: c.ID}
	round := []locale.Value{locale.Nested("Round", RoundTitle(m.Round)), locale.Nested("Shape", Shape(m.Round.Board))}
	message := chat.Message{Public: true, Editable: true, Buttons: []chat.Button{w.primary("button.play", command.GameButton(target, "board", false))}}
	switch m.Phase {
	case contest.Lobby:
		when := w.timed(locale.New("match.lobby_closes"), m.Until)
		if !m.Opens.IsZero() {
			when = w.timed(locale.New("match.lobby_begins"), m.Opens)
		}
		message.Blocks = slices.Concat(w.Lines(headline...), w.Lines(locale.New("match.how", round[1])), []chat.Block{when}, w.Lines(append(notices, lobbyLines(m)...)...))
		message.Buttons = []chat.Button{
			w.primary("button.join", command.GameButton(target, "board", false)), w.button("button.begin", command.GameButton(target, "begin", false)),
		}
	case contest.Playing:
		message.Blocks = append([]chat.Block{w.timed(locale.New("match.playing", round...), m.Until)}, w.Lines(matchStandings(c, leadersShown)...)...)
	default:
		message.Blocks = append([]chat.Block{w.timed(locale.New("match.coming", round...), m.Opens)}, w.Lines(matchStandings(c, leadersShown)...)...)
	}
	message.Buttons = w.withOpenBoard(target, message.Buttons...)
	return message
}

// lobbyLines says who is in.
func lobbyLines(m *contest.MatchView) (lines []locale.Text) {
	names := func(players []chat.User, most int) locale.Value {
		shown := []locale.Text{locale.New("match.names", phrase.Players(players[:min(most, len(players))]))}
		return locale.Nested("Names", append(shown, when(len(players) > most, "match.more_names", locale.Int("Number", len(players)-most))...)...)
	}
	for _, team := range slices.SortedFunc(slices.Values(m.Teams), func(a, b contest.Team) int { return a.Number - b.Number }) {
		lines = append(lines, locale.New(either(len(team.Members) == 0, "match.empty_team", "match.team_members"), teamValue(team.Number), names(team.Members, namesShown/len(m.Teams))))
	}
	if len(lines) > 0 {
		return lines
	}
	players := make([]chat.User, len(m.Members))
	for i, member := range m.Members {
		players[i] = member.Player
	}
	return []locale.Text{locale.New(either(len(players) == 0, "match.nobody_in", "match.members"), locale.Int("Number", len(players)), names(players, namesShown))}
}

// matchStandings lists the teams and the leaders, once anyone has scored.
func matchStandings(c *contest.View, most int) []locale.Text {
	if len(c.Ranks)+len(c.Unranked) == 0 {
		return when(c.Entrants > 0, "race.playing", locale.Count(c.Entrants))
	}
	return append(teamStandings(c.Match), leaders(c, most)...)
}

func teamStandings(m *contest.MatchView) (lines []locale.Text) {
	for _, team := range m.Teams {
		if len(team.Members) > 0 {
			lines = append(lines, locale.New("match.team_rank", locale.Int("Place", team.Place), teamValue(team.Number), phrase.Points(team.Average)))
		}
	}
	return lines
}

var medals = map[int]string{1: "🥇", 2: "🥈", 3: "🥉"}

// line is such as "#1 Ann 🔴 – 180 points (100 + 80)". At the end the first three have medals.
func (matchChannel) line(c *contest.View, r leaderboard.Rank) locale.Text {
	member, place, mark := c.Match.Member(r.Player), "#"+strconv.Itoa(r.Place), ""
	if c.Over && medals[r.Place] != "" {
		place = medals[r.Place]
	}
	if member.Team > 0 {
		mark = " " + teams[member.Team-1].mark
	}
	rounds := make([]string, len(member.Rounds))
	for i, points := range member.Rounds {
		rounds[i] = strconv.Itoa(points)
	}
	return locale.New(either(len(rounds) > 1, "match.rank_with_rounds", "match.rank"), locale.String("Place", place), phrase.Player(r.Player),
		locale.String("Mark", mark), phrase.Points(r.Points), locale.String("Rounds", strings.Join(rounds, " + ")))
}

func (matchChannel) results(w Writer, c *contest.View) chat.Message {
	lines := []locale.Text{MatchVerdict(c)}
	if len(c.Ranks)+len(c.Unranked) > 0 {
		lines = slices.Concat([]locale.Text{locale.New("match.over")}, lines, matchStandings(c, leadersShown), Feats(c), NoWin(c))
	}
	return chat.Message{Blocks: w.Lines(lines...)}
}

// MatchVerdict names the winning teams or players of a match that is over, or says why there are none.
func MatchVerdict(c *contest.View) locale.Text {
	var first []locale.Text
	for _, team := range c.Match.Teams {
		if team.Place == 1 && team.Average > 0 {
			first = append(first, locale.New("match.team", teamValue(team.Number)))
		}
	}
	switch {
	case c.Match.Played == 0:
		return locale.New("match.never_began")
	case len(first) > 0:
		return locale.New("match.team_wins", locale.Count(len(first)), phrase.Commas("Teams", first))
	case len(c.Winners) > 0:
		return Winners(c.Winners)[0]
	}
	return locale.New("match.no_winner")
}

// Feats says the few things that are worth saying about a match that is over.
func Feats(c *contest.View) []locale.Text {
	f := c.Match.Feats
	return slices.Concat(when(f.LoneWord != "", "match.lone_word", phrase.Player(f.LoneFinder), phrase.Word(f.LoneWord)),
		when(f.BestRound.Points > 0, "match.best_round", phrase.Player(f.BestRound.Player), phrase.Points(f.BestRound.Points), locale.Int("Number", f.BestRound.Number)),
		when(f.MissedWord != "", "match.missed_word", phrase.Word(f.MissedWord)))
}

// seated tells someone who has joined, left or started a match what comes next, and offers the lobby's other teams.
func (w Writer) seated(c *contest.View, seat *play.Seat) chat.Message {
	m, target := c.Match, action.Target{ID: c.ID}
	if seat.Left {
		return chat.Message{Blocks: w.Lines(locale.New("match.left"))}
	}
	message := chat.Message{Blocks: w.Lines(when(seat.Joined && seat.Team == 0, "match.joined")...)}
	if seat.Team > 0 {
		message.Blocks = w.Lines(locale.New("match.joined_team", teamValue(seat.Team)))
	}
	if m.Opens.IsZero() {
		message.Blocks = append(message.Blocks, w.Line(locale.New("match.wait_for_start")))
	} else {
		message.Blocks = append(message.Blocks, w.timed(locale.New("match.wait_for_round", locale.Nested("Round", RoundTitle(m.Round))), m.Opens))
	}
	message.Buttons = []chat.Button{w.primary("button.play", command.GameButton(target, "board", false))}
	for team := 1; m.Phase == contest.Lobby && team <= len(m.Teams); team++ {
		if team != seat.Team {
			label := locale.New("match.team", teamValue(team)).In(w.Language)
			message.Buttons = append(message.Buttons, chat.Button{Label: label, ID: command.GameButton(target, "team "+strconv.Itoa(team), false)})
		}
	}
	return message
}
