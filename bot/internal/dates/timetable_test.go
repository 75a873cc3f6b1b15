package dates

import (
	"testing"
	"time"
)

func TestATimetableComesOnceADayAcrossDaylightSaving(t *testing.T) {
	for _, c := range []struct {
		zone, from string
		minute     int
		want       []string
	}{
		{"Europe/Paris", "2027-03-27T00:00:00Z", 18 * 60, []string{"03-27 17:00", "03-28 16:00", "03-29 16:00"}},
		{"Europe/Paris", "2027-10-30T00:00:00Z", 18 * 60, []string{"10-30 16:00", "10-31 17:00", "11-01 17:00"}},
		// 02:30 does not exist on the second day, and 01:30 comes twice.
		{"America/New_York", "2027-03-13T00:00:00Z", 150, []string{"03-13 07:30", "03-14 07:30", "03-15 06:30"}},
		{"America/New_York", "2027-11-06T00:00:00Z", 90, []string{"11-06 05:30", "11-07 05:30", "11-08 06:30"}},
	} {
		at, _ := time.Parse(time.RFC3339, c.from)
		var day Day
		for _, want := range c.want {
			day, at = Timetable{Weekdays: EveryDay, Minute: c.minute}.Next(at, day, Zone(c.zone))
			if got := at.UTC().Format("01-02 15:04"); got != want {
				t.Errorf("%s from %s: got %s, want %s", c.zone, c.from, got, want)
			}
		}
	}
}
