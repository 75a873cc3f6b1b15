package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
)

func boardOf(t testing.TB, rows string) *engine.Board {
	t.Helper()
	board, err := engine.BoardOf(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// through makes a move from the rows and columns of its cells.
func through(word string, at ...int) engine.Move {
	move := engine.Move{Word: word}
	for pair := range slices.Chunk(at, 2) {
		move.Cells = append(move.Cells, engine.Cell{Row: pair[0], Col: pair[1]})
	}
	return move
}

// crowded is a board of random capitals with straight words of five letters all over it.
func crowded(t testing.TB, side, words int) (*engine.Board, []engine.Move) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	letters := make([]rune, side*side)
	for i := range letters {
		letters[i] = 'A' + random.Int32N(26)
	}
	board, err := engine.NewBoard(side, letters)
	if err != nil {
		t.Fatal(err)
	}
	var moves []engine.Move
	for len(moves) < words {
		start := engine.Cell{Row: random.IntN(side), Col: random.IntN(side)}
		way, _ := engine.ParseWay([]string{"u", "d", "l", "r", "ul", "ur", "dl", "dr"}[random.IntN(8)] + " 5")
		if move, err := board.Line(start, way); err == nil {
			moves = append(moves, move)
		}
	}
	return board, moves
}

func drawn(t *testing.T, board *engine.Board, moves ...engine.Move) (image.Image, string) {
	t.Helper()
	file, alt, err := Draw("en", board, moves)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return picture, alt
}

func TestStrokesFollowTheirWords(t *testing.T) {
	board := boardOf(t, "gncn/tiou/upmf")
	picture, alt := drawn(t, board, through("coin", 0, 2, 1, 2, 1, 1, 0, 1), through("gum", 2, 0, 2, 1, 2, 2), through("fo", 2, 3, 1, 2), through("fu", 2, 3, 1, 3))
	s := newSheet(board)
	for _, probe := range []struct {
		what     string
		row, col float64
		want     ink
	}{
		{"the start", 0, 2.3, hue(0).dark()},
		{"between two letters", 1, 1.5, hue(0).light()},
		{"the end", 0, 1.25, hue(0).light()},
		{"the outline", 0.5, 1.33, hue(0).dark()},
		{"between letters that touch but do not follow", 0, 1.45, paper},
		{"the next word", 2, 1.5, hue(1).light()},
		{"a corner that a diagonal cuts", 1.45, 2.55, hue(2).light()},
		{"the first word's half of a shared start", 2.3, 3, hue(2).dark()},
		{"the second word's half", 1.65, 3, hue(3).dark()},
		{"an unused cell", 0, 0.3, paper},
	} {
		at := s.centre(engine.Cell{}).Add(image.Pt(int(probe.col*float64(s.cell)), int(probe.row*float64(s.cell))))
		if got := palette().Index(picture.At(at.X, at.Y)); got != int(probe.want) {
			t.Errorf("%s has colour %d, want %d", probe.what, got, probe.want)
		}
	}
	want := "A 3 by 4 board of letters. Marked words: coin from row 0 column 2 to row 0 column 1; " +
		"gum from 2 0 to 2 2; fo from 2 3 to 1 2; fu from 2 3 to 1 3."
	if alt != want {
		t.Errorf("got %q, want %q", alt, want)
	}
}

func TestAHoleIsShadedAndHasNoLetter(t *testing.T) {
	board := boardOf(t, "_a/to")
	picture, alt := drawn(t, board)
	s := newSheet(board)
	hole := square(s.cell / 2).Add(s.centre(engine.Cell{}))
	for y := hole.Min.Y; y < hole.Max.Y; y++ {
		for x := hole.Min.X; x < hole.Max.X; x++ {
			if got := palette().Index(picture.At(x, y)); got != int(gridInk) {
				t.Fatalf("the hole has colour %d at %d, %d", got, x, y)
			}
		}
	}
	if want := "A 2 by 2 board of letters. An underscore stands for an empty cell. No word is marked. Its rows: _a; to."; alt != want {
		t.Errorf("got %q, want %q", alt, want)
	}
}

func TestEveryLetterLooksDifferent(t *testing.T) {
	const lacking = "字𐐀"
	seen := map[string]rune{}
	for _, letter := range "_aAlIıİéßЯωאבبت" + lacking {
		picture, alt := drawn(t, boardOf(t, string(letter)))
		pixels := string(picture.(*image.Paletted).Pix)
		if other, alike := seen[pixels]; alike {
			t.Errorf("%c looks like %c", letter, other)
		}
		seen[pixels] = letter
		if strings.Contains(alt, "font lacks") != strings.ContainsRune(lacking, letter) {
			t.Errorf("for %c the description is %q", letter, alt)
		}
	}
}

func TestWordsThatMeetDifferInHue(t *testing.T) {
	// Taking the hues in turn would give the last three words those of the words that they meet.
	var moves []engine.Move
	for i := range hueColours {
		moves = append(moves, through("", 4*i, 0, 4*i, 1))
	}
	moves = append(moves, through("crossing", 0, 1, 0, 2), through("beside", 5, 0), through("at a corner", 9, 2))
	board, _ := crowded(t, 30, 0)
	hues := chooseHues(board, moves)
	for i, move := range moves[len(hueColours):] {
		if hues[i] == hues[len(hueColours)+i] {
			t.Errorf("the word %s has its neighbour's hue: %v", move.Word, hues)
		}
	}
	if earlier := chooseHues(board, moves[:7]); !slices.Equal(earlier, hues[:7]) {
		t.Errorf("later moves changed the hues from %v to %v", earlier, hues)
	}
}

func linear(c color.Color) (channels [3]float64) {
	r, g, b, _ := c.RGBA()
	for i, value := range []uint32{r, g, b} {
		channels[i] = math.Pow(float64(value)/math.MaxUint16, 2.2)
	}
	return channels
}

func dot(a, b [3]float64) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func TestLettersStandOutFromEveryHue(t *testing.T) {
	luminance := func(i ink) float64 { return dot(linear(palette()[i]), [3]float64{0.2126, 0.7152, 0.0722}) + 0.05 }
	for h := range hue(len(hueColours)) {
		// 4.5 is the contrast ratio that accessibility guidelines ask of small text.
		if onLight, onDark := luminance(h.light())/luminance(letterInk), luminance(paper)/luminance(h.dark()); min(onLight, onDark) < 4.5 {
			t.Errorf("hue %d has contrasts of %.1f and %.1f", h, onLight, onDark)
		}
	}
}

func TestHuesStayApartForColourBlindPlayers(t *testing.T) {
	// Machado, Oliveira and Fernandes's model of the complete loss of each kind of cone.
	for vision, matrix := range map[string][3][3]float64{
		"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	} {
		seen := func(h hue, channel int) float64 {
			return 255 * math.Pow(min(max(dot(matrix[channel], linear(palette()[h.light()])), 0), 1), 1/2.2)
		}
		for a := range hue(len(hueColours)) {
			for b := range a {
				gap := [3]float64{seen(a, 0) - seen(b, 0), seen(a, 1) - seen(b, 1), seen(a, 2) - seen(b, 2)}
				if distance := math.Sqrt(dot(gap, gap)); distance < 50 {
					t.Errorf("with %s, hues %d and %d are only %.0f apart", vision, a, b, distance)
				}
			}
		}
	}
}

func TestDescriptionFits(t *testing.T) {
	board, moves := crowded(t, 50, 300)
	wide := boardOf(t, strings.Repeat(strings.Repeat("𐐀", 30)+"/", 29)+strings.Repeat("𐐀", 30))
	for _, tc := range []struct {
		alt   string
		items int
	}{{describe("en", board, moves, true), 300}, {describe("en", board, nil, true), 50}, {describe("en", wide, nil, false), 30}} {
		ending := fmt.Sprintf("; %d not listed.", tc.items-strings.Count(tc.alt, ";"))
		if length := units(tc.alt); length > 1000 || length < 900 || !strings.HasSuffix(tc.alt, ending) {
			t.Errorf("want up to 1000 characters ending in %q, got %d: %s", ending, length, tc.alt)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, moves := range map[string][]engine.Move{
		"“cat” does not lie on this board": {through("cat", 0, 1, 0, 2, 0, 3)},
		"“dog” does not lie on this board": {through("dog")},
	} {
		if _, _, err := Draw("en", boardOf(t, "cat"), moves); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	drawn(t, boardOf(t, strings.Repeat("a", 200)))
	want := "a board of 1 × 201 is too large for a picture: the limit is 200 × 200"
	if _, _, err := Draw("en", boardOf(t, strings.Repeat("a", 201)), nil); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, bc := range []struct{ side, words int }{{5, 5}, {12, 20}, {50, 300}, {200, 3000}} {
		b.Run(fmt.Sprintf("%dx%[1]d", bc.side), func(b *testing.B) {
			board, moves := crowded(b, bc.side, bc.words)
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := Draw("en", board, moves); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
