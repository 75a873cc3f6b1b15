package discord

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// openOverPipe starts session.Open against a WebSocket in memory, and returns the gateway's end of it.
// Closing that end makes Open return, or the open session close itself.
func openOverPipe(session *discordgo.Session, running *sync.WaitGroup) (*websocket.Conn, error) {
	near, far := net.Pipe()
	session.Client = &http.Client{Transport: pipeAddress{}}
	session.Dialer = &websocket.Dialer{
		NetDialContext: func(context.Context, string, string) (net.Conn, error) { return far, nil },
	}
	running.Go(func() {
		if session.Open() != nil {
			far.Close() // the connection reports the cause
		}
	})

	buffered := bufio.NewReadWriter(bufio.NewReader(near), bufio.NewWriter(near))
	request, err := http.ReadRequest(buffered.Reader)
	if err != nil {
		near.Close()
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(pipeResponse{near, buffered}, request, nil)
}

// pipeAddress answers the one call that Open makes, for the gateway's address.
type pipeAddress struct{}

func (pipeAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url": "ws://pipe"}`))}, nil
}

// pipeResponse is as much of a server's response as an upgrade needs.
type pipeResponse struct {
	net.Conn
	buffered *bufio.ReadWriter
}

func (pipeResponse) Header() http.Header { return http.Header{} }
func (pipeResponse) WriteHeader(int)     {}

func (p pipeResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) { return p.Conn, p.buffered, nil }
