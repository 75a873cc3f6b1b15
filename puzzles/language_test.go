package puzzles

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// inEveryLanguage runs a test on each folder, so that a new language is held to the same rules.
func inEveryLanguage(t *testing.T, test func(*testing.T, *Language)) {
	for _, code := range locale.Codes() {
		t.Run(code, func(t *testing.T) {
			l := LanguageOf(code)
			if l.Code != code {
				t.Fatal("the folder has no language.toml")
			}
			test(t, l)
		})
	}
}

func TestWordListsAreSortedTiles(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, l *Language) {
		for _, name := range []string{"dictionary", "common", "everyday", "blocked", "coarse"} {
			previous, letters := "", map[rune]bool{}
			for word := range strings.FieldsSeq(l.listText(name)) {
				if word <= previous || len([]rune(word)) < engine.ShortestWord {
					t.Fatalf("%s has %q after %q", name, word, previous)
				}
				for _, letter := range word {
					letters[letter] = true
				}
				previous = word
			}
			if previous == "" {
				t.Errorf("%s is empty", name)
			}
			for letter := range letters {
				if !unicode.IsLetter(letter) || PlainLetters(string(letter), l.keptLetters) != string(letter) {
					t.Errorf("%s has %q, which is no tile", name, letter)
				}
			}
		}
	})
}

func TestEverydayWordsMayBePlanted(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, l *Language) {
		for _, word := range l.wordList("everyday") {
			if !l.Dictionary().Has(word) || l.shunned().Has(word) {
				t.Errorf("%q may not be planted", word)
			}
		}
	})
}

func TestCommonWordsMayBeRequired(t *testing.T) {
	inEveryLanguage(t, func(t *testing.T, l *Language) {
		words := l.CommonWords()
		if len(words) < 10_000 || !slices.Equal(words, slices.Collect(l.Common().Words())) {
			t.Errorf("the %d common words are too few, or differ from their dictionary", len(words))
		}
		for _, word := range words {
			if !l.Dictionary().Has(word) || l.Shunned().Has(word) || Reserved(word) {
				t.Errorf("%q may not be required", word)
			}
		}
	})
}

func TestBasicWordsAreEverydayWords(t *testing.T) {
	for code, words := range map[string]string{"es": "vida bebida roja", "fr": "cheveux petite", "pt": "vida coisa palavra trabalho"} {
		everyday := LanguageOf(code).wordList("everyday")
		for word := range strings.FieldsSeq(words) {
			if !slices.Contains(everyday, word) {
				t.Errorf("the everyday words of %s lack %q", code, word)
			}
		}
	}
}

// Stored games, best scores and seeds depend on these lists.
func TestListsArePinned(t *testing.T) {
	for code, want := range map[string]string{"en": "b45085f2334e057d", "es": "de7b19ce60141fc2", "fr": "30189a44df1fe761", "pt": "49dacd05b0ddbfeb"} {
		sum := sha256.New()
		for _, name := range []string{"dictionary", "common", "everyday", "blocked", "coarse"} {
			sum.Write([]byte(LanguageOf(code).listText(name)))
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
			t.Errorf("the checksum of %s is %s, want %s", code, got, want)
		}
	}
}

func TestDictionariesHaveInflectionsAndNoNames(t *testing.T) {
	for _, c := range []struct{ code, words, others string }{
		{"en", "cafe cliche fiancee jalapeno app apps bot maths donut donuts wifi sudoku", "london etc"},
		{"es", "email app selfies wasap abuelita cafecito dame dile hazlo irse déjame dámelo", "cómpraselas"},
		{"fr", "app apps email emails weekend covid okay", ""},
		{"pt", "email app wifi podcast pix caju tatus fubá", "agmi aica efo erix iru oim uja ulca yobi"},
		{"es", "ratón ratones niñas pingüino comíamos dijeron kiwis internet", "madrid españa méxico srta nino"},
		{"fr", "cœur chevaux yeux françaises mangeâmes irions élèves", "france londres henry sophie kcal janv"},
		{"pt", "maçã pães corações falávamos fizeram percevejo arraial agogô gatinhas", "lisboa curitiba guilherme joão etc"},
	} {
		l := LanguageOf(c.code)
		for word := range strings.FieldsSeq(c.words) {
			if !l.Dictionary().Has(l.Tiles(word)) {
				t.Errorf("%s lacks %q", l.Name, word)
			}
		}
		for word := range strings.FieldsSeq(c.others) {
			if l.Dictionary().Has(l.Tiles(word)) {
				t.Errorf("%s has %q", l.Name, word)
			}
		}
	}
}

