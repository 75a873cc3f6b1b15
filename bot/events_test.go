package bot

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/testdb"
)

// The world's clock begins on Monday 2027-03-01, at 12:00 UTC.

// at sets the clock to a time in 2027, such as "03-01 12:00", does the jobs of its first seconds, and returns the new posts.
func (p *wire) at(moment string) answer {
	p.t.Helper()
	before := len(p.posts())
	p.setClock("2027-" + strings.Replace(moment, " ", "T", 1) + ":00Z")
	p.pass(-time.Second)
	p.runFor(3*time.Second, time.Second)
	var messages []chat.Message
	for _, post := range p.posts()[before:] {
		messages = append(messages, post.Message)
	}
	return answerOf(p.t, messages...)
}

func (a answer) count(messages int) answer {
	a.t.Helper()
	if len(a.Messages) != messages {
		a.t.Fatalf("expected %d messages, got %d:\n%s", messages, len(a.Messages), a.text())
	}
	return a
}

// hasStarted requires that the player's channel has had that many games and contests, and returns the last.
func (p player) hasStarted(count int) *store.Slot {
	p.t.Helper()
	slot, err := p.bot.store.LatestSlot(p.t.Context(), access.Actor{Community: p.Community, Channel: p.Channel})
	must(p.t, err)
	if slot == nil && count != 0 || slot != nil && slot.Number != count {
		p.t.Fatalf("expected %d starts, but the last is %+v", count, slot)
	}
	return slot
}

func sqliteWorld(t *testing.T) (*wire, player, player) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t)})
	return &wire{world: w}, w.player("admin"), w.player("ann")
}

func TestAnEventRemindsEndsASharedGameAndComesAgain(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		channel, admin, ann := &wire{world: w}, w.player("admin"), w.player("ann")
		admin.plays("set timezone Europe/Paris")
		set := admin.plays("set event friday 6pm race 5m puzzle2").private().has("Event 1", "start race 5m puzzle2", "fri 18:00", "Europe/Paris", "2027-03-05 18:00 CET, in 4 days")
		isTime := func(s chat.Span) bool {
			return s.Dated && s.Time == time.Date(2027, 3, 5, 17, 0, 0, 0, time.UTC).Unix()
		}
		if !slices.ContainsFunc(set.Messages[0].Blocks[1].(chat.Line), isTime) {
			t.Errorf("the time cannot be shown in the reader's zone: %+v", set.Messages[0].Blocks[1])
		}
		ann.plays("start puzzle1", "hello")
		channel.at("03-05 16:49").count(0)
		channel.at("03-05 16:50").count(1).has("in 10 min, at 18:00 CET: start race 5m puzzle2")
		channel.at("03-05 16:59").count(0)
		ann.plays("world")
		channel.at("03-05 17:00").count(1).has("@admin started a race")
		ann.say("stats").has("50 points")
		ann.plays("coin").private()
		channel.at("03-05 17:06").count(1).has("The race is over")
		ann.say("list events").private().has("#1 fri 18:00", "general", "2027-03-12 18:00 CET")
		channel.at("03-12 17:00").count(1).has("started a race")
		channel.at("03-12 17:06")
		channel.at("03-19 16:50").count(1)
		admin.plays("remove event 1").has("Removed event 1", "fri 18:00")
		channel.at("03-19 17:00").count(0)
		admin.hasStarted(3)
	})
}

func TestAnEventIsCheckedWhenItIsSet(t *testing.T) {
	_, admin, ann := sqliteWorld(t)
	ann.say("set event fri 18:00").has("host")
	ann.say("remove event 1").has("host")
	ann.say("list events").has("No events")
	admin.say("set event").has("Give the days")
	admin.say("set event today 11:00").has("has passed", "UTC")
	for _, what := range []string{"nonesuch", "race 9h", "theme nonesuch", "99x99", "+wrong", "match +teams 9", "find 3x3 elephant", "2027-02-01"} {
		if set, started := admin.say("set event fri 18:00 "+what).private().text(), admin.say("start "+what).text(); set != started {
			t.Errorf("%s: set event says %q, and start %q", what, set, started)
		}
	}
	admin.plays("set channels here")
	admin.in("other").say("set event fri 18:00").has("general").lacks("is set")
	admin.CheckPosting = func(context.Context) string { return "Invite me first." }
	admin.withID("once").plays("set event fri 18:00").has("Event 1", "Invite me first.")
	admin.withID("once").say("set event fri 18:00").has("counted once")
	admin.say("set event 2027-03-12 18:00").has("Event 1 already starts")
	for minute := 1; minute < 20; minute++ {
		admin.plays(fmt.Sprintf("set event sat 9:%02d puzzle1", minute))
	}
	admin.say("set event sun 9:00").has("20 events")
	admin.say("remove event 21").has("list events")
	admin.plays("remove event #7", "set event sun 9:00").has("Event 7 ")
	admin.hasStarted(0)
}

