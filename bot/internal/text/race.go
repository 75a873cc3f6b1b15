package text

import (
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/puzzles/locale"
)

const (
	// leadersShown keeps a running race's message short, and finishersShown its results within one message.
	leadersShown   = 10
	finishersShown = 20
)

func (w Writer) raceOutcome(o game.Outcome) chat.Message {
	switch {
	case o.Started:
		return w.runningRace(o.View, o.Events, o.Notices)
	case o.Shown:
		return w.Status(o.View)
	}
	message := w.Announcement(o.View)
	message.Blocks = append(w.Lines(o.Events...), message.Blocks...)
	return message
}

// runningRace has no board and no words.
func (w Writer) runningRace(v game.View, headline, notices []locale.Text) chat.Message {
	closing := v.ClosesAt.Format("15:04:05 MST")
	when := w.Line(locale.New("race.closes_at", length(v.Race.Length), locale.String("Time", closing)))
	for i := range when {
		if when[i].Text == closing {
			when[i].Time = v.ClosesAt.Unix()
		}
	}
	lines := append([]locale.Text{locale.New("race.how")}, notices...)
	if v.Race.Players > 0 {
		lines = append(append(lines, locale.New("race.playing", locale.Count(v.Race.Players))), ranking(v.Race.Ranks, leadersShown)...)
	}
	return chat.Message{
		Public: true, Editable: true, Blocks: slices.Concat(w.Lines(headline...), []chat.Block{when}, w.Lines(lines...)),
		Buttons: w.withOpenBoard(false, w.primary("button.join", command.GameButton(v.Target, "board", false))),
	}
}

// length is in minutes if they are whole, and otherwise in seconds.
func length(d time.Duration) locale.Value {
	if d%time.Minute == 0 {
		return locale.Nested("Length", locale.New("unit.minutes", locale.Int("Minutes", int(d.Minutes()))))
	}
	return locale.Nested("Length", locale.New("unit.seconds", locale.Int("Seconds", int(d.Seconds()))))
}

func ranking(ranks []game.Rank, most int) []locale.Text {
	var lines []locale.Text
	for _, rank := range ranks[:min(most, len(ranks))] {
		lines = append(lines, rank.TimedLine())
	}
	if len(ranks) > most {
		lines = append(lines, locale.New("race.more_ranks", locale.Count(len(ranks)-most)))
	}
	return lines
}

// Announcement tells the channel how a race, or a player's daily, has ended.
func (w Writer) Announcement(v game.View) chat.Message {
	if v.Race == nil {
		return chat.Message{Public: true, Blocks: w.Lines(v.Result...)}
	}
	lines := slices.Concat([]locale.Text{locale.New("race.over")}, game.Winners(v.Race.Ranks), ranking(v.Race.Ranks, finishersShown))
	if len(v.Race.Ranks) == 0 {
		lines = append(lines, locale.New("race.nobody_scored"))
	}
	var message chat.Message
	if v.Race.Solution != nil {
		message = w.Report(*v.Race.Solution)
	} else {
		lines = append(lines, locale.New("game.see_solution"))
	}
	message.Public, message.Blocks = true, append(w.Lines(lines...), message.Blocks...)
	message.Buttons = []chat.Button{w.primary("button.race_again", command.GameButton(v.Target, "start", false))}
	return message
}
