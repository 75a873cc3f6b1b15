package terminal

import (
	"context"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

func TestRolesAndChannelsKeepTheirSigns(t *testing.T) {
	line := chat.Line{{Style: chat.RoleMention, Text: "mods"}, {Text: " in "}, {Style: chat.ChannelMention, Text: "games"}}
	if got := Text([]chat.Block{line}); got != "@mods in #games\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyThePlayerIsAnAdmin(t *testing.T) {
	var heard chat.Request
	channel := Channel{Out: new(strings.Builder), Handle: func(_ context.Context, request chat.Request) chat.Reply {
		heard = request
		return chat.Reply{}
	}}
	if err := channel.Say(t.Context(), "ban"); err != nil {
		t.Fatal(err)
	}
	for user, want := range map[chat.User]bool{heard.User: true, "ann": false} {
		if member, err := heard.LookUp(t.Context(), user); member.IsAdmin != want || err != nil {
			t.Errorf("%s: got %+v, %v", user, member, err)
		}
	}
}
