package puzzles

import (
	"runtime"
	"testing"

	"wordhunt/puzzles/locale"
)

func heapBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// BenchmarkFirstHunt reads a language's lists anew and generates a hunt, as its first game does.
func BenchmarkFirstHunt(b *testing.B) {
	for _, known := range Languages() {
		b.Run(known.Name, func(b *testing.B) {
			var l *Language
			before, seed := heapBytes(), uint64(0)
			for b.Loop() {
				var err error
				if l, err = openLanguage(known.Code, locale.Folder(known.Code)); err != nil {
					b.Fatal(err)
				}
				seed++
				if _, err = (Recipe{Seed: seed, Vocabulary: l.Vocabulary()}).Hunt(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric((float64(heapBytes())-float64(before))/1e6, "MB-kept")
			runtime.KeepAlive(l)
		})
	}
}
