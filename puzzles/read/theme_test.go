package read

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/puzzles"
	"wordhunt/puzzles/internal/faulttest"
	"wordhunt/puzzles/locale"
)

// shown writes entries as "word=clue|word".
func shown(entries []puzzles.Entry) string {
	var texts []string
	for _, entry := range entries {
		texts = append(texts, strings.TrimSuffix(entry.Word+"="+entry.Clue, "="))
	}
	return strings.Join(texts, "|")
}

func TestTypedEntries(t *testing.T) {
	for typed, want := range map[string]string{
		"cat dog  bird":                        "cat|dog|bird",
		"ice cream, apple pie,":                "ice cream|apple pie",
		"ice cream; t-shirt":                   "ice cream|t-shirt",
		"cat\nguinea pig\n\ndog":               "cat|guinea pig|dog",
		"perro: dog, gato: cat":                "perro=dog|gato=cat",
		"perro:dog gato : a cat":               "perro=dog|gato=a cat",
		"perro = dog, gato - cat, pez (fish)":  "perro=dog|gato=cat|pez=fish",
		"perro: dog gato - cat pez = fish":     "perro=dog|gato=cat|pez=fish",
		"perro - dog gato - cat pez: fish":     "perro=dog|gato=cat|pez=fish",
		"perro- dog, gato—cat, pez -> fish":    "perro=dog|gato=cat|pez=fish",
		"pre- : before, anti-: against":        "pre=before|anti-=against",
		"cat - dog - owl":                      "cat|dog|owl",
		"owl (bird: hoots), cat: a pet (cute)": "owl=bird: hoots|cat=a pet (cute)",
		"perro: dog, gato, pez: fish":          "perro=dog|gato|pez=fish",
		"ice cream: a cold treat":              "ice cream=a cold treat",
		"noon: 12:00":                          "noon=12:00",
		"dog: barks, wags its tail, cat: purr": "dog=barks, wags its tail|cat=purr",
		"sun: big, hot; moon: small, cold":     "sun=big, hot|moon=small, cold",
	} {
		if entries, err := Entries(typed); err != nil || shown(entries) != want {
			t.Errorf("%q gave %q, %v", typed, shown(entries), err)
		}
	}
	for typed, id := range map[string]string{
		" , ":                              "themes.no_words_typed",
		"cat: purr, : bark":                "themes.clue_without_word",
		"cat: " + strings.Repeat("r", 201): "themes.clue_too_long",
		strings.Repeat("cat ", 1001):       "themes.too_many_entries",
	} {
		_, err := Entries(typed)
		faulttest.Want(t, err, id)
	}
}

