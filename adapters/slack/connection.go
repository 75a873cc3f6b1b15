package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"
)

const (
	socketTimeout = 10 * time.Second
	// maxAckBytes is the size from which Slack drops an ack without saying so.
	maxAckBytes      = 20 << 10
	maxEnvelopeBytes = 4 << 20
)

var errAckTooLarge = errors.New("the ack is too large for Socket Mode")

// connection is one Socket Mode socket. slack-go opens it, but its managed loop is not used: that
// loop redials without a pause, and only queues an ack, so a reply could be lost with no error.
type connection struct {
	socket      *websocket.Conn
	pingTimeout time.Duration
	writing     sync.Mutex
}

func dial(ctx context.Context, api *slack.Client, pingTimeout time.Duration) (*connection, error) {
	_, address, err := socketmode.New(api).OpenContext(ctx)
	if err != nil {
		return nil, err
	}
	// The buffer holds any ack in one frame, since Slack does not join fragments.
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: socketTimeout, WriteBufferSize: maxAckBytes}
	socket, response, err := dialer.DialContext(ctx, address, http.Header{"Origin": {"https://api.slack.com"}})
	if err != nil {
		return nil, err
	}
	response.Body.Close()
	socket.SetReadLimit(maxEnvelopeBytes)
	c, pong := &connection{socket: socket, pingTimeout: pingTimeout}, socket.PingHandler()
	socket.SetPingHandler(func(data string) error { return errors.Join(c.extendDeadline(), pong(data)) })
	return c, nil
}

func (c *connection) extendDeadline() error {
	return c.socket.SetReadDeadline(time.Now().Add(c.pingTimeout))
}

// read passes each envelope to receive, until the socket fails or Slack asks for a new one.
func (c *connection) read(receive func(*socketmode.Request)) error {
	for {
		if err := c.extendDeadline(); err != nil {
			return err
		}
		_, frame, err := c.socket.ReadMessage()
		if err != nil {
			return err
		}
		var envelope socketmode.Request
		_ = json.Unmarshal(frame, &envelope) // one odd field leaves the others readable
		if envelope.Type == socketmode.RequestTypeDisconnect {
			return fmt.Errorf("disconnected by Slack: %s", envelope.Reason)
		}
		if envelope.EnvelopeID != "" {
			receive(&envelope)
		}
	}
}

// ack returns once the ack is written. A failed write closes the socket, which is then replaced.
func (c *connection) ack(envelopeID string, content *message) error {
	response := socketmode.Response{EnvelopeID: envelopeID}
	if content != nil { // a nil *message would be sent as null
		response.Payload = content
	}
	frame, err := json.Marshal(response)
	if err != nil {
		return err
	}
	if len(frame) >= maxAckBytes {
		return errAckTooLarge
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(socketTimeout)) // never fails: the write applies it
	if err = c.socket.WriteMessage(websocket.TextMessage, frame); err != nil {
		c.close()
	}
	return err
}

func (c *connection) close() { c.socket.Close() }
