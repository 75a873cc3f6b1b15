package play

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/store"
	"wordhunt/puzzles/locale"
)

// Started is what the channel should know of a game or a contest that has just begun.
type Started struct {
	action.Recipe
	Starter chat.User
	// OtherDictionary is the dictionary's name, unless the board needs none or it is the channel's language's own.
	OtherDictionary string
	// Notes are the generator's remarks on the board.
	Notes []locale.Text
	// LeftOut has the theme's entries that did not fit. They are for the starter alone.
	LeftOut []string
	// HasClues is whether the board has clues to show.
	HasClues bool
	// PlayedBefore is set if the game is not ranked because the community has played its board.
	PlayedBefore bool
	// Spoiled is set if the starter has seen answers, and Author if someone uploaded the theme. The board is ranked for everyone else.
	Spoiled bool
	Author  chat.User
	// Replaced is the game with no word left that this one has ended, or nil.
	Replaced *game.View
}

func (s *Service) start(ctx context.Context, actor access.Actor, a action.Start) (Outcome, error) {
	slot, err := s.store.LatestSlot(ctx, actor)
	if err != nil {
		return Outcome{}, err
	}
	previous, starter := inSlot(slot), actor.User
	if a.OrBegin && previous.isMatch() && previous.isOpen(actor.Now) {
		return s.begin(ctx, actor, action.Target{})
	}
	if a.ID != 0 {
		if a.Recipes, err = previous.recipes(a.ID); err != nil {
			return Outcome{}, err
		}
		if setup, _ := previous.setup(); setup.Hosted {
			starter = cmp.Or(previous.starter(), starter) // another round of a hosted game stays its host's
		}
	}
	choice, err := s.library.Choose(ctx, actor, a)
	if err != nil {
		return Outcome{}, err
	}
	var writes []write
	if choice.Format().ByHosts {
		err = actor.Require(ctx, access.Host, refusal.New("bot.host_only"))
	}
	if err == nil && choice.Format().Beside == 0 {
		writes, err = s.makeWay(ctx, actor, previous)
	}
	if err != nil {
		return Outcome{}, err
	}
	next, err := s.prepare(ctx, actor, starter, choice, slot, a.BeginsAt)
	if err != nil {
		return Outcome{}, err
	}
	if err := s.store.Commit(ctx, actor, append(writes, next.add)...); err != nil {
		return Outcome{}, err
	}
	b := next.board
	s.rememberDeadline(actor, b.contest)
	s.limits.CountPost(actor)

	setup, history := b.setup()
	started := &Started{
		Recipe: choice.Asked, Starter: starter, OtherDictionary: choice.OtherDictionary(), Notes: choice.Notes, HasClues: len(setup.Puzzle.Clues) > 0,
		LeftOut: choice.LeftOut, PlayedBefore: next.wasRanked && !setup.Ranked, Spoiled: setup.Ranked && history.Spoiled && starter == actor.User,
	}
	if setup.Ranked {
		started.Author = choice.Author()
	}
	if len(writes) > 0 {
		started.Replaced = previous.game.View()
	}
	view := b.quickView(actor)
	if b.isMatch() {
		view, err = s.matchView(ctx, actor, b.contest, nil)
	}
	return Outcome{View: view, Started: started}, err
}

// opening is a game or a contest that has been made, and not yet stored.
type opening struct {
	board
	// add puts it in its channel.
	add write
	// wasRanked is whether it would be ranked on a board that is new to the community.
	wasRanked bool
}

// prepare makes what a choice asks for, to follow a channel's last slot. BeginsAt is as in action.Start.
func (s *Service) prepare(ctx context.Context, actor access.Actor, starter chat.User, choice *library.Choice, last *store.Slot, beginsAt time.Time) (opening, error) {
	number, err := s.slotNumber(ctx, actor, choice.Format(), last)
	if err != nil {
		return opening{}, err
	}
	history, err := s.makeBoard(ctx, actor, choice)
	if err != nil {
		return opening{}, err
	}
	wasRanked := choice.Ranked
	choice.Ranked = wasRanked && !history.BoardPlayed
	b, addSlot := newBoard(actor, starter, choice, history, number)
	addBoards := choice.Writes()
	if b.isMatch() {
		addBoards, err = s.planRounds(ctx, actor, b.contest, choice, beginsAt)
	}
	add := func(tx *store.Tx) error {
		return tx.Do(addSlot, addBoards, func(tx *store.Tx) error { return b.tellChannel(tx, actor) })
	}
	return opening{b, add, wasRanked}, err
}

// slotNumber returns the number of the slot that follows a channel's last, or of the next beside those.
func (s *Service) slotNumber(ctx context.Context, actor access.Actor, format contest.Format, last *store.Slot) (int, error) {
	switch {
	case format.Beside > 0:
		number, err := s.numberBeside(ctx, actor, format)
		return -number, err
	case last == nil:
		return 1, nil
	}
	return last.Number + 1, nil
}

