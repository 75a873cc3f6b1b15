package platform

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strconv"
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

// WriteAnswer sends a whole response, of JSON or empty. It flushes, so that no follow-up overtakes the response.
func WriteAnswer(w http.ResponseWriter, status int, body []byte) error {
	if len(body) > 0 {
		w.Header().Set("Content-Type", "application/json")
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	if _, err := w.Write(body); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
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
