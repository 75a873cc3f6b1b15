package generate

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate/internal/dice"
	"wordhunt/puzzles/generate/internal/tiling"
	"wordhunt/puzzles/locale"
)

// overSeeds runs a generator on seeds 0, 1, 2 …, and reports how often it succeeds and its slowest run.
func overSeeds(b *testing.B, name string, generate func(b *testing.B, seed uint64) bool) {
	b.Run(name, func(b *testing.B) {
		generate(b, 0) // the word lists are built on first use
		var seed, made uint64
		var slowest time.Duration
		for ; b.Loop(); seed++ {
			start := time.Now()
			if generate(b, seed) {
				made++
			}
			slowest = max(slowest, time.Since(start))
		}
		b.ReportMetric(100*float64(made)/float64(seed), "%made")
		b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	})
}

func BenchmarkGenerateHunt(b *testing.B) {
	for _, side := range []int{6, 12} {
		overSeeds(b, fmt.Sprintf("%dx%d/priced", side, side), func(b *testing.B, seed uint64) bool {
			_, err := Puzzle(b.Context(), engine.Hunt, Recipe{Rows: side, Cols: side, Seed: seed})
			return err == nil
		})
		overSeeds(b, fmt.Sprintf("%dx%d/plain", side, side), func(b *testing.B, seed uint64) bool { return plainHunt(b, side, seed) })
	}
}

// plainHunt lays random words on the same kind of paths until a board has no shunned word and the solver
// cannot beat them. Unlike the generator, it lets obscure words tie with them.
func plainHunt(b *testing.B, side int, seed uint64) bool {
	const tries = 1000
	d, plantable := dice.New(seed), Recipe{}.plantable()
	var stock tiling.Stock
	for length, words := range plantable {
		stock[length] = len(words)
	}
	for range tries {
		letters, score := make([]rune, side*side), 0
		for _, path := range tiling.Paths(d, side, side, stock.Lengths(d, side*side)) {
			words := plantable[len(path)]
			for i, letter := range words[d.Below(len(words))] {
				letters[path[i].Row*side+path[i].Col] = letter
			}
			score += len(path) * len(path)
		}
		board, err := engine.NewBoard(side, letters)
		if err != nil {
			b.Fatal(err)
		}
		if engine.HasMove(b.Context(), board, puzzles.LanguageOf("en").Shunned()) == engine.No && engine.Solve(b.Context(), board, puzzles.English(), engine.Budget{}).Score == score {
			return true
		}
	}
	return false
}

func BenchmarkGenerateWordFind(b *testing.B) {
	for _, c := range []struct{ side, count, shortest, longest int }{{12, 20, 5, 7}, {12, 20, 7, 7}, {50, 300, 3, 8}, {10, 300, 3, 8}} {
		lists := make([][]string, 200)
		for i := range lists {
			lists[i] = everydayWords(uint64(i), c.count, c.shortest, c.longest)
		}
		name := fmt.Sprintf("%dx%d/%dwords/%dto%d/", c.side, c.side, c.count, c.shortest, c.longest)
		overSeeds(b, name+"woven", func(b *testing.B, seed uint64) bool {
			_, err := Puzzle(b.Context(), engine.WordFind, Recipe{Rows: c.side, Cols: c.side, Seed: seed, Entries: entries(lists[int(seed)%len(lists)]...)})
			return err == nil
		})
		overSeeds(b, name+"plain", func(_ *testing.B, seed uint64) bool { return plainWordFind(c.side, seed, lists[int(seed)%len(lists)]) })
	}
}

