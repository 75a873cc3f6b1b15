package dates

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // so that the binary needs no zone files
)

var (
	loadedZones sync.Map
	utcOffset   = regexp.MustCompile(`^(?:UTC|GMT)?([-+])(1[0-4]|0?\d)(?::?([0-5]\d))?$`)
	zoneName    = regexp.MustCompile(`^[A-Z][-+\w/]*$`) // "localtime" and "posix/…" exist only on some hosts
	zoneWord    = regexp.MustCompile(`[A-Za-z]+`)
)

// Zone returns the time zone of a stored setting. It is UTC for an empty one.
func Zone(setting string) *time.Location {
	if setting == "" {
		return time.UTC
	}
	return cmp.Or(loadZone(setting), time.UTC)
}

// loadZone loads a zone by its exact name from the zone database, or an offset such as UTC+05:30. It is nil for any other.
func loadZone(name string) *time.Location {
	if zone, loaded := loadedZones.Load(name); loaded {
		return zone.(*time.Location)
	}
	var zone *time.Location
	if match := utcOffset.FindStringSubmatch(name); match != nil {
		hours, _ := strconv.Atoi(match[1] + match[2])
		minutes, _ := strconv.Atoi(match[1] + match[3])
		zone = time.FixedZone("UTC"+strings.TrimLeft(name, "UTCGM"), hours*3600+minutes*60)
	} else if name != "Local" && zoneName.MatchString(name) {
		zone, _ = time.LoadLocation(name)
	}
	if zone != nil {
		loadedZones.Store(name, zone)
	}
	return zone
}

// FindZone looks up a typed zone: a name in any letter case, with spaces, or a city without its region. It is nil for an unknown one.
func FindZone(text string) *time.Location {
	if packed := strings.ToUpper(strings.ReplaceAll(text, " ", "")); utcOffset.MatchString(packed) {
		return loadZone(packed)
	}
	text = strings.ReplaceAll(text, " ", "_")
	spelled := zoneWord.ReplaceAllStringFunc(strings.ToLower(text), func(word string) string {
		switch word {
		case "of", "au", "es":
			return word
		case "us", "utc", "gmt", "nz":
			return strings.ToUpper(word)
		}
		return strings.ToUpper(word[:1]) + word[1:]
	})
	candidates := []string{spelled, text, strings.ToUpper(text)}
	for _, region := range []string{"Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"} {
		candidates = append(candidates, region+"/"+spelled)
	}
	for _, name := range candidates {
		if zone := loadZone(name); zone != nil {
			return zone
		}
	}
	return nil
}