func TestThemeFiles(t *testing.T) {
	const plain, clued = "perro|gato|pez", "perro=dog|gato=cat|pez=fish"
	for _, c := range []struct{ name, file, title, want string }{
		{"one a line", "perro\ngato\npez\n", "", plain},
		{"Windows", "\ufeffperro\r\ngato\r\n\r\npez", "", plain},
		{"double spaced", "perro\n\ngato\n\npez\n", "", plain},
		{"one line", "perro, gato, pez\n", "", plain},
		{"one line with spaces", "perro gato pez\n", "", plain},
		{"one row", "perro\tgato\tpez\n", "", plain},
		{"commas at the ends", "perro,\ngato,\npez\n", "", plain},
		{"several a line", "perro, gato, pez,\noso, lobo, toro\n", "", plain + "|oso|lobo|toro"},
		{"numbered", "1. perro\n2) gato\n3 pez\n", "", plain},
		{"bullets", "- perro: dog\n* gato: cat\n• pez: fish\n", "", clued},
		{"other marks", "perro = dog\ngato – cat\npez (fish)\n", "", clued},
		{"clues with commas", "dog: barks, wags\ncat: purrs; naps\nfish\n", "", "dog=barks, wags|cat=purrs; naps|fish"},
		{"a word in place of a clue", "fish\ndog: barks\ncat\nowl: hoots\n", "", "fish|dog=barks|cat|owl=hoots"},
		{"mixed marks on a line", "perro: dog gato - cat pez: fish\n", "", clued},
		{"mixed marks on several lines", "perro: dog, gato - cat\npez - fish; oso: bear\n", "", clued + "|oso=bear"},
		{"several in brackets", "perro (dog), gato (cat)\npez (fish), oso (bear)\n", "", clued + "|oso=bear"},
		{"brackets in a clue", "dog: barks, wags (often)\ncat: purrs\n", "", "dog=barks, wags (often)|cat=purrs"},
		{"dashes without spaces", "perro- dog\ngato -cat\npez—fish\nt-shirt\n", "", clued + "|t-shirt"},
		{"cells among typed lines", "perro: dog\ngato,cat\npez\tfish\noso: bear\n", "", clued + "|oso=bear"},
		{"typed lines among cells", "perro,dog\ngato,cat\npez\tfish\noso: big, brown, lobo - wolf\n", "", clued + "|oso=big, brown|lobo=wolf"},
		{"one line has several", "oso\nperro, gato, pez\nlobo\n", "", "oso|" + plain + "|lobo"},
		{"columns of spaces", "perro   dog\ngato    cat\npez     fish\n", "", clued},
		{"numbered columns", "1. perro   3. pez\n2. gato\t4. oso\n", "", "perro|pez|gato|oso"},
		{"lettered", "a) perro\nb. gato\n(c) pez\nT. rex\n", "", plain + "|T. rex"},
		{"boxes and bold", "☐ **perro**: dog\n[ ] **gato:** cat\n-pez: fish\n", "", clued},
		{"a word processor's bullets", "•\tperro: dog\n\uf0b7\tgato - cat\n-\tpez: fish\n", "", clued},
		{"a worksheet", "Name: _____ Date: _____\nPets\n\nperro: dog\ngato: cat\n\nIn water:\npez: fish\n", "Pets", clued},
		{"a gap after the first entry", "perro: dog\n\ngato: cat\npez: fish\noso: bear\n", "", clued + "|oso=bear"},
		{"no clue for the first entry", "oso\nperro: dog\ngato: cat\npez: fish\n", "", "oso|" + clued},
		{"phrases", "ice cream\napple\npear\n", "", "ice cream|apple|pear"},
		{"names", "New York\nParis\nRome\n", "", "New York|Paris|Rome"},

		{"marked title", "# My pets\nperro\ngato\npez\n", "My pets", plain},
		{"labelled title", "Title: My pets\nperro: dog\ngato: cat\npez: fish\n", "My pets", clued},
		{"title with a colon", "Pets:\nperro, gato, pez\n", "Pets", plain},
		{"title set apart", "Pets\n\nperro\ngato\npez\n", "Pets", plain},
		{"underlined title", "Pets\n====\nperro\ngato\npez\n", "Pets", plain},
		{"title with an emoji", "🐶 Pets\n\n🐕 perro\n🐈 gato\n🐟 pez\n", "🐶 Pets", plain},
		{"title with a number", "Week 3\nperro\ngato\npez\n", "Week 3", plain},
		{"title in capitals", "Farm Animals\nperro\ngato\npez\n", "Farm Animals", plain},
		{"title above clues", "Pets\nperro: dog\ngato: cat\npez: fish\n", "Pets", clued},
		{"title with a colon inside", "Unit 3: Pets\nperro\ngato\npez\n", "Unit 3: Pets", plain},
		{"title and header", "Pets,\n,\nWord,Clue\nperro,dog\ngato,cat\npez,fish\n", "Pets", clued},

		{"CSV", "perro,dog\ngato,cat\npez,fish\n", "", clued},
		{"CSV of one row and a header", "word,clue\nperro,dog\n", "", "perro=dog"},
		{"TSV", "perro\tdog\ngato\tcat\npez\tfish\n", "", clued},
		{"TSV with commas", "dog\tbarks, wags\ncat\tpurrs: often\n", "", "dog=barks, wags|cat=purrs: often"},
		{"semicolons", "sep=;\nPalabra;Definición\nperro;dog\ngato;cat\npez;fish\n", "", clued},
		{"quotes", "\"dog\",\"barks, \"\"woof\"\"\nall day\"\ncat,purrs\n", "", `dog=barks, "woof" all day|cat=purrs`},
		{"stray quotes", "dog,\"Woof\" it says\ncat,purrs\n", "", `dog="Woof" it says|cat=purrs`},
		{"unquoted commas", "dog,it barks, and wags\ncat,it purrs\n", "", "dog=it barks, and wags|cat=it purrs"},
		{"empty columns", ",,\n,perro,dog,\n,gato,cat,\n,pez,fish,\n", "", clued},
		{"row numbers", "1,perro,dog\n2,gato,cat\n3,pez,fish\n", "", clued},
		{"header of one column", "Words\nperro\ngato\npez\n", "", plain},
		{"header of languages", "Spanish,English\nperro,dog\ngato,cat\npez,fish\n", "", clued},
		{"header with a colon", "word: clue\nperro: dog\ngato: cat\npez: fish\n", "", clued},
		{"header of several words", "Spanish word,English meaning\nperro,dog\ngato,cat\npez,fish\n", "", clued},
		{"more columns", "#,Clue,Word,Level\n1,dog,perro,A\n2,cat,gato,A\n3,fish,pez,B\n", "", clued},
		{"clues first", "it says woof,dog\nit says meow,cat\n", "", "dog=it says woof|cat=it says meow"},
		{"an entry like a header", "answer: a reply\nname: what you are called\n", "", "answer=a reply|name=what you are called"},
		{"languages as entries", "english,inglés\nfrench,francés\ngerman,alemán\n", "", "english=inglés|french=francés|german=alemán"},
		{"a third column", "perro,dog,noun\ngato,cat,noun\npez,fish,noun\n", "", clued},
		{"lines above the header", "Pets,\nClass Four,\nWord,Clue\nperro,dog\ngato,cat\npez,fish\n", "Pets", clued},
		{"comments in a code block", "```csv\n# Pets\n# For Monday\nword,clue\nperro,dog\ngato,cat\npez,fish\n```\n", "Pets", clued},
		{"JSON", `["perro", "gato", "pez"]`, "", plain},
		{"JSON in a code block", "```json\n[\"perro\", \"gato\", \"pez\"]\n```\n", "", plain},
		{"JSON with control characters", `{"title": "Pets\u0000", "words": ["perro", "gato", "pez"]}`, "Pets", plain},
		{"JSON with a title", `{"title": "Pets", "words": [{"word": "perro", "clue": "dog"}, {"word": "gato"}]}`, "Pets", "perro=dog|gato"},
		{"workbook", string(workbook(t, "Word,Clue\nperro,dog\ngato,cat\npez,fish")), "", clued},
		{"Markdown", "| Word | Clue |\n|---|---|\n| perro | dog |\n| gato | cat |\n| pez | fish |\n", "", clued},
	} {
		got, err := Theme([]byte(c.file), puzzles.ChatLimits())
		if err != nil || got.Title != c.title || shown(got.Entries) != c.want {
			t.Errorf("%s gave %q, %q, %v", c.name, got.Title, shown(got.Entries), err)
		}
	}
}