func TestAnUploadNamedEventIsStillRemoved(t *testing.T) {
	_, admin, _ := sqliteWorld(t)
	admin.upload(file("event.txt", "c a t\nd o g"))
	admin.upload(file("event 1.txt", "c a t\nd o g"))
	admin.plays("set event fri 18:00", "remove event", "remove event 1", "list").lacks("event")
	admin.say("list events").has("#1")
}

func TestAnEventsTypedWordsStayHidden(t *testing.T) {
	channel, admin, ann := sqliteWorld(t)
	said := admin.plays("set event daily 13:00 race 1m theme find perro: hound, gato: feline").private().has("start race 1m theme find with 2 words").Messages
	said = slices.Concat(said, ann.say("list events").Messages, channel.at("03-01 12:50").count(1).Messages, channel.at("03-01 13:00").count(1).Messages)
	channel.at("03-01 13:02")
	admin.plays("ban perro")
	said = slices.Concat(said, channel.at("03-02 13:00").count(1).has("could not start").Messages, admin.plays("remove event 1").Messages)
	answerOf(t, said...).lacks("perro", "PERRO", "hound", "gato", "GATO", "feline")
}

func TestAnEventThatCanNoLongerStartSaysWhy(t *testing.T) {
	channel, admin, ann := sqliteWorld(t)
	admin.upload(file("pets.txt", "c a t\nd o g"))
	admin.plays("set event today 13:00 pets", "set event daily 14:00", "remove pets")
	ann.plays("start puzzle1")
	channel.at("03-01 13:00").count(1).has("start pets could not start", "pets")
	ann.plays("hello")
	admin.in("games").plays("set channels here", "list events").has("#2", "cannot start").lacks("#1")
	channel.at("03-01 13:50").count(0)
	channel.at("03-01 14:00").count(1).has("could not start", "games")
	admin.plays("set channels all", "set language es here")
	channel.at("03-02 13:50").count(1).has("Próximo evento")
	channel.at("03-02 14:00")
	if language := admin.hasStarted(2).Game.Dictionary.Language; language != "es" {
		t.Errorf("the board's language is %q", language)
	}
}

func TestAnEventWaitsForARaceButNotOver15Minutes(t *testing.T) {
	channel, admin, ann := sqliteWorld(t)
	admin.plays("set event daily 12:05 puzzle2")
	ann.startRace("19m puzzle1")
	channel.at("03-01 12:05")
	channel.at("03-01 12:18")
	admin.hasStarted(1)
	channel.at("03-01 12:20").has("puzzle2")
	admin.hasStarted(2)
	channel.at("03-02 11:55").has("Coming up")
	ann.plays("quit")
	ann.startRace("30m puzzle1")
	channel.at("03-02 12:20").count(0)
	channel.at("03-02 12:21").count(1).has("skipped", "15 minutes late")
	channel.at("03-02 12:26")
	// After weeks without a bot only what is still in time starts, and only a one-off that was missed is mentioned.
	admin.plays("set event tomorrow 9:00 puzzle1")
	channel.at("03-20 12:21").count(1).has("start puzzle1 was skipped")
	admin.hasStarted(3)
	channel.at("04-20 12:19").count(1).has("puzzle2")
	admin.hasStarted(4)
}

func TestAMatchsLobbyOpensEarlyAndEndsNoGameEarly(t *testing.T) {
	channel, admin, ann := sqliteWorld(t)
	admin.plays("set event daily 13:00 match 1m +rounds 1 +teams 2").has("lobby opens")
	lobby := channel.at("03-01 12:50").count(1).has("@admin opened a match", "13:00")
	ann.press(lobby, "Join").has("You’re in")
	channel.at("03-01 13:00").count(0)
	ann.plays("board").has("Only you see")
	channel.at("03-01 13:02")
	admin.hasStarted(1)

	ann.plays("start puzzle1")
	channel.at("03-02 12:50").count(1).has("Coming up")
	ann.plays("hello", "quit")
	channel.at("03-02 12:51").count(1).has("opened a match", "13:00")
	channel.at("03-02 13:02")

	ann.plays("start puzzle1")
	channel.at("03-03 12:59").count(1).has("Coming up")
	ann.plays("hello").public()
	channel.at("03-03 13:00").count(1).has("opened a match", "13:00:30")
	channel.at("03-03 13:02")

	// A lobby does not take the channel from an event that comes before it.
	admin.plays("set event tomorrow 12:55 race 1m puzzle2")
	channel.at("03-04 12:50").count(2).lacks("opened a match")
	channel.at("03-04 12:55").has("started a race")
	channel.at("03-04 12:57").has("opened a match")
}

