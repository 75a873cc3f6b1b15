package slack

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// openedForm is a modal as Slack reads it.
type openedForm struct {
	Title, Submit, Close formText
	Kind                 string `json:"callback_id"`
	Metadata             string `json:"private_metadata"`
	Blocks               []struct {
		ID          string `json:"block_id"`
		Label, Hint formText
		Optional    bool
		Element     struct {
			Type        string
			ID          string `json:"action_id"`
			MaxLength   int    `json:"max_length"`
			Placeholder formText
		}
	}
}

type formText struct{ Text string }

func (f formText) within(least, most int) bool {
	return utf8.RuneCountInString(f.Text) >= least && utf8.RuneCountInString(f.Text) <= most
}

// open is views.open. It is called with the lock held.
func (f *fake) open(body []byte) {
	var opened struct{ View openedForm }
	err := json.Unmarshal(body, &opened)
	form := opened.View
	valid := err == nil && form.Title.within(1, 24) && form.Submit.within(1, 24) && form.Close.within(1, 24) && len(form.Metadata) <= 3000
	for _, block := range form.Blocks {
		valid = valid && block.Label.within(1, 2000) && block.Hint.within(0, 2000) && block.Element.Placeholder.within(0, 150) && block.Element.MaxLength <= 3000
	}
	if !valid {
		f.t.Errorf("Slack would refuse the form %s", body)
	}
	f.forms = append(f.forms, form)
}

// nextForm waits for a form that has not been taken yet.
func (r *rig) nextForm() (form openedForm) {
	eventually(r.t, "form", func() (opened bool) {
		r.locked(func() {
			if opened = len(r.forms) > 0; opened {
				form, r.forms = r.forms[0], r.forms[1:]
			}
		})
		return opened
	})
	return form
}

// fillForm submits the next form, with a file or a text for each label given.
func (r *rig) fillForm(entries object) {
	form, values := r.nextForm(), object{}
	for _, block := range form.Blocks {
		entry := entries[block.Label.Text]
		if delete(entries, block.Label.Text); entry == nil && !block.Optional {
			r.t.Errorf("the form needs %q", block.Label.Text)
		}
		value := object{"type": block.Element.Type, "value": entry}
		if file, ok := entry.(object); ok && block.Element.Type == "file_input" {
			value = object{"type": "file_input", "files": []object{file}}
		}
		values[block.ID] = object{block.Element.ID: value}
	}
	if len(entries) > 0 {
		r.t.Errorf("the form has no field for %v", entries)
	}
	r.deliver("interactive", object{
		"type": "view_submission", "trigger_id": "submit", "user": object{"id": "U1", "username": "ann"}, "team": object{"id": "T1"},
		"view": object{"callback_id": form.Kind, "private_metadata": form.Metadata, "state": object{"values": values}},
	})
}

// askingForWords answers a press with a form, and its submission with a board that replaces the pressed one.
func askingForWords(board func(string) chat.Message) func(context.Context, chat.Request) chat.Reply {
	return func(_ context.Context, request chat.Request) chat.Reply {
		if request.Text != "" {
			return chat.Reply{Messages: []chat.Message{replacing(board(request.Text))}}
		}
		reply := chat.Private("Type your words instead.")
		reply.Form = &chat.Form{ID: "words:7", Title: "Enter words", Submit: "Play", Cancel: "Cancel", Label: "Words", MaxLength: 4000}
		return reply
	}
}

func TestFormRewritesTheBoardThatOpenedIt(t *testing.T) {
	onBothTransports(t, func(t *testing.T, r *rig) {
		r.start(askingForWords(public)).press("form:7")
		r.fillForm(object{"Words": "it’s &lt; <b>"})
		r.expect("replace public: it's &lt; <b>")
		got := r.requests()[1]
		if got.ID != "submit" || got.Button != "words:7" || got.Community != "slack:T1" || got.Channel != "C1" || got.User != "U1" || got.UserName != "ann" {
			t.Errorf("the bot heard %+v", got)
		}
	})
}

func TestFormRewritesAPrivateBoard(t *testing.T) {
	r := newRig(t, "socket").start(askingForWords(private))
	r.press("form:7", onPrivateBoard)
	r.fillForm(object{"Words": "coin"})
	r.expect("replace private: coin")
}

func TestFormThatDoesNotOpenSaysWhatToType(t *testing.T) {
	r := newRig(t, "http").start(askingForWords(public))
	r.script("views.open", refusal("expired_trigger_id"))
	r.press("form:7")
	r.expect("respond private: Type your words instead.")
}

func TestAnswerToAFormLeftOpenIsPosted(t *testing.T) {
	r := newRig(t, "http").start(askingForWords(public))
	r.script("respond", refusal("expired_url"), refusal("expired_url"))
	r.press("form:7", object{"channel": object{"id": memberChannel}})
	r.fillForm(object{"Words": "coin"})
	r.expect("post CMEMBER: coin")
}

// The fake fails the test for a form that passes one of Slack's lengths.
func TestUploadFormsFitInEveryLanguage(t *testing.T) {
	for _, language := range locale.Codes() {
		r := newRig(t, "http").start(func(ctx context.Context, request chat.Request) chat.Reply {
			reply := librarian(ctx, request)
			reply.Language = language
			return reply
		})
		for _, kind := range []string{"puzzle", "dictionary", "theme"} {
			r.say("upload " + kind)
			title := locale.New("slack.form." + kind + "_title").In(language)
			if form := r.nextForm(); form.Title.Text != title || strings.HasPrefix(title, "slack.") {
				t.Errorf("the %s form in %s is called %q, want %q", kind, language, form.Title.Text, title)
			}
		}
	}
}

func TestOwnSentencesAreInTheChannelsLanguage(t *testing.T) {
	for _, language := range locale.Codes() {
		r := newRig(t, "http")
		r.language = language
		r.start(librarian).deliver("events_api", callback(directMessage("hello")))
		r.expect("post D1: " + locale.New("slack.dm_help", locale.String("Command", "/hunt")).In(language))
	}
}
