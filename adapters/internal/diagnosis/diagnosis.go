// Package diagnosis is what the checks of a set-up have in common: their findings, and a request to the bot's own public address.
package diagnosis

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"

	"wordhunt/adapters/internal/platform"
)

// Status is a check's verdict.
type Status int

const (
	// OK means that the check passed.
	OK Status = iota
	// Unknown means that it could not be made.
	Unknown
	// Warning means that the bot runs, but perhaps not as its host expects.
	Warning
	// Unanswered means that a request did not get through to the bot, which is a fault only if the bot is running.
	Unanswered
	// Fault means that something does not work.
	Fault
)

// Finding is the result of one check.
type Finding struct {
	Status Status
	// Subject names what was checked.
	Subject string
	// Text says what was found, and then the cure.
	Text string
}

// Subject is something that is checked.
type Subject string

// Found makes a Finding about the subject.
func (s Subject) Found(status Status, format string, args ...any) Finding {
	return Finding{status, string(s), fmt.Sprintf(format, args...)}
}

const maxAnswerBytes = 1 << 20

// Answer is a response that has been read.
type Answer struct {
	Status int
	Body   string
	// Request is the last one, after any redirects.
	Request *http.Request
}

// Fetch makes a request that is meant for the bot. Only a GET follows redirects, as a browser does and a platform does not.
// A proxy's report that nothing is behind it is an error.
func Fetch(request *http.Request) (Answer, error) {
	client := http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true}}
	if request.Method != http.MethodGet {
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	response, err := client.Do(request)
	if err != nil {
		return Answer{}, err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return Answer{}, fmt.Errorf("a proxy answers with status %d", response.StatusCode)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	return Answer{response.StatusCode, string(body), response.Request}, err
}

// Get is Fetch for a plain GET.
func Get(ctx context.Context, address string) (Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return Answer{}, err
	}
	return Fetch(request)
}

// Unreached explains an error of Fetch. A bad name or certificate is a fault whether or not the bot is running.
func (s Subject) Unreached(address string, err error) Finding {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok && lookup.IsNotFound {
		return s.Found(Fault, "the name %s is not known: check its spelling, and give it a DNS record for this machine", lookup.Name)
	}
	if refused, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return s.Found(Fault, "%s has a certificate that is not trusted (%v): get one for that name from a public authority", address, refused.Err)
	}
	// This is how crypto/tls reports the server's alert.
	if alert, ok := errors.AsType[*net.OpError](err); ok && alert.Op == "remote error" {
		return s.Found(Fault, "%s refuses HTTPS (%v), as a server does until it has a certificate for that name: its log says why it has none", address, alert.Err)
	}
	if errors.Is(err, http.ErrSchemeMismatch) {
		return s.Found(Fault, "%s speaks plain HTTP: lead the address to a port that serves HTTPS", address)
	}
	return s.Found(Unanswered, "%s does not reach the bot (%s)", address, Cause(err))
}

// Cause words a failed request briefly, without its address.
func Cause(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return "no answer in time"
	}
	return platform.WithoutURL(err).Error()
}
