package command

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

const durationPart = `(-?[\d.]+) ?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)`

var (
	durationFirst = regexp.MustCompile(`^(?:` + durationPart + `){1,2}(?: |$)`)
	durationParts = regexp.MustCompile(`(-?[\d.]+) ?([smhdw])`)
	units         = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour}
)

// cutDuration reads a length of time at the front of args, such as "90s", "5 minutes", "1h30m" or "2d".
// A number that makes no sense gives a length that no command accepts.
func cutDuration(args []string) (length time.Duration, rest []string, found bool) {
	match := durationFirst.FindString(strings.ToLower(strings.Join(args, " ")))
	for _, part := range durationParts.FindAllStringSubmatch(match, -1) {
		count, _ := strconv.ParseFloat(part[1], 64)
		length += time.Duration(min(max(count*float64(units[part[2]]), 0), 1<<60))
	}
	return length, args[len(strings.Fields(match)):], match != ""
}
