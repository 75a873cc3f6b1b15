package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"wordhunt": func() { os.Exit(Main(os.Args[1:])) }})
}

// TestScripts runs the transcripts. With UPDATE_SCRIPTS=1 it rewrites the files that they compare with.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: os.Getenv("UPDATE_SCRIPTS") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command takes a second under -race
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": expectStatus, "png": expectPNG, "pages": expectPages},
	})
}

// expectStatus is "status N COMMAND…", for a command that must fail with that status.
func expectStatus(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// expectPNG is "png FILE".
func expectPNG(ts *testscript.TestScript, _ bool, args []string) {
	_, err := png.Decode(strings.NewReader(ts.ReadFile(args[0])))
	ts.Check(err)
}

// expectPages is "pages N FILE", for a PDF.
func expectPages(ts *testscript.TestScript, _ bool, args []string) {
	if got := strconv.Itoa(strings.Count(ts.ReadFile(args[1]), "/Type /Page\n")); got != args[0] {
		ts.Fatalf("%s has %s pages, want %s", args[1], got, args[0])
	}
}

func runWith(ctx context.Context, in io.Reader, args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = run(ctx, args, console{in: in, out: &out, err: &errs})
	return status, out.String(), errs.String()
}

func contentsOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPipedInputReadsTheSameHoweverItWasSaved(t *testing.T) {
	const moves = "puzzle2\n\n0 2\ndlu\n"
	_, want, _ := runWith(t.Context(), strings.NewReader(moves), "play")
	if !strings.HasSuffix(want, "Your final score is 16.\n") {
		t.Fatal(want)
	}
	for name, input := range map[string]string{
		"CRLF":             strings.ReplaceAll(moves, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(moves, "\n", "\r"),
		"no final newline": strings.TrimSpace(strings.ReplaceAll(moves, "\n", "\r\n")),
		"UTF-8 with a BOM": "\uFEFF" + moves,
		"UTF-16":           "\xFF\xFE" + strings.Join(strings.Split(moves, ""), "\x00") + "\x00",
		"stray blanks":     " puzzle2\t\n \n\n0\u00A0 2 \n dlu\n\n",
	} {
		for _, in := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if _, got, _ := runWith(t.Context(), in, "play"); got != want {
				t.Errorf("%s gave\n%s", name, got)
			}
		}
	}
}

// waitingDialogue types some lines, does something while the next is awaited, and then interrupts.
func waitingDialogue(t *testing.T, typed string, meanwhile func(), args ...string) (status int, stdout, stderr string) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		keyboard, keys := io.Pipe()
		defer keys.Close()
		go func() {
			fmt.Fprint(keys, typed)
			synctest.Wait()
			meanwhile()
			interrupt()
		}()
		status, stdout, stderr = runWith(ctx, keyboard, args...)
	})
	return status, stdout, stderr
}

func TestAnAnswerPageHasNoBlockedWord(t *testing.T) {
	for flag, hasAnswers := range map[string]bool{"--language=en": false, "--dictionary=english": true} {
		status, _, stderr := runWith(t.Context(), strings.NewReader("t i t\n"), "print", "-", "-", flag)
		if status != 0 || strings.Contains(stderr, "no answer page") == hasAnswers {
			t.Errorf("%s: status %d, %q", flag, status, stderr)
		}
	}
}

func TestInterruptStillWritesOutput(t *testing.T) {
	for _, tc := range []struct{ command, typed, want string }{
		{"find", "4 3 right 5\n", "CAKES\t4\t3\tright\t5\n"},
		{"find", "4 3 right 5\nn\n3 3 le", "CAKES\t4\t3\tright\t5\n"},
		{"words", "fish\n", "CAKES\nFISH\nMARKET\nPACKAGES\nWAFFLES\n"},
	} {
		output := filepath.Join(t.TempDir(), "out.txt")
		if status, _, stderr := waitingDialogue(t, tc.typed, func() {}, tc.command, "groceries", output); status != statusDone {
			t.Fatalf("%s: status %d: %s", tc.command, status, stderr)
		}
		if got := contentsOf(t, output); got != tc.want {
			t.Errorf("%s after %q wrote %q", tc.command, tc.typed, got)
		}
	}
}

func TestFindsSurviveAnOutputThatGoesAway(t *testing.T) {
	folder := t.TempDir()
	status, stdout, stderr := waitingDialogue(t, "4 3 right 5\n", func() { os.Remove(folder) }, "find", "groceries", filepath.Join(folder, "out.txt"))
	if status != statusFailed || !strings.HasSuffix(stdout, "\nCAKES\t4\t3\tright\t5\n") || !strings.Contains(stderr, "standard output instead") {
		t.Errorf("status %d\n%s\n%s", status, stdout, stderr)
	}
}

