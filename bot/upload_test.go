package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/testdb"
	"wordhunt/puzzles"
)

func TestUploadsBelongToTheirCommunity(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, ann := w.player("admin"), w.player("ann")
		admin.upload(file("My Puzzle.txt", "c a t\nd o g\n")).private().
			has("my-puzzle – 2 × 3 hunt", "0 c a t\n1 d o g", "Best possible: 18", "You can use every letter.", "/hunt start my-puzzle")
		ann.of("test:other").say("start my-puzzle").has("File could not be opened.")
		ann.plays("start My Puzzle.txt")
		admin.upload(file("my_puzzle.csv", "p,i,g")).has("replaces the earlier upload")
		admin.say("remove my-puzzle").has("Removed")
		ann.plays("cat", "dog").has("Congratulations")

		admin.upload(file("puzzle2.txt", "p i g")).has("hides the built-in")
		ann.say("list").private().has("groceries – 12 × 12 word search\npuzzle1 – 5 × 5 hunt\npuzzle2 – 1 × 3 hunt\n")
		admin.say("remove puzzle2").has("is back")
		admin.say("remove puzzle2").has("cannot be removed")
		admin.say("show puzzle2").private().has(freshPuzzle2, "Best possible: 90")
	})
}

func TestARefusedUploadChangesNothing(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("good.txt", "c a t"))
		before := testdb.Dump(t, w.options.DatabaseURL)
		unreachable := chat.File{Name: "good.txt", Open: func(context.Context) (io.ReadCloser, error) { return nil, errors.New("the link expired") }}
		w.player("ann").upload(unreachable).private().has("Only an admin")
		admin.upload(unreachable).has("File could not be opened.", "the link expired")
		admin.upload(file("good.txt", "c a t\nd o\n")).private().has("Invalid matrix – inconsistent dimensions\n", "ine 2")
		admin.upload(file("good.txt", strings.Repeat("a", 256<<10+1))).has("256 KiB")
		admin.upload(file("good.txt", "%PDF-1.7\n")).has("PDF")
		admin.uploadDictionary("good", "no such language", "cat").has("I don’t know the language")
		for _, name := range []string{"find.txt", "Dictionary.txt", "6x6.txt", "?!.txt"} {
			admin.upload(file(name, "c a t")).has("Rename the file")
		}
		if after := testdb.Dump(t, w.options.DatabaseURL); !slices.Equal(before, after) {
			t.Error("the database changed")
		}
	})
}

func TestTheReportWarns(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("wide.txt", "CATXNOONXSHITX\nXXXXXXXXXXXTAC\n"), file("words.txt", "cat\nnoon\nzebra\n")).
			has("2 × 14 word search", "Words (2): CAT, NOON", "Best possible: 25", "ZEBRA", "more than once (any place counts): CAT.", "blocked words: SHIT", "too wide")
		admin.say("show wide").has("ZEBRA", "too wide")
		admin.upload(file("rude.txt", "s h\nt i")).has("blocked words: shit")
		admin.upload(file("barren.txt", "z z z")).has("Best possible: 0", "can’t use every letter", "No word")
	})
}

func TestAdminsAreListedOrVouchedFor(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), Admins: []string{"listed"}, Command: "words"})
	unsure := w.player("admin")
	unsure.IsAdmin = func(context.Context) (bool, error) { return true, errors.New("the platform is down") }
	for _, text := range []string{"upload", "show puzzle1", "remove x", "allow cat", "ban", "set", "forget everything"} {
		w.player("ann").say(text).private().has("Only an admin")
		unsure.say(text).has("could not check")
		w.player("listed").say(text).lacks("Only an admin", "/hunt")
	}
	if prompt := w.player("listed").say("UPLOAD  Dictionary  My  Words.txt tr").Prompt; *prompt != (chat.UploadPrompt{Dictionary: true, Arguments: "My  Words.txt tr"}) {
		t.Errorf("got %+v", prompt)
	}
}

func TestListPagesAndLimits(t *testing.T) {
	t.Parallel()
	admin := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)}).player("admin")
	must(t, admin.bot.store.Write(t.Context(), func(tx *store.Tx) (err error) {
		for i := 0; i < 500 && err == nil; i++ {
			_, err = tx.SavePuzzle(admin.Community, store.Puzzle{Name: fmt.Sprintf("p%03d", i), Puzzle: puzzles.Builtin()["puzzle2"]}, 500)
		}
		return err
	}))
	admin.upload(file("more.txt", "c a t")).has("500 puzzles")
	admin.upload(file("p007.txt", "c a t")).has("replaces")
	admin.say("list 2").has("p019", "p038", "Page 2 of 26", "/hunt list 3").lacks("p018", "p039")
	admin.say("list 27").has("only 26 pages")
	for i := range 10 {
		admin.uploadDictionary(fmt.Sprint("d", i), "", "cat").has("Saved")
	}
	admin.uploadDictionary("more", "", "cat").has("10 dictionaries")
}

