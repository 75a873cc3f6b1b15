package discord

import (
	"context"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const invitePermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
	discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAttachFiles

const (
	errNotDiscord = fatalError("DISCORD_API_URL does not answer as Discord's API does")
	errWrongKey   = fatalError("DISCORD_PUBLIC_KEY is not the key of the application that DISCORD_TOKEN belongs to")

	endpointInTheWay = "Discord will send no commands over the gateway: clear the Interactions Endpoint URL in the Developer Portal, or set DISCORD_PUBLIC_KEY"
)

// application has fields that discordgo's type lacks.
type application struct {
	ID        string `json:"id"`
	PublicKey string `json:"verify_key"`
	Endpoint  string `json:"interactions_endpoint_url"`
}

// findApplication learns whose token this is, and checks the settings against those in the Developer Portal.
func (a *adapter) findApplication(ctx context.Context) (app application, err error) {
	err = a.keepTrying(ctx, "reach Discord", func(ctx context.Context) (err error) {
		app, err = get[application](ctx, a, discordgo.EndpointApplication("@me"))
		if err == nil && app.ID == "" {
			return errNotDiscord
		}
		return err
	})
	switch {
	case err != nil:
		return app, err
	case a.hasWrongKey(app):
		return app, errWrongKey
	case a.publicKey == nil && app.Endpoint != "":
		a.log.Warn(endpointInTheWay)
	case a.publicKey != nil && app.Endpoint == "":
		a.log.Info("Discord sends commands once the Interactions Endpoint URL in the Developer Portal leads to /discord/interactions here")
	}
	return app, nil
}

func (a *adapter) hasWrongKey(app application) bool {
	return a.publicKey != nil && app.PublicKey != "" && !strings.EqualFold(app.PublicKey, hex.EncodeToString(a.publicKey))
}

func inviteURL(appID string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d",
		appID, int64(invitePermissions))
}
