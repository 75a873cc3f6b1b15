package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/puzzles/locale"
)

// These name the values that a platform may show in the reader's own zone. TimeSpan reads them.
const (
	MomentValue    = "Moment"
	TimeOfDayValue = "TimeOfDay"
)

// Moment is {{.Moment}}: a date and a time.
func Moment(t time.Time) locale.Value { return timeValue(MomentValue, t, "2006-01-02 15:04 MST") }

// TimeOfDay is {{.TimeOfDay}}.
func TimeOfDay(t time.Time) locale.Value { return timeValue(TimeOfDayValue, t, "15:04 MST") }

func timeValue(name string, t time.Time, layout string) locale.Value {
	return locale.String(name, fmt.Sprintf("%d %s", t.Unix(), t.Format(layout)))
}

// TimeSpan returns the span that shows a Moment or a TimeOfDay.
func TimeSpan(part locale.Part) chat.Span {
	number, text, _ := strings.Cut(part.Text, " ")
	seconds, _ := strconv.ParseInt(number, 10, 64)
	return chat.Span{Text: text, Time: seconds, Dated: part.Value == MomentValue}
}
