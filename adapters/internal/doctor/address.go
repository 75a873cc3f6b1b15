package doctor

import (
	"context"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"time"

	"wordhunt/adapters/internal/diagnosis"
	"wordhunt/adapters/internal/platform"
	"wordhunt/adapters/web"
	"wordhunt/config"
)

const (
	// portCheck passes only if the bot seems to be running.
	portCheck  diagnosis.Subject = "Port"
	boardCheck diagnosis.Subject = "Touch board"

	// firstLook gives a proxy or a certificate time to arrive. The pause then doubles, for maxLooks in all.
	firstLook = 5 * time.Second
	maxLooks  = 8
)

// Identity tells this bot, and its replicas, from any other. It has only secrets that a platform made, which cannot be guessed.
func Identity(c config.Config) []byte {
	return []byte(strings.Join([]string{c.Discord.Token, c.Slack.BotToken, c.Slack.ClientSecret}, "\n"))
}

// checkPorts looks for the bot where it listens.
func checkPorts(ctx context.Context, c config.Config) (findings []diagnosis.Finding) {
	if c.HTTPAddr != "" {
		findings = append(findings, checkHTTPPort(ctx, c.HTTPAddr))
	}
	if c.HTTPS.Addr != "" {
		findings = append(findings, checkHTTPSPort(ctx, c.HTTPS.Addr))
	}
	return findings
}

// checkHTTPSPort cannot tell who listens, since that port has no health check.
func checkHTTPSPort(ctx context.Context, address string) diagnosis.Finding {
	if _, taken := findListener(ctx, address); !taken {
		return notRunning("HTTPS_ADDR", address)
	}
	return portCheck.Found(diagnosis.OK, "a program listens at HTTPS_ADDR (%s): the public address shows whether it is this bot", address)
}

func checkHTTPPort(ctx context.Context, address string) diagnosis.Finding {
	local, taken := findListener(ctx, address)
	if !taken {
		return notRunning("HTTP_ADDR", address)
	}
	if health, err := diagnosis.Get(ctx, "http://"+local+"/healthz"); err != nil || health.Body != "ok\n" {
		return portCheck.Found(diagnosis.Fault, "another program listens at HTTP_ADDR (%s): stop it, or choose another port", address)
	}
	return portCheck.Found(diagnosis.OK, "a bot is running at HTTP_ADDR (%s)", address)
}

func notRunning(variable, address string) diagnosis.Finding {
	return portCheck.Found(diagnosis.Unknown, "nothing listens at %s (%s), so the bot is not running here: “wordhunt serve” starts it", variable, address)
}

// findListener says whether anything listens at an address of this machine, and how it is reached.
func findListener(ctx context.Context, address string) (reachedAt string, found bool) {
	host, port, _ := net.SplitHostPort(address) // config has checked it
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "localhost"
	}
	reachedAt = net.JoinHostPort(host, port)
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", reachedAt)
	if err == nil {
		_ = conn.Close()
	}
	return reachedAt, err == nil
}

func checkPublicURL(ctx context.Context, c config.Config) []diagnosis.Finding {
	if c.PublicURL == "" {
		return []diagnosis.Finding{boardCheck.Found(diagnosis.OK, "it is off, and games are played in chat: HUNT_PUBLIC_URL turns it on")}
	}
	findings := []diagnosis.Finding{web.Diagnose(ctx, c.PublicURL, Identity(c))}
	address, _ := url.Parse(c.PublicURL) // config has checked it
	switch ip := net.ParseIP(address.Hostname()); {
	case address.Hostname() == "localhost" || ip.IsLoopback():
		return append(findings, web.AddressCheck.Found(diagnosis.Warning, "only this machine can open it: give HUNT_PUBLIC_URL an address that players can reach"))
	case address.Scheme == "http":
		return append(findings, web.AddressCheck.Found(diagnosis.Warning, "over http://, others on the network can read players' links: use https://"))
	}
	return findings
}

// WatchPublicURL checks the public address, if there is one, for a bot that has just begun to serve.
// It returns when the address works, when it gives up, or when ctx ends.
func WatchPublicURL(ctx context.Context, c config.Config, log *slog.Logger) {
	if c.PublicURL != "" {
		watch(ctx, c, firstLook, log)
	}
}

// watch warns once if the address does not work, and says so if it then begins to.
func watch(ctx context.Context, c config.Config, pause time.Duration, log *slog.Logger) {
	for look := 0; look < maxLooks && platform.Sleep(ctx, pause<<look); look++ {
		limited, cancel := context.WithTimeout(ctx, timeLimit)
		finding := settle(web.Diagnose(limited, c.PublicURL, Identity(c)), true)
		cancel()
		switch {
		case ctx.Err() != nil:
			return
		case finding.Status != diagnosis.Fault:
			log.Info("the touch board's public address works", "url", c.PublicURL)
			return
		case look == 0:
			log.Warn("players may not reach the touch board at HUNT_PUBLIC_URL", "found", finding.Text)
		}
	}
}
