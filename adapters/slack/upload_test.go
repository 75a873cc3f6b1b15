package slack

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/puzzles"
)

// librarian asks for a form, and describes each upload that it gets.
func librarian(ctx context.Context, request chat.Request) chat.Reply {
	upload := request.Upload
	if upload == nil {
		return chat.Reply{Prompt: &chat.UploadPrompt{Dictionary: request.Text == "upload dictionary", Theme: request.Text == "upload theme"}}
	}
	text := fmt.Sprintf("%v|%s|%s", upload.Dictionary, upload.Name, upload.Language)
	if upload.Theme {
		text = "theme " + text
	}
	for _, file := range upload.Files {
		content, err := file.Open(ctx)
		if err != nil {
			return chat.Private(err.Error())
		}
		data, _ := io.ReadAll(content)
		text += fmt.Sprintf("|%s=%.20s(%d)", file.Name, data, len(data))
		content.Close()
	}
	return chat.Private(text)
}

func TestPuzzleForm(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.start(librarian).say("upload")
		r.fillForm(object{"Puzzle file": r.share("a.txt", "abc"), "Word list": r.share("w.txt", "cab"), "Name": " mine "})
		r.expect("respond private: false|mine||a.txt=abc(3)|w.txt=cab(3)")
		if got := r.requests()[1]; got.ID != "submit" || got.Community != "slack:T1" || got.Channel != "C1" || got.IsAdmin == nil {
			t.Errorf("the bot heard %+v", got)
		}
	})
}

func TestDictionaryForm(t *testing.T) {
	r := newRig(t, "socket").start(librarian)
	r.say("upload dictionary")
	r.fillForm(object{"Dictionary file": r.share("tr.txt", "kiz"), "Language": "tr"})
	r.expect("respond private: true||tr|tr.txt=kiz(3)")
}

func TestThemeForm(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, r *rig) {
		r.start(librarian).say("upload theme")
		r.fillForm(object{"Theme file": r.share("pets.csv", "dog")})
		r.expect("respond private: theme false|||pets.csv=dog(3)")
	})
}

func TestVerdictOnAFormLeftOpenGoesToTheDM(t *testing.T) {
	r := newRig(t, "socket").start(librarian)
	r.script("respond", refusal("expired_url"))
	r.say("upload")
	r.fillForm(object{"Puzzle file": r.share("a.txt", "abc")})
	r.expect("post U1: false|||a.txt=abc(3)")
}

func TestFormThatDoesNotOpenPointsToTheDM(t *testing.T) {
	r := newRig(t, "http").start(librarian)
	r.script("views.open", refusal("expired_trigger_id"))
	r.say("upload")
	r.expect("respond private: The upload form did not open (expired_trigger_id). Try again, or send me the file in a direct message.")
}

func TestFilesInADirectMessage(t *testing.T) {
	for _, c := range []struct {
		text  string
		files int
		want  string
	}{
		{"", 1, "false|||f=x(1)"},
		{"not a dictionary, a puzzle", 2, "false|||f=x(1)|f=x(1)"},
		{"Dictionary", 1, "true|||f=x(1)"},
		{"`dictionary` pt-BR", 1, "true||pt-BR|f=x(1)"},
		{"upload “dictionary\u00a0tr”.", 1, "true||tr|f=x(1)"},
		{"Theme", 1, "theme false|||f=x(1)"},
		{"upload theme for Friday", 1, "theme false|||f=x(1)"},
		{"theme", 2, "A theme is one file."},
		{"dictionary", 2, "A dictionary is one file."},
		{"", 3, "A puzzle is one file, or two"},
		{"hello", 0, "To play, type /hunt help"},
	} {
		r := newRig(t, "socket").start(librarian)
		r.deliver("events_api", callback(directMessage(c.text, slices.Repeat([]object{r.share("f", "x")}, c.files)...)))
		if got := r.finish(); len(got) != 1 || !strings.HasPrefix(got[0].String(), "post D1: "+c.want) {
			t.Errorf("%q with %d files: got %v", c.text, c.files, got)
		}
	}
}

