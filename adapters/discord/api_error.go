package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// Error codes that discordgo has no names for.
	codeEntryPointMissing = 50240
	codeNoMutualServer    = 50278

	maxErrorBody = 64 << 10
)

// errMayHaveArrived marks a call that failed in a way that leaves open whether it took effect.
var errMayHaveArrived = errors.New("not repeated, since it may have arrived")

// apiError is a failed call.
type apiError struct {
	text       string
	status     int // 0 if there was no answer
	code       int // Discord's own
	retryAfter time.Duration
	// fields is Discord's list of what it refused in the payload, as JSON.
	fields json.RawMessage
}

func (e apiError) Error() string { return e.text }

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
	response, err := s.RoundTripper.RoundTrip(request)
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
		Errors     json.RawMessage `json:"errors"`
	}
	isJSON := json.NewDecoder(io.LimitReader(response.Body, maxErrorBody)).Decode(&body) == nil
	failure := apiError{text: "Discord answered " + response.Status, status: response.StatusCode, code: body.Code, fields: body.Errors}
	if isJSON {
		failure.text += fmt.Sprintf(": %s (code %d)", body.Message, body.Code)
	}
	if body.Errors != nil {
		failure.text += ": " + string(body.Errors)
	}
	if response.StatusCode != http.StatusTooManyRequests {
		return failure
	}
	if !isJSON {
		failure.text = "Discord has blocked this address for now"
	}
	seconds := body.RetryAfter
	if seconds == 0 {
		seconds, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64) // 0 if there is none
	}
	if isJSON || seconds > 0 {
		failure.retryAfter = max(time.Duration(seconds*float64(time.Second)), time.Millisecond)
		failure.text += ", and asks for a wait of " + failure.retryAfter.String()
	}
	return failure
}
