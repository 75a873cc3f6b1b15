package config

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func load(t *testing.T, dotenv string, environ ...string) (Config, []string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(dotenv), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(environ, path)
}

func TestTheExampleNamesEveryVariableAndShowsItsDefault(t *testing.T) {
	example, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range variables() {
		if !regexp.MustCompile(`(?m)^#?` + name + `=`).Match(example) {
			t.Errorf("%s is missing", name)
		}
	}
	defaults, _, err := Load([]string{"HTTP_ADDR=:8080", "HTTPS_ADDR=443", "METRICS_ADDR=127.0.0.1:9090", "HUNT_PUBLIC_URL=https://hunt.example.com/"}, filepath.Join(t.TempDir(), "none"))
	uncommented, warnings, exampleErr := load(t, regexp.MustCompile(`(?m)^#(\w+=)`).ReplaceAllString(string(example), "$1"))
	if err != nil || exampleErr != nil || warnings != nil || !reflect.DeepEqual(defaults, uncommented) {
		t.Errorf("the defaults are %+v (%v), the example's %+v (%v, %v)", defaults, err, uncommented, exampleErr, warnings)
	}
}

func TestADotenvReadsTheSameHoweverItWasSaved(t *testing.T) {
	const plain = "DISCORD_TOKEN=abc.def\nHUNT_COMMAND=words\nHUNT_ADMINS=1,U2\n"
	want, _, _ := load(t, plain)
	if want.Discord.Token != "abc.def" || want.Command != "words" || len(want.Admins) != 2 {
		t.Fatalf("got %+v", want)
	}
	for name, text := range map[string]string{
		"CRLF with a BOM":  "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR, no last line": strings.ReplaceAll(strings.TrimSpace(plain), "\n", "\r"),
		"UTF-16":           "\xFF\xFE" + strings.Join(strings.Split(plain, ""), "\x00") + "\x00",
		"blanks":           "\n DISCORD_TOKEN\u00a0=\u00a0abc.def\u00a0\n\nexport HUNT_COMMAND=/Words # ours\nHUNT_ADMINS=1, U2,\nSLACK_BOT_TOKEN= # none\n",
		"quotes":           "DISCORD_TOKEN=\"abc.def\"\nHUNT_COMMAND='words'\nOTHER=\"two\nlines $HOME\"\nIDS=1\nHUNT_ADMINS=\"${IDS},U2\"",
	} {
		if got, _, err := load(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestSingleQuotesKeepADollarAndAHash(t *testing.T) {
	if c, _, err := load(t, "DISCORD_TOKEN='a$B1 #c'"); c.Discord.Token != "a$B1 #c" || err != nil {
		t.Errorf("got %q, %v", c.Discord.Token, err)
	}
}

func TestTheEnvironmentWinsAndTyposAreNamed(t *testing.T) {
	c, warnings, err := load(t, "HUNT_COMMAND=file\nDISCORD_TOKEN=abc\nDISCORD_TOKN=secret\nSLACK_BOT_TOKEN secret=", "HUNT_COMMAND=environment", "DISCORD_TOKEN=")
	if c.Command != "environment" || c.Discord.Enabled() || err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "DISCORD_TOKN is not") {
		t.Errorf("got %+v, %q, %v", c, warnings, err)
	}
}

func TestHTTPSAloneServesThePlatformsRoutes(t *testing.T) {
	for _, address := range []string{"https://hunt.example.com", "https://203.0.113.7:443/", "https://[2001:db8::7]"} {
		c, _, err := load(t, "HTTPS_ADDR=443\nDISCORD_TOKEN=a\nDISCORD_PUBLIC_KEY=00\nSLACK_BOT_TOKEN=b\nSLACK_APP_TOKEN=c\nSLACK_SIGNING_SECRET=d", "HUNT_PUBLIC_URL="+address)
		if err != nil || c.HTTPS.Addr != ":443" || c.Slack.SigningSecret != "d" {
			t.Errorf("%s: got %+v, %v", address, c, err)
		}
	}
}

func TestHTTPSSettingsThatCannotWorkAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"HTTPS_ADDR=":                                      "ACME_URL needs HTTPS_ADDR",
		"HTTPS_ADDR=yes":                                   "HTTPS_ADDR must be HOST:PORT",
		"HTTP_ADDR=443":                                    "must differ",
		"ACME_URL=http://ca.example":                       "ACME_URL must be",
		"HUNT_PUBLIC_URL=":                                 "needs HUNT_PUBLIC_URL",
		"HUNT_PUBLIC_URL=http://a.example":                 "to be https://",
		"HUNT_PUBLIC_URL=https://a.example/hunt":           "no path",
		"ACME_URL= HUNT_PUBLIC_URL=https://localhost":      "no local one",
		"ACME_URL= HUNT_PUBLIC_URL=https://192.168.1.2":    "no local one",
		"ACME_URL= HUNT_PUBLIC_URL=https://a.example:8443": "port 443",
	} {
		_, _, err := load(t, "HTTPS_ADDR=:443\nHUNT_PUBLIC_URL=https://a.example\nACME_URL=https://ca.example", strings.Fields(setting)...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", setting, err, want)
		}
	}
}

