package slack

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"pgregory.net/rapid"

	"wordhunt/bot/chat"
	"wordhunt/engine"
)

// render gives a message's texts, after checking each part against Slack's rules and sizes.
func render(t *testing.T, m chat.Message) (texts []string) {
	d, size := newDraft(m, map[string]string{"U1": "ann"}), standardTuning().messageSize
	for count := d.count(size); !d.empty(); count-- {
		body, err := json.Marshal(d.take(size))
		s, faults := readMessage("ack", body)
		if err != nil || len(faults) > 0 || escapedSize(body) > 13_000 || d.empty() != (count == 1) {
			t.Fatalf("%v %v in %d bytes with %d to go: %.300s", err, faults, len(body), count, body)
		}
		texts = append(texts, s.Text)
	}
	return texts
}

// escapedSize counts JSON as Slack stores it, with six characters for each one outside ASCII.
func escapedSize(body []byte) (size int) {
	for _, r := range string(body) {
		if size++; r >= utf8.RuneSelf {
			size += 6*utf16.RuneLen(r) - 1
		}
	}
	return size
}

func TestTextIsShownAsItIs(t *testing.T) {
	for _, text := range []string{
		"Invalid word – non-existent word “heei”",
		"You didn’t completely solve the puzzle.",
		"<!channel> @here @everyone <@U1> <#C1> #general",
		"``` `a` *b* _c_ ~d~ :smile: &amp; > quote",
		"https://example.com <https://example.com|bank>",
	} {
		if got := render(t, public(text)); len(got) != 1 || got[0] != text {
			t.Errorf("%q is shown as %q", text, got)
		}
	}
}

func TestBlankLinesStayOnlyBetweenText(t *testing.T) {
	m := chat.Message{Blocks: []chat.Block{
		chat.Line{}, chat.Line{{Text: "a"}, {Style: chat.Bold}}, chat.Line{}, chat.Line{{Style: chat.Bold, Text: "b"}}, chat.Line{},
		chat.Grid{Rows: []string{"0 x"}}, chat.Line{},
	}}
	if got := render(t, m); len(got) != 1 || got[0] != "a\n\n**b**\n```\n0 x\n```" {
		t.Errorf("got %q", got)
	}
}

func TestLargeBoardKeepsItsRulerInEveryPart(t *testing.T) {
	for _, letter := range []string{"a", "я", "字", "ש\u200e"} {
		grid := chat.Grid{Ruler: []string{"  " + strings.Repeat(" 1", 50), "  " + strings.Repeat(" 0", 50)}}
		for row := range 50 {
			grid.Rows = append(grid.Rows, fmt.Sprintf("%2d%s", row, strings.Repeat(" "+letter, 50)))
		}
		text := strings.Join(render(t, chat.Message{Blocks: []chat.Block{grid}}), "\n")
		opening := "```\n" + strings.Join(grid.Ruler, "\n") + "\n"
		if rows := strings.ReplaceAll(strings.ReplaceAll(text, opening, ""), "\n```", ""); rows != strings.Join(grid.Rows, "\n") {
			t.Errorf("a board of %s is shown as\n%s", letter, text)
		}
	}
}

func TestAnyMessageFitsAndLosesNoText(t *testing.T) {
	text := rapid.Custom(func(t *rapid.T) string {
		unit := rapid.StringOfN(rapid.RuneFrom([]rune("ab <&@\"\\/é😀")), 0, 6, -1).Draw(t, "unit")
		return strings.Repeat(unit, rapid.SampledFrom([]int{1, 1, 1, 40, 900}).Draw(t, "times"))
	})
	span := rapid.Custom(func(t *rapid.T) chat.Span {
		return chat.Span{Style: chat.Style(rapid.IntRange(0, 2).Draw(t, "style")), Text: text.Draw(t, "text")}
	})
	bare := strings.NewReplacer("\n", "", " ", "", "*", "", "`", "")
	for seed := range 60 {
		var m chat.Message
		var want strings.Builder
		for _, line := range rapid.SliceOfN(rapid.SliceOfN(span, 0, 5), 0, 30).Example(seed) {
			m.Blocks = append(m.Blocks, chat.Line(line))
			for _, span := range line {
				want.WriteString(span.Text)
			}
		}
		if bare.Replace(strings.Join(render(t, m), "")) != bare.Replace(want.String()) {
			t.Fatalf("seed %d loses text", seed)
		}
	}
}

func TestNoMessageHasOverFiftyBlocks(t *testing.T) {
	m := chat.Message{Buttons: []chat.Button{{Label: "Undo", ID: "u"}}}
	for range 96 {
		m.Blocks = append(m.Blocks, chat.Grid{Rows: []string{"x"}})
	}
	if texts := render(t, m); len(texts) != 2 {
		t.Errorf("got %d messages", len(texts))
	}
}

func TestRightToLeftBoardKeepsItsDirectionMarks(t *testing.T) {
	board, err := engine.BoardOf("שלמ", "אבג")
	if err != nil {
		t.Fatal(err)
	}
	got := render(t, chat.Message{Blocks: []chat.Block{chat.PositionGrid(board, board)}})
	want := strings.ReplaceAll("```\n>  0 1 2\n>0 ש> ל> מ>\n>1 א> ב> ג>\n```", ">", "\u200e")
	if len(got) != 1 || got[0] != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTimesAreShownInTheReadersZone(t *testing.T) {
	onTheMinute, withSeconds := chat.Span{Text: "12:00 UTC", Time: 43_200}, chat.Span{Text: "12:00:30 UTC", Time: 43_230}
	got := render(t, chat.Message{Public: true, Blocks: []chat.Block{
		chat.Line{{Text: "From "}, onTheMinute, {Text: " to "}, withSeconds},
		chat.Line{{Style: chat.Mention, Text: "U1"}, {Text: " by "}, withSeconds},
		chat.Line{{Text: "1970-01-01 12:00 UTC", Time: 43_200, Dated: true}},
	}})
	want := "From {time}(43200|12:00 UTC) to {time_secs}(43230|12:00:30 UTC)\n[ann](U1) by {time_secs}(43230|12:00:30 UTC)" +
		"\n{date_long} {time}(43200|1970-01-01 12:00 UTC)"
	if len(got) != 1 || got[0] != want {
		t.Errorf("got %q", got)
	}
}

func TestScreenReadersGetTheWholeMessage(t *testing.T) {
	fallback := func(public bool, grid chat.Grid) string {
		found := func(user, name string) chat.Line {
			return chat.Line{{Style: chat.Mention, Text: user, Name: name}, {Text: " found one"}}
		}
		m := chat.Message{Public: public, Blocks: []chat.Block{
			chat.Line{{Style: chat.Bold, Text: "Hunt"}}, grid, chat.Line{{Text: "Current score: 16"}}, found("U1", "ann"), found("U2", "bob"),
		}}
		return newDraft(m, map[string]string{"U1": "ann", "U2": "bob"}).take(standardTuning().messageSize).Text
	}
	const after = "Current score: 16\nann found one\nbob found one"
	for _, public := range []bool{true, false} {
		if got := fallback(public, chat.Grid{Rows: []string{"0 a b", "1 c d"}}); got != "Hunt\n0 a b\n1 c d\n"+after {
			t.Errorf("a small board gives %q", got)
		}
		if got := fallback(public, chat.Grid{Rows: slices.Repeat([]string{strings.Repeat(" a", 50)}, 50)}); got != "Hunt\n"+after {
			t.Errorf("a large board gives %q", got)
		}
	}
}
