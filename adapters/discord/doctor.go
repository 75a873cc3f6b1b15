package discord

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/adapters/internal/platform"
	"wordhunt/config"
)

const (
	tokenCheck       diagnosis.Subject = "Discord token"
	installCheck     diagnosis.Subject = "Discord install"
	serversCheck     diagnosis.Subject = "Discord servers"
	permissionsCheck diagnosis.Subject = "Discord permissions"
	commandsCheck    diagnosis.Subject = "Discord commands"
	deliveryCheck    diagnosis.Subject = "Discord delivery"

	// serversPerPage is the most that Discord lists at once.
	serversPerPage = 200
)

// neededPermissions names the parts of invitePermissions.
var neededPermissions = []struct {
	bit  int64
	name string
}{
	{discordgo.PermissionViewChannel, "View Channel"},
	{discordgo.PermissionSendMessages, "Send Messages"},
	{discordgo.PermissionSendMessagesInThreads, "Send Messages in Threads"},
	{discordgo.PermissionAttachFiles, "Attach Files"},
}

// portalSettings is an application with what the Developer Portal says about installing it.
type portalSettings struct {
	application
	Name           string `json:"name"`
	NeedsCodeGrant bool   `json:"bot_require_code_grant"`
	// Installs is keyed by the kind of install.
	Installs map[int]struct {
		Defaults *struct{ Scopes []string } `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

// Diagnose checks the Discord settings against Discord's own. It only reads, and does not log in to the gateway.
func Diagnose(ctx context.Context, c config.Config) []diagnosis.Finding {
	made, err := New(platform.Host{Config: c, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		return []diagnosis.Finding{diagnosis.Subject("Discord settings").Found(diagnosis.Fault, "%v", err)}
	}
	a := made.(*adapter)
	defer a.transport.CloseIdleConnections()

	app, err := get[portalSettings](ctx, a, discordgo.EndpointApplication("@me"))
	if err == nil && app.ID == "" {
		err = errNotDiscord
	}
	if err != nil {
		return []diagnosis.Finding{
			failedCall(tokenCheck, err),
			diagnosis.Subject("Discord").Found(diagnosis.Unknown, "its servers, commands and delivery can be checked once the token is accepted"),
		}
	}
	return slices.Concat(
		[]diagnosis.Finding{tokenCheck.Found(diagnosis.OK, "accepted, for the application %q", app.Name), diagnoseInstall(app)},
		a.diagnoseServers(ctx, app.ID),
		[]diagnosis.Finding{a.diagnoseCommands(ctx, app.ID), a.diagnoseDelivery(ctx, app.application)},
	)
}

func failedCall(subject diagnosis.Subject, err error) diagnosis.Finding {
	switch {
	case isFatal(err):
		return subject.Found(diagnosis.Fault, "%v", err)
	case asAPIError(err).isRateLimit():
		return subject.Found(diagnosis.Unknown, "%v: try again after that", err)
	}
	return subject.Found(diagnosis.Fault, "the call to Discord failed (%v): check this machine's network, and try again", err)
}

func diagnoseInstall(app portalSettings) diagnosis.Finding {
	install, allowed := app.Installs[serverInstall]
	switch {
	case app.NeedsCodeGrant:
		return installCheck.Found(diagnosis.Fault, "no invite link works: turn off Requires OAuth2 Code Grant on the Bot page of the Developer Portal")
	case len(app.Installs) > 0 && !allowed:
		return installCheck.Found(diagnosis.Fault, "servers cannot add the bot: tick Guild Install on the Installation page of the Developer Portal")
	case install.Defaults != nil && !slices.Contains(install.Defaults.Scopes, "bot"):
		return installCheck.Found(diagnosis.Warning, "Discord's own Add App button leaves out the bot, which then cannot post: "+
			"add the scope bot on the Installation page of the Developer Portal, or invite it with %s", inviteURL(app.ID))
	}
	return installCheck.Found(diagnosis.OK, "the invite link is %s", inviteURL(app.ID))
}

func (a *adapter) diagnoseServers(ctx context.Context, appID string) []diagnosis.Finding {
	servers, err := get[[]struct {
		Name        string
		Permissions permissions
	}](ctx, a, discordgo.EndpointUserGuilds("@me"))
	if err != nil {
		return []diagnosis.Finding{failedCall(serversCheck, err)}
	}
	if len(servers) == 0 {
		return []diagnosis.Finding{serversCheck.Found(diagnosis.Fault, "the bot is in no server yet: invite it with %s", inviteURL(appID))}
	}
	where := fmt.Sprintf("%q", servers[0].Name)
	if len(servers) > 1 {
		where += fmt.Sprintf(" and %d more", len(servers)-1)
	}
	if len(servers) == serversPerPage {
		where += ", and perhaps in others, which were not checked"
	}
	findings := []diagnosis.Finding{serversCheck.Found(diagnosis.OK, "the bot is in %s", where)}
	for _, server := range servers {
		var missing []string
		for _, needed := range neededPermissions {
			if !server.Permissions.allow(needed.bit) {
				missing = append(missing, needed.name)
			}
		}
		if len(missing) > 0 {
			findings = append(findings, permissionsCheck.Found(diagnosis.Warning,
				"in %q the bot lacks %s: give that to its role, under Server Settings", server.Name, strings.Join(missing, ", ")))
		}
	}
	return append(findings, permissionsCheck.Found(diagnosis.Unknown,
		"a channel may have its own: “/%s set daily” there says if the bot cannot post", a.names.play))
}

func (a *adapter) diagnoseCommands(ctx context.Context, appID string) diagnosis.Finding {
	type registered struct{ Name string }
	commands, err := get[[]registered](ctx, a, discordgo.EndpointApplicationGlobalCommands(appID))
	if err != nil {
		return failedCall(commandsCheck, err)
	}
	for _, name := range []string{a.names.play, a.names.upload} {
		if !slices.Contains(commands, registered{name}) {
			return commandsCheck.Found(diagnosis.Warning, "/%s is not registered yet: “wordhunt serve” does that as it starts", name)
		}
	}
	return commandsCheck.Found(diagnosis.OK, "/%s and /%s are registered", a.names.play, a.names.upload)
}

// diagnoseDelivery checks that Discord sends commands the way that the bot listens for them.
func (a *adapter) diagnoseDelivery(ctx context.Context, app application) diagnosis.Finding {
	switch {
	case a.publicKey == nil && app.Endpoint != "":
		return deliveryCheck.Found(diagnosis.Fault, "%s", endpointInTheWay)
	case a.publicKey == nil:
		return a.diagnoseGateway(ctx)
	case a.hasWrongKey(app):
		return deliveryCheck.Found(diagnosis.Fault, "%v: copy it from the General Information page of the Developer Portal", errWrongKey)
	case app.Endpoint == "":
		return deliveryCheck.Found(diagnosis.Fault, "DISCORD_PUBLIC_KEY turns on HTTP mode, but Discord has no address to send commands to: "+
			"start the bot, then set the Interactions Endpoint URL in the Developer Portal to its public address with %s", interactionsPath)
	}
	return diagnoseEndpoint(ctx, app.Endpoint)
}

func (a *adapter) diagnoseGateway(ctx context.Context) diagnosis.Finding {
	found, err := get[discordgo.GatewayBotResponse](ctx, a, discordgo.EndpointGatewayBot)
	if err != nil {
		return failedCall(deliveryCheck, err)
	}
	limit := found.SessionStartLimit
	if limit.Total > 0 && limit.Remaining <= spareLogins {
		return deliveryCheck.Found(diagnosis.Fault, "today's gateway logins are nearly used up: stop whatever keeps restarting the bot, and wait %v",
			(time.Duration(limit.ResetAfter) * time.Millisecond).Round(time.Minute))
	}
	return deliveryCheck.Found(diagnosis.OK, "by the gateway, with %d logins left today", limit.Remaining)
}

// diagnoseEndpoint sends an unsigned request, which the bot refuses in words of its own.
func diagnoseEndpoint(ctx context.Context, endpoint string) diagnosis.Finding {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, strings.NewReader("{}"))
	if err != nil {
		return deliveryCheck.Found(diagnosis.Fault, "the Interactions Endpoint URL is not an address: correct it in the Developer Portal")
	}
	// The rest of the address may hold a proxy's password.
	shown := request.URL.Scheme + "://" + request.URL.Host + request.URL.Path
	answer, err := diagnosis.Fetch(request)
	if err != nil {
		return deliveryCheck.Unreached(shown, err)
	}
	if answer.Status != http.StatusUnauthorized || strings.TrimSpace(answer.Body) != badSignature {
		return deliveryCheck.Found(diagnosis.Fault, "Discord sends commands to %s, where something else answers (status %d): "+
			"lead the Interactions Endpoint URL to the bot's %s", shown, answer.Status, interactionsPath)
	}
	return deliveryCheck.Found(diagnosis.OK, "by HTTP to %s, which refuses an unsigned request as it should", shown)
}
