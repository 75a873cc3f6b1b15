package web

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/gorilla/websocket"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/bot/touch"
)

// AddressCheck is the subject of findings about the public address.
const AddressCheck diagnosis.Subject = "Public address"

// pageMark is an id in the page. The page is not compared whole, since a proxy may add to it.
const pageMark = "lobby-text"

// proof is the answer to a challenge, which a check of the public address sends in place of a link's secret.
type proof struct {
	// Signature shows that the server has the same Identity as the checker.
	Signature string `json:"signature"`
	Version   string `json:"version"`
}

func sign(identity []byte, challenge string) string {
	mac := hmac.New(sha256.New, identity)
	fmt.Fprint(mac, "wordhunt address check:", challenge)
	return hex.EncodeToString(mac.Sum(nil))
}

// Diagnose checks that an address leads to the page, the files and the WebSocket of a Server with this Identity.
func Diagnose(ctx context.Context, publicURL string, identity []byte) diagnosis.Finding {
	address := publicURL + touch.Path
	page, err := diagnosis.Get(ctx, address)
	if err != nil {
		return AddressCheck.Unreached(address, err)
	}
	if page.Status != http.StatusOK || !strings.Contains(page.Body, pageMark) {
		return AddressCheck.Found(diagnosis.Fault, "%s answers (status %d), but not with the touch board: have the proxy pass all of %s to the bot, "+
			"with no login, and restart the bot if HUNT_PUBLIC_URL is new", address, page.Status, touch.Path)
	}
	beside := func(name string) string { return page.Request.URL.ResolveReference(&url.URL{Path: name}).String() }

	challenge := rand.Text()
	switch answer, err := askForProof(ctx, "ws"+strings.TrimPrefix(beside("socket"), "http"), challenge); {
	case err != nil:
		return AddressCheck.Found(diagnosis.Fault, "%s has the page, but its WebSocket fails (%s): have the proxy pass on the Upgrade and Connection headers", address, diagnosis.Cause(err))
	case answer == nil:
		return AddressCheck.Found(diagnosis.Fault, "%s leads to an older release of Word Hunt: restart the bot, or correct the address", address)
	case answer.Signature != sign(identity, challenge):
		return AddressCheck.Found(diagnosis.Fault, "%s leads to a Word Hunt with other tokens: correct the address or the proxy, or restart the bot if its tokens have changed", address)
	default:
		return diagnoseFiles(ctx, address, beside(versionFile), answer.Version)
	}
}

// diagnoseFiles checks that the page's scripts are those of the server that answered.
func diagnoseFiles(ctx context.Context, address, versionURL, version string) diagnosis.Finding {
	switch script, err := diagnosis.Get(ctx, versionURL); {
	case err != nil:
		return AddressCheck.Unreached(address+versionFile, err)
	case !strings.Contains(script.Body, version):
		return AddressCheck.Found(diagnosis.Fault, "%s has the page, but its scripts are missing or stale: have the proxy pass all of %s to the bot, uncached", address, touch.Path)
	case version != pageVersion():
		return AddressCheck.Found(diagnosis.Warning, "%s reaches this bot, but it runs another release: restart it to finish the upgrade", address)
	}
	return AddressCheck.Found(diagnosis.OK, "%s reaches this bot's page and WebSocket", address)
}

// askForProof sends a challenge over the WebSocket. The proof is nil if the server answers with something else.
func askForProof(ctx context.Context, socketURL, challenge string) (*proof, error) {
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, socketURL, nil)
	if response != nil {
		defer response.Body.Close()
	}
	if err != nil && response != nil {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	conn.SetReadLimit(maxRequestBytes)
	if err := conn.WriteJSON(request{Challenge: challenge}); err != nil {
		return nil, err
	}
	var answer update
	if err = conn.ReadJSON(&answer); err != nil && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return answer.Proof, err
}
