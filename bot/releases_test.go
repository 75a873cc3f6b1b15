package bot

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/testdb"
)

var recordRelease = flag.String("record-release", "", "write testdata/releases/NAME from this build, for later ones to open")

// fillRelease stores something of every kind. What is expected of it must hold for every past recording, so only add to it.
func fillRelease(w *world) {
	fillSchema1(w)
	fillSchema3(w)
	fillSchema10(w)
}

func expectRelease(t *testing.T, url, name string) {
	w := newWorld(t, Options{DatabaseURL: url})
	w.serial.Store(1000)
	expectSchema1(t, w)
	if name != "schema-1" {
		expectSchema3(w)
	}
	if name != "schema-1" && name != "schema-3" {
		expectSchema10(w)
	}
}

func fillSchema1(w *world) {
	admin, ann := w.player("admin"), w.player("ann")
	admin.upload(file("pets.txt", "c a t\nd o g"))
	admin.upload(file("farm.txt", "PIGX\nXCOW\n\npig\ncow\nhen"))
	admin.uploadDictionary("türkçe", "tr", "KIZ coin")
	admin.plays("set timezone Europe/Paris", "set daily 09:00", "ban fun", "allow tiou")
	ann.in("ended").plays("start pets", "cat", "dog")
	ann.in("find").plays("start farm", "0 0 right 3")
	ann.in("türkçe").plays("start puzzle2 türkçe")
	ann.plays("start puzzle1", "hint")
	ann.withID("kept").plays("hello")
	ann.say("daily")
	commands, _ := ann.dailySolution()
	ann.plays(commands[0], "daily undo", commands[0])
	if saved, err := w.bot.SwapCredential(w.t.Context(), ann.Community, nil, []byte("sealed")); !saved {
		w.t.Fatalf("the credential was not saved: %v", err)
	}
}

func expectSchema1(t *testing.T, w *world) {
	admin, ann := w.player("admin"), w.player("ann")
	admin.say("set").has("Europe/Paris", "09:00, in this channel")
	admin.say("ban").has("fun")
	admin.say("allow").has("tiou")
	admin.say("show farm").has("PIG, COW", "HEN")
	admin.say("list dictionaries").has("türkçe – 2 words")
	ann.say("top").has("The daily", "@ann", "Channel games", "@ann – 39 points")
	ann.say("stats").has("Streak: 1 day")
	ann.withID("kept").say("hello").has("counted once")
	ann.plays("undo", "hint").has("/hunt hello")
	ann.plays(puzzle1Moves...).has("Your final score is 163.")
	ended := ann.in("ended")
	ended.Button = fmt.Sprintf("%d:2:start", ann.stored("ended").ID)
	ended.send().has("started pets")
	ann.in("ended").say("solution").has("pets, for 18 points")
	ann.in("find").plays("1 1 right 3").has("Your final score is 18.")
	ann.in("türkçe").say("put").has("non-existent")
	ann.in("türkçe").plays("coin")
	ann.in("again").plays("start pets").has("not ranked")
	commands, _ := ann.dailySolution()
	ann.plays(commands[1:]...).has("cleared the daily of 1 Mar 2027", "1 undo")
	ann.plays("forget me confirm", "daily").has("seen this board before")
	board := &noticeboard{world: w}
	must(t, w.bot.runner(map[string]chat.Platform{"test": {Post: board.post}}).RunDue(t.Context()))
	board.expect("03-01 12:00 general")
	if sealed, err := w.bot.Credential(t.Context(), ann.Community); string(sealed) != "sealed" {
		t.Errorf("the credential is %q, %v", sealed, err)
	}
}

func fillSchema3(w *world) {
	admin, ann := w.player("admin").of("test:later"), w.player("ann").of("test:later")
	ann.UserName = "Annie"
	admin.uploadTheme("pets.txt", "# Mascotas\nperro: dog\ngato: cat")
	admin.upload(file("pond.json", pond))
	admin.in("clase").plays("set language es here", "set daily theme")
	admin.in("clues").plays("start theme find pets +clues +hosted")
	ann.plays("start pond", "sea are bar", "hint", "toad")
	ann.in("undone").plays("start puzzle2", "coin", "undo")
	ann.in("race").startRace("puzzle1")
	ann.in("race").plays("computer")
	admin.in("race").plays("hello")
}

