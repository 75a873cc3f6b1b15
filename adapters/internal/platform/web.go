package platform

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"
)

const (
	maxBody = 1 << 20
	// SignatureWindow is how far a signed request's timestamp may be from now.
	SignatureWindow = 5 * time.Minute
)

// ReadBody reads a request's body up to a cap. If it reports false, it has answered the request.
func ReadBody(w http.ResponseWriter, r *http.Request) ([]byte, bool) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "the body is too large", http.StatusRequestEntityTooLarge)
	} else if err != nil {
		http.Error(w, "the body could not be read", http.StatusBadRequest)
	}
	return body, err == nil
}

var errNoConnection = errors.New("no connection")

// Send makes a request by do, and marks its error for NeverSent if no connection was made.
func Send(do func(*http.Request) (*http.Response, error), request *http.Request) (*http.Response, error) {
	var connected atomic.Bool
	response, err := do(request.WithContext(httptrace.WithClientTrace(request.Context(), &httptrace.ClientTrace{
		// net/http asks for another connection only where the last one cannot have carried the request.
		GetConn: func(string) { connected.Store(false) },
		GotConn: func(httptrace.GotConnInfo) { connected.Store(true) },
	})))
	if err != nil && !connected.Load() {
		err = fmt.Errorf("%w: %w", errNoConnection, err)
	}
	return response, err
}

// NeverSent says whether a request that Send made failed before it could leave.
func NeverSent(err error) bool { return errors.Is(err, errNoConnection) }

// WithoutURL drops the address from an HTTP client's error: reply URLs and file URLs are secrets.
func WithoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return WithoutURL(failure.Err)
	}
	return err
}