func TestThemeReportSaysWhatWasLeftOut(t *testing.T) {
	file := "Word,Clue\ncat,purrs\nCAT,again\nR2D2,robot\nox,pulls\n" + strings.Repeat("a", 51) + ",long\ndog," + strings.Repeat("b", 201) + "\n"
	got, err := Theme([]byte(file), puzzles.ChatLimits())
	if want := "cat=purrs|ox=pulls|dog=" + strings.Repeat("b", 199) + "…"; err != nil || shown(got.Entries) != want {
		t.Fatalf("got %q, %v", shown(got.Entries), err)
	}
	want := []string{
		"Read as headings, not as words: “Word”, “Clue”.",
		"Left out, since a word has no digits or symbols: “R2D2: robot”.",
		"Left out for having more than 50 letters: “" + strings.Repeat("a", 39) + "…”.",
		"Listed more than once, and kept once: “CAT”.",
		"Used only in word searches, since a themed hunt takes words of 3 to 16 letters: “ox”.",
		"Clues cut to 200 characters: “dog”.",
	}
	if notes := inEnglish(got.Notes); !slices.Equal(notes, want) {
		t.Errorf("the notes are %q", notes)
	}
}

func TestALineThatMayBeSeveralEntriesIsNamed(t *testing.T) {
	for file, want := range map[string]string{
		"perro: dog gato - cat\npez: fish\n":            "“perro: dog gato - cat”",
		"pie: hot, ice cream - cold\ntea: a drink\n":    "“pie: hot, ice cream - cold”",
		"Pets: cat, dog, fish\nowl: hoots\n":            "“Pets: cat, dog, fish”",
		"perro,a dog,gato,a cat\npez,a fish,oso,bear\n": "“perro, a dog, gato, a cat”, “pez, a fish, oso, bear”",
		"cat dog owl\nfox hen pig\n":                    "“cat dog owl”, “fox hen pig”",
		"noon: at 12:00\nsun: big, hot\n":               "",
		"Word,Clue\nsun,a star - very hot\n":            "",
	} {
		got, err := Theme([]byte(file), puzzles.ChatLimits())
		named := ""
		if at := slices.IndexFunc(got.Notes, func(note locale.Text) bool { return note.ID == "themes.crowded" }); at >= 0 {
			named = got.Notes[at].Values[0].Text
		}
		if err != nil || named != want {
			t.Errorf("%q named %q, %v", file, named, err)
		}
	}
}