func TestAnEventFollowsTheClocksAndTheZone(t *testing.T) {
	channel, admin, _ := sqliteWorld(t)
	startsAt := func(moment string, count int) {
		t.Helper()
		channel.at(moment).count(1).has("puzzle1")
		admin.hasStarted(count)
	}
	// It is past 09:00 in UTC, but not yet in New York.
	admin.plays("set event daily 9:00 puzzle1", "set timezone America/New_York", "list events").has("2027-03-01 09:00 EST")
	startsAt("03-01 14:00", 1)
	admin.plays("set timezone America/Los_Angeles")
	channel.at("03-01 17:00").count(0)
	startsAt("03-13 17:00", 2)
	startsAt("03-14 16:00", 3)
	channel.at("03-14 17:00").count(0)
	startsAt("11-06 16:00", 4)
	channel.at("11-07 16:00").count(0)
	startsAt("11-07 17:00", 5)
	admin.plays("set timezone Europe/Paris")
	startsAt("11-08 08:00", 6)
}

func TestAnEventStartsOnceOnTwoReplicasAndAfterACrash(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		admin, other, channel := w.player("admin"), w.replica(), &channelLog{world: w}
		admin.plays("set event daily 12:10 puzzle1")
		channel.runFor(time.Second, w.bot, other)
		channel.onlyPost().has("Coming up")
		w.setClock("2027-03-01T12:09:58Z")
		channel.runFor(4*time.Second, w.bot, other)
		answerOf(t, channel.posts...).count(2)
		admin.hasStarted(1)

		// Both replicas take the step at once, as after a lost lease, and die before their job is marked done.
		events, err := w.bot.store.Events(t.Context(), admin.Community)
		must(t, err)
		for _, moment := range []string{"2027-03-02T12:00:00Z", "2027-03-02T12:10:00Z"} {
			w.setClock(moment)
			var both sync.WaitGroup
			for _, replica := range []*Bot{w.bot, other} {
				both.Go(func() {
					if _, err := replica.schedule.Advance(t.Context(), access.Actor{Community: admin.Community, Now: w.options.Now(), Reply: access.NoReply}, events[0].ID); err != nil {
						t.Error(err)
					}
				})
			}
			both.Wait()
			channel.runFor(4*time.Second, w.replica())
		}
		answerOf(t, channel.posts...).count(4).message(3).has("puzzle1")
		admin.hasStarted(2)
	})
}

func TestAnEventOutlastsItsSettersRightsAndRecord(t *testing.T) {
	t.Parallel()
	w := newWorld(t, Options{DatabaseURL: testdb.SQLite(t), RateLimit: 1000})
	channel, admin, ann := &wire{world: w}, w.player("admin"), w.player("ann")
	admin.plays("set hosts <@ann>", "set typed hosts")
	ann.plays("set event daily 12:01 race 1m find apple pear")
	admin.plays("set hosts off")
	ann.plays("start", "quit", "start", "quit", "start", "quit")
	channel.at("03-01 12:01").has("@ann started a race")
	channel.at("03-01 12:03")
	ann.plays("forget me confirm")

	backup, restored := filepath.Join(t.TempDir(), "backup"), testdb.SQLite(t)
	must(t, Backup(t.Context(), w.options.DatabaseURL, backup))
	must(t, Restore(t.Context(), restored, backup))
	w = newWorld(t, Options{DatabaseURL: restored})
	w.serial.Store(1000)
	channel, admin = &wire{world: w}, w.player("admin")
	channel.at("03-02 12:01").has("former player started a race").lacks("@ann")
	admin.plays("forget everything confirm", "list events").has("No events")
	channel.at("03-03 12:01").count(0)
}

func TestTheHelpOnEventsHasButtons(t *testing.T) {
	_, admin, ann := sqliteWorld(t)
	help := ann.say("help event").private().has("Events", "/hunt help match", "/hunt set event", "/hunt set daily")
	ann.press(help, "About matches").has("Matches")
	ann.press(help, "Calendar").has("No events")
	ann.press(help, "Post the daily here at 09:00").has("host")
	admin.press(help, "Post the daily here at 09:00").has("I will post the daily")
	ann.press(help, "Start a match now").has("opened a match")
}
