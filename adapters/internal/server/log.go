package server

import (
	"io"
	"log/slog"

	"wordhunt/config"
)

// NewLog makes the logger. No code logs a secret on purpose; this blanks any that a library's error quotes.
func NewLog(c config.Config, to io.Writer) *slog.Logger {
	redactor := c.Redactor()
	options := &slog.HandlerOptions{Level: c.LogLevel, ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if kind := attr.Value.Kind(); kind == slog.KindString || kind == slog.KindAny {
			return slog.String(attr.Key, redactor.Replace(attr.Value.String()))
		}
		return attr
	}}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}
