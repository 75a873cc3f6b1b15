// Package config turns the environment and .env into one checked struct.
package config

import "log/slog"

// Config holds every setting. .env.example explains each.
type Config struct {
	Discord Discord
	Slack   Slack
	HTTPS   HTTPS

	DatabaseURL string `env:"DATABASE_URL" envDefault:"wordhunt.db"`
	HTTPAddr    string `env:"HTTP_ADDR"`
	// MetricsAddr, if set, serves /metrics in place of HTTPAddr.
	MetricsAddr string `env:"METRICS_ADDR"`
	// PublicURL is where players' browsers reach HTTPAddr or HTTPS.Addr, without a trailing slash. It turns the touch board on.
	PublicURL string `env:"HUNT_PUBLIC_URL"`

	// Command is the slash command's name, without the slash.
	Command   string   `env:"HUNT_COMMAND" envDefault:"hunt"`
	Admins    []string `env:"HUNT_ADMINS"`
	PuzzleDir string   `env:"HUNT_PUZZLE_DIR"`
	RateLimit int      `env:"HUNT_RATE_LIMIT" envDefault:"120"`
	// CacheMB is the memory for compiled dictionaries, in MiB.
	CacheMB int `env:"HUNT_CACHE_MB" envDefault:"128"`

	LogLevel  slog.Level `env:"LOG_LEVEL" envDefault:"info"`
	LogFormat string     `env:"LOG_FORMAT" envDefault:"text"`
}

// Discord is on when it has a token. With a public key (64 hex digits) it listens on HTTP, not the gateway.
type Discord struct {
	Token     string `env:"DISCORD_TOKEN"`
	PublicKey string `env:"DISCORD_PUBLIC_KEY"`
	// APIURL has no trailing slash.
	APIURL string `env:"DISCORD_API_URL" envDefault:"https://discord.com"`
}

// Slack is on with a bot token (one workspace) or a client id (any workspace, through OAuth).
// With an app token it uses Socket Mode, and with a signing secret HTTP.
type Slack struct {
	BotToken      string `env:"SLACK_BOT_TOKEN"`
	AppToken      string `env:"SLACK_APP_TOKEN"`
	SigningSecret string `env:"SLACK_SIGNING_SECRET"`
	ClientID      string `env:"SLACK_CLIENT_ID"`
	ClientSecret  string `env:"SLACK_CLIENT_SECRET"`
	// SecretKey is a passphrase of 16 characters or more, which seals the workspaces' tokens.
	SecretKey string `env:"HUNT_SECRET_KEY"`
	// APIURL ends in a slash.
	APIURL string `env:"SLACK_API_URL" envDefault:"https://slack.com/api/"`
}

// HTTPS is a public listener with a certificate for PublicURL's host, which the bot gets and renews itself.
type HTTPS struct {
	Addr string `env:"HTTPS_ADDR"`
	// CertDir keeps the certificate and the authority's account across restarts.
	CertDir string `env:"HTTPS_CERT_DIR" envDefault:"wordhunt-certificates"`
	// ACMEURL is the certificate authority's ACME directory.
	ACMEURL string `env:"ACME_URL" envDefault:"https://acme-v02.api.letsencrypt.org/directory"`
}

// Listens says whether the page and the platforms' routes are served at some address.
func (c Config) Listens() bool { return c.HTTPAddr != "" || c.HTTPS.Addr != "" }

// Enabled says whether the bot should run on Discord.
func (d Discord) Enabled() bool { return d.Token != "" }

// Enabled says whether the bot should run on Slack.
func (s Slack) Enabled() bool { return s.BotToken != "" || s.ClientID != "" }
