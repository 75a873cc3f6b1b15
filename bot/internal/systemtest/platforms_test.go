//go:build unix

package systemtest

import (
	"bufio"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	discordToken  = "hush.discord.token"
	slackToken    = "xoxb-hush-slack-token"
	signingSecret = "hush-signing-secret"
)

var discordKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// answerAsPlatforms is both platforms' APIs, and knows only the tokens above.
// The adapters' own tests hold them to the platforms' rules; this one only lets the bot run.
func answerAsPlatforms(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	defer func() { _, _ = io.Copy(io.Discard, r.Body) }()
	authorization := r.Header.Get("Authorization")
	switch method := path.Base(r.URL.Path); {
	case method == "@me" && authorization != "Bot "+discordToken:
		http.Error(w, `{"code": 0, "message": "401: Unauthorized"}`, http.StatusUnauthorized)
	case method == "auth.test" && authorization != "Bearer "+slackToken && r.FormValue("token") != slackToken:
		fmt.Fprint(w, `{"ok": false, "error": "invalid_auth"}`)
	case method == "commands":
		fmt.Fprint(w, `[]`)
	case method == "files.getUploadURLExternal":
		fmt.Fprintf(w, `{"ok": true, "file_id": "F1", "upload_url": "http://%s/upload"}`, r.Host)
	case method == "auth.test":
		fmt.Fprint(w, `{"ok": true, "team_id": "T1", "user_id": "UBOT"}`)
	default:
		fmt.Fprint(w, `{"ok": true, "id": "1", "ts": "1.1", "user": {"name": "player"}, "files": [{"id": "F1"}]}`)
	}
}

// settings turns both platforms on, with their APIs on a loopback server.
func settings(t testing.TB, databaseURL string) []string {
	api := httptest.NewServer(http.HandlerFunc(answerAsPlatforms))
	t.Cleanup(api.Close)
	return settingsFor(api, databaseURL)
}

func settingsFor(api *httptest.Server, databaseURL string) []string {
	return []string{
		"DATABASE_URL=" + databaseURL,
		"DISCORD_API_URL=" + api.URL, "DISCORD_TOKEN=" + discordToken, "DISCORD_PUBLIC_KEY=" + hex.EncodeToString(discordKey[ed25519.SeedSize:]),
		"SLACK_API_URL=" + api.URL + "/api/", "SLACK_BOT_TOKEN=" + slackToken, "SLACK_SIGNING_SECRET=" + signingSecret,
	}
}

// signer writes the whole HTTP request for a command. Each channel has a player of its own.
type signer func(channel, id int, text string) []byte

var platforms = []struct {
	name string
	sign signer
}{{"discord", signForDiscord}, {"slack", signForSlack}}

func signForDiscord(channel, id int, text string) []byte {
	body := fmt.Sprintf(`{"id":"%d","application_id":"1","type":2,"token":"hush-interaction-%[1]d","version":1,"guild_id":"1","channel_id":"%d",`+
		`"app_permissions":"52224","member":{"user":{"id":"%[2]d","username":"player"},"permissions":"2048"},`+
		`"data":{"id":"1","name":"hunt","type":1,"options":[{"name":"text","type":3,"value":%q}]}}`, id, channel, text)
	return fromDiscord(body)
}

func fromDiscord(body string) []byte {
	stamp := strconv.FormatInt(time.Now().Unix(), 10)
	return post("/discord/interactions", "application/json", body,
		fmt.Sprintf("X-Signature-Timestamp: %s\r\nX-Signature-Ed25519: %x", stamp, ed25519.Sign(discordKey, []byte(stamp+body))))
}

func signForSlack(channel, id int, text string) []byte {
	body := fmt.Sprintf("command=%%2Fhunt&team_id=T1&channel_id=%d&user_id=U%[1]d&user_name=player&trigger_id=%d&text=%s", channel, id, url.QueryEscape(text))
	return fromSlack(body)
}

func fromSlack(body string) []byte {
	stamp := strconv.FormatInt(time.Now().Unix(), 10)
	mac := hmac.New(sha256.New, []byte(signingSecret))
	mac.Write([]byte("v0:" + stamp + ":" + body))
	return post("/slack/events", "application/x-www-form-urlencoded", body,
		fmt.Sprintf("X-Slack-Request-Timestamp: %s\r\nX-Slack-Signature: v0=%x", stamp, mac.Sum(nil)))
}

func post(route, contentType, body, headers string) []byte {
	return fmt.Appendf(nil, "POST %s HTTP/1.1\r\nHost: bot\r\nContent-Type: %s\r\nContent-Length: %d\r\n%s\r\n\r\n%s", route, contentType, len(body), headers, body)
}

// line is one kept-alive connection. It is leaner than http.Client, since the load shares the bot's cores.
type line struct {
	net.Conn
	responses *bufio.Reader
}

func (p *process) dial() *line {
	conn, err := net.Dial("tcp", p.address)
	must(p.t, err)
	p.t.Cleanup(func() { _ = conn.Close() })
	return &line{conn, bufio.NewReader(conn)}
}

// send gives the response's body, and an error only if no whole response came.
func (l *line) send(request []byte) (string, error) {
	_ = l.SetDeadline(time.Now().Add(patience))
	if _, err := l.Write(request); err != nil {
		return "", err
	}
	response, err := http.ReadResponse(l.responses, nil)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return string(body), err
}

func (l *line) expect(t testing.TB, request []byte, want string) {
	t.Helper()
	if body, err := l.send(request); err != nil || !strings.Contains(body, want) {
		t.Fatalf("got %q, %v, want %q", body, err, want)
	}
}

// step is a command, and what its announcement holds.
type step struct{ text, announced string }

var perfectGame = []step{
	{"start puzzle1", "Best possible: 163"},
	{"0 1 drdr", "Current score: 25"},
	{"0 2 rdru", "Current score: 50"},
	{"2 4 ddluldl", "Current score: 114"},
	{"4 0 uruluu", "Your final score is 163."},
}
