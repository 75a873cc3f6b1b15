package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

const (
	maxAltText = 1000
	// maxOptionalUploads keeps decoration from piling up when many games end at once.
	maxOptionalUploads = 8
	notMemberLifetime  = 10 * time.Minute
	// processingChecks is how often Slack is asked whether a picture is ready, at pauses that double.
	processingChecks = 5
)

var errNoResponseURL = errors.New("the reply has no room left")

// outgoingFile is a picture or an attachment, ready for upload.
type outgoingFile struct {
	name, title, altText string
	content              []byte
}

func (c *conversation) pictureFile(ctx context.Context, picture *chat.Picture) outgoingFile {
	title := c.translate(ctx, locale.New("slack.picture_title"))
	return outgoingFile{name: "board.png", title: title, altText: platform.Shorten(cmp.Or(picture.Alt, title), maxAltText), content: picture.PNG}
}

// upload gives the new file's id. It shares the file in the channel, or in the DM of the user whose
// id is given, or nowhere if shareWith is empty.
func (c *conversation) upload(ctx context.Context, file outgoingFile, shareWith string) (string, error) {
	parameters := slack.UploadFileParameters{
		Filename: file.name, Title: file.title, AltTxt: file.altText, Reader: bytes.NewReader(file.content), FileSize: len(file.content),
	}
	if shareWith == c.channel {
		parameters.Channel = shareWith
	} else if shareWith != "" {
		parameters.Channels = []string{shareWith} // only this field takes a user's id
	}
	uploaded, err := c.api(ctx).UploadFileContext(ctx, parameters)
	if err != nil {
		return "", err
	}
	return uploaded.ID, nil
}

// sendFile uses the sender's DM, since a file in a channel is there for all to see.
func (e *exchange) sendFile(ctx context.Context, file *chat.Attachment) {
	if _, err := e.upload(ctx, outgoingFile{name: file.Name, title: file.Name, content: file.Content}, e.user); err != nil {
		e.log.Warn("Slack refused a file", "cause", cause(err))
		e.tell(ctx, locale.New("slack.file_failed", e.adviceOn(err, "files:write")))
	} else if !e.isDM {
		e.tell(ctx, locale.New("slack.file_in_dm"))
	}
}

// sendPicture sends the picture of a message whose text is out. If that text replaced a private
// message, the picture joins it there. A public one's is shared in the channel, since Slack may not show others a file that is shared nowhere.
func (e *exchange) sendPicture(ctx context.Context, m chat.Message, replaced bool, names map[string]string) {
	sharedHere := m.Public || e.isDM && !replaced
	if m.Picture.Optional {
		if refused, _ := e.notMemberOf.GetIfPresent(e.channel); sharedHere && refused || !e.optionalUploads.TryAcquire(1) {
			return
		}
		defer e.optionalUploads.Release(1)
	}
	var err error
	switch file := e.pictureFile(ctx, m.Picture); {
	case replaced && !m.Public:
		err = e.addToPressed(ctx, file, newDraft(m, names))
	case sharedHere:
		_, err = e.upload(ctx, file, e.channel)
		e.notMemberOf.Set(e.channel, notMember(err))
	default:
		err = e.showPrivately(ctx, file, m.Picture.Optional)
	}
	if err != nil && !m.Picture.Optional {
		e.log.Warn("Slack refused a picture", "cause", cause(err))
		e.tell(ctx, locale.New("slack.picture_failed", e.adviceOn(err, "files:write")))
	}
}

func (e *exchange) addToPressed(ctx context.Context, picture outgoingFile, d *draft) error {
	image, err := e.imageBlock(ctx, picture)
	if err != nil {
		return err
	}
	content := d.take(e.tuning.messageSize)
	content.Blocks = append(content.Blocks, image)
	return e.replaceWith(ctx, content)
}

// showPrivately sends a picture that was asked for to the sender's DM. An optional one, or one for
// an outsider who has no DM with the bot, is shown in a private message.
func (e *exchange) showPrivately(ctx context.Context, picture outgoingFile, optional bool) error {
	if !optional {
		if _, err := e.upload(ctx, picture, e.user); err == nil {
			e.tell(ctx, locale.New("slack.picture_in_dm"))
			return nil
		}
	}
	image, err := e.imageBlock(ctx, picture)
	if err != nil {
		return err
	}
	return e.respond(ctx, &message{ResponseType: slack.ResponseTypeEphemeral, Text: picture.title, Blocks: []slack.Block{image}}, pressedChange{})
}

// imageBlock uploads a picture that is shared nowhere, for a response to show.
func (e *exchange) imageBlock(ctx context.Context, picture outgoingFile) (slack.Block, error) {
	if !e.canRespond() {
		return nil, errNoResponseURL
	}
	id, err := e.upload(ctx, picture, "")
	if err != nil {
		return nil, err
	}
	e.awaitProcessing(ctx, id)
	return &slack.ImageBlock{Type: slack.MBTImage, AltText: picture.altText, SlackFile: &slack.SlackFileObject{ID: id}}, nil
}

// awaitProcessing waits until Slack has scanned a file and so knows its type. Before that, it refuses
// a block that shows the file. If Slack never says so, the block is still worth a try.
func (c *conversation) awaitProcessing(ctx context.Context, id string) {
	for n := 0; n < processingChecks && platform.Sleep(ctx, c.tuning.pause/4<<n); n++ {
		if file, _, _, err := c.api(ctx).GetFileInfoContext(ctx, id, 1, 1); err == nil && file.Mimetype != "" {
			return
		}
	}
}