func TestThemeFilesThatAreRefused(t *testing.T) {
	words := slices.DeleteFunc(slices.Collect(puzzles.English().Words()), func(word string) bool { return len(word) != 9 })[:10_001]
	if got, err := Theme([]byte("# Full\nword\n"+strings.Join(words[:10_000], "\n")), puzzles.ChatLimits()); err != nil || len(got.Entries) != 10_000 {
		t.Errorf("a full list gave %d entries, %v", len(got.Entries), err)
	}
	_, err := Theme([]byte(strings.Repeat("cat ", mebibyte)), puzzles.CommandLineLimits())
	faulttest.Want(t, err, "file.too_large", "2 MiB")
	for file, id := range map[string]string{
		strings.Join(words, "\n"):   "themes.too_many_entries",
		"Word,Clue\n":               "themes.no_words",
		`["cat", "dog",]`:           "file.json_damaged",
		"# Only a title\n":          "themes.no_words",
		"c a t\nd o g\no w l\n":     "themes.no_words",
		"x = 1;\n{2}\n[3]\n4\n5+\n": "themes.not_a_list",
	} {
		_, err := Theme([]byte(file), puzzles.ChatLimits())
		faulttest.Want(t, err, id)
	}
}

func FuzzReadTheme(f *testing.F) {
	for _, file := range []string{"# T\na: b\nc", "Word,Clue\n\"a\",b\n,\n1,c,d", "T\n\n1. a (b)\n- c\td|e;f"} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		reading, _ := Theme([]byte(file), puzzles.ChatLimits())
		for _, entry := range reading.Entries {
			if boardWord(entry.Word) == "" || strings.Contains(entry.Word+entry.Clue+reading.Title, "\n") {
				t.Errorf("%v gave %v", file, entry)
			}
		}
		if entries, err := Entries(file); err == nil && len(entries) == 0 {
			t.Errorf("%q gave no entries and no error", file)
		}
	})
}

func TestArabicListsAreReadAsTheyAreTypedAndPasted(t *testing.T) {
	for text, want := range map[string]string{
		"كتاب، قلم، شمس":               "كتاب|قلم|شمس",
		"كتاب؛ قلم؛ شمس":               "كتاب|قلم|شمس",
		"كتاب: book، قلم: pen":         "كتاب=book|قلم=pen",
		"كتاب: ورق، حبر\nقلم: pen":     "كتاب=ورق، حبر|قلم=pen",
		"\ufeb3\ufefc\ufee1\nقلم\nشمس": "سلام|قلم|شمس",
	} {
		if entries, err := Entries(text); err != nil || shown(entries) != want {
			t.Errorf("typed, %q gave %q, %v", text, shown(entries), err)
		}
		wantThemeEntries(t, text, want)
	}
	wantThemeEntries(t, "١. كتاب\n٢. قلم\n٣. شمس\n", "كتاب|قلم|شمس")
}

func wantThemeEntries(t *testing.T, file, want string) {
	t.Helper()
	if theme, err := Theme([]byte(file), puzzles.ChatLimits()); err != nil || shown(theme.Entries) != want {
		t.Errorf("the file %q gave %+v, %v", file, theme, err)
	}
}
