package discord

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const maxAltText = 1024

// attachment is a picture or a file that goes out with a message.
type attachment struct {
	Index    int    `json:"id,string"`
	Filename string `json:"filename"`
	AltText  string `json:"description,omitempty"`

	contentType         string
	content             []byte
	isPicture, optional bool
}

func attachmentsOf(whole chat.Message) []attachment {
	var attachments []attachment
	if picture := whole.Picture; picture != nil {
		attachments = append(attachments, attachment{
			Filename: "board.png", AltText: platform.Shorten(picture.Alt, maxAltText),
			contentType: "image/png", content: picture.PNG, isPicture: true, optional: picture.Optional,
		})
	}
	if file := whole.File; file != nil {
		attachments = append(attachments, attachment{Index: len(attachments), Filename: file.Name, contentType: file.ContentType, content: file.Content})
	}
	return attachments
}

// filesOf gives the files of a message, or of a response that holds one. No other payload has any.
func filesOf(payload any) []*discordgo.File {
	if first, ok := payload.(response); ok {
		payload = first.Data
	}
	m, _ := payload.(message)
	var files []*discordgo.File
	for _, a := range m.Attachments {
		files = append(files, &discordgo.File{Name: a.Filename, ContentType: a.contentType, Reader: bytes.NewReader(a.content)})
	}
	return files
}

// hasDownload reports whether m has a file that is not a picture.
func (m message) hasDownload() bool {
	return slices.ContainsFunc(m.Attachments, func(a attachment) bool { return !a.isPicture })
}

// needsAttachments reports whether the reader would miss m's attachments.
func (m message) needsAttachments() bool {
	return slices.ContainsFunc(m.Attachments, func(a attachment) bool { return !a.optional })
}

func (m message) isOnlyAttachments() bool { return *m.Content == "" && len(m.Components) == 0 }

// withoutAttachments describes the first attachment in words if the message would otherwise be empty.
func (m message) withoutAttachments(language string) message {
	if first := m.Attachments[0]; m.isOnlyAttachments() {
		text := locale.New("discord.file_as_text", locale.String("Name", first.Filename))
		if first.isPicture {
			text = locale.New("discord.picture_as_text", locale.String("Description", platform.Shorten(first.AltText, maxContent/4)))
		}
		m.Content = sentence(text, language).Content
	}
	m.Attachments = []attachment{} // in an edit, this also removes the old ones
	return m
}

// whyNoAttachments tells the sender why m went out without its attachments.
func (m message) whyNoAttachments(cause error) locale.Text {
	switch forbidden := asAPIError(cause).status == http.StatusForbidden; {
	case m.hasDownload() && forbidden:
		return locale.New("discord.file_forbidden")
	case m.hasDownload():
		return locale.New("discord.file_failed")
	case forbidden:
		return locale.New("discord.picture_forbidden")
	}
	return locale.New("discord.picture_failed")
}

// sendFunc sends a message in one of Discord's ways, and gives its id if Discord names one.
type sendFunc func(context.Context, message) (chat.MessageID, error)

// delivery is how a message went out.
type delivery struct {
	id chat.MessageID
	// attachmentErr is set if the message had to go without its attachments.
	attachmentErr error
}

// sendWithFallback sends a message, and again without its attachments if they may be why it failed.
// It keeps a third of ctx's time for that. language is called only then.
func sendWithFallback(ctx context.Context, m message, send sendFunc, language func(context.Context) string) (delivery, error) {
	if len(m.Attachments) == 0 {
		id, err := send(ctx, m)
		return delivery{id: id}, err
	}
	limited := ctx
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, time.Until(deadline)*2/3)
		defer cancel()
	}
	id, attachmentErr := send(limited, m)
	failure := asAPIError(attachmentErr)
	if attachmentErr == nil || errors.Is(attachmentErr, errMayHaveArrived) ||
		failure.status == http.StatusNotFound || failure.isNotEditable() {
		return delivery{id: id}, attachmentErr
	}
	id, err := send(ctx, m.withoutAttachments(language(ctx)))
	return delivery{id, attachmentErr}, err
}
