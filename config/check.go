package config

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"strings"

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
	for _, address := range []*string{&c.HTTPAddr, &c.MetricsAddr} {
		if _, err := strconv.Atoi(*address); err == nil {
			*address = ":" + *address
		}
	}
	// Slack shows every app a signing secret, so people copy it though they use Socket Mode.
	if c.Slack.AppToken != "" && c.HTTPAddr == "" {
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
	require(c.PublicURL == "" || c.HTTPAddr != "", "HUNT_PUBLIC_URL turns on the touch board, which needs HTTP_ADDR")
	require(c.CacheMB >= 1 && c.CacheMB <= maxCacheMB, fmt.Sprintf("HUNT_CACHE_MB must be from 1 to %d", maxCacheMB))
	require(isDatabase(c.DatabaseURL), "DATABASE_URL must be a SQLite file's path without options, or a postgres:// URL")
	require(isWebURL(c.Discord.APIURL), "DISCORD_API_URL must be an http:// or https:// address")
	require(isWebURL(c.Slack.APIURL), "SLACK_API_URL must be an http:// or https:// address")
	for _, admin := range c.Admins {
		require(userID.MatchString(admin), fmt.Sprintf("HUNT_ADMINS takes user ids apart by commas (digits on Discord, U… on Slack), not %q", admin))
	}

	require(c.Discord.PublicKey == "" || c.Discord.Enabled(), "DISCORD_PUBLIC_KEY needs DISCORD_TOKEN")
	require(c.Discord.PublicKey == "" || c.HTTPAddr != "", "DISCORD_PUBLIC_KEY turns on HTTP mode, which needs HTTP_ADDR: set that, or leave the key out")

	s := c.Slack
	hasTransport := s.AppToken != "" || s.SigningSecret != ""
	require(s.Enabled() || !hasTransport, "SLACK_APP_TOKEN or SLACK_SIGNING_SECRET is set, but SLACK_BOT_TOKEN is not")
	require(!s.Enabled() || hasTransport, "Slack needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP")
	require(s.SigningSecret == "" || c.HTTPAddr != "", "SLACK_SIGNING_SECRET turns on HTTP mode, which needs HTTP_ADDR")
	if s.BotToken == "" && s.ClientID != "" {
		require(s.ClientSecret != "", "SLACK_CLIENT_ID needs SLACK_CLIENT_SECRET")
		require(len(s.SecretKey) >= shortestSecretKey, "SLACK_CLIENT_ID needs HUNT_SECRET_KEY, a random passphrase of 16 characters or more")
		require(c.HTTPAddr != "", "SLACK_CLIENT_ID needs HTTP_ADDR, for /slack/install")
	}
	return errors.Join(faults...)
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
