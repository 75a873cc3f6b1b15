package discord

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

func TestWhoAndWhere(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.start()
		// discordgo cannot read a message with a component that is newer than it is.
		const press = `"type": 3, "data": {"custom_id": "undo:7", "component_type": 2}, "message": {"components": [{"type": 17}]}`
		for _, test := range []struct{ where, what, want string }{
			{inServer, typed("0 2  dlu"), `discord:10 20 30 "0 2  dlu" ""`},
			{inDM, typed("board"), `discord:20 20 31 "board" ""`},
			{inServer + `, "channel_id": "", "channel": {"id": "21", "type": 11}`, typed("top"), `discord:10 21 30 "top" ""`},
			{inServer, `"type": 2, "data": {"name": "hunt"}`, `discord:10 20 30 "" ""`},
			{inServer, typed("stats <@!7> <@8> <@&5> <#6>"), `discord:10 20 30 "stats <@7> <@8> <@&5> <#6>" ""`},
			{inServer, press, `discord:10 20 30 "" "undo:7"`},
		} {
			r.answerTo(r.send(test.where, test.what, `"id": "77"`))
			q := r.request()
			if got := fmt.Sprintf("%s %s %s %q %q", q.Community, q.Channel, q.User, q.Text, q.Button); got != test.want || q.ID != "77" {
				t.Errorf("got %s with id %s, want %s", got, q.ID, test.want)
			}
		}
	})
}

func TestAdminsAreKnownByTheirPermissions(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	for permissions, want := range map[string]bool{
		"0": false, "32": true, "8": true, fmt.Sprint(int64(1<<52 - 1 - 32 - 8)): false,
		"1180591620717411303424": false, "1180591620717411303456": true, // 1<<70, and with 32
	} {
		r.send(inServer, typed("set"), fmt.Sprintf(`"member": {"permissions": %q}`, permissions))
		if got, err := r.request().IsAdmin(t.Context()); got != want || err != nil {
			t.Errorf("permissions %s: admin is %v, %v", permissions, got, err)
		}
	}
	r.send(inDM, typed("set"))
	if request := r.request(); request.IsAdmin != nil || request.CheckPosting != nil {
		t.Error("a DM has no admins, and can always be posted to")
	}
}

func TestCheckPosting(t *testing.T) {
	t.Parallel()
	const admin, view, send, manageThreads, sendInThreads = 1 << 3, 1 << 10, 1 << 11, 1 << 34, 1 << 38
	const text, thread, privateThread, locked = `"type": 0`, `"type": 11`, `"type": 12`, `"type": 11, "thread_metadata": {"locked": true}`
	noAccess, notAMember := refuse(http.StatusForbidden, 50001), refuse(http.StatusNotFound, 10004)
	r := newRig(t, overGateway).start()
	for _, test := range []struct {
		permissions          int64
		channel              string
		getChannel, getGuild script
		advice               string
	}{
		{view | send, text, nil, nil, ""},
		{admin, locked, nil, nil, ""},
		{view | sendInThreads, thread, nil, nil, ""},
		{view | sendInThreads, text, nil, nil, "Send Messages."},
		{view | send, thread, nil, nil, "Send Messages in Threads."},
		{send, text, nil, nil, ""},
		{send, text, noAccess, nil, "View Channel"},
		{view | send, text, noAccess, notAMember, "invite link"},
		{view | sendInThreads, privateThread, nil, nil, ""},
		{view | sendInThreads, privateThread, noAccess, nil, "Mention me"},
		{view | sendInThreads, locked, nil, nil, "Unlock it"},
		{view | sendInThreads | manageThreads, locked, nil, nil, ""},
	} {
		r.next(getChannel, test.getChannel)
		if test.getChannel != nil {
			r.next(getGuild, test.getGuild)
		}
		r.send(inServer, typed("set daily 09:00"), fmt.Sprintf(`"app_permissions": "%d", "channel": {%s}`, test.permissions, test.channel))
		if advice := r.request().CheckPosting(t.Context()); (advice == "") != (test.advice == "") || !strings.Contains(advice, test.advice) {
			t.Errorf("permissions %b in a channel with %s: %q", test.permissions, test.channel, advice)
		}
	}
}

func TestTheSendersNameIsTheOneThatDiscordShows(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	for who, want := range map[string]string{
		`"member": {"nick": "Nick", "user": {"id": "30", "username": "ann", "global_name": "Ann"}}`: "Nick",
		`"member": {"nick": null, "user": {"id": "30", "username": "ann", "global_name": "Ann"}}`:   "Ann",
		`"user": {"id": "30", "username": "ann", "global_name": null}`:                              "ann",
	} {
		r.send(who, typed("top"))
		if got := r.request().UserName; got != want {
			t.Errorf("%s: got %q, want %q", who, got, want)
		}
	}
}

func TestOddInteractionsNeverReachTheBot(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.start()
		for _, unanswerable := range []string{
			typed("nobody sent this"),
			inServer + `, "type": 4, "data": {"name": "hunt"}`,
			inServer + `, "type": 99`,
			inServer + `, "type": 2, "data": 7`,
			inServer + `, "token": "", ` + typed("no token"),
		} {
			defer func(token string) {
				if got := r.seen(token); got != nil {
					t.Errorf("%s was answered %q", unanswerable, got)
				}
			}(r.send(unanswerable))
		}
		r.deliver("", "null")

		for fields, want := range map[string]string{
			`"type": 2`:                             "discord.unknown_command",
			`"type": 5, "data": {"custom_id": "f"}`: "discord.unknown_command",
			`"type": 3, "data": null`:               "discord.unknown_command",
			`"type": 2, "data": {"name": "old"}`:    "discord.unknown_command",
			`"type": 2, "data": {"name": "hunt", "options": [null, {"name": "text", "type": 4, "value": 7}]}`: "discord.unknown_command",
			`"type": 2, "data": {"name": "puzzles"}`:                                                          "discord.unknown_command",
			`"type": 2, "data": {"name": "puzzles", "options": [{"name": "erase"}]}`:                          "discord.unknown_command",
			`"type": 2, "data": {"name": "puzzles", "options": [{"name": "upload"}]}`:                         "discord.missing_file",
		} {
			r.expect(r.send(inServer, fields), said(want))
		}
		r.expect(r.send(inDM, uploaded("upload", r.url+"/files/a")), said("discord.no_uploads_here"))
		if len(r.asked) != 0 {
			t.Errorf("the bot was asked %+v", <-r.asked)
		}
	})
}

func TestAnUploadPromptPointsToTheUploadCommand(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		command, where string
		prompt         chat.UploadPrompt
		want           string
	}{
		{"hunt", inServer, chat.UploadPrompt{}, "(private) Use `/puzzles upload` and"},
		{"hunt", inServer, chat.UploadPrompt{Theme: true}, "(private) Use `/puzzles theme` and"},
		{"words", inServer, chat.UploadPrompt{Dictionary: true}, "(private) Use `/words-puzzles dictionary` and"},
		{"hunt", inDM, chat.UploadPrompt{}, said("discord.no_uploads_here")},
	} {
		r := newRig(t, overGateway)
		r.settings.Command = test.command
		r.answering(chat.Reply{Prompt: &test.prompt})
		got := r.answerTo(r.send(test.where, strings.Replace(typed("upload"), "hunt", test.command, 1)))
		if len(got) != 1 || !strings.HasPrefix(got[0], test.want) {
			t.Errorf("got %q, want %q…", got, test.want)
		}
	}
}
