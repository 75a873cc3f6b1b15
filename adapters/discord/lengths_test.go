package discord

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wordhunt/bot"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// The adapter would cut what is too long, so this takes the buttons and forms straight from the bot.
func TestButtonsAndFormsFitInEveryLanguage(t *testing.T) {
	t.Parallel()
	host, err := bot.Open(t.Context(), bot.Options{DatabaseURL: filepath.Join(t.TempDir(), "hunt.db"), Command: "hunt", Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()
	for _, code := range locale.Codes() {
		ask := func(text, button string) chat.Reply {
			return host.Handle(t.Context(), chat.Request{
				Community: chat.Community("discord:" + code), Channel: "20", User: "30", Received: time.Now(), Text: text, Button: button,
				IsAdmin: func(context.Context) (bool, error) { return true, nil },
			})
		}
		fits := func(text string, most int) {
			if length(text) > most {
				t.Errorf("in %s, %q is over Discord's %d characters", code, text, most)
			}
		}
		ask("set language "+code, "")
		var buttons int
		for command := range strings.SplitSeq("help, start puzzle1, 0 1 drdr, quit, start find, quit, start theme, quit, daily, daily quit, start race, board, quit race, top", ", ") {
			for _, message := range ask(command, "").Messages {
				for _, button := range message.Buttons {
					buttons++
					fits(button.Label, maxButtonLabel)
					fits(button.ID, 100)
					if !strings.HasPrefix(button.ID, "form:") {
						continue
					}
					if form := ask("", button.ID).Form; form != nil {
						fits(form.ID, 100)
						fits(form.Title, maxFormTitle)
						fits(form.Label, maxFormLabel)
						fits(form.Placeholder, maxPlaceholder)
					} else {
						t.Errorf("in %s, %q after %q opens no form", code, button.Label, command)
					}
				}
			}
		}
		if buttons == 0 {
			t.Errorf("in %s, no reply had a button", code)
		}
	}
}
