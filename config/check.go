package config

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/caddyserver/certmagic"

	"wordhunt/config/dburl"
)

const (
	shortestSecretKey = 16
	maxCacheMB        = 1 << 20
	// longestPublicURL leaves room for a link's secret within Discord's 512 characters.
	longestPublicURL = 200
)

var (
	// commandName leaves room for "-puzzles" within Discord's 32 characters.
	commandName = regexp.MustCompile(`^[a-z0-9_-]{1,24}$`)
	userID      = regexp.MustCompile(`^(\d+|[UW][A-Z0-9]+)$`)

	notAFile = regexp.MustCompile(`(?i)://|\?|:memory:|^postgres(ql)?:|\b(host|dbname|password)=`)
)

// normalise takes the spellings whose meaning is plain.
func (c *Config) normalise() {
	c.Command = strings.ToLower(strings.TrimPrefix(c.Command, "/"))
	c.LogFormat = strings.ToLower(c.LogFormat)
	c.Admins = strings.Fields(strings.ReplaceAll(strings.Join(c.Admins, " "), ";", " "))
	c.Discord.APIURL = strings.TrimRight(c.Discord.APIURL, "/")
	c.Slack.APIURL = strings.TrimRight(c.Slack.APIURL, "/") + "/"
	c.PublicURL = strings.TrimRight(c.PublicURL, "/")
	for _, address := range []*string{&c.HTTPAddr, &c.HTTPS.Addr, &c.MetricsAddr} {
		if _, err := strconv.Atoi(*address); err == nil {
			*address = ":" + *address
		}
	}
	// Slack shows every app a signing secret, so people copy it though they use Socket Mode.
	if c.Slack.AppToken != "" && !c.Listens() {
		c.Slack.SigningSecret = ""
	}
}

// check reports every fault at once. The shape of a platform's tokens is for its adapter to check.
func (c *Config) check() error {
	var faults []error
	require := func(holds bool, message string) {
		if !holds {
			faults = append(faults, errors.New(message))
		}
	}
	require(commandName.MatchString(c.Command), fmt.Sprintf("HUNT_COMMAND must be 1 to 24 letters (a to z), digits, - or _, not %q", c.Command))
	require(c.RateLimit >= 0, "HUNT_RATE_LIMIT must be 0 (no limit) or more")
	require(c.LogFormat == "text" || c.LogFormat == "json", fmt.Sprintf("LOG_FORMAT must be text or json, not %q", c.LogFormat))
	require(c.HTTPAddr == "" || isAddress(c.HTTPAddr), fmt.Sprintf("HTTP_ADDR must be HOST:PORT or :PORT, such as :8080, not %q", c.HTTPAddr))
	require(c.MetricsAddr == "" || isAddress(c.MetricsAddr), fmt.Sprintf("METRICS_ADDR must be HOST:PORT or :PORT, such as 127.0.0.1:9090, not %q", c.MetricsAddr))
	require(c.PublicURL == "" || isPublicURL(c.PublicURL), "HUNT_PUBLIC_URL must be an address such as https://hunt.example.com, of at most 200 characters, without a password, ? or #")
	require(c.PublicURL == "" || c.Listens(), "HUNT_PUBLIC_URL turns on the touch board, which needs HTTP_ADDR or HTTPS_ADDR")
	require(c.CacheMB >= 1 && c.CacheMB <= maxCacheMB, fmt.Sprintf("HUNT_CACHE_MB must be from 1 to %d", maxCacheMB))
	require(isDatabase(c.DatabaseURL), "DATABASE_URL must be a SQLite file's path without options, or a postgres:// URL")
	require(isWebURL(c.Discord.APIURL), "DISCORD_API_URL must be an http:// or https:// address")
	require(isWebURL(c.Slack.APIURL), "SLACK_API_URL must be an http:// or https:// address")
	for _, admin := range c.Admins {
		require(userID.MatchString(admin), fmt.Sprintf("HUNT_ADMINS takes user ids apart by commas (digits on Discord, U… on Slack), not %q", admin))
	}
	c.checkHTTPS(require)

	require(c.Discord.PublicKey == "" || c.Discord.Enabled(), "DISCORD_PUBLIC_KEY needs DISCORD_TOKEN")
	require(c.Discord.PublicKey == "" || c.Listens(), "DISCORD_PUBLIC_KEY turns on HTTP mode, which needs HTTP_ADDR or HTTPS_ADDR: set one, or leave the key out")

	s := c.Slack
	hasTransport := s.AppToken != "" || s.SigningSecret != ""
	require(s.Enabled() || !hasTransport, "SLACK_APP_TOKEN or SLACK_SIGNING_SECRET is set, but SLACK_BOT_TOKEN is not")
	require(!s.Enabled() || hasTransport, "Slack needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP")
	require(s.SigningSecret == "" || c.Listens(), "SLACK_SIGNING_SECRET turns on HTTP mode, which needs HTTP_ADDR or HTTPS_ADDR")
	if s.BotToken == "" && s.ClientID != "" {
		require(s.ClientSecret != "", "SLACK_CLIENT_ID needs SLACK_CLIENT_SECRET")
		require(len(s.SecretKey) >= shortestSecretKey, "SLACK_CLIENT_ID needs HUNT_SECRET_KEY, a random passphrase of 16 characters or more")
		require(c.Listens(), "SLACK_CLIENT_ID needs HTTP_ADDR or HTTPS_ADDR, for /slack/install")
	}
	return errors.Join(faults...)
}

