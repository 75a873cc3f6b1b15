package discord

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/chat"
)

// uploaded is the upload command with a file, and further options as JSON. Attachment 2 is the same URL with a "2".
func uploaded(subcommand, address string, more ...string) string {
	options := strings.Join(slices.Concat(more, []string{`{"name": "file", "type": 11, "value": "1"}`}), ", ")
	return fmt.Sprintf(`"type": 2, "data": {"name": "puzzles", "options": [{"name": %q, "type": 1, "options": [%s]}], "resolved": {"attachments": {
		"1": {"filename": "My Puzzle.txt", "size": 9, "url": "%[3]s?hm=secret"}, "2": {"filename": "words.txt", "size": 10, "url": "%[3]s2?hm=secret"}}}}`,
		subcommand, options, address)
}

func read(t *testing.T, file chat.File) (string, error) {
	body, err := file.Open(t.Context())
	if err != nil {
		return "", err
	}
	defer body.Close()
	text, err := io.ReadAll(body)
	return string(text), err
}

func TestUploadsAreDeferredAndCarryTheirFiles(t *testing.T) {
	inBothModes(t, func(t *testing.T, r *rig) {
		r.answering(chat.Private("Saved."))
		const name = `{"name": "name", "type": 3, "value": "mine"}`
		for fields, want := range map[string]string{
			uploaded("upload", r.url+"/files/a"):                                                       `false false "" "" My Puzzle.txt/text of a`,
			uploaded("upload", r.url+"/files/a", name, `{"name": "words", "type": 11, "value": "2"}`):  `false false "mine" "" My Puzzle.txt/text of a words.txt/text of a2`,
			uploaded("dictionary", r.url+"/files/d", `{"name": "language", "type": 3, "value": "tr"}`): `true false "" "tr" My Puzzle.txt/text of d`,
			uploaded("theme", r.url+"/files/t", name):                                                  `false true "mine" "" My Puzzle.txt/text of t`,
		} {
			fetched, token := r.count(getFile), r.send(inServer, fields)
			r.expect(token, "(private) Saved.")
			if !r.wasDeferred(token) || r.count(getFile) != fetched {
				t.Error("not deferred, or fetched before the bot asked")
			}
			upload := r.request().Upload
			got := fmt.Sprintf("%v %v %q %q", upload.Dictionary, upload.Theme, upload.Name, upload.Language)
			for _, file := range upload.Files {
				text, err := read(t, file)
				if err != nil {
					t.Error(err)
				}
				got += fmt.Sprintf(" %s/%s", file.Name, text)
			}
			if got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
		r.expect(r.send(inServer, uploaded("upload", r.url+"/files/a", `{"name": "words", "value": "3"}`)), said("discord.missing_file"))
	})
}

func TestAFileKeepsANameThatIsNotASCII(t *testing.T) {
	t.Parallel()
	r := newRig(t, overGateway).start()
	for title, want := range map[string]string{"pájaros": "pájaros.txt", "v1.2 птицы": "v1.2 птицы.txt", "птицы.txt": "птицы.txt"} {
		r.send(inServer, strings.Replace(uploaded("theme", r.url+"/files/a"), `"My Puzzle.txt"`, fmt.Sprintf(`"3f9a0c.txt", "title": %q`, title), 1))
		if got := r.request().Upload.Files[0].Name; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFailedDownloadSaysWhyWithoutTheURL(t *testing.T) {
	t.Parallel()
	foreign := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a foreign host was called") }))
	defer foreign.Close()
	r := newRig(t, overGateway).start()
	const notOurs, failed = "the file is not on Discord’s own servers", "the file could not be fetched from Discord"
	own := r.url + "/files/a"
	redirect := func(to string) script {
		return instead(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", to)
			w.WriteHeader(http.StatusFound)
		})
	}
	cutShort := instead(func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") })
	for _, test := range []struct {
		name, address string
		scripts       []script
		want          string
	}{
		{"a redirect within Discord", own, []script{redirect(own)}, "<nil>"},
		{"a foreign host", foreign.URL + "/a", nil, notOurs},
		{"a redirect to a foreign host", own, []script{redirect(foreign.URL)}, notOurs},
		{"no address", "%", nil, notOurs},
		{"a redirect to no address", own, []script{redirect("%secret")}, failed},
		{"endless redirects", own, slices.Repeat([]script{redirect(own)}, maxRedirects+1), failed},
		{"an expired address", own, []script{refuse(http.StatusNotFound, 0)}, failed + " (HTTP 404)"},
		{"a body cut short", own, []script{cutShort}, "the download broke off"},
	} {
		r.next(getFile, test.scripts...)
		r.send(inServer, uploaded("upload", test.address))
		_, err := read(t, r.request().Upload.Files[0])
		if fmt.Sprint(err) != test.want {
			t.Errorf("%s: %v, want %v", test.name, err, test.want)
		}
	}
}

func TestTrustedHosts(t *testing.T) {
	a := &adapter{apiURL: &url.URL{Scheme: "https", Host: "discord.com"}}
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1": true,
		"https://Media.Discordapp.net/a":                        true,
		"http://cdn.discordapp.com/a":                           false,
		"https://cdn.discordapp.com:8443/a":                     false,
		"https://cdn.discordapp.com.example/a":                  false,
		"https://cdn.discordapp.com@files.example/a":            false,
		"https://user@cdn.discordapp.com/a":                     false,
		"https://discord.com/a":                                 false,
		"/a":                                                    false,
	} {
		if parsed, err := url.Parse(address); err != nil || a.trusts(parsed) != want {
			t.Errorf("%s: want trust %v (%v)", address, want, err)
		}
	}
}
