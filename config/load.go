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
// Its errors name the variable or the line at fault, and never quote a secret.
func Load(environ []string, dotenvPath string) (c Config, warnings []string, err error) {
	values, warnings, err := readDotenv(dotenvPath)
	if err != nil {
		return Config{}, nil, fmt.Errorf("%s: %w", dotenvPath, err)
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

func variables() []string {
	fields, _ := env.GetFieldParams(&Config{}) // fails only for what is not a struct
	names := make([]string, len(fields))
	for i, field := range fields {
		names[i] = field.Key
	}
	return names
}

// assignment finds what godotenv would misread: its name, and its value as written.
var assignment = regexp.MustCompile(`^\s*(?:export\s+)?([\w.]+)\s*[=:](.*)$`)

func readDotenv(path string) (values map[string]string, warnings []string, err error) {
	data, err := os.ReadFile(path)
	// A folder of that name is usually a Python environment.
	if info, _ := os.Stat(path); errors.Is(err, fs.ErrNotExist) || info != nil && info.IsDir() {
		return map[string]string{}, nil, nil
	}
	if err != nil {
		return nil, nil, errors.Unwrap(err)
	}
	text, err := textfile.Decode(data)
	if err != nil {
		return nil, nil, err
	}
	lines, known := strings.Split(text, "\n"), variables()
	var defined []string
	for i, line := range lines {
		match := assignment.FindStringSubmatch(line)
		if match == nil {
			continue
		}
		name := match[1]
		if slices.Contains(known, name) {
			value, err := mendValue(match[2], defined)
			if err != nil {
				return nil, nil, fmt.Errorf("line %d: %s %w", i+1, name, err)
			}
			lines[i] = name + "=" + value
		} else if ownPrefix.MatchString(name) {
			warnings = append(warnings, fmt.Sprintf("%s: line %d: %s is not a setting, so it is ignored", path, i+1, name))
		}
		defined = append(defined, name)
	}
	values, err = parseLines(lines)
	return values, warnings, err
}

var (
	ownPrefix = regexp.MustCompile(`(?i)^(HUNT_|DISCORD_|SLACK_|DATABASE_|LOG_|HTTP_A|METRICS_A)`)
	reference = regexp.MustCompile(`(?:^|[^\\])\$\{?([A-Z0-9_]+)`)
)

// mendValue guards against godotenv's silent misreadings of a value as people write it.
func mendValue(written string, defined []string) (string, error) {
	value := strings.TrimSpace(written)
	if strings.HasPrefix(value, "#") && strings.HasPrefix(written, " ") {
		return "", nil // only a comment
	}
	if inner, curly := strings.CutPrefix(value, "“"); curly {
		value = `"` + strings.Replace(inner, "”", `"`, 1)
	}
	if strings.HasPrefix(value, "'") {
		return value, nil
	}
	uncommented, _, _ := strings.Cut(value, " #")
	for _, match := range reference.FindAllStringSubmatch(uncommented, -1) {
		if !slices.Contains(defined, match[1]) {
			return "", errors.New("has a $ that would be read as another variable: put the value in single quotes")
		}
	}
	return value, nil
}

// parseLines words its own error, since godotenv's quotes the rest of the file, tokens included.
func parseLines(lines []string) (map[string]string, error) {
	parse := func(count int) (map[string]string, error) {
		return godotenv.Unmarshal(strings.Join(lines[:count], "\n") + "\n")
	}
	if values, err := parse(len(lines)); err == nil {
		return values, nil
	}
	good := len(lines) - 1
	for ; good > 0; good-- {
		if _, err := parse(good); err == nil {
			break
		}
	}
	return nil, fmt.Errorf("line %d is not NAME=value, or has a quote that is not closed", good+1)
}
