package discord

import (
	"regexp"
	"strings"
	"testing"
	"unicode"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/engine"
)

func written(line ...chat.Span) string {
	var texts []string
	for _, part := range render(chat.Message{Blocks: []chat.Block{chat.Line(line)}}) {
		texts = append(texts, *part.Content)
	}
	return strings.Join(texts, "\n")
}

func TestOrdinaryTextIsUntouched(t *testing.T) {
	for _, text := range []string{
		"Invalid word – non-existent word “heei”",
		"Invalid path – non-RLUD input",
		"You didn’t completely solve the puzzle.",
		"Congratulations, you have solved the puzzle perfectly!",
		"Best possible: 90 (at least), 5 × 5; 50% & more?",
		"Try /hunt start puzzle2.txt, and/or Europe/Istanbul at 09:00:00.",
		"-1 0", "#1 of 3", "1.5 points", "kız O'Neil \"quoted\"",
	} {
		if got := written(chat.Span{Text: text}); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestMarkupIsShownAsText(t *testing.T) {
	for _, test := range []struct {
		style      chat.Style
		text, want string // ¦ stands for a zero-width space
	}{
		{chat.Plain, `**a** _b_ ~~c~~ ||d|| \`, `\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \\`},
		{chat.Plain, "```", "\\`¦\\`¦\\`¦"},
		{chat.Plain, "@everyone <@1> <@&2> <#3> <t:4>", `@¦everyone \<@¦1> \<@¦&2> \<#3> \<t:4>`},
		{chat.Plain, "[a](https://b.example/c)", `\[a](https:¦//b.example¦/c)`},
		{chat.Plain, `Discord.GG/a discord.com:443/invite/b discord.gg\c`, `Discord.GG¦/a discord.com:443¦/invite/b discord.gg¦\\c`},
		{chat.Plain, ":smile:", `\:smile\:`},
		{chat.Plain, "## a", `\## a`},
		{chat.Plain, "-# a", `\-# a`},
		{chat.Plain, " - a", ` \- a`},
		{chat.Plain, ">>> a", `\>>> a`},
		{chat.Plain, "12. a", `12\. a`},
		{chat.Plain, "a\n# b\u202ec", "a # bc"},
		{chat.Bold, `a**\`, `**a\*\*\\**`},
		{chat.Bold, "\u202e", ""},
		{chat.Code, `/hunt a_b\`, "`/hunt a_b\\`"},
		{chat.Code, "```a", "``¦`¦¦`¦¦`¦a``"},
		{chat.Code, "discord.gg/a @here", "`discord.gg¦/a @¦here`"},
		{chat.Mention, "30", "<@30>"},
		{chat.RoleMention, "5", "<@&5>"},
		{chat.RoleMention, "@everyone", "@¦everyone"},
		{chat.ChannelMention, "6", "<#6>"},
		{chat.ChannelMention, "6> <@7", `6> \<@¦7`},
		{chat.Mention, "&30> *", `&30> \*`},
	} {
		if got := strings.ReplaceAll(written(chat.Span{Style: test.style, Text: test.text}), zeroWidthSpace, "¦"); got != test.want {
			t.Errorf("%q in style %d: got %s, want %s", test.text, test.style, got, test.want)
		}
	}
}

func TestNeighbouringSpansDoNotCombine(t *testing.T) {
	got := written(chat.Span{Text: "discord.gg"}, chat.Span{Style: chat.Bold}, chat.Span{Text: "/a "},
		chat.Span{Style: chat.Code, Text: "b"}, chat.Span{Style: chat.Code, Text: "c"},
		chat.Span{Style: chat.Mention, Text: "1"}, chat.Span{Style: chat.Mention, Text: "2"})
	if want := "discord.gg" + zeroWidthSpace + "/a `bc`<@1><@2>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMentionsOfEveryKindShareALine(t *testing.T) {
	got := written(chat.Span{Style: chat.RoleMention, Text: "1"}, chat.Span{Style: chat.RoleMention, Text: "2"},
		chat.Span{Style: chat.ChannelMention, Text: "3"}, chat.Span{Style: chat.ChannelMention, Text: "4"},
		chat.Span{Style: chat.Mention, Text: "5", Name: "Ann"}, chat.Span{Text: " "}, chat.Span{Style: chat.Code, Text: "/hunt allow @player"})
	if want := "<@&1><@&2><#3><#4>Ann `/hunt allow @" + zeroWidthSpace + "player`"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPlayerIsShownByNameAsText(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":            "Ann: 16",
		"":               "<@30>: 16",
		"# **Ann** <@1>": `\# \*\*Ann\*\* \<@¦1>: 16`,
		"@everyone":      "@¦everyone: 16",
		":smile":         `\:smile\: 16`,
		"דנה":            "\u200eדנה\u200e: 16",
	} {
		got := written(chat.Span{Style: chat.Mention, Text: "30", Name: name}, chat.Span{Text: ": 16"})
		if got = strings.ReplaceAll(got, zeroWidthSpace, "¦"); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestATimeIsShownInTheReadersZone(t *testing.T) {
	got := written(chat.Span{Text: "From "}, chat.Span{Text: "12:00 UTC", Time: 1800014400}, chat.Span{Text: " to "}, chat.Span{Text: "12:01:30 UTC", Time: 1800014490})
	if want := "From <t:1800014400:t> to <t:1800014490:T>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := written(chat.Span{Text: "2027-01-15 12:00 UTC", Time: 1800014400, Dated: true}); got != "<t:1800014400:F>" {
		t.Errorf("with its date: got %q", got)
	}
}

func TestARightToLeftBoardKeepsItsDirectionMarks(t *testing.T) {
	board, err := engine.BoardOf("ספר", "דלת")
	if err != nil {
		t.Fatal(err)
	}
	grid := chat.PositionGrid(board, board)
	got := *render(chat.Message{Blocks: []chat.Block{grid}})[0].Content
	if want := "```\n" + strings.Join(append(grid.Ruler, grid.Rows...), "\n") + "\n```"; got != want || !strings.Contains(got, "ס\u200e פ") {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzPlainText checks that nothing is left to act as markup, and that a reader sees what was typed.
func FuzzPlainText(f *testing.F) {
	for _, seed := range []string{`\*a`, "http:///a", "a:b:c:d:", "1. > `a`", "discord.gg./a@here", strings.Repeat("* `", 900)} {
		f.Add(seed)
	}
	escaped := regexp.MustCompile(`\\([[:punct:]])`)
	active := regexp.MustCompile("(?i)[\\\\*_~|`<\\[]|://|@\\w|discord\\.gg/|^ *(#+ |-# |- |>|\\d+\\. )")
	visible := func(text string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(text, zeroWidthSpace, "")), "")
	}
	f.Fuzz(func(t *testing.T, text string) {
		var read string
		for _, part := range render(public(text)) {
			if found := active.FindString(escaped.ReplaceAllString(*part.Content, "x")); found != "" || platform.Length(*part.Content) > maxContent {
				t.Errorf("%q is too long, or holds %q", *part.Content, found)
			}
			read += escaped.ReplaceAllString(*part.Content, "$1")
		}
		printable := !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar })
		if printable && visible(read) != visible(text) {
			t.Errorf("%q reads as %q", text, read)
		}
	})
}
