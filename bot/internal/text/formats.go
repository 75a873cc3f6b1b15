package text

import (
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/puzzles/locale"
)

// format is the wording that differs between a shared game and an attempt at each format of contest.
type format struct {
	audience
	// stuck is the id of the message for a board with no word left.
	stuck string
	// heading goes above the board.
	heading func(v play.View) locale.Text
	// welcome is what a player should know on asking for the board, besides how to play.
	welcome func(v play.View) []locale.Text
	// ending follows the rules' last lines.
	ending func(v play.View) []locale.Text
	// result, if set, is what the channel hears of an attempt that has ended.
	result func(v play.View) []locale.Text
	// channel is for a contest that takes the channel's place.
	channel channelWording
}

// audience has the ids of the messages that depend only on whether a game is shared or played alone.
type audience struct {
	// Ended is empty where the channel is not told who ended a game.
	hinted, costsHalf, costsAll, undone, ended string
	// stuckOnPage is the touch board's message in place of a format's stuck, which names commands.
	stuckOnPage string
}

var (
	together = audience{
		hinted: "hint.for_player", costsHalf: "hint.costs_half", costsAll: "hint.costs_all", undone: "game.undone", ended: "game.ended_by", stuckOnPage: "touch.stuck",
	}
	alone = audience{
		hinted: "hint.for_you", costsHalf: "hint.costs_you_half", costsAll: "hint.costs_you_all", undone: "game.undone_alone", stuckOnPage: "touch.stuck_alone",
	}
)

// channelWording is how a channel follows its contest.
type channelWording struct {
	channelMessages
	// These are the ids of messages, and again that of a button, or empty for none.
	moreRanks, seeBelow, endedBy, again, lastTitle, runningTitle, tryOne string
}

// channelMessages makes those of a contest's messages that differ by more than their words.
type channelMessages interface {
	// headline says who started the contest. Board describes its board.
	headline(c *contest.View, board locale.Text) locale.Text
	// invite is the message of a contest that is open. It has no board and no words.
	invite(w Writer, c *contest.View, headline, notices []locale.Text) chat.Message
	results(w Writer, c *contest.View) chat.Message
	// line words one of its ranks.
	line(c *contest.View, rank leaderboard.Rank) locale.Text
}

var sharedGame = format{
	audience: together, stuck: "game.stuck",
	heading: func(v play.View) locale.Text {
		if v.Game.Name == "" {
			return Shape(v.Game.Outline)
		}
		return locale.Verbatim(v.Game.Name)
	},
	welcome: func(play.View) []locale.Text { return nil },
	ending:  func(v play.View) []locale.Text { return kinds[v.Game.Rules].review(v) },
}

var formats = map[*contest.Format]format{
	contest.Daily: {
		channel:  channelWording{channelMessages: raceChannel{}},
		audience: alone, stuck: "daily.stuck",
		heading: func(v play.View) locale.Text { return dailyTitle(v.Contest.Day, v.Contest.Serial) },
		welcome: func(v play.View) []locale.Text {
			return append(when(!v.Game.Ranked, "daily.seen_before"), locale.New("daily.only_you", phrase.Wait(v.Contest.Left)))
		},
		ending: func(play.View) []locale.Text { return []locale.Text{locale.New("daily.solution_later")} },
		result: dailyResult,
	},
	contest.Race: {
		channel: channelWording{
			channelMessages: raceChannel{}, moreRanks: "race.more_ranks", seeBelow: "race.over_see_below", endedBy: "race.ended_by", again: "button.race_again",
			lastTitle: "top.last_race", runningTitle: "top.running_race", tryOne: "top.try_race",
		},
		audience: alone, stuck: "race.stuck",
		heading: func(play.View) locale.Text { return locale.New("race.your_board") },
		welcome: func(v play.View) []locale.Text {
			return append(when(!v.Game.Ranked || !v.Contest.Ranked, either(v.Game.Ranked, "race.no_win", "race.you_unranked")), locale.New("race.only_you", phrase.Elapsed(v.Contest.Left)))
		},
		ending: func(v play.View) []locale.Text {
			return []locale.Text{locale.New("race.your_result", phrase.Points(v.Game.ContestPoints), phrase.Elapsed(v.Game.Time))}
		},
	},
	contest.Match: {channel: channelWording{
		channelMessages: matchChannel{}, moreRanks: "match.more_ranks", seeBelow: "match.over_see_below", endedBy: "match.ended_by", again: "button.rematch",
		lastTitle: "match.last_title", runningTitle: "match.running_title", tryOne: "match.try_one",
	}},
	contest.Challenge: challenge,
	contest.Round: {
		audience: alone, stuck: "race.stuck",
		heading: func(v play.View) locale.Text { return RoundTitle(v.Contest) },
		welcome: func(v play.View) []locale.Text {
			return append(when(!v.Game.Ranked, "race.you_unranked"), locale.New("match.only_you", phrase.Elapsed(v.Contest.Left)))
		},
		ending: func(v play.View) []locale.Text {
			return []locale.Text{locale.New(either(v.Contest.Serial < v.Contest.Rounds, "match.your_round", "match.your_last_round"), phrase.Points(v.Game.ContestPoints))}
		},
	},
}

func formatOf(v play.View) format {
	if v.Contest == nil {
		return sharedGame
	}
	return formats[v.Contest.Format]
}

// Heading names a game above its board.
func Heading(v play.View) locale.Text { return formatOf(v).heading(v) }

// StuckOnPage tells the touch board that no word is left, and what to do then.
func StuckOnPage(v play.View) locale.Text { return locale.New(formatOf(v).stuckOnPage) }

// Result is what the channel may hear of an attempt that has ended. It is empty in a contest that gives all results at its close.
func Result(v play.View) []locale.Text {
	if result := formatOf(v).result; result != nil && v.Game.Ended {
		return result(v)
	}
	return nil
}

func dailyTitle(day dates.Day, serial int) locale.Text {
	return locale.New("daily.numbered_title", phrase.Date(day), locale.Int("Number", serial))
}

// dailyResult tells how an attempt went, with no word, length or cell. Its score is the one that is ranked.
func dailyResult(v play.View) []locale.Text {
	g := v.Game
	hints, undos := g.HintsGiven, strings.Count(g.Trail, game.UndoMark)
	remarks := when(hints > 0, "daily.result_hints", locale.Count(hints))
	remarks = append(remarks, when(undos > 0, "daily.result_undos", locale.Count(undos))...)
	remarks = append(remarks, when(!g.Ranked, "daily.result_unranked")...)
	lines := []locale.Text{locale.New(either(g.Solved, "daily.result_cleared", "daily.result_played"), phrase.Player(g.Starter), phrase.Date(v.Contest.Day),
		locale.Int("Score", g.ContestPoints), phrase.Points(g.BestScore), locale.Nested("Remarks", remarks...))}
	lines = append(lines, when(g.Time > 0, "daily.result_record",
		locale.Int("Number", v.Contest.Serial), phrase.Elapsed(g.Time), phrase.Amount("Streak", "unit.days", v.Streak))...)
	return append(lines, Squares(g)...)
}
