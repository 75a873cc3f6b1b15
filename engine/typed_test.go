package engine_test

import (
	"slices"
	"strings"
	"testing"

	"wordhunt/engine"
)

func boardOf(t testing.TB, rows string) *engine.Board {
	board, err := engine.BoardOf(strings.Fields(rows)...)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func TestLoose(t *testing.T) {
	for _, same := range [][]string{
		{"cle", "clé", "CLÉ", "cle\u0301"},
		{"лед", "лёд", "ЛЁД", "ле\u0301д"},
		{"coeur", "cœur", "CŒUR"},
		{"strasse", "straße", "STRAẞE"},
		{"izmir", "İzmir", "i\u0307zmir", "IZMIR", "ızmır"},
		{"λαος", "λαοσ", "ΛΑΟΣ", "λαός"},
		{"שלום", "שלומ", "שָׁלוֹם"},
		{"كتب", "كَتَبَ", "كتـب"},
		{"احمد", "أحمد"},
		{"año", "AÑO", "an\u0303o"},
		{"lodz", "Łódź"},
		{"acao", "ação"},
	} {
		for _, word := range same {
			if engine.Loose(word) != engine.Loose(same[0]) {
				t.Errorf("%s has the key %q, and %s has %q", word, engine.Loose(word), same[0], engine.Loose(same[0]))
			}
		}
	}
	for _, pair := range [][2]string{{"año", "ano"}, {"мой", "мои"}, {"МОЙ", "МОИ"}, {"їх", "іх"}, {"かき", "かぎ"}, {"कल", "कुल"}, {"간", "가"}} {
		if engine.Loose(pair[0]) == engine.Loose(pair[1]) {
			t.Errorf("%s and %s have one key", pair[0], pair[1])
		}
	}
}

func TestMatch(t *testing.T) {
	words := strings.Fields("CÔTÉ COTE CAÑA CANA NIÑO MONO KIZ")
	for typed, want := range map[string]string{
		"cote": "COTE", "côté": "CÔTÉ", "côte": "CÔTÉ", "cana": "CANA", "caña": "CAÑA", "nino": "NIÑO", "moño": "", "kız": "KIZ", "cot": "", "": "",
	} {
		if got, found := engine.Match(typed, words); got != want || found != (want != "") {
			t.Errorf("%q matches %q, %v; want %q", typed, got, found, want)
		}
	}
}

func TestDictionaryMatches(t *testing.T) {
	d := engine.ParseDictionary("cote coté côté pêche péché raton año cœur λαος лёд").Adjusted([]string{"pèche"}, []string{"coté"})
	for typed, want := range map[string]string{
		"cote": "cote", "côte": "cote côté", "peche": "pèche péché pêche", "RATÓN": "raton", "coeur": "cœur",
		"λαοσ": "λαος", "λαός": "λαος", "лед": "лёд", "ano": "", "rat": "", "": "",
	} {
		if got := strings.Join(d.Matches(typed), " "); got != want {
			t.Errorf("%q matches %q, want %q", typed, got, want)
		}
	}
}

func TestChooseMoveForgives(t *testing.T) {
	for _, c := range []struct{ board, words, typed, want string }{
		{"clé mur", "clé mur", "cle", "clé"},
		{"лёд", "лёд", "лед", "лёд"},
		{"raton", "raton", "ratón", "raton"},
		{"coeur", "coeur", "cœur", "coeur"},
		{"cœur", "cœur", "coeur", "cœur"},
		{"ass", "ass", "aß", "ass"},
		{"izmir", "izmir", "i\u0307zmir", "izmir"},
		{"côté ____ cote", "côté cote", "cote", "cote"},
		{"cote ____ côté", "côté cote", "côté", "côté"},
		{"côté", "côté cote", "cote", "côté"},
		{"cote ____ côté", "côté", "cote", "côté"},
		{"caña ____ cana", "caña cana", "cana", "cana"},
		{"caña ____ cana", "caña cana", "caná", "cana"},
		{"niño", "niño", "nino", "niño"},
		{"cana", "caña cana", "caña", "Invalid word – “caña” is not on the board"},
		{"мой", "мой мои", "мои", "Invalid word – “мои” is not on the board"},
		{"clé", "mur", "cle", "Invalid word – non-existent word “clé”"},
		{"clé", "clé", "cl", "Invalid path – path too short"},
		{"אב", "אב", "אָב", "Invalid path – path too short"},
		{"a_b", "a_b", "a_b", "Invalid word – “a_b” is not on the board"},
	} {
		move, err := engine.ChooseMove(t.Context(), boardOf(t, c.board), engine.NewDictionary(strings.Fields(c.words)), c.typed, engine.Budget{})
		got := move.Word
		if err != nil {
			got = english(err)
		}
		if got != c.want {
			t.Errorf("%s on %q gives %q, want %q", c.typed, c.board, got, c.want)
		}
	}
}

func TestTraceAndNeedsDiagonal(t *testing.T) {
	board := boardOf(t, "cañ oté g_s")
	for _, c := range []struct {
		typed    string
		path     []engine.Cell
		diagonal bool
	}{
		{"CAT", []engine.Cell{{0, 0}, {0, 1}, {1, 1}}, false},
		{"tes", []engine.Cell{{1, 1}, {1, 2}, {2, 2}}, false},
		{"ane", []engine.Cell{{0, 1}, {0, 2}, {1, 2}}, false},
		{"cats", nil, true},
		{"goat", nil, true},
		{"tat", nil, false},
		{"g_s", nil, false},
		{"ño", nil, false},
		{"", nil, false},
	} {
		if path, diagonal := board.Trace(c.typed), board.NeedsDiagonal(c.typed); !slices.Equal(path, c.path) || diagonal != c.diagonal {
			t.Errorf("%q has the path %v, and needs a diagonal: %v", c.typed, path, diagonal)
		}
	}
}

func TestTracePrefersTheExactWord(t *testing.T) {
	board := boardOf(t, "clé ___ cle ___ clè")
	for typed, row := range map[string]int{"clé": 0, "cle": 2, "clè": 4, "clê": 0} {
		if path := board.Trace(typed); len(path) != 3 || path[0].Row != row {
			t.Errorf("%s has the path %v, want row %d", typed, path, row)
		}
	}
}

func TestTraceEndsOnABoardOfOneLetter(t *testing.T) {
	board, word := drawnHunt(0, 50, 50, "a"), strings.Repeat("a", 40)
	if path := board.Trace(word); len(path) != 40 {
		t.Errorf("the path is %v", path)
	}
	for _, absent := range []string{word + "b", strings.Repeat("a", 2501)} {
		if board.Trace(absent) != nil || board.NeedsDiagonal(absent) {
			t.Errorf("%d letters were found", len(absent))
		}
	}
}
