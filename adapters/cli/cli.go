// Package cli is the command line: its grammar, the classic dialogues, and the files that they read and write.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"wordhunt/puzzles/locale"
)

const (
	statusDone = iota
	statusFailed
	statusBadUsage
)

// version, if set with -ldflags "-X wordhunt/adapters/cli.version=v1.2.3", overrides the build's own.
var version string

var (
	// errReported fails a command that has already said why.
	errReported    = errors.New("already reported")
	errInterrupted = errors.New("interrupted")
)

type grammar struct {
	Service serviceCommands `embed:""`

	Play     playCommand     `cmd:"" help:"Play a hunt, one question at a time."`
	Find     findCommand     `cmd:"" help:"Play a word search, or solve it with -s."`
	Words    wordsCommand    `cmd:"" help:"Look words up in a list, and write it in alphabetical order."`
	Solve    solveCommand    `cmd:"" help:"Find a hunt's best score, and whether it can be cleared; or all its words."`
	Generate generateCommand `cmd:"" help:"Print a new puzzle file."`
	Print    printCommand    `cmd:"" help:"Make a worksheet with its answers, as a PDF."`

	Version kong.VersionFlag `help:"Show the version."`
}

// console is a command's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

// Main runs a command line, given without the program's name, and returns its exit status.
func Main(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal asks the command to finish; a second one kills it.
	context.AfterFunc(ctx, stop)
	return run(ctx, args, console{in: os.Stdin, out: os.Stdout, err: os.Stderr})
}

func run(ctx context.Context, args []string, c console) int {
	answered := false // by --help or --version
	parser := kong.Must(&grammar{},
		kong.Name("wordhunt"),
		kong.Description("Word puzzles for Discord, Slack and the terminal."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.NamedMapper("language", kong.MapperFunc(decodeLanguage)),
		kong.Vars{"version": "wordhunt " + buildVersion(), "languages": strings.Join(locale.Codes(), ",")},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { answered = true }),
		kong.Bind(c),
		kong.BindFor(ctx),
		kong.BindToProvider(c.loadConfig),
	)
	if len(args) > 0 && args[0] == "help" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	command, err := parser.Parse(args)
	if answered {
		return statusDone
	}
	if err != nil {
		fmt.Fprintf(c.err, "wordhunt: %v\nRun “wordhunt --help” for the commands, or “wordhunt COMMAND --help” for one.\n", err)
		return statusBadUsage
	}
	if err = command.Run(); err == nil {
		return statusDone
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(c.err, "wordhunt:", err)
	}
	return statusFailed
}

func buildVersion() string {
	built := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	return cmp.Or(version, built, "(devel)")
}

// unlessInterrupted walks away from work that cannot be stopped and leaves nothing half written.
// What the work sets may be used only if the result is nil.
func unlessInterrupted(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		if errors.Is(err, context.Canceled) {
			return errInterrupted
		}
		return err
	case <-ctx.Done():
		return errInterrupted
	}
}

func (c console) warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(c.err, "Warning:", warning)
	}
}

// isTerminal says whether a person, and not a pipe or file, is at the other end of a stream.
func isTerminal(stream any) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}