func TestAWrongValueNamesItsVariableAndNoSecret(t *testing.T) {
	for dotenv, want := range map[string]string{
		"HUNT_RATE_LIMIT=lots":                            "HUNT_RATE_LIMIT",
		"HUNT_RATE_LIMIT=-1":                              "HUNT_RATE_LIMIT",
		"HUNT_COMMAND=two words":                          "HUNT_COMMAND",
		"HUNT_ADMINS=@ann":                                "HUNT_ADMINS",
		"LOG_LEVEL=loud":                                  "LOG_LEVEL",
		"LOG_FORMAT=xml":                                  "LOG_FORMAT",
		"HTTP_ADDR=localhost":                             "HTTP_ADDR",
		"METRICS_ADDR=localhost":                          "METRICS_ADDR",
		"HUNT_CACHE_MB=1GB":                               "HUNT_CACHE_MB",
		"HUNT_CACHE_MB=0":                                 "HUNT_CACHE_MB",
		"HUNT_PUBLIC_URL=https://a.example":               "needs HTTP_ADDR",
		"HTTP_ADDR=80\nHUNT_PUBLIC_URL=a.example":         "HUNT_PUBLIC_URL",
		"HTTP_ADDR=80\nHUNT_PUBLIC_URL=http://:hush@a":    "HUNT_PUBLIC_URL",
		"HTTP_ADDR=99999":                                 "HTTP_ADDR",
		"DATABASE_URL=mysql://me:hush@db/x":               "DATABASE_URL",
		"DATABASE_URL=password=hush dbname=x":             "DATABASE_URL",
		"DATABASE_URL=postgresql:/me:hush@db/x":           "DATABASE_URL",
		"DATABASE_URL=file:hunt.db?mode=rwc":              "DATABASE_URL",
		"DISCORD_API_URL=discord.com":                     "DISCORD_API_URL",
		"SLACK_API_URL=ftp://slack":                       "SLACK_API_URL",
		"DISCORD_TOKEN=hush\nDISCORD_PUBLIC_KEY=00":       "HTTP_ADDR",
		"HTTP_ADDR=80\nDISCORD_PUBLIC_KEY=00":             "needs DISCORD_TOKEN",
		"SLACK_BOT_TOKEN=hush":                            "SLACK_APP_TOKEN",
		"SLACK_APP_TOKEN=hush":                            "SLACK_BOT_TOKEN",
		"SLACK_BOT_TOKEN=hush\nSLACK_SIGNING_SECRET=hush": "HTTP_ADDR",
		"SLACK_CLIENT_ID=1\nHUNT_SECRET_KEY=hush":         "HUNT_SECRET_KEY",
		"A=1\nhush-hush\nDISCORD_TOKEN=hush":              "not NAME=value",
		"A=1\n\nDISCORD_TOKEN=\"hush\nB=2":                "quote that is not closed",
		"%PDF-1.7\n":                                      "PDF",
	} {
		if _, _, err := load(t, dotenv); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%q gave %v, want %q", dotenv, err, want)
		}
	}
}
