package engine

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// searchWordByWord is the plain search that FindWords must agree with, and is timed against.
func searchWordByWord(board *Board, words []string, all bool) []Placement {
	var found []Placement
	seen := map[string]bool{"": true}
	for _, word := range words {
		if !seen[word] {
			seen[word] = true
			found = append(found, searchOneWord(board, word, all)...)
		}
	}
	return found
}

func searchOneWord(board *Board, word string, all bool) []Placement {
	directions := []Direction{up, down, left, right, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}
	letters := []rune(word)
	if len(letters) == 1 {
		directions = []Direction{right}
	}
	var found []Placement
	for i, letter := range board.letters {
		if letter != letters[0] {
			continue
		}
		start := Cell{i / board.cols, i % board.cols}
		for _, d := range directions {
			n := 1
			for n < len(letters) && board.Contains(start.moved(d, n)) && board.At(start.moved(d, n)) == letters[n] {
				n++
			}
			if n == len(letters) {
				if found = append(found, Placement{word, start, d}); !all {
					return found
				}
			}
		}
	}
	return found
}

// randomWordFind reads every other word off the board, and makes up the rest.
func randomWordFind(random *rand.Rand, alphabet string, rows, cols, count, shortest, longest int) Puzzle {
	choices := []rune(alphabet)
	draw := func(n int) []rune {
		letters := make([]rune, n)
		for i := range letters {
			letters[i] = choices[random.IntN(len(choices))]
		}
		return letters
	}
	board := &Board{rows: rows, cols: cols, letters: draw(rows * cols)}
	words := make([]string, count)
	for i := range words {
		length := shortest + random.IntN(longest-shortest+1)
		start, d := Cell{random.IntN(rows), random.IntN(cols)}, Direction{random.IntN(3) - 1, random.IntN(3) - 1}
		if i%2 == 0 && d != (Direction{}) && board.Contains(start.moved(d, length-1)) {
			words[i] = board.spell(d.Line(start, length))
		} else {
			words[i] = string(draw(length))
		}
	}
	return Puzzle{Board: board, Words: words}
}

func TestFindWordsOrdersPlacements(t *testing.T) {
	for _, tc := range []struct {
		name, board, words, want string
		all                      bool
	}{
		{"list order", "CAT/DOG", "GOD CAT", "GOD 1 2 left, CAT 0 0 right", false},
		{"first in reading order", "XTAC/CATX", "CAT", "CAT 0 3 left", false},
		{"a tie at one start", "BBB/BAB/BBB", "AB", "AB 1 1 up", false},
		{"a palindrome from each end", "POP", "POP", "POP 0 0 right, POP 0 2 left", true},
		{"a single letter once a cell", "AB/BA", "A", "A 0 0 right, A 1 1 right", true},
		{"a word and its reverse", "STOP", "POTS STOP TO", "POTS 0 3 left, STOP 0 0 right, TO 0 1 right", true},
		{"a word listed twice", "CAT", "CAT AT CAT", "CAT 0 0 right, AT 0 1 right", true},
		{"no wrapping round an edge", "XXC/ATX", "CAT XXCA", "", true},
		{"no crossing a hole", "CA_T/_OX_", "CAT CA_T _ OX", "OX 1 1 right", true},
		{"no list", "CAT", "", "", false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			board, err := BoardOf(strings.Split(tc.board, "/")...)
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, p := range FindWords(board, strings.Fields(tc.words), tc.all) {
				got = append(got, fmt.Sprint(p.Word, " ", p.Start.Row, p.Start.Col, p.Direction))
				if spelled := board.spell(p.Move().Cells); spelled != p.Word {
					t.Errorf("the move for %s spells %s", p.Word, spelled)
				}
			}
			if joined := strings.Join(got, ", "); joined != tc.want {
				t.Errorf("got %q, want %q", joined, tc.want)
			}
		})
	}
}

func TestFindWordsAgreesWithBruteForce(t *testing.T) {
	alphabets := []string{"A", "AB", "ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AİIÇ", "Я字𐐀"}
	check := func(seed uint64, p Puzzle) {
		for _, all := range []bool{false, true} {
			if got, want := FindWords(p.Board, p.Words, all), searchWordByWord(p.Board, p.Words, all); !slices.Equal(got, want) {
				t.Fatalf("seed %d, all=%t, words %q: got %d placements, want %d; they differ", seed, all, p.Words, len(got), len(want))
			}
		}
	}
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 0))
		check(seed, randomWordFind(random, alphabets[seed%6], 1+random.IntN(12), 1+random.IntN(12), random.IntN(25), 0, 8))
	}
	// These are wide or tall enough to be read in several bundles, or on several cores.
	for seed, size := range [][2]int{{270, 270}, {1, 40000}, {700, 60}, {1100, 9}, {9, 1100}} {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		check(uint64(seed), randomWordFind(random, "ABC", size[0], size[1], 8, 3, 11))
	}
}

func BenchmarkFindWords(b *testing.B) {
	const latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for _, bc := range []struct {
		name, alphabet       string
		side, words, longest int
		baseline             bool
	}{
		{"12x12/20 words", latin, 12, 20, 10, true},
		{"1000x1000/1000 words", latin, 1000, 1000, 10, true},
		{"4096x4096/1000 words", latin, 4096, 1000, 10, false},
		{"1000x1000/1000000 words", latin, 1000, 1_000_000, 10, false},
		{"1000x1000 of one letter/1000 words", "A", 1000, 1000, 1000, false},
	} {
		run := func(name string, search func(*Board, []string, bool) []Placement) {
			b.Run(bc.name+"/"+name, func(b *testing.B) {
				p := randomWordFind(rand.New(rand.NewPCG(1, 2)), bc.alphabet, bc.side, bc.side, bc.words, 4, bc.longest)
				b.ReportAllocs()
				for b.Loop() {
					search(p.Board, p.Words, false)
				}
			})
		}
		run("one pass", FindWords)
		if bc.baseline {
			run("word by word", searchWordByWord)
		}
	}
}
