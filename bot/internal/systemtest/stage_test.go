//go:build unix

package systemtest

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// stage is the platforms' side for tests that need more than a command's first response:
// it serves uploaded files, and remembers what the bot sends by calls.
type stage struct {
	t        testing.TB
	api      *httptest.Server
	database string
	serial   atomic.Int64

	// mu guards all that the test shares with the handlers. The bot is another process,
	// so starting it does not order the test's writes before the handlers' reads.
	mu    sync.Mutex
	hook  func(c call, take func())
	files map[string][]byte
	// replies are by a delivery's token, and messages by channel.
	replies  map[string]*transcript
	messages map[string][]call
	// nonces has those that Discord was asked to enforce.
	nonces map[string]bool
}

// call is one of the bot's calls to a platform.
type call struct {
	at         time.Time
	path, text string
	// channel is set for a post or an edit, and nonce for a post that Discord must show only once.
	channel, nonce string
	isEdit         bool
	// privateIn is the channel of a post that one person sees.
	privateIn string
}

// transcript is all that has been said to one delivery.
type transcript struct {
	text  string
	grown chan struct{}
}

func newStage(t testing.TB, databaseURL string) *stage {
	s := &stage{t: t, database: databaseURL, files: map[string][]byte{}, replies: map[string]*transcript{}, messages: map[string][]call{}, nonces: map[string]bool{}}
	s.api = httptest.NewServer(s)
	t.Cleanup(s.api.Close)
	return s
}

func (s *stage) launch(more ...string) *process {
	return launch(s.t, append(settingsFor(s.api, s.database), more...)...).ready()
}

// intercept has a hook run for each call. The platform acts on the call only if the hook calls take, and answers when the hook returns.
func (s *stage) intercept(hook func(c call, take func())) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook = hook
}

var (
	deliveryToken  = regexp.MustCompile(`hush-delivery-\d+`)
	discordChannel = regexp.MustCompile(`/channels/(\d+)/messages`)
	enforcedNonce  = regexp.MustCompile(`"nonce":"[^"]+","enforce_nonce":true`)
)

func (s *stage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	file, isFile := s.files[r.URL.Path]
	hook := s.hook
	s.mu.Unlock()
	if isFile {
		_, _ = w.Write(file) // the bot may have been killed
		return
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // a platform does nothing with half a call
	}
	c := call{at: time.Now(), path: r.URL.Path, text: string(body), isEdit: r.Method == http.MethodPatch || strings.HasSuffix(r.URL.Path, "chat.update")}
	if match := discordChannel.FindStringSubmatch(c.path); match != nil {
		c.channel, c.nonce = match[1], enforcedNonce.FindString(c.text)
	} else if strings.HasSuffix(c.path, "chat.postMessage") || strings.HasSuffix(c.path, "chat.update") {
		form, _ := url.ParseQuery(c.text)
		c.channel, c.text = form.Get("channel"), form.Get("blocks")
	} else if strings.HasSuffix(c.path, "chat.postEphemeral") {
		form, _ := url.ParseQuery(c.text)
		c.privateIn, c.text = form.Get("channel"), form.Get("blocks")
	}
	if hook != nil {
		hook(c, func() { s.take(c) })
	} else {
		s.take(c)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	answerAsPlatforms(w, r)
}

// take records what a call shows, unless its nonce has been seen before.
func (s *stage) take(c call) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if c.nonce != "" && s.nonces[c.nonce] {
		return
	}
	s.nonces[c.nonce] = true
	if c.channel != "" {
		s.messages[c.channel] = append(s.messages[c.channel], c)
	}
	if reply := s.replies[cmp.Or(deliveryToken.FindString(c.path), c.channel, c.privateIn)]; reply != nil {
		reply.text += c.text
		select {
		case reply.grown <- struct{}{}:
		default:
		}
	}
}

// shown gives the posts and edits that the bot has made in a channel.
func (s *stage) shown(channel int) []call {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.messages[fmt.Sprint(channel)])
}

// act is a command, a press, a submitted form (a button with text), or on Discord an upload.
type act struct {
	// id is the same in a redelivery. Without one, the act gets a new id.
	id           int
	text, button string
	upload       *upload
}

type upload struct{ subcommand, url string }

// offer makes a file ready for downloading, and gives the act that uploads it.
func (s *stage) offer(subcommand, name string, content []byte) act {
	place := fmt.Sprintf("/files/%d/%s", s.serial.Add(1), name)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files[place] = content
	return act{upload: &upload{subcommand, s.api.URL + place}}
}

// person is someone in a channel. On Discord everyone is an admin.
type person struct {
	onSlack                  bool
	community, channel, user int
}

func (p person) name() string { return fmt.Sprintf("player%dx", p.user) }

func (p person) discordRequest(a act, token string) []byte {
	const pressed = `"message":{"id":"%d"},`
	var rest string
	switch {
	case a.upload != nil:
		rest = fmt.Sprintf(`"type":2,"data":{"name":"puzzles","options":[{"name":%q,"options":[{"name":"file","value":"1"}]}],`+
			`"resolved":{"attachments":{"1":{"filename":%q,"url":%q}}}}`, a.upload.subcommand, path.Base(a.upload.url), a.upload.url)
	case a.button == "":
		rest = fmt.Sprintf(`"type":2,"data":{"name":"hunt","options":[{"name":"text","value":%q}]}`, a.text)
	case a.text == "":
		rest = fmt.Sprintf(pressed+`"type":3,"data":{"custom_id":%q}`, p.channel, a.button)
	default:
		rest = fmt.Sprintf(pressed+`"type":5,"data":{"custom_id":%q,"components":[{"component":{"value":%q}}]}`, p.channel, a.button, a.text)
	}
	return fromDiscord(fmt.Sprintf(`{"id":"%d","application_id":"1","token":%q,"guild_id":"%d","channel_id":"%d","app_permissions":"52224",`+
		`"member":{"user":{"id":"%d","username":%q},"permissions":"2080"},%s}`, a.id, token, p.community, p.channel, p.user, p.name(), rest))
}