func expectSchema3(w *world) {
	admin, ann := w.player("admin").of("test:later"), w.player("ann").of("test:later")
	admin.say("show theme pets").has("Mascotas", "perro (dog)")
	admin.say("set").has("The daily: a themed hunt")
	admin.in("clase").say("set").has("Español")
	ann.in("clues").say("board").has("dog (5)").lacks("PERRO")
	ann.in("clues").say("hint").has("This game is hosted")
	ann.say("sea").has("already found")
	ann.plays("crab seal").has("Your final score is 51.")
	admin.say("stats @Annie").has("Channel games: 48 points")
	admin.in("undone").plays("coin").has("@ann found coin first")
	admin.in("race").plays("world").private().has("Current score: 50")
	channel := &channelLog{world: w}
	w.pass(3 * time.Minute)
	channel.runFor(5*time.Second, w.bot)
	channel.onlyPost().has("#1 @ann – 64 points", "#2 @admin – 50 points")
	channel.lastEdit().has("This race is over")
}

// fillSchema10 plays on another platform, so that its jobs stay out of what the earlier schemas expect.
func fillSchema10(w *world) {
	admin, ann, bob := w.player("admin").of("other:group"), w.player("ann").of("other:group"), w.player("bob").of("other:group")
	admin.upload(file("tiny.txt", "s t x\ne a x\nx r x\n"))
	admin.uploadTheme("cocina.csv", "la cuchara,spoon,cuillère\nel melocotón,peach,pêche\nla taza,cup,tasse\n")
	bob.UserName = "bob"
	bob.plays("stats")
	admin.plays("set theme cocina columns 1 2", "set coarse off", "set daily mix", "ban @bob", "set event fri 18:00 match +teams 2")
	ann.in("all").plays("start all tiny", "stare tea")
	ann.in("keys").plays("start theme keys +hard")
	admin.in("class").plays("start challenge 3d theme find cocina +clues")
	ann.in("class").plays("board challenge 1 hint")
	ann.in("match").plays("start match 30m puzzle1 +teams 2", "board team blue", "start")
	w.pass(6 * time.Second)
	ann.in("match").plays("computer")
	ann.plays("daily", "daily quit")
}

func expectSchema10(w *world) {
	admin, ann := w.player("admin").of("other:group"), w.player("ann").of("other:group")
	w.player("bob").of("other:group").say("start").has("muted")
	admin.say("list events").has("match +teams 2")
	admin.plays("set theme cocina columns 1 3").has("la cuchara (cuillère)")
	ann.in("all").say("board").has("2 of ", "stare, tea")
	ann.in("all").plays("rats").has("3 of ")
	ann.in("keys").plays("keyboard").has("⭐")
	ann.in("class").say("board challenge 1").has("peach")
	admin.in("class").say("top challenge 1 csv").has("EL MELOCOTÓN")
	ann.in("match").plays("hello")
	ann.in("match").say("top match").has("Whales", "@ann 🔵 – 89 points")
	ann.say("daily").has("today’s")
}

func record(t *testing.T, folder string) {
	must(t, os.Mkdir(folder, 0o755))
	database := filepath.Join(folder, "database.sqlite")
	t.Run("record", func(t *testing.T) { fillRelease(newWorld(t, Options{DatabaseURL: database})) })
	must(t, Backup(t.Context(), database, filepath.Join(folder, "backup")))
}

func TestWhatEveryReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	if *recordRelease != "" {
		record(t, filepath.Join("testdata", "releases", *recordRelease))
	}
	releases, _ := filepath.Glob(filepath.Join("testdata", "releases", "*"))
	if len(releases) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, release := range releases {
		t.Run(filepath.Base(release)+"/database", func(t *testing.T) {
			content, err := os.ReadFile(filepath.Join(release, "database.sqlite"))
			must(t, err)
			url := testdb.SQLite(t)
			must(t, os.WriteFile(url, content, 0o600))
			expectRelease(t, url, filepath.Base(release))
		})
		t.Run(filepath.Base(release)+"/backup", func(t *testing.T) {
			testdb.Each(t, func(t *testing.T, url string) {
				must(t, Restore(t.Context(), url, filepath.Join(release, "backup")))
				expectRelease(t, url, filepath.Base(release))
			})
		})
	}
}
