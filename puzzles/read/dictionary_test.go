package read

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles"

	"golang.org/x/text/language"

	"wordhunt/puzzles/internal/faulttest"
)

var publishedDictionaries = []struct {
	name, file, note string
	skipped          int
}{
	{"word count", "desk 9120\nlamp 4410\nice cream 900\nrug 870\n", "“desk 9120” gives desk", 1},
	{"count word", "   9120 desk\n   4410 lamp\n    870 rug\n", "gives desk", 0},
	{"rank word count", "rank word freq\n1. Desk 9,120 n\n2. Lamp 4,410 n\n3. Rug 870 n\n", "gives desk", 0},
	{"tabs", "desk\t9120\n\"\t5000\nlamp\t4410\nrug\t870\nrug\t2\n", "gives desk", 1},
	{"definitions after a tab", "A list of 3 words\n\nDESK\ta table [n -S]\nLAMP\ta light, of sorts\nRUG\ta mat\n", "gives desk", 1},
	{"definitions after a space", "DESK a table to write at [n DESKS]\nLAMP a source of light\nRUG to tear, roughly\n", "gives desk", 0},
	{"definitions after a mark", "desk: a table, or bureau\nlamp - a light\nrug (n.) a mat\n", "gives desk", 0},
	{"definitions after a dash without spaces", "desk- a table\nlamp—a light\nrug–a mat\n", "gives desk", 0},
	{"CSV with a header", "word,count\ndesk,9120\nlamp,4410\nrug,870\n", "gives desk", 0},
	{"CSV with two rows of headings", "Details,Values\nword,count\ndesk,9120\nlamp,4410\nrug,870\n", "gives desk", 0},
	{"CSV with other headings", "Begriff;Anzahl\ndesk;9120\nlamp;4410\nrug;870\n", "gives desk", 0},
	{"CSV, the word third", "id,pos,\"Word\",definition\n1,noun,desk,\"a table,\nor bureau\"\n2,noun,lamp,light\n3,noun,\"rug\",mat\n", "gives desk", 0},
	{"CSV without a header", "1,desk\n2,lamp\n3,rug\n", "gives desk", 0},
	{"Hunspell", "4\n\tA comment\ndesk/MS\nlamp/SM po:noun\nrug\t1\nok\n", "inflections such as plurals are not expanded", 0},
	{"Hunspell without its count", "desk/12,7\nlamp/SM\nrug\n", "Hunspell", 0},
	{"a JSON array", `["desk", "lamp", "rug"]`, "", 0},
	{"a JSON list", `{"words": [{"word": "desk"}, {"word": "lamp"}, {"word": "rug"}]}`, "", 0},
	{"phrases among words", "desk\nlamp\nice cream\nrug\n", "", 1},
	{"a count above, and a slash", "3\ndesk\nand/or\nlamp\nrug\n", "", 2},
	{"mostly names", "desk\nlamp\nrug\n" + strings.Repeat("New York City\n", 4), "Most lines were skipped", 4},
	{"mostly phrases", "desk\nice cream\nhot dog\nsea lion\nred deer\nlamp\nrug\n", "Most lines were skipped: 4 of 7, starting with line 2, “ice cream”", 4},
}

func TestReadPublishedDictionaries(t *testing.T) {
	for _, c := range publishedDictionaries {
		got, err := Dictionary([]byte(c.file), language.Und, puzzles.ChatLimits())
		want, notes := []string{"desk", "lamp", "rug"}, strings.Join(inEnglish(got.Notes), "\n")
		if err != nil || !slices.Equal(got.Words, want) || !slices.Equal(got.Sample, want) || got.Skipped != c.skipped ||
			!strings.Contains(notes, c.note) || c.note == "" && notes != "" {
			t.Errorf("%s: got %q, %d skipped, warnings %q, error %v", c.name, got.Words, got.Skipped, notes, err)
		}
	}
}

func TestReadDictionaryInOtherScripts(t *testing.T) {
	got, err := Dictionary([]byte("שָׁלוֹם\nكِتَاب\nİzmir"), language.Und, puzzles.ChatLimits())
	if want := []string{"izmir", "שלום", "كتاب"}; err != nil || !slices.Equal(got.Words, want) {
		t.Errorf("got %q, %v", got.Words, err)
	}
	_, err = Dictionary([]byte("तितली\nकिताब"), language.Hindi, puzzles.ChatLimits())
	wantFault(t, err, "vowel signs", "Line 1")
}

func TestADictionaryIsNeverGarbled(t *testing.T) {
	const inWindows1251, inUTF16 = "\xeb\xf3\xed\xe0\r\n", "\xff\xfe\x3b\x04\x43\x04\x3d\x04\x30\x04"
	for _, lang := range []language.Tag{language.Und, language.English, language.Russian} {
		_, err := Dictionary([]byte(inWindows1251), lang, puzzles.ChatLimits())
		faulttest.Want(t, err, "file.not_utf8", "Line 1 ")
		for _, file := range []string{"луна\r\n", inUTF16} {
			if got, err := Dictionary([]byte(file), lang, puzzles.ChatLimits()); err != nil || !slices.Equal(got.Words, []string{"луна"}) {
				t.Errorf("%s: got %q, %v", lang, got.Words, err)
			}
		}
	}
}
