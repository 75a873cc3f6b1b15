package slack

import (
	"context"
	"encoding/json"

	"github.com/slack-go/slack"

	"wordhunt/bot/chat"
)

// The kinds of form, as their callback_id.
const (
	textForm   = "text"
	uploadForm = "upload"
)

const (
	// fieldText names both the text form's block and the element in it, as every field's id does.
	fieldText     = "text"
	maxFieldChars = 3000
)

// formOrigin travels in a form's metadata, so that any replica can take the submission and answer
// where the form was opened. A submission has no channel or response_url of its own.
type formOrigin struct {
	Workspace   workspace      `json:"workspace"`
	Channel     string         `json:"channel"`
	ResponseURL string         `json:"response_url"`
	Pressed     pressedMessage `json:"pressed,omitzero"`
	// FormID is a text form's chat.Form.ID.
	FormID string `json:"form,omitempty"`
	// Dictionary and Theme say what an upload form is for.
	Dictionary bool `json:"dictionary,omitempty"`
	Theme      bool `json:"theme,omitempty"`
}

type submittedForm struct {
	Kind   string `json:"callback_id"`
	Origin string `json:"private_metadata"`
	State  struct {
		Values map[string]map[string]formValue
	}
}

type formValue struct {
	Value string
	Files []sharedFile
}

func (f submittedForm) field(id string) formValue { return f.State.Values[id][id] }

// openForm must be called within three seconds of the command or press. It completes origin with where that was.
func (e *exchange) openForm(ctx context.Context, view slack.ModalViewRequest, origin formOrigin) (err error) {
	defer func() {
		if err != nil {
			e.log.Warn("Slack did not open a form", "cause", cause(err))
		}
	}()
	origin.Workspace, origin.Channel, origin.ResponseURL, origin.Pressed = e.workspace, e.channel, e.responseURL, e.pressed
	metadata, err := json.Marshal(origin)
	if err != nil {
		return err
	}
	view.Type, view.PrivateMetadata = slack.VTModal, string(metadata)
	_, err = e.api(ctx).OpenViewContext(ctx, e.trigger, view)
	return err
}

func (e *exchange) openTextForm(ctx context.Context, form *chat.Form) error {
	input := slack.NewPlainTextInputBlockElement(nil, fieldText)
	input.MaxLength, input.FocusOnLoad = min(form.MaxLength, maxFieldChars), true
	if form.Placeholder != "" {
		input.Placeholder = label(form.Placeholder)
	}
	return e.openForm(ctx, slack.ModalViewRequest{
		CallbackID: textForm, Title: label(form.Title), Submit: label(form.Submit), Close: label(form.Cancel),
		Blocks: slack.Blocks{BlockSet: []slack.Block{slack.NewInputBlock(fieldText, label(form.Label), nil, input)}},
	}, formOrigin{FormID: form.ID})
}

// receiveForm closes the form with its ack. The answer goes by the response_url of the command or press that
// opened it, which needs no membership of the channel. After that URL's 30 minutes, the answer is posted.
func (a *adapter) receiveForm(in delivery, i *interaction) bool {
	var origin formOrigin
	form := i.View
	if form.Kind != textForm && form.Kind != uploadForm || json.Unmarshal([]byte(form.Origin), &origin) != nil {
		return a.ignore(in)
	}
	e := a.newExchange(in, origin.Workspace, origin.Channel, i.User.ID)
	e.handle, e.responseURL, e.pressed = i.User.handle(), origin.ResponseURL, origin.Pressed
	return e.start(func() bool {
		if form.Kind == uploadForm {
			return e.receiveUploadForm(i.Trigger, form, origin)
		}
		// Slack escapes nothing in a form's fields.
		return e.dispatch(chat.Request{ID: i.Trigger, Button: origin.FormID, Text: typography.Replace(form.field(fieldText).Value)})
	})
}
