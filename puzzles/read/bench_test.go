package read

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"wordhunt/puzzles"

	"golang.org/x/text/language"
)

// randomFiles gives a square board with between after each letter, and words of 6 to 12 letters from its rows.
func randomFiles(side, words int, between string) (board, list []byte) {
	random := rand.New(rand.NewPCG(1, 2))
	letters := make([]byte, side*side)
	for i := range letters {
		letters[i] = byte('a' + random.IntN(26))
		board = append(append(board, letters[i]), between...)
		if (i+1)%side == 0 {
			board = append(board, '\n')
		}
	}
	for range words {
		length := 6 + random.IntN(7)
		start := random.IntN(side)*side + random.IntN(side-length)
		list = append(append(list, letters[start:start+length]...), '\n')
	}
	return board, list
}

func benchmarkReading(b *testing.B, file []byte, read func() error) {
	b.Helper()
	b.SetBytes(int64(len(file)))
	b.ReportAllocs()
	for b.Loop() {
		if err := read(); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkReadWordFind includes the search that tells which words the board holds.
func BenchmarkReadWordFind(b *testing.B) {
	for _, size := range []struct{ side, words int }{{15, 20}, {50, 300}, {1000, 1000}, {2000, 1000}, {4096, 1000}, {4096, 1_000_000}} {
		b.Run(fmt.Sprintf("side=%d/words=%d", size.side, size.words), func(b *testing.B) {
			board, list := randomFiles(size.side, size.words, "")
			file := bytes.Join([][]byte{board, list}, []byte("\n"))
			benchmarkReading(b, file, func() error {
				_, err := WordFind(file, nil, puzzles.CommandLineLimits())
				return err
			})
		})
	}
}

func BenchmarkRefuseLongList(b *testing.B) {
	limits := puzzles.CommandLineLimits()
	file, _ := randomFiles(1000, 0, "")
	file = append(file, '\n')
	for i := range limits.Words + 1 {
		file = fmt.Appendf(file, "word%c%c%c%c%c\n", 'a'+i%26, 'a'+i/26%26, 'a'+i/676%26, 'a'+i/17576%26, 'a'+i/456976)
	}
	benchmarkReading(b, file, func() error {
		if _, err := WordFind(file, nil, limits); err == nil {
			return errors.New("the list was accepted")
		}
		return nil
	})
}

func BenchmarkReadHunt(b *testing.B) {
	for _, side := range []int{50, 500, 1000, 2000} {
		b.Run(fmt.Sprintf("side=%d", side), func(b *testing.B) {
			file, _ := randomFiles(side, 0, " ")
			benchmarkReading(b, file, func() error {
				_, err := Hunt(file, puzzles.CommandLineLimits())
				return err
			})
		})
	}
}

func BenchmarkReadDictionary(b *testing.B) {
	_, file := randomFiles(1000, 100_000, "")
	benchmarkReading(b, file, func() error {
		_, err := Dictionary(file, language.Und, puzzles.CommandLineLimits())
		return err
	})
}