// makeBoard makes a choice's board, if the actor may start a game now and that board gives no open contest or hosted game away.
func (s *Service) makeBoard(ctx context.Context, actor access.Actor, choice *library.Choice) (history game.History, err error) {
	if err := s.limits.CheckStart(ctx, actor); err != nil {
		return history, err
	}
	secrets, err := s.store.Secrets(ctx, actor.Community, actor.Now)
	if err == nil && (choice.Asked.Contest != "" || choice.Asked.Hosted) {
		err = s.limits.CheckOpen(ctx, actor, secrets.StartedBy(actor.User))
	}
	if err == nil {
		err = choice.Make(ctx)
	}
	if err == nil {
		history, err = s.store.BoardHistory(ctx, actor, choice.BoardID)
	}
	switch covering := secrets.Covering(0, choice.Setup); {
	case err != nil || len(covering) == 0:
		return history, err
	case choice.Format().ByHosts && choice.Name == "":
		return history, nil // a host may set one theme for several groups, and its solutions wait for the last
	case choice.IsBuiltIn():
		// A built-in puzzle is not held up, though its hints and solution are. Only the first of two contests on it can give a win.
		history.BoardPlayed = history.BoardPlayed || choice.Asked.Contest != ""
		return history, nil
	case covering[0].Channel != "":
		return history, refusal.New("start.secret").And(locale.New("start.secret_channel", phrase.Channels([]chat.Channel{covering[0].Channel})))
	}
	return history, refusal.New("start.secret")
}

// recipes returns what the board was started with, if it is the one that a button was made for.
func (b board) recipes(id int64) (recipes []action.Recipe, err error) {
	if b.slot == nil || b.slot.ID != id {
		return nil, errOutdated
	}
	setup, _ := b.setup()
	if err := json.Unmarshal([]byte(setup.Recipe), &recipes); err != nil {
		return nil, fmt.Errorf("reading a stored recipe: %w", err)
	}
	return recipes, nil
}

// makeWay refuses to discard what a channel is playing. It closes a contest that is over, and returns the writes that end a game with no word left.
func (s *Service) makeWay(ctx context.Context, actor access.Actor, previous board) ([]write, error) {
	if c := previous.contest; c != nil {
		if !c.IsOver(actor.Now) {
			return nil, refusal.New(c.Format.Refusals.Running, phrase.Elapsed(c.ClosesAt.Sub(actor.Now)))
		}
		_, err := s.CloseIfOver(ctx, access.Actor{Community: actor.Community, Now: actor.Now, Reply: access.NoReply}, c.ID)
		return nil, err
	}
	g := previous.game
	if g == nil || g.Ended {
		return nil, nil
	}
	if err := s.loadDictionary(ctx, g); err != nil {
		return nil, err
	}
	// In a hosted game the host may yet want to undo.
	if !g.IsStuck(s.searches.For(ctx, actor)) || g.Hosted && authorize(ctx, g, actor, game.Quitting) != nil {
		return nil, previous.showing(refusal.New("game.already_running"), actor)
	}
	_, writes, err := previous.alter(func() ([]game.Event, error) { return g.Quit(actor.User, actor.Now), nil })
	return writes, err
}

// newBoard makes the shared game or the contest of a choice, and returns the write that puts it in a slot of the channel.
func newBoard(actor access.Actor, starter chat.User, choice *library.Choice, history game.History, number int) (board, write) {
	b := board{slot: &store.Slot{Channel: actor.Channel, Number: number, Message: store.Uneditable}}
	if actor.Reply == access.NoReply {
		b.slot.Message = store.Unseen
	}
	var add write
	if format := contest.Formats[choice.Asked.Contest]; format != nil {
		b.contest = &contest.Contest{
			Setup: choice.Setup, ID: store.NewID(actor.Now), Format: format, Community: actor.Community, Channel: actor.Channel, Host: starter,
			Serial: max(0, -number), OpensAt: actor.Now, ClosesAt: actor.Now.Add(choice.Asked.Length), History: history,
		}
		b.slot.ID, add = b.contest.ID, func(tx *store.Tx) error { return tx.AddContest(b.contest) }
	} else {
		b.game = &game.Game{
			Setup: choice.Setup, ID: store.NewID(actor.Now), Community: actor.Community, Starter: starter,
			StartedAt: actor.Now, ActiveAt: actor.Now, History: history,
		}
		b.slot.ID, add = b.game.ID, func(tx *store.Tx) error { return tx.AddGame(b.game) }
	}
	return b, func(tx *store.Tx) error {
		return tx.Do(func(tx *store.Tx) error { return tx.AddSlot(actor.Community, *b.slot) }, add)
	}
}
