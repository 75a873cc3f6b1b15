package text

import (
	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/puzzles/locale"
)

// DailyPost invites the channel to today's board, and looks back at yesterday's.
func (w Writer) DailyPost(calendar *game.Calendar, streak int, yesterday []game.Rank) chat.Message {
	lines := []locale.Text{
		locale.New("daily.post", locale.Nested("Title", game.DailyTitle(calendar.Today, calendar.Serial))),
		locale.New("daily.post_streak", locale.Count(streak)),
	}
	if len(yesterday) > 0 {
		lines = append(lines, locale.New("daily.post_ranking"))
	}
	for _, rank := range yesterday[:min(leadersShown, len(yesterday))] {
		lines = append(lines, rank.TimedLine())
	}
	var message chat.Message
	if board := calendar.Board(calendar.Today - 1); board != nil {
		message = w.Report(board.Solved("daily.post_solution"))
	}
	message.Public, message.Blocks = true, append(w.Lines(lines...), message.Blocks...)
	message.Buttons = w.withOpenBoard(true, w.primary("button.play", command.DailyButton(calendar.Today)))
	return message
}
