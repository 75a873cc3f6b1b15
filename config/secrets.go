package config

import (
	"net/url"
	"strings"
)

// shortestSecret keeps a password such as "postgres" from blanking ordinary words.
const shortestSecret = 10

// Redactor blanks the settings' secrets in a text.
func (c Config) Redactor() *strings.Replacer {
	secrets := []string{c.Discord.Token, c.Slack.BotToken, c.Slack.AppToken, c.Slack.SigningSecret, c.Slack.ClientSecret, c.Slack.SecretKey}
	if database, err := url.Parse(c.DatabaseURL); err == nil {
		password, _ := database.User.Password()
		secrets = append(secrets, password, database.Query().Get("password"))
	}
	var pairs []string
	for _, secret := range secrets {
		if len(secret) >= shortestSecret {
			pairs = append(pairs, secret, "[redacted]")
		}
	}
	return strings.NewReplacer(pairs...)
}
