package discord

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
)

// thread is what one interaction has been answered with.
type thread struct {
	deferred bool
	// loading is set while a command's "thinking" waits to be filled.
	loading  bool
	original *shown   // what @original names
	messages []*shown // new or rewritten
	form     string
}

// shown is a message as Discord holds it.
type shown struct {
	Content    string
	Flags      int
	Components []struct {
		Type       int
		Components []shownButton
	}
	Attachments []struct {
		ID                    json.Number
		Filename, Description string
	}
	Mentions     struct{ Parse, Users, Roles []string } `json:"allowed_mentions"`
	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`

	id    string
	files []string
	// history has the text that each edit left.
	history []string
}

type shownButton struct {
	Type, Style int
	Label, URL  string
	CustomID    string `json:"custom_id"`
}

func (m *shown) private() bool { return m.Flags&64 != 0 }

// String is the form in which tests expect a message. A primary button has a "!".
func (m *shown) String() string {
	text := m.Content
	if m.private() {
		text = "(private) " + text
	}
	for _, row := range m.Components {
		for _, button := range row.Components {
			text += fmt.Sprintf(" [%s%s=%s%s]", button.Label, map[int]string{1: "!"}[button.Style], button.CustomID, button.URL)
		}
	}
	for i, file := range m.Attachments {
		text += fmt.Sprintf(" {%s: %s}", m.files[i], cmp.Or(file.Description, file.Filename))
	}
	return text
}

// upload is a request's JSON and its files.
type upload struct {
	json  []byte
	files []string
}

func (f *fakeDiscord) read(r *http.Request) upload {
	if r.Header.Get("Content-Type") == "application/json" {
		body, _ := io.ReadAll(r.Body)
		return upload{json: body}
	}
	sent := upload{json: []byte(r.FormValue("payload_json"))}
	for {
		part, _, err := r.FormFile(fmt.Sprintf("files[%d]", len(sent.files)))
		if err != nil {
			return sent
		}
		content, _ := io.ReadAll(part)
		part.Close()
		sent.files = append(sent.files, string(content))
	}
}

// keep gives a message its id. f.mu must be held.
func (f *fakeDiscord) keep(m *shown) *shown {
	f.lastID++
	m.id = fmt.Sprint(f.lastID)
	f.messages[m.id] = m
	return m
}

// rewrite applies an edit, which keeps whatever it leaves out. f.mu must be held.
func (f *fakeDiscord) rewrite(m *shown, edit upload) {
	var given struct {
		Content                 *string
		Components, Attachments json.RawMessage
	}
	changes := f.decode(edit)
	if err := json.Unmarshal(edit.json, &given); err != nil || changes.private() {
		f.t.Errorf("an edit that is malformed, or sets the ephemeral flag: %s", edit.json)
	}
	if given.Content != nil {
		m.Content = changes.Content
	}
	if given.Components != nil {
		m.Components = changes.Components
	}
	if given.Attachments != nil {
		m.Attachments, m.files = changes.Attachments, changes.files
	}
	m.Mentions, m.history = changes.Mentions, append(m.history, m.Content)
	f.check(m)
}

func (f *fakeDiscord) post(w http.ResponseWriter, r *http.Request) {
	m := f.check(f.decode(f.read(r)))
	if m.private() || len(m.Nonce) > 25 {
		f.t.Errorf("a post that is private or has a long nonce: %+v", m)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	at := slices.IndexFunc(f.posts, func(old *shown) bool { return m.EnforceNonce && old.Nonce == m.Nonce })
	if at < 0 {
		at, f.posts = len(f.posts), append(f.posts, f.keep(m))
	}
	fmt.Fprintf(w, `{"id": %q}`, f.posts[at].id)
}

func (f *fakeDiscord) editInChannel(w http.ResponseWriter, r *http.Request) {
	edit := f.read(r)
	f.mu.Lock()
	defer f.mu.Unlock()
	if m := f.messages[r.PathValue("id")]; m == nil || m.private() {
		refuse(http.StatusNotFound, 10008)(w, r, nil)
	} else {
		f.rewrite(m, edit)
		fmt.Fprintf(w, `{"id": %q}`, m.id)
	}
}

func (f *fakeDiscord) callback(w http.ResponseWriter, r *http.Request) {
	switch id, first := f.firstResponse(r.PathValue("token"), f.read(r)); {
	case !first:
		refuse(http.StatusBadRequest, 40060)(w, r, nil)
	case r.URL.Query().Get("with_response") == "true":
		fmt.Fprintf(w, `{"interaction": {"id": %q, "response_message_id": %q}}`, r.PathValue("id"), id)
	default:
		w.WriteHeader(http.StatusNoContent)
	}
}

// firstResponse gives the id of the response's message. It reports false if there has been a response already.
func (f *fakeDiscord) firstResponse(token string, sent upload) (id string, first bool) {
	var response struct {
		Type int
		Data json.RawMessage
	}
	if err := json.Unmarshal(sent.json, &response); err != nil {
		f.t.Errorf("first response %s: %v", sent.json, err)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.threads[token] != nil {
		return "", false
	}
	data, pressed := upload{response.Data, sent.files}, f.pressed[token]
	answered := &thread{deferred: response.Type == 5 || response.Type == 6, loading: response.Type == 5, original: new(shown)}
	switch {
	case response.Type == 4:
		answered.original = f.keep(f.check(f.decode(data)))
		answered.show(answered.original)
	case response.Type == 5:
		answered.original = f.keep(f.decode(data))
	case response.Type == 6 && pressed != nil:
		answered.original = pressed
	case response.Type == 7 && pressed != nil:
		answered.original = pressed
		f.rewrite(pressed, data)
		answered.show(pressed)
	case response.Type == 9:
		answered.form = f.form(response.Data)
	default:
		f.t.Errorf("a first response that this interaction cannot take: %s", sent.json)
	}
	f.threads[token] = answered
	return answered.original.id, true
}

func (t *thread) show(m *shown) {
	if !slices.Contains(t.messages, m) {
		t.messages = append(t.messages, m)
	}
}

// byToken serves the calls that follow a first response.
func (f *fakeDiscord) byToken(w http.ResponseWriter, r *http.Request) {
	sent := f.read(r)
	f.mu.Lock()
	defer f.mu.Unlock()
	answered := f.threads[r.PathValue("token")]
	if answered == nil {
		refuse(http.StatusNotFound, 10015)(w, r, nil)
		return
	}
	m := answered.original
	switch {
	case r.Method == http.MethodPost && !answered.loading:
		m = f.keep(f.check(f.decode(sent)))
	case r.Method != http.MethodGet:
		f.rewrite(m, sent)
		answered.loading = false
	}
	answered.show(m)
	fmt.Fprintf(w, `{"id": %q}`, m.id)
}

// board puts a message with a button and a picture in the channel, or before one user.
func (f *fakeDiscord) board(flags int) *shown {
	const body = `{"content": "old", "flags": %d, "components": [{"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": "old"}]}],
		"attachments": [{"id": 0, "filename": "old.png"}]}`
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.keep(f.decode(upload{fmt.Appendf(nil, body, flags), []string{"png"}}))
}

// look gives a message as it stands now, and the texts that its edits left.
func (f *fakeDiscord) look(id string) (now, history string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if m := f.messages[id]; m != nil {
		return m.String(), strings.Join(m.history, " ")
	}
	return "no message " + id, ""
}
