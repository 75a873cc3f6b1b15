package text

import (
	"slices"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

// answersShown keeps the results of a challenge with a long list within one message. Its picture has every word.
const answersShown = 20

var challenge = format{
	channel: channelWording{
		channelMessages: challengeChannel{}, moreRanks: "challenge.more_ranks", seeBelow: "challenge.over_see_below", endedBy: "challenge.ended_by",
		lastTitle: "challenge.last_title", runningTitle: "challenge.running_title", tryOne: "race.nobody_scored",
	},
	audience: alone, stuck: "challenge.stuck",
	heading: func(v play.View) locale.Text { return ChallengeTitle(v.Contest) },
	welcome: func(v play.View) []locale.Text {
		return append(when(!v.Game.Ranked, "race.you_unranked"), locale.New("challenge.only_you", phrase.Wait(v.Contest.Left)))
	},
	ending: func(v play.View) []locale.Text {
		return []locale.Text{locale.New("challenge.your_result", phrase.Points(v.Game.ContestPoints), phrase.Wait(max(0, v.Contest.Left)))}
	},
}

// ChallengeTitle is such as "Challenge 2".
func ChallengeTitle(c *contest.View) locale.Text { return locale.New("challenge.title", numberOf(c)) }

// numberOf is {{.Number}}: a contest's serial number.
func numberOf(c *contest.View) locale.Value { return locale.Int("Number", c.Serial) }

// challengeChannel is how a channel follows a challenge. Its message keeps the standings for the close.
type challengeChannel struct{}

func (challengeChannel) headline(c *contest.View, board locale.Text) locale.Text {
	return locale.New("challenge.started", phrase.Player(c.Host), numberOf(c), locale.Nested("Board", board))
}

func (challengeChannel) line(_ *contest.View, rank leaderboard.Rank) locale.Text {
	return timedLine(rank)
}

func (challengeChannel) invite(w Writer, c *contest.View, headline, notices []locale.Text) chat.Message {
	lines := slices.Concat(headline, []locale.Text{locale.New("challenge.how", phrase.Moment(c.ClosesAt), numberOf(c))}, notices,
		when(c.Entrants > 0, "race.playing", locale.Count(c.Entrants)))
	target := play.View{Contest: c}.Target()
	return chat.Message{
		Public: true, Editable: true, Blocks: w.Lines(lines...),
		Buttons: w.withOpenBoard(target, w.primary("button.play", command.GameButton(target, "board", false))),
	}
}

func (challengeChannel) results(w Writer, c *contest.View) (message chat.Message) {
	lines := slices.Concat([]locale.Text{locale.New("challenge.over", numberOf(c))}, Winners(c.Winners), leaders(c, leadersShown),
		when(len(c.Ranks)+len(c.Unranked) == 0, "race.nobody_scored"))
	if c.Solution != nil {
		words := kinds[c.Board.Rules].highlights(*c.Solution)
		more := when(len(words) > answersShown, "challenge.more_answers", locale.Int("Number", len(words)-answersShown))
		message = w.solution(*c.Solution, solutionTitle(*c.Solution), append(words[:min(answersShown, len(words))], more...))
	}
	message.Blocks = append(w.Lines(lines...), message.Blocks...)
	return message
}

// ChallengeReport goes with a report's file, and names the words that most players missed.
func ChallengeReport(r contest.Report) []locale.Text {
	var missed []locale.Text
	for _, word := range r.Missed[:min(bestShown, len(r.Missed))] {
		missed = append(missed, locale.New("challenge.missed_by", phrase.Word(word.Word), locale.Int("Number", word.Players)))
	}
	return append([]locale.Text{locale.New("challenge.report", locale.Int("Number", r.Serial), locale.Count(len(r.Rows)))},
		when(len(missed) > 0, "challenge.most_missed", phrase.Commas("Words", missed))...)
}
