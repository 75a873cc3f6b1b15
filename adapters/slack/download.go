package slack

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

var (
	errExternalFile = errors.New("the file is in another service")
	errSignInPage   = errors.New("got a sign-in page")
	errCapReached   = errors.New("the download is past its cap")
)

type sharedFile struct {
	ID, Name    string
	Size        int64
	External    bool   `json:"is_external"`
	URL         string `json:"url_private"`
	DownloadURL string `json:"url_private_download"`

	// unavailable is why files.info did not describe a stub.
	unavailable error
}

// stub is true for a file from a shared channel, of which Slack sends only the id.
func (f sharedFile) stub() bool { return f.URL == "" && f.DownloadURL == "" }

func (e *exchange) dispatchUpload(id string, upload chat.Upload, files []sharedFile) bool {
	limit := puzzles.ChatLimits().PuzzleBytes
	if upload.Dictionary {
		limit = puzzles.ChatLimits().DictionaryBytes
	} else if upload.Theme {
		limit = puzzles.ThemeBytes
	}
	dispatch := func() bool {
		for _, file := range files {
			open := func(ctx context.Context) (io.ReadCloser, error) { return e.open(ctx, file, limit) }
			upload.Files = append(upload.Files, chat.File{Name: file.Name, Open: open})
		}
		return e.dispatch(chat.Request{ID: id, Upload: &upload})
	}
	if !slices.ContainsFunc(files, sharedFile.stub) {
		return dispatch()
	}
	// The bot needs a file's name before it opens it.
	return e.inBackground(func(ctx context.Context) {
		e.acknowledge(nil)
		for n, file := range files {
			if file.stub() {
				files[n] = e.describe(ctx, file)
			}
		}
		dispatch()
	})
}

func (e *exchange) describe(ctx context.Context, stub sharedFile) sharedFile {
	file, _, _, err := e.api(ctx).GetFileInfoContext(ctx, stub.ID, 1, 1)
	if err != nil {
		return sharedFile{Name: cmp.Or(stub.Name, "file"), unavailable: err}
	}
	return sharedFile{
		ID: file.ID, Name: file.Name, Size: int64(file.Size), External: file.IsExternal,
		URL: file.URLPrivate, DownloadURL: file.URLPrivateDownload,
	}
}

// open is a chat.File's Open, so its error is worded for the sender.
func (e *exchange) open(ctx context.Context, file sharedFile, limit int) (io.ReadCloser, error) {
	content, err := e.download(ctx, file, limit)
	var problem locale.Text
	switch {
	case err == nil:
		return io.NopCloser(bytes.NewReader(content)), nil
	case errors.Is(err, errExternalFile):
		problem = locale.New("slack.download_link")
	case strings.Contains(cause(err), "sign-in page"): // errSignInPage, or the library's error, which has no type
		problem = locale.New("slack.download_sign_in")
	default:
		problem = locale.New("slack.download_failed", because(err))
	}
	return nil, errors.New(e.translate(ctx, problem))
}

// download reads at most one byte past the limit, from which the bot can tell that the file is too large.
func (e *exchange) download(ctx context.Context, file sharedFile, limit int) ([]byte, error) {
	address := cmp.Or(file.DownloadURL, file.URL)
	switch {
	case file.unavailable != nil:
		return nil, file.unavailable
	case file.External || !e.client.trusts(address):
		return nil, errExternalFile
	}
	content := cappedBuffer{room: limit + 1}
	if err := e.api(ctx).GetFileContext(ctx, address, &content); err != nil && !errors.Is(err, errCapReached) {
		return nil, err
	}
	// A web page of the size that Slack announced is the sender's own file, for the bot to refuse.
	if int64(len(content.data)) != file.Size && strings.HasPrefix(http.DetectContentType(content.data), "text/html") {
		return nil, errSignInPage
	}
	return content.data, nil
}

type cappedBuffer struct {
	data []byte
	room int
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	n := min(len(data), b.room)
	b.data, b.room = append(b.data, data[:n]...), b.room-n
	if b.room == 0 {
		return n, errCapReached
	}
	return n, nil
}
