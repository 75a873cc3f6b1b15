package slack

import (
	"context"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// The upload forms' fields.
const (
	fieldFile     = "file"
	fieldWords    = "words"
	fieldName     = "name"
	fieldLanguage = "language"
)

func (e *exchange) promptForUpload(ctx context.Context, prompt *chat.UploadPrompt) {
	view := uploadView(prompt, e.languageCode(ctx))
	if err := e.openForm(ctx, view, formOrigin{Dictionary: prompt.Dictionary, Theme: prompt.Theme}); err != nil {
		e.tell(ctx, locale.New("slack.upload_form_failed", because(err)))
	}
}

// uploadView takes files of any type: the bot names a wrong one and says how to save it.
func uploadView(prompt *chat.UploadPrompt, language string) slack.ModalViewRequest {
	text := func(id string) *slack.TextBlockObject { return label(locale.New(id).In(language)) }
	fileField := func(field, title, hint string) *slack.InputBlock {
		return slack.NewInputBlock(field, text(title), text(hint), slack.NewFileInputBlockElement(field).WithMaxFiles(1))
	}
	textField := func(field, title, hint string) *slack.InputBlock {
		return slack.NewInputBlock(field, text(title), text(hint), slack.NewPlainTextInputBlockElement(nil, field)).WithOptional(true)
	}

	view := slack.ModalViewRequest{CallbackID: uploadForm, Submit: text("slack.form.submit"), Close: text("slack.form.cancel")}
	name := textField(fieldName, "slack.form.name", "slack.form.name_hint")
	switch {
	case prompt.Dictionary:
		view.Title, view.Blocks.BlockSet = text("slack.form.dictionary_title"), []slack.Block{
			fileField(fieldFile, "slack.form.dictionary_file", "slack.form.dictionary_hint"),
			name,
			textField(fieldLanguage, "slack.form.language", "slack.form.language_hint"),
		}
	case prompt.Theme:
		view.Title, view.Blocks.BlockSet = text("slack.form.theme_title"), []slack.Block{
			fileField(fieldFile, "slack.form.theme_file", "slack.form.theme_hint"),
			name,
		}
	default:
		view.Title, view.Blocks.BlockSet = text("slack.form.puzzle_title"), []slack.Block{
			fileField(fieldFile, "slack.form.puzzle_file", "slack.form.puzzle_hint"),
			fileField(fieldWords, "slack.form.words_file", "slack.form.words_hint").WithOptional(true),
			name,
		}
	}
	return view
}

func (e *exchange) receiveUploadForm(id string, form submittedForm, origin formOrigin) bool {
	if len(form.field(fieldFile).Files) == 0 {
		return e.refuse(locale.New("slack.upload_form_empty"))
	}
	upload := chat.Upload{
		Dictionary: origin.Dictionary,
		Theme:      origin.Theme,
		Name:       strings.TrimSpace(form.field(fieldName).Value),
		Language:   strings.TrimSpace(form.field(fieldLanguage).Value),
	}
	return e.dispatchUpload(id, upload, slices.Concat(form.field(fieldFile).Files, form.field(fieldWords).Files))
}