func TestRetriedEventReachesTheBotUnderItsID(t *testing.T) {
	r := newRig(t, "http").start(librarian)
	body := marshal(callback(directMessage("", r.share("f", "x"))))
	header := signed(body, signingSecret, 0)
	header.Set("X-Slack-Retry-Num", "2")
	r.post(body, header)
	r.expect("post D1: false|||f=x(1)")
	if id := r.requests()[0].ID; id != "Ev1" {
		t.Errorf("the id is %q", id)
	}
}

func TestMessagesNotFromAPersonAreIgnored(t *testing.T) {
	onBothTransports(t, func(_ *testing.T, r *rig) {
		r.start(librarian)
		for _, change := range []object{{"bot_id": "B1"}, {"user": "UBOT"}, {"user": "UOTHER"}, {"subtype": "message_changed"}, {"channel_type": "channel"}} {
			event := with(directMessage("", r.share("f", "x")), []object{change})
			r.deliver("events_api", callback(event, object{"authorizations": []object{{"team_id": "T1", "user_id": "UOTHER", "is_bot": true}}}))
		}
		r.expect()
	})
}

func TestDownloads(t *testing.T) {
	const page = "<!DOCTYPE html><html>Sign in</html>"
	limit := puzzles.ChatLimits().PuzzleBytes
	signIn := func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) }
	toSignIn := func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/files/?redir="+r.URL.Path, http.StatusFound)
	}
	stub := object{"name": nil, "size": nil, "url_private_download": nil, "file_access": "check_file_info"}
	for _, c := range []struct {
		name, content string
		change        object
		route         string
		answer        http.HandlerFunc
		want          string
	}{
		{name: "a stub", content: "abc", change: stub, want: "f.txt=abc(3)"},
		{name: "a hidden stub", change: stub, route: "files.info", answer: refusal("file_not_found"), want: "(file_not_found)"},
		{name: "larger than it claims", content: strings.Repeat("a", 2*limit), change: object{"size": 1}, want: fmt.Sprintf("(%d)", limit+1)},
		{name: "at the limit", content: strings.Repeat("a", limit), want: fmt.Sprintf("(%d)", limit)},
		{name: "empty", want: "f.txt=(0)"},
		{name: "the admin's own web page", content: page, want: "f.txt=<!DOCTYPE html>"},
		{name: "a sign-in page", content: "abc", route: "files", answer: signIn, want: "files:read"},
		{name: "a redirect to sign in", content: "abc", route: "files", answer: toSignIn, want: "files:read"},
		{name: "missing", route: "files", answer: http.NotFound, want: "404"},
		{name: "cut short", route: "files", answer: func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, "a b")
		}, want: "did not hand it over"},
		{name: "in another service", change: object{"is_external": true}, want: "send the file itself"},
		{name: "on another origin", change: object{"url_private_download": "ftp://127.0.0.1/secret-file"}, want: "send the file itself"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig(t, "http").start(librarian)
			r.script(c.route, c.answer)
			r.deliver("events_api", callback(directMessage("", with(object{}, []object{r.share("f.txt", c.content), c.change}))))
			if got := r.finish(); len(got) != 1 || !strings.Contains(got[0].Text, c.want) || strings.Contains(got[0].Text, "secret-") {
				t.Errorf("got %v, want %q", got, c.want)
			}
		})
	}
}

func TestFileIsFetchedOnlyIfTheBotOpensIt(t *testing.T) {
	r := newRig(t, "http").start(answering(private("Admins only.")))
	r.deliver("events_api", callback(directMessage("", r.share("f", "x"))))
	r.expect("post D1: Admins only.")
	if calls := r.callsTo("files"); len(calls) > 0 {
		t.Errorf("got %v", calls)
	}
}
