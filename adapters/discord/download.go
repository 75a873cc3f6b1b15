package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"wordhunt/puzzles/locale"
)

const maxRedirects = 5

var errForeignHost = errors.New("a redirect to a foreign host")

// download opens an attachment. The URL's own signature is the only credential sent. Its errors are
// for the sender, in their language, and never the HTTP client's own, which hold that URL.
func (a *adapter) download(ctx context.Context, address, language string) (io.ReadCloser, error) {
	failure := func(id string, values ...locale.Value) error {
		return errors.New(locale.New(id, values...).In(language))
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !a.trusts(request.URL) {
		return nil, failure("discord.download_foreign")
	}
	request.Header.Set("User-Agent", userAgent)
	client := http.Client{Transport: a.transport, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if !a.trusts(next.URL) {
			return errForeignHost
		}
		if len(earlier) > maxRedirects {
			return errors.New("too many redirects")
		}
		return nil
	}}
	response, err := client.Do(request)
	switch {
	case errors.Is(err, errForeignHost):
		return nil, failure("discord.download_foreign")
	case err != nil:
		return nil, failure("discord.download_failed")
	case response.StatusCode != http.StatusOK:
		response.Body.Close()
		return nil, failure("discord.download_refused", locale.Int("Status", response.StatusCode))
	}
	return downloadBody{response.Body, failure("discord.download_cut_short")}, nil
}

// trusts accepts Discord's two file hosts, and a proxy set in DISCORD_API_URL.
func (a *adapter) trusts(address *url.URL) bool {
	if address.User != nil {
		return false
	}
	switch origin(address) {
	case "https://cdn.discordapp.com", "https://media.discordapp.net":
		return true
	case "https://discord.com":
		return false
	}
	return origin(address) == origin(a.apiURL)
}

func origin(address *url.URL) string { return address.Scheme + "://" + strings.ToLower(address.Host) }

// downloadBody gives readErr in place of any error but EOF.
type downloadBody struct {
	io.ReadCloser
	readErr error
}

func (b downloadBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	if err != nil && err != io.EOF {
		err = b.readErr
	}
	return n, err
}
