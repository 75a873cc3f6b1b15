package read

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// wantList checks a list's entries, and the ids of its notes other than the one on headings.
func wantList(t *testing.T, file, want, wantNotes string) {
	t.Helper()
	theme, err := Theme([]byte(file), puzzles.ChatLimits())
	var notes []string
	for _, note := range theme.Notes {
		if note.ID != "themes.header" {
			notes = append(notes, strings.TrimPrefix(note.ID, "themes."))
		}
	}
	if err != nil || shown(theme.Entries) != want || strings.Join(notes, " ") != wantNotes {
		t.Errorf("%q\ngave %q, %q, %v", file, shown(theme.Entries), notes, err)
	}
}

func TestListsAsPeopleKeepThem(t *testing.T) {
	for name, want := range map[string][2]string{
		"alternating-lines.txt":     {"valise=suitcase|billet=ticket|quai=platform|douane=customs", "paired"},
		"anki-export.txt":           {"flor=flower|hoja=leaf|semilla=seed|rama=branch"},
		"articles.txt":              {"la cuchara=the spoon|el tenedor=the fork|el plato=the plate|la taza=the cup|el vaso=the glass"},
		"comma-in-clue.csv":         {"brave=bold, fearless|tiny=small|swift=quick, rapid|ancient=old|weary=tired"},
		"dictionary-header.csv":     {"lamp=a light|desk=a table|chair=a seat"},
		"extra-columns.csv":         {"Baum=tree|Blume=flower|Wiese=meadow|Wald=forest"},
		"first-entry-as-header.txt": {"palabra=word|frase=sentence|letra=letter|libro=book"},
		"gender-column.csv":         {"Löffel=spoon|Tasse=cup|Glas=glass|Herd=stove|Pfanne=pan|Sieb=sieve"},
		"grammar-notes.txt":         {"Gabel, -n=fork|Messer=knife|(sich) waschen=to wash|auf|stehen=to get up|Löffel=spoon|Teller=plate|Topf=pot"},
		"header-row.csv":            {"Regen=rain|Wolke=cloud|Schnee=snow|Nebel=fog"},
		"html-fields.txt":           {"comet=an icy visitor with a tail|orbit=a path round a star|crater=a hole left by a rock|nebula=gas & dust|galaxy=many stars"},
		"json-vocabulary.json":      {"pomme=apple|poire=pear|cerise=cherry|fraise=strawberry"},
		"other-separator.txt":       {"nube=Wolke|lluvia=Regen|nieve=Schnee|viento=Wind"},
		"phrase-squashed.txt":       {"good night|thank you|see you soon|well-done|please"},
		"prose-as-words.md":         {"thumb|castle|island|listen|rabbit|puddle|kitten|carrot", "prose"},
		"side-by-side.csv":          {"rojo=red|verde=green|azul=blue|gris=grey|lunes=Monday|martes=Tuesday|jueves=Thursday|viernes=Friday", "stacked"},
		"slash-forms.txt":           {"camarero/camarera=waiter|piloto=pilot|rey / reina=monarch|cansado/a=tired|bombero=firefighter|dentista=dentist|juez=judge"},
		"space-pairs.txt":           {"lobo=wolf|zorro=fox|ciervo=deer|ardilla=squirrel|cisne=swan", "paired"},
		"stray-quote.csv":           {`kettle=boils water, whistles|ruler=a 12" stick|ladder=rungs, two rails|bucket=holds water|broom=sweeps`},
	} {
		file, err := os.ReadFile("testdata/lists/" + name)
		if err != nil {
			t.Fatal(err)
		}
		wantList(t, string(file), want[0], want[1])
	}
}

