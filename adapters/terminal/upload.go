package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"wordhunt/bot/chat"
)

// File is a file on this machine, as an upload.
func File(path string) chat.File {
	return chat.File{Name: filepath.Base(path), Open: func(context.Context) (io.ReadCloser, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, errors.Unwrap(err)
		}
		return file, nil
	}}
}

// uploadFrom reads "FILE [WORDS]", for a dictionary "FILE [LANGUAGE]", and for a theme "FILE [NAME]". It is nil if no file is named.
func uploadFrom(prompt chat.UploadPrompt) *chat.Upload {
	if prompt.Arguments == "" {
		return nil
	}
	path, rest := cutPath(prompt.Arguments)
	upload := &chat.Upload{Dictionary: prompt.Dictionary, Theme: prompt.Theme, Files: []chat.File{File(path)}}
	switch {
	case prompt.Dictionary:
		upload.Language = rest
	case prompt.Theme:
		upload.Name = rest
	case rest != "":
		upload.Files = append(upload.Files, File(TypedPath(rest)))
	}
	return upload
}

// cutPath takes the longest start of text that names a file, so that a path with spaces needs no quotes.
func cutPath(text string) (path, rest string) {
	for end := len(text); end > 0; end = strings.LastIndexByte(text[:end], ' ') {
		if path := TypedPath(text[:end]); exists(path) {
			return path, strings.TrimSpace(text[end:])
		}
	}
	return TypedPath(text), ""
}

// TypedPath gives the path that a person typed or dragged into the window. Unless text names a file as it is,
// it drops the quotes round it and the backslashes before spaces, and expands a leading ~.
func TypedPath(text string) string {
	if exists(text) {
		return text
	}
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		text = text[1:last]
	}
	path := strings.ReplaceAll(text, `\ `, " ")
	if inHome, found := strings.CutPrefix(path, "~/"); found {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, inHome)
		}
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
