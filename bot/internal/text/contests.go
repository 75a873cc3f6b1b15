package text

import (
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/community"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

const (
	// leadersShown keeps an open contest's message short, and finishersShown its results within one message.
	leadersShown   = 10
	finishersShown = 20
	unrankedShown  = 3
)

// contestOutcome announces a contest that has just been opened or ended early, or answers someone in a match's lobby.
func (w Writer) contestOutcome(o play.Outcome) chat.Message {
	if o.Started != nil {
		s := tell(o)
		return formatOf(o.View).channel.invite(w, o.Contest, s.happened, s.notices)
	}
	if o.Seat != nil {
		return w.seated(o.Contest, o.Seat)
	}
	message := w.Results(o.Contest)
	for _, event := range o.Events {
		if ended, ok := event.(game.Ended); ok {
			message.Blocks = append(w.Lines(locale.New(formats[o.Contest.Format].channel.endedBy, phrase.Player(ended.Player))), message.Blocks...)
		}
	}
	return message
}

func headline(c *contest.View) locale.Text {
	return formats[c.Format].channel.headline(c, boardPhrase(c.Board))
}

// standing is a contest's message as of now: the invitation with its leaders, or its results.
func (w Writer) standing(c *contest.View) chat.Message {
	if c.Over {
		return w.Results(c)
	}
	return formats[c.Format].channel.invite(w, c, []locale.Text{headline(c)}, nil)
}

// timed words a message that takes a time of day as {{.Time}}. A platform that can shows that in the reader's own zone.
func (w Writer) timed(text locale.Text, moment time.Time) chat.Line {
	clock := moment.Format("15:04:05 MST")
	text.Values = append(slices.Clip(text.Values), locale.String("Time", clock))
	line := w.Line(text)
	for i := range line {
		if line[i].Text == clock {
			line[i].Time = moment.Unix()
		}
	}
	return line
}

// raceChannel is how a channel follows a race.
type raceChannel struct{}

func (raceChannel) headline(c *contest.View, board locale.Text) locale.Text {
	return locale.New("race.started", phrase.Player(c.Host), locale.Nested("Board", board))
}

func (raceChannel) line(_ *contest.View, rank leaderboard.Rank) locale.Text { return timedLine(rank) }

func (raceChannel) invite(w Writer, c *contest.View, headline, notices []locale.Text) chat.Message {
	deadline := w.timed(locale.New("race.closes_at", length(c.Length)), c.ClosesAt)
	lines := slices.Concat([]locale.Text{locale.New("race.how")}, notices,
		when(c.Entrants > 0, "race.playing", locale.Count(c.Entrants)), leaders(c, leadersShown))
	target := play.View{Contest: c}.Target()
	return chat.Message{
		Public: true, Editable: true, Blocks: slices.Concat(w.Lines(headline...), []chat.Block{deadline}, w.Lines(lines...)),
		Buttons: w.withOpenBoard(target, w.primary("button.join", command.GameButton(target, "board", false))),
	}
}

func (raceChannel) results(w Writer, c *contest.View) (message chat.Message) {
	lines := slices.Concat([]locale.Text{locale.New("race.over")}, Winners(c.Winners), leaders(c, finishersShown), NoWin(c),
		when(c.Solution == nil, "game.see_solution"))
	if c.Solution != nil {
		message = w.solution(*c.Solution, solutionTitle(*c.Solution), kinds[c.Board.Rules].highlights(*c.Solution))
	}
	message.Blocks = append(w.Lines(lines...), message.Blocks...)
	return message
}

// length is {{.Length}}: in minutes if they are whole, and otherwise in seconds.
func length(d time.Duration) locale.Value {
	if d%time.Minute == 0 {
		return locale.Nested("Length", locale.New("unit.minutes", locale.Int("Minutes", int(d.Minutes()))))
	}
	return locale.Nested("Length", locale.New("unit.seconds", locale.Int("Seconds", int(d.Seconds()))))
}

// leaders lists the first ranks, and counts the rest where the format has a message for that.
func leaders(c *contest.View, most int) (lines []locale.Text) {
	ranks, more := c.Ranks, formats[c.Format].channel.moreRanks
	for _, rank := range ranks[:min(most, len(ranks))] {
		lines = append(lines, formats[c.Format].channel.line(c, rank))
	}
	lines = append(lines, when(len(ranks) > most && more != "", more, locale.Count(len(ranks)-most), numberOf(c))...)
	for _, rank := range c.Unranked[:min(unrankedShown, len(c.Unranked))] {
		lines = append(lines, locale.New("race.unranked_player", phrase.Player(rank.Player), phrase.Points(rank.Points)))
	}
	return lines
}

var noWinReasons = map[contest.NoWin]string{
	contest.UnrankedBoard: "race.no_win_board", contest.NoRival: "race.no_win_rival",
	contest.EndedByWinner: "race.no_win_ended", contest.NobodyRanked: "race.no_win_players",
}

// NoWin says why a contest that is over gives no win in the rankings, if it gives none.
func NoWin(c *contest.View) []locale.Text {
	if len(c.Ranks)+len(c.Unranked) == 0 {
		return []locale.Text{locale.New("race.nobody_scored")}
	}
	return when(c.NoWin != "", noWinReasons[c.NoWin])
}

// Results tells the channel how its contest has ended.
func (w Writer) Results(c *contest.View) chat.Message {
	ids := formats[c.Format].channel
	message := ids.results(w, c)
	message.Public = true
	if ids.again != "" {
		message.Buttons = []chat.Button{w.primary(ids.again, command.GameButton(play.View{Contest: c}.Target(), "start", false))}
	}
	return message
}

// AttemptResult tells the channel how a player's attempt has ended.
func (w Writer) AttemptResult(v play.View) chat.Message {
	return chat.Message{Public: true, Blocks: w.Lines(Result(v)...)}
}

// DailySolution shows a closed daily with its solution, for the sender alone.
func (w Writer) DailySolution(c *contest.View) chat.Message {
	return w.solution(*c.Solution, dailySolutionTitle("daily.solution", c), kinds[c.Board.Rules].answers(*c.Solution))
}

func dailySolutionTitle(id string, c *contest.View) locale.Text {
	return locale.New(id, phrase.Date(c.Day), phrase.Points(game.Points(c.Solution.Moves)))
}

// DailyPost invites the channel to today's board, and looks back at yesterday's.
func (w Writer) DailyPost(post *community.DailyPost) chat.Message {
	lines := slices.Concat([]locale.Text{locale.New("daily.post", locale.Nested("Title", dailyTitle(post.Day, post.Serial)))},
		when(post.Streak > 0, "daily.post_streak", locale.Count(post.Streak)), champions(post.Champions))
	var message chat.Message
	if y := post.Yesterday; y != nil {
		lines = slices.Concat(lines, when(len(y.Ranks) > 0, "daily.post_ranking"), leaders(y, leadersShown))
		if y.Solution != nil {
			lines = append(lines, rarestFind(y)...)
			message = w.solution(*y.Solution, dailySolutionTitle("daily.post_solution", y), kinds[y.Board.Rules].highlights(*y.Solution))
		}
	}
	message.Public, message.Blocks = true, append(w.Lines(lines...), message.Blocks...)
	message.Buttons = w.withOpenBoard(action.Target{Contest: contest.Daily}, w.primary("button.play", command.DailyButton(post.Day)))
	return message
}