func TestCommonWordsHaveInflectionsAndNoOddities(t *testing.T) {
	for _, c := range []struct{ code, common, others string }{
		{"en", "cat cats walked are war hurt weak cafe app email", "miens feting hims sades thou peter gonna farts top"},
		{"es", "que gatos comía dame guerra", "aes groe toa rodrigo ringo rene romeo hall"},
		{"fr", "les chats était guerre", "luo xiang adele richard good riens"},
		{"pt", "uma casas fizeram guerra", "abu luo xena adele jimbo curau"},
	} {
		l := LanguageOf(c.code)
		for word := range strings.FieldsSeq(c.common) {
			if !l.Common().Has(l.Tiles(word)) {
				t.Errorf("%q is not common in %s", word, l.Name)
			}
		}
		for word := range strings.FieldsSeq(c.others) {
			if l.Common().Has(l.Tiles(word)) {
				t.Errorf("%q is common in %s", word, l.Name)
			}
		}
	}
}

func TestCoarseWordsAreShunnedButNotBlocked(t *testing.T) {
	for code, words := range map[string]string{
		"en": "goy queer papist mongol cripple hooker douche orgies poon gypsy",
		"es": "anal orto pajote vergon mayate mongola",
		"fr": "viol viole anale baisera fous foutez",
		"pt": "judiar judiou biscate trepar negao neguinho mongol",
	} {
		for word := range strings.FieldsSeq(words) {
			if l := LanguageOf(code); !l.Shunned().Has(word) || l.Blocked(word) {
				t.Errorf("%q is not coarse in %s", word, l.Name)
			}
		}
	}
}

func TestRareThemeWordsAreNotEverydayWords(t *testing.T) {
	for code, words := range map[string]string{"es": "polca", "fr": "edam cloporte", "pt": "agogo curau xote sauva"} {
		everyday := LanguageOf(code).EverydayWords()
		for word := range strings.FieldsSeq(words) {
			if slices.Contains(everyday, word) {
				t.Errorf("the everyday words of %s have %q", code, word)
			}
		}
	}
}

func TestBlockedCoversInflectionsAndSparesLookalikes(t *testing.T) {
	for _, c := range []struct{ code, blocked, harmless string }{
		{"es", "coño cabrones jodíamos gilipollas maricón putas negrata sudaco", "pajilla cono negro computadora follaje pollo concha mariposa pajarito"},
		{"fr", "putains emmerdeuses enculés nègre pédé gogole beurettes", "pédale chien chiffre branche unique culture salopette"},
		{"pt", "porra fodidos caralho putas viados buceta fudeu fudidos cabrão marica xotas", "coco cágado cagarra piranha macaco bicho negro computador"},
	} {
		l := LanguageOf(c.code)
		for word := range strings.FieldsSeq(c.blocked) {
			if !l.Blocked(l.Tiles(word)) {
				t.Errorf("%s does not block %q", l.Name, word)
			}
		}
		for word := range strings.FieldsSeq(c.harmless) {
			if l.Blocked(l.Tiles(word)) {
				t.Errorf("%s blocks %q", l.Name, word)
			}
		}
	}
}

func TestTiles(t *testing.T) {
	for _, c := range []struct{ code, word, want string }{
		{"es", "Ratón", "raton"},
		{"es", "CIGÜEÑA", "cigueña"},
		{"es", "nin\u0303o", "niño"},
		{"fr", "Œillet", "oeillet"},
		{"fr", "cañon", "canon"},
		{"pt", "coração", "coracao"},
		{"pt", "йод", "йод"},
		{"en", "Café", "Café"},
	} {
		if got := LanguageOf(c.code).Tiles(c.word); got != c.want {
			t.Errorf("%s spells %q as %q, want %q", c.code, c.word, got, c.want)
		}
	}
}

func TestFindLanguage(t *testing.T) {
	for typed, want := range map[string]string{
		"es": "es", "ES": "es", "Spanish": "es", "español": "es", "Espanol": "es", "es-419": "es",
		"FRANÇAIS": "fr", "pt_BR": "pt", "portugues": "pt", "english": "en", "": "", "xx": "", "span": "",
	} {
		got := ""
		if l := FindLanguage(typed); l != nil {
			got = l.Code
		}
		if got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
}

func TestALanguageReadsNoListUntilItIsUsed(t *testing.T) {
	folder := fstest.MapFS{"language.toml": {Data: []byte(`name = "dutch"`)}}
	l, err := openLanguage("nl", folder)
	if err != nil {
		t.Fatal(err)
	}
	folder["words/dictionary.txt"] = &fstest.MapFile{Data: []byte("fiets\r\nkaas\r\n")}
	if got := slices.Collect(l.Dictionary().Words()); !slices.Equal(got, []string{"fiets", "kaas"}) {
		t.Errorf("the dictionary has %q", got)
	}
}

func ExampleFindLanguage() {
	spanish := FindLanguage("Español")
	word := spanish.Tiles("Cigüeña")
	fmt.Println(spanish.Name, word, spanish.Dictionary().Has(word))
	// Output: spanish cigueña true
}
