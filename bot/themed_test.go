package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/command"
)

// pond has the bonus words sea, are, bar and arc.
const pond = `{"title": "By the water", "rows": ["crab", "seal", "toad"], "words": [
	{"word": "crab", "row": 0, "col": 0, "path": "rrr"},
	{"word": "seal", "row": 1, "col": 0, "path": "rrr"},
	{"word": "toad", "row": 2, "col": 0, "path": "rrr"}]}`

func (p player) uploadTheme(name, content string) answer {
	p.Upload = &chat.Upload{Theme: true, Files: []chat.File{file(name, content)}}
	return p.send()
}

// solves plays the answers of the channel's game.
func (p player) solves() (last answer) {
	p.t.Helper()
	g := p.stored(p.Channel)
	for _, move := range g.Solved().Moves {
		last = p.plays(command.Notation(g.Puzzle.Rules, move))
	}
	return last
}

func TestAThemedHunt(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		w.player("admin").upload(file("pond.json", pond)).has("3 × 4 themed hunt")
		ann.plays("start pond").has("Theme: By the water\n3 words left, of 4, 4, 4 letters").lacks("crab").hasButtons("Enter words", "Hint (−½ word)")
		bob.plays("sea").public().has("Bonus word: sea\nCurrent score: 1\n", "1 s e a l")
		ann.say("sea").private().has("“sea” was already found")
		ann.say("zebra").private().has("“zebra” is not on the board")
		ann.say("0 0 drr").private().has("non-existent word “csea”")
		bob.plays("are bar").has("Bonus word: are\nBonus word: bar\n", "earned 1 free hint")
		ann.plays("hint").has("4 letters starts at row 0, column 0", "it costs nothing").lacks("earned 1 free hint")
		ann.plays("crab").has("Word found: crab\nWord length: 4\nPoints gained: 16\nCurrent score: 19\n", "0 _ _ _ _", "2 words left")
		ann.say("arc").has("“arc” is not on the board")
		ann.say("undo").private().has("no undo")
		ann.plays("hint").has("counts half for @ann")
		ann.through(w.replica()).plays("seal", "2 0 rrr").has("Congratulations, you have solved the puzzle perfectly!\nYour final score is 51.")
		ann.say("top").has("#1 @ann – 40 points").lacks("@bob")
		ann.say("solution").has("for 48 points", "crab 0 0 rrr")
	})
}

func TestStartingThemes(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for text, want := range map[string]string{
			"start theme":                     "6 × 6 themed hunt",
			"start theme 8x6 Birds":           "8 × 6 themed hunt",
			"start theme fruit 5x5":           "5 × 5 themed hunt",
			"start theme find space":          "word search",
			"start theme find +easy kitchen":  "word search",
			"start theme otter seal walrus":   "3 words left, of 4, 5, 6 letters",
			"start theme birsd":               "The nearest names are birds",
			"start theme 3x3 birds":           "4 to 12",
			"start theme star starfish whale": "starfish",
			"start theme +easy birds":         "+easy is for a word search",
			"list themes":                     "Page 1 of",
		} {
			w.player("ann").in(chat.Channel(text)).say(text).has(want)
		}
		ann := w.player("ann")
		ann.plays("start theme birds")
		ann.solves().has("Congratulations")
		ann.say("top").has("#1 @ann")
	})
}

func TestARandomThemeIsNotARecentOne(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, seen := w.player("admin"), map[string]bool{}
		admin.plays("set language es") // which has few enough themes that chance alone would repeat one
		for range 16 {
			admin.plays("start theme", "quit")
			title := admin.stored("general").Puzzle.Title
			if seen[title] {
				t.Fatalf("%q came again after %d games", title, len(seen))
			}
			seen[title] = true
			w.pass(time.Second)
		}
	})
}

func TestTypedAnswersStayPrivate(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		for _, text := range []string{"start theme otter seal walrus", "start theme find otter: nutria, seal: foca", "start race find otter seal"} {
			started := w.player("ann").in(chat.Channel(text)).plays(text)
			started.message(0).private()
			started.message(1).public().has("not ranked").lacks("otter", "OTTER")
		}
	})
}

func TestClues(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.plays("start theme find perro: dog, gato: cat").has("dog (5)").lacks("PERRO")
		admin.solves().has("GATO", "PERRO")

		admin.uploadTheme("pets.csv", "word,clue\nperro,dog\ngato,cat\nconejo,rabbit\n").has("perro (dog)", "3 words have clues")
		admin.plays("start theme find pets").has("PERRO").lacks("dog")
		admin.plays("quit", "start theme pets +clues").has("cat (4); dog (5); rabbit (6)")

		admin.upload(file("farm.txt", "PIGX\nXCOW\n\npig: it oinks\ncow: it moos")).has("2 words have clues")
		admin.plays("quit", "start farm +clues").has("it oinks (3)").lacks("PIG,")
		admin.plays("quit", "start groceries +clues").has("no clues")
	})
}

func TestAnEasyWordFindRunsRightAndDown(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		ann.plays("start theme find birds +easy")
		for _, move := range ann.stored("general").Solved().Moves {
			if way := fmt.Sprint(move.Direction()); way != "right" && way != "down" {
				t.Errorf("%s runs %s", move.Word, way)
			}
		}
	})
}

func TestSavedThemes(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		const list = "otter\nseal\nox\ndolphin\n"
		ann.uploadTheme("sea.txt", list).has("Only an admin")
		admin.upload(file("sea.txt", list)).has("upload theme")
		admin.uploadTheme("Sea Life.txt", list).private().has("Words (4): otter, seal, ox, dolphin", "Used only in word searches", "/hunt start theme sea-life")
		admin.say("show sea-life").has("otter")
		ann.say("list themes").has("sea-life")
		ann.of("test:other").say("start theme sea-life").has("There is no theme")

		admin.plays("start theme sea life").has("@admin uploaded this theme")
		admin.plays("otter")
		ann.plays("seal")
		admin.plays("remove theme sea-life")
		ann.plays("dolphin", "top").has("#1 @ann – 65 points").lacks("@admin")
		admin.say("remove theme birds").has("no uploaded theme")

		var long strings.Builder
		for i := range 10_001 {
			fmt.Fprintf(&long, "word%c%c%c\n", 'a'+i%26, 'a'+i/26%26, 'a'+i/676)
		}
		admin.uploadTheme("long.txt", long.String()).has("10001 entries, and the limit is 10000")
	})
}

func TestUploadsKeepTheNamesThatStartNowKnows(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		for _, name := range []string{"theme", "race", "2026-12-24"} {
			admin.upload(file(name+".txt", "c a t"))
			admin.plays("start " + name).has("started " + name + " (1 × 3 hunt)")
			admin.plays("quit", "start "+name+" english").has("started " + name + " (1 × 3 hunt)")
			admin.plays("quit")
		}
		admin.plays("start theme birds").has("themed hunt")
		admin.plays("quit", "start race 5m").has("started a race")
	})
}

func TestAHintStaysOnTheLiveBoardThroughBonusWords(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		ann := w.player("ann")
		w.player("admin").upload(file("pond.json", pond))
		board := ann.press(ann.plays("start pond"), "Hint")
		board = w.player("bob").enter(board, "sea").rewrites().has("Bonus word: sea", "Hint: a word of 4 letters starts at row 0, column 0")
		ann.enter(board, "crab").lacks("Hint: ")
	})
}
