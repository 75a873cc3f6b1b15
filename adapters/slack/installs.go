package slack

import (
	"cmp"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"sync"

	"github.com/slack-go/slack"

	"wordhunt/adapters/internal/platform"
	"wordhunt/bot/chat"
)

const (
	keySalt  = "wordhunt slack tokens"
	keyBytes = 32
)

var (
	errNotInstalled    = errors.New("the app has to be installed again in this workspace")
	errTokenUnreadable = errors.New("the workspace's token could not be read")
	errWrongKey        = errors.New("HUNT_SECRET_KEY is not the key that sealed this workspace's token")
)

// api gives a client that has the workspace's token. If there is none, each of its calls fails with the reason.
func (c *conversation) api(ctx context.Context) *slack.Client {
	token, err := c.token(ctx)
	if err != nil {
		return slack.New("none", slack.OptionHTTPClient(failingClient{err}))
	}
	return c.webAPI(token, c.workspace.community(), slack.OptionRetryConfig(slack.RetryConfig{MaxRetries: c.retries}))
}

// failingClient answers every request with its error, and sends nothing.
type failingClient struct{ err error }

func (f failingClient) Do(*http.Request) (*http.Response, error) { return nil, f.err }

// token reads a stored token each time, so that every replica follows an install or an uninstall at once.
func (c *conversation) token(ctx context.Context) (string, error) {
	if c.installs == nil {
		return c.settings.BotToken, nil
	}
	token, err := c.installs.token(ctx, c.workspace)
	if err == nil || errors.Is(err, errNotInstalled) {
		return token, err
	}
	// The cause may name the database's host, so players get a plainer one.
	c.log.Error("a Slack token could not be read", "community", c.workspace.community(), "cause", cause(err))
	return "", errTokenUnreadable
}

// installs keeps the tokens that workspaces have granted. A community's credential is a JSON list, since
// each workspace of a Grid organisation may install the bot. The list is sealed by AES-256-GCM, with
// the community as associated data, so that a copy in another community's row does not open.
type installs struct {
	store  platform.Credentials
	cipher func() (cipher.AEAD, error)
}

// install is one grant of a token. Its workspace has no team if it covers a whole organisation.
type install struct {
	Workspace workspace `json:"workspace"`
	Token     string    `json:"token"`
	// At is when it was granted, in Unix seconds.
	At int64 `json:"at"`
}

func newInstalls(store platform.Credentials, passphrase string, rounds int) *installs {
	return &installs{store: store, cipher: sync.OnceValues(func() (cipher.AEAD, error) {
		key, err := pbkdf2.Key(sha256.New, passphrase, []byte(keySalt), rounds, keyBytes)
		if err != nil {
			return nil, err
		}
		block, err := aes.NewCipher(key)
		if err != nil {
			return nil, err
		}
		return cipher.NewGCMWithRandomNonce(block)
	})}
}

// token prefers the workspace's own, then its organisation's, then a sibling's.
func (s *installs) token(ctx context.Context, w workspace) (string, error) {
	list, _, err := s.load(ctx, w.community())
	if err != nil {
		return "", err
	}
	if len(list) == 0 {
		return "", errNotInstalled
	}
	for _, team := range []string{w.Team, ""} {
		if n := slices.IndexFunc(list, func(i install) bool { return i.Workspace.Team == team }); n >= 0 {
			return list[n].Token, nil
		}
	}
	return list[0].Token, nil
}

func (s *installs) workspaces(ctx context.Context, community chat.Community) ([]workspace, error) {
	list, _, err := s.load(ctx, community)
	if err == nil && len(list) == 0 {
		err = errNotInstalled
	}
	all := make([]workspace, len(list))
	for n, i := range list {
		all[n] = workspaceIn(community, i.Workspace.Team)
	}
	return all, err
}

func (s *installs) save(ctx context.Context, i install) error {
	return s.replace(ctx, i.Workspace, math.MaxInt64, i)
}

// drop spares a token granted after the removal, since Slack's news of that may come late or twice.
func (s *installs) drop(ctx context.Context, w workspace, removedAt int64) error {
	return s.replace(ctx, w, cmp.Or(removedAt, math.MaxInt64))
}

// replace removes the workspace's install if it was granted by the given time, and adds others. It tries again if
// another replica has changed the list. A list that another key sealed is discarded: installing again cures a lost key.
func (s *installs) replace(ctx context.Context, w workspace, grantedBy int64, with ...install) error {
	for community := w.community(); ; {
		list, old, err := s.load(ctx, community)
		if err != nil && !errors.Is(err, errWrongKey) {
			return err
		}
		list = slices.DeleteFunc(list, func(i install) bool { return i.Workspace.Team == w.Team && i.At <= grantedBy })
		sealed, err := s.seal(community, append(list, with...))
		if err != nil {
			return err
		}
		if swapped, err := s.store.SwapCredential(ctx, community, old, sealed); swapped || err != nil {
			return err
		}
	}
}

// seal gives nil for an empty list.
func (s *installs) seal(community chat.Community, list []install) ([]byte, error) {
	if len(list) == 0 {
		return nil, nil
	}
	plain, err := json.Marshal(list)
	if err != nil {
		return nil, err
	}
	aead, err := s.cipher()
	if err != nil {
		return nil, err
	}
	return aead.Seal(nil, nil, plain, []byte(community)), nil
}

// load gives a community's installs, and the sealed form that is stored.
func (s *installs) load(ctx context.Context, community chat.Community) (list []install, sealed []byte, err error) {
	if sealed, err = s.store.Credential(ctx, community); err != nil || sealed == nil {
		return nil, nil, err
	}
	aead, err := s.cipher()
	if err != nil {
		return nil, nil, err
	}
	plain, err := aead.Open(nil, nil, sealed, []byte(community))
	if err != nil {
		return nil, sealed, errWrongKey
	}
	if err := json.Unmarshal(plain, &list); err != nil {
		return nil, nil, fmt.Errorf("reading a stored token: %w", err)
	}
	return list, sealed, nil
}