// plainWordFind puts each word, longest first, at the first of many random spots that takes it. It neither
// fills the board nor looks for second copies or blocked words.
func plainWordFind(side int, seed uint64, words []string) bool {
	d, letters := dice.New(seed), make([]byte, side*side)
	place := func(word string) bool {
		way := engine.Direction{Row: d.Below(3) - 1, Col: d.Below(3) - 1}
		cells := way.Line(engine.Cell{Row: d.Below(side), Col: d.Below(side)}, len(word))
		for i, c := range cells {
			if way == (engine.Direction{}) || min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= side {
				return false
			}
			if letter := letters[c.Row*side+c.Col]; letter != 0 && letter != word[i] {
				return false
			}
		}
		for i, c := range cells {
			letters[c.Row*side+c.Col] = word[i]
		}
		return true
	}
	for _, word := range slices.SortedFunc(slices.Values(words), func(a, b string) int { return len(b) - len(a) }) {
		for tries := 0; !place(word); tries++ {
			if tries == 8*side*side {
				return false
			}
		}
	}
	return true
}

// reportTimes gives the share of runs that succeeded, and the median and the longest of their times.
func reportTimes(b *testing.B, times []time.Duration, made int) {
	slices.Sort(times)
	b.ReportMetric(float64(len(times)), "boards")
	b.ReportMetric(100*float64(made)/float64(len(times)), "%made")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
}

// benchmarkThemedHunts times each recipe, and fails if the brute force finds a board unfair.
// A board counts as made if it has the size asked for, and then a word that joins two opposite sides.
func benchmarkThemedHunts(b *testing.B, name string, recipes []Recipe) {
	b.Run(name, func(b *testing.B) {
		var times []time.Duration
		made, shunned := 0, shunnedIn(recipes[0].Locale)
		for b.Loop() {
			for _, r := range recipes {
				start := time.Now()
				generated, err := Puzzle(b.Context(), engine.Themed, r)
				if times = append(times, time.Since(start)); err != nil {
					continue
				}
				b.StopTimer()
				if broken := brokenGuarantees(generated.Puzzle, shunned); broken != nil {
					b.Errorf("%s: %q", generated.Puzzle.Board.Lines(), broken)
				}
				if generated.Notes == nil && (!r.sized() || joinsOppositeSides(generated.Puzzle)) {
					made++
				}
				b.StartTimer()
			}
		}
		reportTimes(b, times, made)
	})
}

func BenchmarkThemedHunt(b *testing.B) {
	for _, code := range locale.Codes() {
		for _, rows := range []int{6, 8} {
			var recipes []Recipe
			for _, theme := range puzzles.Themes(code) {
				for seed := range uint64(20) {
					recipes = append(recipes, Recipe{Rows: rows, Cols: 6, Seed: seed, Theme: &theme, Locale: code})
				}
			}
			benchmarkThemedHunts(b, fmt.Sprintf("%s/%dx6", code, rows), recipes)
		}
	}
	var lists []Recipe
	for seed := range uint64(200) {
		lists = append(lists, Recipe{Seed: seed, Entries: entries(everydayWords(seed, 6+int(seed%10), 3, 8)...)})
	}
	benchmarkThemedHunts(b, "given", lists)
}

// BenchmarkHopelessRecipes times the recipes that cost most before they are refused.
func BenchmarkHopelessRecipes(b *testing.B) {
	for _, c := range []struct {
		name   string
		rules  engine.Rules
		recipe Recipe
	}{
		{"find/81on5x5", engine.WordFind, Recipe{Rows: 5, Cols: 5, Entries: entries(everydayWords(1, 81, 3, 5)...)}},
		{"find/300on20x20", engine.WordFind, Recipe{Rows: 20, Cols: 20, Entries: entries(everydayWords(1, 300, 3, 5)...)}},
		{"find/alike", engine.WordFind, Recipe{Rows: 50, Cols: 50, Entries: entries(madeUpWords(1, 300, 2, 30, "ab")...)}},
		{"themed/alike", engine.Themed, Recipe{Entries: entries(madeUpWords(3, 14, 10, 10, "ab")...)}},
		{"themed/alikeTheme", engine.Themed, Recipe{Rows: 12, Cols: 12, Theme: themeOf(madeUpWords(1, 1000, 6, 16, "ab")...)}},
	} {
		overSeeds(b, c.name, func(b *testing.B, seed uint64) bool {
			c.recipe.Seed = seed
			made, err := Puzzle(b.Context(), c.rules, c.recipe)
			return err == nil && made.Notes == nil
		})
	}
}
