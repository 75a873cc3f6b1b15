package discord_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	"wordhunt/adapters/discord"
	"wordhunt/adapters/internal/platform"
	"wordhunt/config"
)

// With a public key, the adapter takes interactions over HTTP, and only those that Discord signed.
func ExampleNew() {
	settings := config.Discord{Token: "a.bot.token", PublicKey: strings.Repeat("ab", 32), APIURL: "http://127.0.0.1"}
	adapter, err := discord.New(platform.Host{Config: config.Config{Command: "hunt", Discord: settings}})
	if err != nil {
		fmt.Println(err)
		return
	}
	mux := http.NewServeMux()
	adapter.Routes(mux)

	response := httptest.NewRecorder()
	mux.ServeHTTP(response, httptest.NewRequest(http.MethodPost, "/discord/interactions", strings.NewReader(`{"type": 1}`)))
	fmt.Print(response.Code, " ", response.Body)
	// Output: 401 invalid request signature
}
