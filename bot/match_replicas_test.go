package bot

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/store"
)

// asBot is the bot itself, now, in the player's channel.
func (p player) asBot() access.Actor {
	return access.Actor{Community: p.Community, Channel: p.Channel, Now: p.options.Now(), Reply: access.NoReply}
}

// timetable reads the channel's match.
func (p player) timetable() contest.Timetable {
	slot, err := p.bot.store.LatestSlot(p.t.Context(), p.asBot())
	must(p.t, err)
	timetable, err := p.bot.store.Timetable(p.t.Context(), p.asBot(), slot.Contest)
	must(p.t, err)
	return timetable
}

// The clock is put back for a request that arrived first, and was held up.
func TestARequestThatWasHeldUpCannotChangeAMatchThatHasBegun(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, bob := w.player("ann"), w.player("bob")
		ann.opens("start match puzzle1 +teams 2")
		bob.plays("board")
		w.pass(time.Minute)
		ann.plays("start")
		opensAt := ann.timetable().Rounds[0].OpensAt
		w.pass(-time.Second)
		ann.say("start").has("has begun")

		w.pass(7 * time.Second)
		bob.plays(puzzle1Moves[0])
		w.pass(-time.Minute)
		ann.say("start").has("has begun")
		bob.say("quit").has("has begun")
		bob.say("board team 2").has("has begun")
		w.pass(time.Minute)
		bob.say("top match").has("@bob 🔴 – 25 points")
		if now := ann.timetable().Rounds[0].OpensAt; !now.Equal(opensAt) {
			t.Errorf("the round of %v has moved to %v", opensAt, now)
		}
	})
}

func TestALobbyThatWasStartedAtItsLastMomentStaysOpen(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		ann.opens("start match puzzle1")
		lobby := ann.timetable().Match
		w.pass(contest.LobbyTime - time.Millisecond)
		ann.plays("start")
		lobby.Close(lobby.ClosesAt, "")
		err := w.bot.store.Write(t.Context(), func(tx *store.Tx) error {
			_, err := tx.CloseContest(lobby)
			return err
		})
		if !errors.Is(err, store.ErrConflict) {
			t.Errorf("a close that had read the lobby got %v", err)
		}
	})
}

func TestAnOutageDoesNotBeginALobby(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann := w.player("ann")
		ann.opens("start match puzzle1")
		w.pass(30 * time.Minute)
		_, err := w.bot.games.CloseIfOver(t.Context(), ann.asBot(), ann.timetable().Rounds[0].ID)
		must(t, err)
		ann.say("board").has("closed before it began")
	})
}

func TestSimultaneousJoinsMakeEvenTeams(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		ann, replicas := w.player("ann"), []*Bot{w.bot, w.replica()}
		ann.opens("start match puzzle1 +teams 3")
		var joining sync.WaitGroup
		for i := range 24 {
			joining.Go(func() { w.player(chat.User(fmt.Sprint("p", i/2))).through(replicas[i%2]).say("board") })
		}
		joining.Wait()
		view, err := w.bot.games.ChannelView(t.Context(), ann.asBot())
		must(t, err)
		for _, team := range view.Contest.Match.Teams {
			if len(team.Members) != 4 {
				t.Errorf("team %d has %v", team.Number, team.Members)
			}
		}
	})
}

func TestARoundDoesNotEndEarlyUnderALatecomer(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		other := w.replica()
		for i := range 10 {
			community := chat.Community(fmt.Sprint("test:", i))
			ann, bob := w.player("ann").of(community), w.player("bob").of(community).through(other)
			ann.opens("start match puzzle1")
			ann.plays("start")
			w.pass(6 * time.Second)
			ann.plays(puzzle1Moves...)
			round := ann.timetable().Rounds[0]
			var said string
			var joining sync.WaitGroup
			joining.Go(func() { said = bob.say("board").text() })
			stillOpen, err := w.bot.games.CloseIfOver(t.Context(), ann.asBot(), round.ID)
			joining.Wait()
			must(t, err)
			if strings.Contains(said, "Only you see this copy") != (stillOpen != nil) {
				t.Fatalf("the round is open: %v, and the latecomer was told:\n%s", stillOpen != nil, said)
			}
		}
	})
}