func TestAGameKeepsTheWordsThatItBeganWith(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin, elsewhere := w.player("admin"), w.player("ann").through(w.replica())
		admin.uploadDictionary("Mine.txt", "", "COIN gnc fun it's").has("mine – a dictionary of 3 words", "Skipped 1")
		elsewhere.in("first").plays("start puzzle2 mine").has("with the dictionary mine", "Best possible: 25")
		admin.plays("set dictionary mine", "ban coin", "allow TIOU")
		elsewhere.in("second").plays("start puzzle2")
		admin.uploadDictionary("mine", "", "put").has("replaces")
		admin.uploadDictionary("mine", "", "cup")
		admin.say("remove dictionary mine").has("New games use english again")

		w.bot = w.replica()
		admin.in("first").say("tiou").has("non-existent")
		admin.in("first").plays("coin")
		admin.in("second").say("coin").has("non-existent")
		admin.in("second").plays("gnc", "tiou")
		admin.say("ban").has("Banned words: coin.")
		admin.say("allow").has("Allowed words: tiou.")
		admin.say("allow it's").has("cannot be a word")
		admin.say("list dictionaries").has("english – ", "the default here").lacks("mine")
	})
}

func TestBlockedWordsNeedAllowing(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.upload(file("rude.txt", "s h i t"))
		admin.plays("start rude").has("Best possible: 9\n")
		admin.say("0 0 rrr").private().has("non-existent")
		admin.plays("allow shit", "quit", "start rude").has("Best possible: 16\n")
		admin.say("0 0 rrr").has("Congratulations")
	})
}

func TestADictionarysLanguageSetsItsCaseRules(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.uploadDictionary("türkçe", "Turkish", "KIZ İKİ").has("iki, kız")
		admin.upload(file("kısa.txt", "k ı z\ni k i"))
		admin.plays("start kısa türkçe", "KIZ").has("Word found: kız")
		admin.say("İKİ").has("Congratulations")
		admin.say("set dictionary türkçe").has("Warning: The dictionary has too few")
		admin.say("set daily 09:00").has("Warning: The dictionary has too few")
		admin.say("start").private().has("too few words")
		admin.say("daily").private().has("An admin can choose another")
		admin.in("find").say("start find 4x4 kız iki").has("To find (2): KIZ, İKİ")
		admin.upload(file("bul.txt", "K I Z\nİ K İ\n\nkız\niki"))
		admin.plays("start bul", "0 0 right 3").has("0 k ı z")
		admin.plays("ban KIZ").has(": kız.")
		admin.in("banned").say("start find iki KIZ").private().has("Word 2 of your list")
		admin.uploadDictionary("unmarked", "", "KIZ İKİ").has("Warning:", "Turkish")
	})
}

func TestThePuzzleFolder(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for name, content := range map[string]string{
		"Pets.txt": "c a t\nd o g", "farm.txt": "PIGX\nXCOW", "farm.words.txt": "pig\ncow", "array.txt": "t e a\nx y z", "words.txt": "tea",
		"broken.txt": "a b\nc", ".hidden": "c a t",
	} {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	var log bytes.Buffer
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), PuzzleDir: folder, Log: slog.New(slog.NewTextHandler(&log, nil))})
	w.player("ann").say("list").has("array – 2 × 3 word search\nfarm – 2 × 4 word search\ngroceries", "pets – 2 × 3 hunt").lacks("broken", "hidden", "words")
	if !strings.Contains(log.String(), "broken.txt") || strings.Count(log.String(), "\n") != 1 {
		t.Errorf("the log says:\n%s", &log)
	}
	if _, err := Open(t.Context(), Options{PuzzleDir: filepath.Join(folder, "missing")}); err == nil || !strings.Contains(err.Error(), "HUNT_PUZZLE_DIR") {
		t.Errorf("got %v", err)
	}
}

func TestAnAllowOrBanCanBeRemoved(t *testing.T) {
	eachWorld(t, func(_ *testing.T, w *world) {
		admin := w.player("admin")
		admin.plays("ban coin", "allow tiou")
		admin.say("remove word fun").has("neither allowed nor banned")
		admin.plays("remove word Coin, tiou")
		admin.say("ban").has("none")
		admin.say("allow").has("none")
		admin.plays("start puzzle2")
		admin.say("tiou").has("non-existent")
		admin.plays("coin")
	})
}

func TestAGeneratedHuntThatRepeatsABoardIsToldSo(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin := w.player("admin")
		admin.uploadDictionary("few", "", "cat dog hen pig cow")
		for range 2000 {
			started := admin.plays("start 3x3 few").lacks("in the dictionary")
			if strings.Contains(started.text(), "has been played here before") {
				return
			}
			admin.solves()
		}
		t.Error("no board came twice")
	})
}