func (p person) slackRequest(a act, responseURL string) []byte {
	if a.button == "" {
		return fromSlack(fmt.Sprintf("command=%%2Fhunt&team_id=T%d&channel_id=%d&user_id=U%d&user_name=%s&trigger_id=%d&response_url=%s&text=%s",
			p.community, p.channel, p.user, p.name(), a.id, url.QueryEscape(responseURL), url.QueryEscape(a.text)))
	}
	rest := fmt.Sprintf(`"type":"block_actions","response_url":%q,"channel":{"id":"%d"},"container":{"message_ts":"1.1"},"actions":[{"type":"button","value":%q}]`,
		responseURL, p.channel, a.button)
	if a.text != "" {
		origin := fmt.Sprintf(`{"workspace":{"team":"T%d"},"channel":"%d","response_url":%q,"pressed":{"message_ts":"1.1"},"form":%q}`,
			p.community, p.channel, responseURL, a.button)
		rest = fmt.Sprintf(`"type":"view_submission","view":{"callback_id":"text","private_metadata":%q,"state":{"values":{"text":{"text":{"value":%q}}}}}`, origin, a.text)
	}
	return fromSlack("payload=" + url.QueryEscape(fmt.Sprintf(`{"trigger_id":"%d","team":{"id":"T%d"},"user":{"id":"U%d","username":%q},%s}`,
		a.id, p.community, p.user, p.name(), rest)))
}

// errGone is the result of asking a bot that has stopped.
var errGone = errors.New("the bot has gone")

// ask delivers an act, and gives what the bot says to it, in its first response and by calls, once that holds one of the texts.
func (s *stage) ask(bot *process, from person, a act, anyOf ...string) (string, error) {
	serial := int(s.serial.Add(1))
	if a.id == 0 {
		a.id = serial
	}
	token, reply := fmt.Sprint("hush-delivery-", serial), &transcript{grown: make(chan struct{}, 1)}
	keys := []string{token}
	if from.onSlack && (strings.HasPrefix(a.text, "start race") || strings.HasPrefix(a.text, "start match") || a.text == "board touch") {
		keys = append(keys, fmt.Sprint(from.channel)) // the answer is a post, so that it can be edited or shows that the bot may post
	}
	s.mu.Lock()
	for _, key := range keys {
		s.replies[key] = reply
	}
	s.mu.Unlock()
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, key := range keys {
			delete(s.replies, key)
		}
	}()

	var request []byte
	if from.onSlack {
		request = from.slackRequest(a, s.api.URL+"/respond/"+token)
	} else {
		request = from.discordRequest(a, token)
	}
	first, err := bot.sendAlone(request)
	if err != nil {
		return "", fmt.Errorf("%w: %w", errGone, err)
	}
	for timeout := time.After(patience); ; {
		s.mu.Lock()
		said := first + reply.text
		s.mu.Unlock()
		if slices.ContainsFunc(anyOf, func(text string) bool { return strings.Contains(said, text) }) {
			return said, nil
		} else if err != nil {
			return said, err
		}
		select {
		case <-reply.grown:
		case <-bot.exited:
			err = errGone
		case <-timeout:
			err = fmt.Errorf("none of %q in the answer to %+v: %.3000s", anyOf, a, said)
		}
	}
}

// sendAlone uses a connection of its own.
func (p *process) sendAlone(request []byte) (string, error) {
	conn, err := net.Dial("tcp", p.address)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	// A reset leaves no port waiting, of which a long run would use them all.
	_ = conn.(*net.TCPConn).SetLinger(0)
	return (&line{conn, bufio.NewReader(conn)}).send(request)
}

// cpu is the processor time of a bot that has stopped.
func (p *process) cpu() time.Duration {
	return p.command.ProcessState.UserTime() + p.command.ProcessState.SystemTime()
}

// timed is ask for a bot that is not being killed. It may be called from any goroutine.
func (s *stage) timed(bot *process, from person, a act, anyOf ...string) (said string, took time.Duration) {
	s.t.Helper()
	began := time.Now()
	said, err := s.ask(bot, from, a, anyOf...)
	if err != nil {
		log := bot.log()
		s.t.Errorf("%v\n%s", err, log[max(0, len(log)-1000):])
	}
	return said, time.Since(began)
}

// say types a command, and gives the time until its answer held the wanted text.
func (s *stage) say(bot *process, from person, text, want string) time.Duration {
	s.t.Helper()
	_, took := s.timed(bot, from, act{text: text}, want)
	if s.t.Failed() {
		s.t.FailNow()
	}
	return took
}

// report gives a benchmark's figure: the time that a share of the times do not pass.
func report(b *testing.B, times []time.Duration, share float64, unit string) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[min(len(times)-1, int(share*float64(len(times))))].Seconds()*1000, unit)
}
