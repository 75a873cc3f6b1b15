package puzzles_test

import (
	"runtime"
	"testing"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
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
	for _, known := range puzzles.Languages() {
		b.Run(known.Name, func(b *testing.B) {
			var l *puzzles.Language
			before, seed := heapBytes(), uint64(0)
			for b.Loop() {
				var err error
				if l, err = puzzles.OpenLanguage(known.Code, locale.Folder(known.Code)); err != nil {
					b.Fatal(err)
				}
				seed++
				l.Shunned()
				recipe := generate.Recipe{Seed: seed, Locale: l.Code, Dictionary: l.Dictionary(), Vocabulary: generate.NewVocabulary(l.EverydayWords())}
				if _, err = generate.Puzzle(b.Context(), engine.Hunt, recipe); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric((float64(heapBytes())-float64(before))/1e6, "MB-kept")
			runtime.KeepAlive(l)
		})
	}
}
