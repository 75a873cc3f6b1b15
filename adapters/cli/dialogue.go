package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"wordhunt/adapters/terminal"
	"wordhunt/puzzles/locale"
)

const quitQuestion = "Do you want to quit? (y/n) "

// errNoAnswer ends a dialogue whose input has ended or been interrupted.
var errNoAnswer = errors.New("no answer")

// dialogue asks questions on standard output and reads a line for each.
type dialogue struct {
	*sources
	screen      *bufio.Writer
	interrupted <-chan struct{}
	typed       <-chan string
	// early is an answer that was typed before its question.
	early       string
	interactive bool
	// runOn lets an answer follow its question on one line when input is piped, as in the classic hunt.
	runOn bool
}

// converse runs talk, for which the end of input and an interrupt both mean quitting.
func converse(ctx context.Context, c console, talk func(*dialogue) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	typed, failed := make(chan string), make(chan error, 1)
	// A read cannot be interrupted, so it happens apart.
	go func() {
		defer close(typed)
		failed <- readLines(ctx, c.in, typed)
	}()
	d := &dialogue{
		sources:     &sources{console: c},
		screen:      bufio.NewWriterSize(c.out, bufferBytes),
		interrupted: ctx.Done(),
		typed:       typed,
		interactive: isTerminal(c.in),
	}
	err := talk(d)
	if errors.Is(err, errNoAnswer) {
		err = nil
	}
	err = errors.Join(err, d.screen.Flush())
	select {
	case readErr := <-failed:
		return errors.Join(err, readErr)
	default:
		return err
	}
}

func (d *dialogue) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(d.screen, line)
	}
}

// sayMessage prints one of the catalogue's messages, in English.
func (d *dialogue) sayMessage(id string, values ...locale.Value) {
	d.say(locale.New(id, values...).String())
}

// tell writes to standard error, after whatever has been said.
func (d *dialogue) tell(text string) {
	_ = d.screen.Flush() // the writer keeps its error for the last flush
	fmt.Fprintln(d.err, text)
}

// coach tells a person what a script has no use for.
func (d *dialogue) coach(text string) {
	if d.interactive {
		d.tell(text)
	}
}

// ask fails only with errNoAnswer.
func (d *dialogue) ask(question string) (string, error) { return d.prompt(question, true) }

// askText passes over blank lines, and gives the answer in NFC.
func (d *dialogue) askText(question string) (string, error) {
	answer, err := d.prompt(question, false)
	return norm.NFC.String(answer), err
}

func (d *dialogue) prompt(question string, blankCounts bool) (string, error) {
	fmt.Fprint(d.screen, question)
	if d.screen.Flush() != nil {
		return "", errNoAnswer
	}
	if answer := d.early; answer != "" {
		d.early = ""
		d.echo(answer)
		return answer, nil
	}
	answer, err := d.next()
	for answer == "" && err == nil && !blankCounts {
		if d.interactive {
			return d.prompt(question, blankCounts)
		}
		answer, err = d.next()
	}
	if err != nil || !d.interactive {
		d.echo(answer)
	}
	return answer, err
}

// echo ends a question's line where no terminal has done so.
func (d *dialogue) echo(answer string) {
	if d.interactive {
		d.say(answer)
	} else if !d.runOn {
		d.say("")
	}
}

func (d *dialogue) next() (string, error) {
	select {
	case line, open := <-d.typed:
		if open {
			return line, nil
		}
	case <-d.interrupted:
	}
	return "", errNoAnswer
}

// askFile calls open with the given name or a typed one, and asks again while the file cannot be opened.
func (d *dialogue) askFile(given, kind string, open func(name string) error) error {
	ended := errNoAnswer
	for name := given; ; given = "" {
		if given == "" {
			typed, err := d.ask("Please enter the name of the " + kind + " file: ")
			if err != nil {
				return ended
			}
			name = terminal.TypedPath(typed)
		}
		err := open(name)
		if _, unreadable := errors.AsType[*unreadableError](err); !unreadable {
			return err
		}
		d.sayMessage("rule.cannot_open")
		d.tell(err.Error())
		if given != "" {
			ended = errReported // a script with a wrong argument must not pass
		}
	}
}

// askOutput settles where results will go before there are any to lose.
func (d *dialogue) askOutput(given string, check func(path string) error) (string, error) {
	if given != "" {
		return given, check(given)
	}
	d.coach("Leave the name empty to have the words printed here.")
	for {
		typed, err := d.ask("Please enter the name of the output file: ")
		path := terminal.TypedPath(typed)
		if err != nil {
			return "", err
		} else if path == "" {
			path = standardStream
		}
		if err = check(path); err == nil {
			return path, nil
		}
		d.sayMessage("rule.cannot_open")
		d.tell(err.Error())
	}
}

// wantsToQuit takes an answer that is neither yes nor no, if it passes startsRound, as the next round's.
func (d *dialogue) wantsToQuit(startsRound func(answer string) bool) bool {
	for {
		answer, err := d.ask(quitQuestion)
		if err != nil {
			return true
		}
		switch strings.ToLower(answer) {
		case "y", "yes":
			return true
		case "n", "no", "":
			return false
		}
		if startsRound(answer) {
			d.early = answer
			return false
		}
	}
}

// save writes the results. If their file fails after all, they go to standard output so as not to be lost.
func (d *dialogue) save(path string, write func(io.Writer) error) error {
	_ = d.screen.Flush() // the writer keeps its error for the last flush
	err := d.writeOutput(path, write)
	if err != nil && path != standardStream && d.writeOutput(standardStream, write) == nil {
		return fmt.Errorf("%w; the words went to standard output instead", err)
	}
	return err
}

var withoutPunctuation = strings.NewReplacer(",", " ", "(", " ", ")", " ")

// splitLocation takes "0 2", "0,2" or "(0, 2)" off the front of a line.
func splitLocation(line string) (row, col, rest string) {
	fields := append(strings.Fields(withoutPunctuation.Replace(line)), "", "")
	return fields[0], fields[1], strings.TrimSpace(strings.Join(fields[2:], " "))
}
