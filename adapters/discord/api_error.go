package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

const (
	// Error codes that discordgo has no names for.
	codeEntryPointMissing = 50240
	codeNoMutualServer    = 50278

	maxErrorBody = 64 << 10
	// blockedWait is the pause after a ban of the address that names no end.
	blockedWait = time.Minute
)

// errMayHaveArrived marks a call that failed in a way that leaves open whether it took effect.
var errMayHaveArrived = errors.New("not repeated, since it may have arrived")

// apiError is a failed call.
type apiError struct {
	text       string
	status     int // 0 if there was no answer
	code       int // Discord's own
	retryAfter time.Duration
	// isGlobal marks a rate limit on all of the bot's calls.
	isGlobal bool
	// mayHaveActed is set if the call may have taken effect all the same.
	mayHaveActed bool
	// fields is Discord's list of what it refused in the payload, as JSON.
	fields json.RawMessage
}

func (e apiError) Error() string { return e.text }

// Unwrap tells the bot of a rate limit.
func (e apiError) Unwrap() error {
	if !e.isRateLimit() {
		return nil
	}
	return &chat.RetryAfterError{Wait: e.retryAfter}
}

// isRateLimit reports whether the same call may succeed after retryAfter.
func (e apiError) isRateLimit() bool {
	return e.status == http.StatusTooManyRequests && !e.isNotEditable()
}

// mayConcernAttachments reports whether Discord might take the refused message without its attachments.
func (e apiError) mayConcernAttachments() bool {
	refused := e.status == http.StatusBadRequest || e.status == http.StatusForbidden || e.status == http.StatusRequestEntityTooLarge
	return refused && !e.isNotEditable()
}

// asAPIError finds the apiError in err. If there is none, it gives the zero value.
func asAPIError(err error) apiError {
	failure, _ := errors.AsType[apiError](err)
	return failure
}

// isUnreachable reports whether the channel is gone, or closed to the bot.
func (e apiError) isUnreachable() bool {
	switch e.code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild,
		discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions, discordgo.ErrCodeThreadIsLocked,
		discordgo.ErrCodeCannotSendMessagesToThisUser, codeNoMutualServer:
		return true
	}
	return false
}

// isNotEditable reports whether an edit failed where a new message could succeed.
func (e apiError) isNotEditable() bool {
	switch e.code {
	case discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeCannotEditFromAnotherUser,
		discordgo.ErrCodePerformedOperationOnArchivedThread, discordgo.ErrCodeMaximumNumberOfEditsToMessagesOlderThanOneHourReached:
		return true
	}
	return false
}

// statusChecker turns every unsuccessful response into an apiError before discordgo sees it.
// discordgo would lose the status of a 502, and both the code and the Retry-After header of a 429.
type statusChecker struct{ http.RoundTripper }

func (s statusChecker) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := platform.Send(s.RoundTripper.RoundTrip, request)
	if err != nil || response.StatusCode < http.StatusMultipleChoices {
		return response, err
	}
	defer response.Body.Close()
	return nil, readAPIError(response)
}

func readAPIError(response *http.Response) apiError {
	var body struct {
		Code       int             `json:"code"`
		Message    string          `json:"message"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
		Errors     json.RawMessage `json:"errors"`
	}
	isJSON := json.NewDecoder(io.LimitReader(response.Body, maxErrorBody)).Decode(&body) == nil
	failure := apiError{text: "Discord answered " + response.Status, status: response.StatusCode, code: body.Code, fields: body.Errors}
	failure.mayHaveActed = failure.status >= http.StatusInternalServerError && failure.status != http.StatusServiceUnavailable
	if isJSON {
		failure.text += fmt.Sprintf(": %s (code %d)", body.Message, body.Code)
	}
	if body.Errors != nil {
		failure.text += ": " + string(body.Errors)
	}
	if response.StatusCode != http.StatusTooManyRequests {
		return failure
	}
	seconds, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64) // 0 if there is none
	wait := time.Duration(cmp.Or(body.RetryAfter, seconds) * float64(time.Second))
	if !isJSON {
		failure.text, wait = "Discord has blocked this address for now", cmp.Or(wait, blockedWait)
	}
	failure.retryAfter, failure.isGlobal = max(wait, time.Millisecond), body.Global || !isJSON
	failure.text += ", and asks for a wait of " + failure.retryAfter.String()
	return failure
}
