package bot

import (
	"context"
	"errors"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/worksheet"
	"wordhunt/puzzles/locale"
)

// largestFile is within the 10 MiB that Discord takes, the least of the platforms.
const largestFile = 10_000_000

// worksheet answers with the worksheet of a game.
func (b *Bot) worksheet(ctx context.Context, actor access.Actor, w text.Writer, wanted command.Worksheet) (chat.Reply, error) {
	sheet, err := b.games.Sheet(ctx, actor, wanted.Target)
	if err != nil {
		return chat.Reply{}, err
	}
	sheet.Paper = paper(wanted.Letter)
	file, err := b.pdf(ctx, actor, sheet)
	caption := "game.sheet"
	if sheet.Answers != nil {
		caption = "game.sheet_with_answers"
	}
	return w.Reply(chat.Message{Blocks: w.Lines(locale.New(caption)), File: file}), err
}

// themeWorksheets answers with new versions of a worksheet for a theme, and their keys.
func (b *Bot) themeWorksheets(ctx context.Context, actor access.Actor, w text.Writer, wanted command.ThemeWorksheets) (chat.Reply, error) {
	if wanted.Mistake != nil {
		return chat.Reply{}, wanted.Mistake
	}
	if wanted.Versions < 1 || wanted.Versions > worksheet.MostVersions {
		return chat.Reply{}, refusal.New("game.sheets_count", locale.Int("Most", worksheet.MostVersions))
	}
	versions, err := b.library.Versions(ctx, actor, wanted.Recipe, wanted.Versions)
	if err != nil {
		return chat.Reply{}, err
	}
	var sheets []worksheet.Sheet
	for _, puzzle := range versions.Puzzles {
		sheets = append(sheets, worksheet.Sheet{
			Puzzle: puzzle, Answers: worksheet.Answers(puzzle), Language: actor.Language, Clues: wanted.Recipe.Clues, Paper: paper(wanted.Letter),
		})
	}
	file, err := b.pdf(ctx, actor, sheets...)
	return w.Reply(chat.Message{Blocks: w.Lines(text.Worksheets(versions, wanted.Recipe.Clues)...), File: file}), err
}

func paper(letter bool) worksheet.Paper {
	if letter {
		return worksheet.Letter
	}
	return worksheet.A4
}

// pdf lays sheets out in one file, within the community's share of heavy work.
func (b *Bot) pdf(ctx context.Context, actor access.Actor, sheets ...worksheet.Sheet) (*chat.Attachment, error) {
	file := &chat.Attachment{Name: "word-hunt.pdf", ContentType: "application/pdf"}
	err := b.searches.Do(ctx, actor.Community, func() (err error) {
		file.Content, err = worksheet.PDF(sheets...)
		return err
	})
	if missing := new(worksheet.MissingLetterError); errors.As(err, missing) {
		return nil, refusal.New("game.sheet_script", locale.String("Letter", string(missing.Letter)))
	}
	if len(file.Content) > largestFile {
		return nil, refusal.New("game.sheets_too_large")
	}
	return file, err
}
