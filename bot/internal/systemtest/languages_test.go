//go:build unix

package systemtest

import (
	"syscall"
	"testing"
	"time"

	"wordhunt/bot/internal/testdb"
	"wordhunt/puzzles"
)

// BenchmarkFirstGame starts a hunt on a new bot with a new database, so that the language's words are both loaded and stored.
func BenchmarkFirstGame(b *testing.B) {
	for _, language := range puzzles.Languages() {
		b.Run(language.Name, func(b *testing.B) {
			var times, cpu []time.Duration
			var before, peak float64
			for range 5 {
				s, ann := newStage(b, testdb.SQLite(b)), person{community: 1, channel: 1, user: 1}
				bot := s.launch()
				before = max(before, bot.megabytes("VmRSS"))
				s.say(bot, ann, "set language "+language.Code, language.NativeName)
				times = append(times, s.say(bot, ann, "start", ":word"))
				peak = max(peak, bot.megabytes("VmHWM"))
				bot.stop(syscall.SIGTERM)
				cpu = append(cpu, bot.cpu())
			}
			report(b, times, 0.5, "median-ms")
			report(b, times, 1, "slowest-ms")
			report(b, cpu, 0.5, "bot-CPU-ms")
			b.ReportMetric(before, "before-MB")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
