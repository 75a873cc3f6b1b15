package config

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"

	"wordhunt/puzzles/textfile"
)

// Load reads the environment, given as os.Environ gives it, and then the file at dotenvPath if there is one.
// It warns of misspelt names in the file. Its errors name the variable at fault, and never quote a secret.
func Load(environ []string, dotenvPath string) (c Config, warnings []string, err error) {
	values, err := readDotenv(dotenvPath)
	if err != nil {
		return Config{}, nil, fmt.Errorf("%s: %w", dotenvPath, err)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if likeASetting.MatchString(name) && !slices.Contains(variables(), name) {
			warnings = append(warnings, fmt.Sprintf("%s: %s is not a setting, so it is ignored", dotenvPath, name))
		}
	}
	maps.Copy(values, env.ToMap(environ))
	for name, value := range values {
		values[name] = strings.TrimSpace(value)
	}
	if err := env.ParseWithOptions(&c, env.Options{Environment: values}); err != nil {
		return Config{}, nil, explainParse(err, values)
	}
	c.normalise()
	return c, warnings, c.check()
}

// explainParse rewords the error for a value of the wrong type, to say which values the variable takes.
func explainParse(err error, values map[string]string) error {
	failed, _ := errors.AsType[env.ParseError](err)
	switch failed.Name {
	case "RateLimit":
		return fmt.Errorf("HUNT_RATE_LIMIT must be a whole number of commands a minute, or 0 for no limit, not %q", values["HUNT_RATE_LIMIT"])
	case "CacheMB":
		return fmt.Errorf("HUNT_CACHE_MB must be a whole number of megabytes, such as 128, not %q", values["HUNT_CACHE_MB"])
	case "LogLevel":
		return fmt.Errorf("LOG_LEVEL must be debug, info, warn or error, not %q", values["LOG_LEVEL"])
	}
	return err
}

// variables lists the names of all the settings.
func variables() []string {
	fields, _ := env.GetFieldParams(&Config{}) // fails only for what is not a struct
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Key
	}
	return names
}

// readDotenv gives the variables in the file at path, and none if there is no such file.
func readDotenv(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	// A folder of that name is usually a Python environment.
	if info, _ := os.Stat(path); errors.Is(err, fs.ErrNotExist) || info != nil && info.IsDir() {
		return map[string]string{}, nil
	}
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	values, err := godotenv.Unmarshal(text + "\n")
	if err != nil {
		// godotenv's own error quotes the rest of the file, tokens included.
		return nil, errors.New("a line is not NAME=value, or has a quote that is not closed")
	}
	for name, value := range values {
		// In "NAME= # comment", godotenv takes the comment for the value.
		if strings.HasPrefix(value, "# ") {
			values[name] = ""
		}
	}
	return values, nil
}

// likeASetting matches a name that starts as one of the bot's own does.
var likeASetting = regexp.MustCompile(`(?i)^(HUNT_|DISCORD_|SLACK_|DATABASE_|LOG_|HTTP_A|HTTPS_[AC]|ACME_|METRICS_A)[\w.]*$`)