func TestBrokenInputIsReportedAfterSaving(t *testing.T) {
	in := io.MultiReader(strings.NewReader("4 3 right 5\n"), iotest.ErrReader(errors.New("unplugged")))
	status, stdout, stderr := runWith(t.Context(), in, "find", "groceries", "-")
	if status != statusFailed || !strings.HasSuffix(stdout, "\nCAKES\t4\t3\tright\t5\n") || !strings.Contains(stderr, "unplugged") {
		t.Errorf("status %d\n%s\n%s", status, stdout, stderr)
	}
}

func TestEveryAbsentWordIsNamed(t *testing.T) {
	list := []string{"CAKES"}
	for i := range 26 * 26 {
		list = append(list, fmt.Sprintf("XX%c%c", 'A'+i/26, 'A'+i%26))
	}
	status, stdout, stderr := runWith(t.Context(), strings.NewReader(strings.Join(list, "\n")), "find", "-s", "groceries", "--words", "-")
	if status != statusDone || stdout != "CAKES\t4\t3\tright\t5\n" {
		t.Fatalf("status %d\n%s\n%s", status, stdout, stderr)
	}
	for _, word := range list[1:] {
		if !strings.Contains(stderr, word) {
			t.Fatalf("%s is not named in\n%s", word, stderr)
		}
	}
}

func TestPuzzleFileRefusesWhatWouldNotReadBack(t *testing.T) {
	puzzle := puzzles.Builtin()["groceries"]
	_, err := puzzleFile(puzzle)
	must(t, err)
	puzzle.Words = append(puzzle.Words, "ZEBRA")
	if file, err := puzzleFile(puzzle); err == nil {
		t.Errorf("a word would be lost from\n%s", file)
	}
}

func TestInterruptedSolveClaimsNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	board, err := engine.NewBoard(40, []rune(strings.Repeat(strings.Repeat("stare", 8)+strings.Repeat("eanst", 8), 100)))
	must(t, err)
	for _, tc := range []struct {
		command solveCommand
		want    []string
	}{
		{solveCommand{}, []string{"Best possible: at least ", "It is not known whether", "was interrupted", "error: <nil>"}},
		{solveCommand{JSON: true}, []string{`"proven":false`, `"clearable":null,"clear":[]`, "error: <nil>"}},
		{solveCommand{All: true}, []string{"error: the list is incomplete: the search was interrupted"}},
	} {
		var got strings.Builder
		err := tc.command.search(ctx, console{out: &got, err: &got}, engine.Puzzle{Rules: engine.Hunt, Board: board}, puzzles.English())
		fmt.Fprint(&got, "error: ", err)
		for _, want := range tc.want {
			if !strings.Contains(got.String(), want) {
				t.Errorf("%+v: want %q in\n%s", tc.command, want, &got)
			}
		}
	}
}

func TestInterruptEndsAWaitForAFile(t *testing.T) {
	for _, args := range [][]string{{"solve", "-"}, {"find", "-s", "-"}, {"generate", "find", "--words", "-"}} {
		if status, _, stderr := waitingDialogue(t, "c a t\n", func() {}, args...); status != statusFailed || stderr != "wordhunt: interrupted\n" {
			t.Errorf("%v: status %d: %s", args, status, stderr)
		}
	}
}

func TestMeterShowsOnlyLongRuns(t *testing.T) {
	const line = "1s: best so far 90, at most 121 (Ctrl-C stops)"
	for _, tc := range []struct {
		lasts    time.Duration
		terminal bool
		want     string
	}{
		{900 * time.Millisecond, true, ""},
		{1500 * time.Millisecond, false, ""},
		{1500 * time.Millisecond, true, "\r" + line + "\r" + strings.Repeat(" ", len(line)+2) + "\r"},
	} {
		synctest.Test(t, func(t *testing.T) {
			var screen strings.Builder
			m := startMeter(&screen, tc.terminal)
			m.scored(90, 121)
			time.Sleep(tc.lasts)
			if m.stop(); screen.String() != tc.want {
				t.Errorf("after %v got %q, want %q", tc.lasts, screen.String(), tc.want)
			}
		})
	}
}

// BenchmarkPlay reads a board and prints it before each of five turns. The bytes a second should not fall with its size.
func BenchmarkPlay(b *testing.B) {
	puzzles.English() // built once, and not part of the figure
	for _, side := range []int{500, 1000, 2000, 4000} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			path, file := filepath.Join(b.TempDir(), "board.txt"), strings.Repeat(strings.Repeat("w o r d ", side/4)+"\n", side)
			must(b, os.WriteFile(path, []byte(file), 0o600))
			b.SetBytes(6 * int64(len(file)))
			b.ReportAllocs()
			for b.Loop() {
				in := strings.NewReader("0 0\nrrr\n1 0\nrrr\n2 0\nrrr\n3 0\nrrr\n-1 0\n")
				if status := run(b.Context(), []string{"play", path, "english"}, console{in, io.Discard, os.Stderr}); status != statusDone {
					b.Fatal("status", status)
				}
			}
		})
	}
}