// checkHTTPS refuses the settings with which no certificate could be got or used.
func (c *Config) checkHTTPS(require func(holds bool, message string)) {
	usesLetsEncrypt := c.HTTPS.ACMEURL == certmagic.LetsEncryptProductionCA
	if c.HTTPS.Addr == "" {
		require(usesLetsEncrypt, "ACME_URL needs HTTPS_ADDR")
		return
	}
	require(isAddress(c.HTTPS.Addr), fmt.Sprintf("HTTPS_ADDR must be HOST:PORT or :PORT, such as :443, not %q", c.HTTPS.Addr))
	require(c.HTTPS.Addr != c.HTTPAddr && c.HTTPS.Addr != c.MetricsAddr, "HTTPS_ADDR must differ from HTTP_ADDR and METRICS_ADDR")
	require(isWebURL(c.HTTPS.ACMEURL) && strings.HasPrefix(c.HTTPS.ACMEURL, "https://"), "ACME_URL must be the https:// address of an ACME directory")

	public, err := url.Parse(c.PublicURL)
	if err != nil || public.Scheme != "https" || public.Path != "" || public.Hostname() == "" {
		require(false, "HTTPS_ADDR needs HUNT_PUBLIC_URL to be https:// and a domain or an IP address, with no path")
		return
	}
	if usesLetsEncrypt {
		require(certmagic.SubjectQualifiesForPublicCert(public.Hostname()),
			"HTTPS_ADDR needs a public domain or IP address in HUNT_PUBLIC_URL: Let's Encrypt certifies no local one")
		require(public.Port() == "" || public.Port() == "443",
			"HTTPS_ADDR needs HUNT_PUBLIC_URL to use port 443, where Let's Encrypt checks it: leave the port out")
	}
}

func isAddress(address string) bool {
	_, port, err := net.SplitHostPort(address)
	_, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil
}

// isDatabase turns down what would otherwise become a file of that name, password and all.
func isDatabase(location string) bool {
	return dburl.IsPostgres(location) || !notAFile.MatchString(dburl.SQLitePath(location))
}

func isWebURL(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && parsed.Host != "" && (parsed.Scheme == "http" || parsed.Scheme == "https")
}

// isPublicURL says whether a page's path can be appended to the address, and the result be shown to players.
func isPublicURL(address string) bool {
	return isWebURL(address) && len(address) <= longestPublicURL && !strings.ContainsAny(address, "@?# ")
}