func TestOtherFormsOfTheSameList(t *testing.T) {
	for file, notes := range map[string]string{
		"perro,dog;gato,cat;pez,fish":                                                     "",
		"perro\tdog;gato\tcat;pez\tfish;":                                                 "",
		"perro - dog##gato - cat##pez - fish":                                             "",
		"perro / dog\ngato / cat\npez / fish\n":                                           "",
		"perro\ndog\n\ngato\ncat\n\npez\nfish\n":                                          "",
		"#separator:Semicolon\n#columns:Back;Front\ndog;perro\ncat;gato\nfish;pez\n":      "",
		"perro\t/ˈpero/\tdog\ngato\t/ˈɡato/\tcat\npez\t/peθ/\tfish\n":                     "",
		"perro,dog,it barks at night\ngato,cat,it purrs a lot\npez,fish,it swims about\n": "unsure_columns",
		`{"pets": [{"id": 1, "es": "perro", "en": ["dog"]}, {"es": "gato", "en": "cat"}], "sea": [{"es": "pez", "en": "fish"}]}`:               "",
		"# Pets\n\nLearn these.\n\n| A | B |\n|--|--|\n| *perro* | dog |\n\n## More\n\n| A | B |\n|--|--|\n| `gato` | cat |\n| pez | fish |\n": "prose",
	} {
		wantList(t, file, "perro=dog|gato=cat|pez=fish", notes)
	}
	wantList(t, "Gabel, -n - fork\nauf|stehen - to get up\nHund (m) - dog\n", "Gabel, -n=fork|auf|stehen=to get up|Hund (m)=dog", "")
	wantList(t, "Hund perro\nKatze gato\nPferd caballo\n", "Hund perro|Katze gato|Pferd caballo", "maybe_pairs")
	wantList(t, "cell: a small unit\n  of life\ngene: a recipe\n", "cell=a small unit of life|gene=a recipe", "")
	wantList(t, "ice cream\nhot dog\nsea lion\n", "ice cream|hot dog|sea lion", "")
	wantList(t, "Sana,Selitys\nkoira,dog\nkissa,cat\nkala,fish\n", "Sana=Selitys|koira=dog|kissa=cat|kala=fish", "maybe_header")
	wantList(t, "cat\ndog\n\nowl\nhen\n\nfox\npig\n", "cat=dog|owl=hen|fox=pig", "paired")
	wantList(t, "cat | dog|owl\n", "cat|dog|owl", "")
	wantList(t, "one,a number\nuno,1\ndos,2\n", "one=a number|uno=1|dos=2", "")
	wantList(t, "run,to go fast\nrun,a score\nrun,a ladder\nset,a group\n", "run=to go fast|set=a group", "repeated")
	wantList(t, "perro&nbsp;,dog\ngato,cat\npez,fish\n", "perro=dog|gato=cat|pez=fish", "")
	wantList(t, "Word,Clue,,Word,Clue,Level\nperro,dog,,gato,cat,A\n", "perro=dog|gato=cat", "stacked")
	wantList(t, "German,French,English\nHund,chien,dog\n", "Hund=chien", "unsure_columns")
	wantList(t, "#separator:tab\n#guid column:1\nq:7;perro;dog\nb4;gato;cat\nc5;pez;fish\n", "perro=dog|gato=cat|pez=fish", "")
	wantList(t, "Word,Clue\nperro,dog\n,cat\n", "perro=dog", "wordless")
}

func TestEntriesWithoutATableCanBeTurnedRound(t *testing.T) {
	table := puzzles.TableOf([]puzzles.Entry{{Word: "perro", Clue: "dog", Key: true}, {Word: "gato", Clue: "cat"}, {Word: "pez"}})
	table.Word, table.Clue = 1, 0
	if got, err := ThemeOf(table, puzzles.ChatLimits()); err != nil || shown(got.Entries) != "dog=perro|cat=gato" || len(got.Notes) != 2 {
		t.Errorf("turned round, got %v, %v, %v", got.Entries, got.Notes, err)
	}
	table.Word, table.Clue = 0, 1
	if got, err := ThemeOf(table, puzzles.ChatLimits()); err != nil || shown(got.Entries) != "perro=dog|gato=cat|pez" || !got.Entries[0].Key {
		t.Errorf("turned back, got %v, %v", got.Entries, err)
	}
}

func TestPlainListsAreNotInDoubt(t *testing.T) {
	for _, code := range locale.Codes() {
		for _, theme := range puzzles.Themes(code) {
			var words []string
			for _, entry := range theme.Entries {
				words = append(words, entry.Word)
			}
			for _, size := range []int{8, 20} {
				wantList(t, "# A list\n"+strings.Join(words[:size], "\n"), strings.Join(words[:size], "|"), "")
			}
		}
	}
}

func TestADictionaryChoosesItsColumnAsAThemeDoes(t *testing.T) {
	for _, file := range []string{
		"expression,meaning\nlamp,a light\ndesk,a table\nrug,a mat\n",
		"noun,lamp\nnoun,desk\nnoun,rug\n",
		`[{"english": "lamp"}, {"english": "desk"}, {"english": "rug"}]`,
	} {
		if got, err := Dictionary([]byte(file), language.Und, puzzles.ChatLimits()); err != nil || !slices.Equal(got.Words, []string{"desk", "lamp", "rug"}) {
			t.Errorf("%q gave %q, %v", file, got.Words, err)
		}
	}
}

func BenchmarkReadTheme(b *testing.B) {
	const clue = "something that is said of the word at some length, and then a little more"
	words := slices.DeleteFunc(slices.Collect(puzzles.English().Words()), func(word string) bool { return len(word) != 9 })[:puzzles.MostThemeEntries]
	for name, form := range map[string][3]string{
		"words":  {"", "%s%.0s\n", ""},
		"colons": {"", "%s: %s\n", ""},
		"csv":    {"word,clue,example\n", `%s,"%[2]s","%[2]s"` + "\n", ""},
		"anki":   {"#separator:tab\n", "<b>%s</b>\t<div>%s</div>[sound:a.mp3]\n", ""},
		"json":   {"[", `{"english": "%s", "meaning": "%s"},`, `{"english": "` + words[0] + `"}]`},
	} {
		file := []byte(form[0])
		for _, word := range words {
			file = fmt.Appendf(file, form[1], word, clue)
		}
		file = append(file, form[2]...)
		b.Run(name, func(b *testing.B) {
			benchmarkReading(b, file, func() error {
				_, err := Theme(file, puzzles.ChatLimits())
				return err
			})
		})
	}
}
