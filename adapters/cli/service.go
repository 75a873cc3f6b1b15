package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"wordhunt/adapters/internal/server"
	"wordhunt/adapters/terminal"
	"wordhunt/bot"
	"wordhunt/bot/chat"
	"wordhunt/config"
)

const dotenv = ".env"

// serviceCommands are the commands that need the bot or its database.
type serviceCommands struct {
	Default defaultCommand `cmd:"" default:"1" hidden:""`
	Serve   serveCommand   `cmd:"" help:"Run the bot on every configured platform. Plain “wordhunt” does so if there is one."`
	Doctor  doctorCommand  `cmd:"" help:"Check the bot's set-up, and say how to mend it. It changes nothing."`
	Chat    chatCommand    `cmd:"" help:"Use the terminal as a channel. Plain “wordhunt” does so if no platform is configured."`
	Web     webCommand     `cmd:"" help:"Play on the touch board, in a browser on this computer."`
	Check   checkCommand   `cmd:"" help:"Show the report that a puzzle or theme would get as an upload."`
	Backup  backupCommand  `cmd:"" help:"Write all stored data to one file. The bot may be running."`
	Restore restoreCommand `cmd:"" help:"Read a backup into an empty database of either kind."`
}

// loadConfig gives the settings to each command that takes them. It reports its own failure, which kong would reword.
func (c console) loadConfig() (config.Config, error) {
	settings, warnings, err := config.Load(os.Environ(), dotenv)
	c.warn(warnings...)
	if err != nil {
		fmt.Fprintln(c.err, "wordhunt:", err)
		return settings, errReported
	}
	return settings, nil
}

type defaultCommand struct{}

func (defaultCommand) Run(ctx context.Context, c console, settings config.Config) error {
	if settings.Discord.Enabled() || settings.Slack.Enabled() {
		return server.Run(ctx, settings, server.NewLog(settings, c.err))
	}
	fmt.Fprintln(c.err, "No platform is configured, so the game opens here. For Discord or Slack, put DISCORD_TOKEN, or\n"+
		"SLACK_BOT_TOKEN and SLACK_APP_TOKEN, in .env: “wordhunt doctor” gives the steps.")
	return chatCommand{}.Run(ctx, c, settings)
}

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, c console, settings config.Config) error {
	return server.Run(ctx, settings, server.NewLog(settings, c.err))
}

type checkCommand struct {
	File  string `arg:"" help:"A puzzle's file, or a built-in's name."`
	Words string `placeholder:"FILE" help:"A word search's list, if it is in a file of its own." xor:"kind"`
	Theme bool   `help:"Read the file as a theme's list of words." xor:"kind"`
}

func (k checkCommand) Run(ctx context.Context, c console) error {
	files := []chat.File{terminal.File(k.File)}
	if puzzle, found := builtin(k.File); found {
		text, err := puzzleFile(puzzle)
		files[0].Open = func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), err }
	}
	if k.Words != "" {
		files = append(files, terminal.File(k.Words))
	}
	var report []chat.Block
	var accepted bool
	if k.Theme {
		report, accepted = bot.CheckTheme(ctx, terminal.File(k.File))
	} else {
		report, accepted = bot.Check(ctx, files...)
	}
	if accepted {
		_, err := fmt.Fprint(c.out, terminal.Text(report))
		return err
	}
	// As in the other commands, the verdict is the result, and how to mend the file is advice.
	verdict, advice, _ := strings.Cut(terminal.Text(report), "\n")
	fmt.Fprintln(c.out, verdict)
	fmt.Fprint(c.err, advice)
	return errReported
}

type backupCommand struct {
	File string `arg:"" help:"The file to write."`
}

func (b backupCommand) Run(ctx context.Context, c console) error {
	if sameOutput(b.File, dotenv) {
		return fmt.Errorf("%q holds the settings: name another file", b.File)
	}
	return c.transfer(ctx, bot.Backup, b.File, "Backed up to")
}

type restoreCommand struct {
	File string `arg:"" help:"A file that “backup” wrote."`
}

func (r restoreCommand) Run(ctx context.Context, c console) error {
	return c.transfer(ctx, bot.Restore, r.File, "Restored from")
}

func (c console) transfer(ctx context.Context, copyData func(ctx context.Context, databaseURL, path string) error, path, done string) error {
	if path == standardStream {
		return fmt.Errorf("a backup must be a file, not %q", path)
	}
	settings, err := c.loadConfig()
	if err != nil {
		return err
	}
	if err := copyData(ctx, settings.DatabaseURL, path); err != nil {
		return err
	}
	fmt.Fprintln(c.err, done, path)
	return nil
}
