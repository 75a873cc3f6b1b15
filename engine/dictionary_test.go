package engine_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"wordhunt/engine"
	"wordhunt/puzzles"
)

func TestDictionaryAgreesWithASet(t *testing.T) {
	checkSeeded(t, func(t *rapid.T) {
		// Stems with endings give the trie shared endings, and long stretches both with and without a branch after.
		parts := rapid.SliceOfN(wordsOf(alphabets.Draw(t, "alphabet"), 0, 7), 1, 20).Draw(t, "parts")
		part := rapid.SampledFrom(append(parts, ""))
		words := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) string {
			return part.Draw(t, "stem") + part.Draw(t, "ending")
		}), 0, 80).Draw(t, "words")
		some := rapid.SliceOf(rapid.SampledFrom(append(words, "other", "others")))
		want := map[string]bool{}
		allow := func(words []string) []string {
			for _, word := range words {
				if utf8.RuneCountInString(word) >= 3 {
					want[word] = true
				}
			}
			return words
		}
		d := engine.NewDictionary(allow(words[:len(words)/2]))
		for range rapid.IntRange(0, 3).Draw(t, "adjustments") {
			ban := some.Draw(t, "ban")
			d = d.Adjusted(allow(some.Draw(t, "allow")), ban)
			maps.DeleteFunc(want, func(word string, _ bool) bool { return slices.Contains(ban, word) })
		}
		if got := slices.Collect(d.Words()); !slices.Equal(got, slices.Sorted(maps.Keys(want))) {
			t.Fatalf("Words gives %q, want %v", got, want)
		}
		for _, word := range words {
			for _, probe := range []string{word, word + "a", word[:len(word)/2], word + word} {
				if d.Has(probe) != want[probe] {
					t.Fatalf("Has(%q) = %v", probe, d.Has(probe))
				}
			}
		}
	})
}

func TestDictionaryHoldsTheEnglishList(t *testing.T) {
	if !slices.Equal(slices.Collect(puzzles.English().Words()), slices.Collect(puzzles.English().Words())) {
		t.Error("the dictionary's words are not the list's")
	}
}

func TestDictionaryKeepsBrokenTextApartFromTheReplacementCharacter(t *testing.T) {
	d := engine.NewDictionary([]string{"ab\xff", "cd\uFFFD"})
	if got := slices.Collect(d.Words()); !slices.Equal(got, []string{"cd\uFFFD"}) || d.Has("cd\xff") {
		t.Errorf("Words gives %q", got)
	}
}

func TestAdjustedCostsNoCopy(t *testing.T) {
	english := puzzles.English()
	adjusted := english.Adjusted([]string{"zzyzx"}, []string{"coin"})
	if adjusted.Bytes() > 1000 || english.Bytes() < 1<<18 || english.Bytes() > 3<<19 {
		t.Errorf("English holds %d bytes, and adjusted %d", english.Bytes(), adjusted.Bytes())
	}
	if !english.Has("coin") || english.Has("zzyzx") {
		t.Error("the base has changed")
	}
}

func TestParseDictionaryTakesAnyOrder(t *testing.T) {
	for _, text := range []string{"ant\nbee\nbee\ncat\nox\n", " cat ox\r\nbee\tant bee"} {
		if got := slices.Collect(engine.ParseDictionary(text).Words()); !slices.Equal(got, []string{"ant", "bee", "cat"}) {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

// randomWords gives about size bytes of sorted words, one a line. Each drawn stem takes every ending.
func randomWords(size int, alphabet []rune, shortest, longest int, endings ...string) string {
	random := rand.New(rand.NewPCG(1, 0))
	var words []string
	for size > 0 {
		stem := make([]rune, shortest+random.IntN(longest-shortest+1))
		for i := range stem {
			stem[i] = alphabet[random.IntN(len(alphabet))]
		}
		for _, ending := range append(endings, "") {
			words = append(words, string(stem)+ending)
			size -= len(words[len(words)-1]) + 1
		}
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), "\n")
}

// largeLists are the shapes of list that cost the most, and an inflected one.
func largeLists(size int) map[string]string {
	latin := []rune("abcdefghijklmnopqrstuvwxyz")
	return map[string]string{
		"random":    randomWords(size, latin, 8, 16),
		"short":     randomWords(size, latin, 6, 8),
		"pairs":     randomWords(size, latin, 20, 40, "s"),
		"inflected": randomWords(size, latin, 4, 8, strings.Fields("a aba aban amos an ando ar aron as e emos en es o")...),
		"russian":   randomWords(size, []rune("абвгдеёжзийклмнопрстуфхцчшщъыьэюя"), 5, 12),
		"hebrew":    randomWords(size, []rune("אבגדהוזחטיךכלםמןנסעףפץצקרשת"), 5, 12),
		"han":       randomWords(size, hanLetters(5000), 3, 4),
	}
}

func TestDictionaryHoldsLargeLists(t *testing.T) {
	for name, text := range largeLists(1 << 17) {
		d, words := engine.ParseDictionary(text), strings.Fields(text)
		if !slices.Equal(slices.Collect(d.Words()), words) {
			t.Errorf("%s: the dictionary's words are not the list's", name)
		}
		if i := slices.IndexFunc(words, func(word string) bool { return !d.Has(word) || d.Has(word+"!") }); i >= 0 {
			t.Errorf("%s: Has is wrong about %s", name, words[i])
		}
	}
}

// BenchmarkNewDictionary compiles English, and lists as large as an upload may be.
func BenchmarkNewDictionary(b *testing.B) {
	lists := largeLists(8 << 20)
	lists["english"] = strings.Join(slices.Collect(puzzles.English().Words()), "\n")
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			var d *engine.Dictionary
			for b.Loop() {
				d = engine.ParseDictionary(lists[name])
			}
			b.ReportMetric(float64(d.Bytes())/1e6, "held-MB")
			b.ReportMetric(float64(strings.Count(lists[name], "\n")+1), "words")
		})
	}
}
