package game

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/engine"
)

var noon = time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)

// unhurried is a Searcher without a time limit.
type unhurried struct{}

func (unhurried) Search(_ time.Duration, run func(context.Context)) { run(context.Background()) }

func word(text string) Entry { return NewEntry(Reading{Word: text}) }

func path(row, col int, text string) Entry {
	steps, _ := engine.ParseSteps(text)
	return NewEntry(Reading{Cells: engine.Walk(engine.Cell{Row: row, Col: col}, steps)})
}

func move(text string, row int, steps string) engine.Move {
	return engine.Move{Word: text, Cells: path(row, 0, steps).Bending.Cells}
}

var cats, dogs = move("cats", 0, "rrr"), move("dogs", 1, "rrr")

// table is a ranked game on the board cats/dogs, started by ann.
type table struct {
	*Game
	t *testing.T
}

func newTable(t *testing.T, rules engine.Rules) table {
	puzzle, rows := engine.Puzzle{Rules: rules}, []string{"cats", "dogs"}
	switch rules {
	case engine.WordFind:
		puzzle.Words, rows = []string{"CATS", "DOG"}, []string{"CATS", "DOGS"}
	case engine.Themed:
		puzzle.Hidden = []engine.Move{cats, dogs}
	}
	puzzle.Board, _ = engine.BoardOf(rows...)
	g := &Game{ID: 1, Starter: "ann", StartedAt: noon, ActiveAt: noon, Setup: Setup{Ranked: true}, History: History{Zone: time.UTC}}
	g.UsePuzzle(puzzle)
	g.UseDictionary(engine.NewDictionary(strings.Fields("cats cat dogs dog god tag")))
	g.UseSolution(g.Solve(g.dictionary, unhurried{}))
	return table{g, t}
}

func (g table) plays(player chat.User, entries ...Entry) []Event {
	g.t.Helper()
	events, err := g.Play(player, noon, entries, unhurried{})
	equal(g.t, err, nil)
	return events
}

func (g table) hints(player chat.User) HintCost {
	g.t.Helper()
	events, err := g.Hint(player, noon, unhurried{})
	equal(g.t, err, nil)
	return events[0].(Hinted).Cost
}

// points sums up the shared standings by player.
func (g table) points() map[chat.User]int {
	points := map[chat.User]int{}
	for _, standing := range leaderboard.Changes(nil, g.SharedStandings()) {
		points[standing.Player] = standing.Points
	}
	return points
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func TestAWordThatSpoilsTheClearSaysSoAndAStuckBoardToo(t *testing.T) {
	g := newTable(t, engine.Hunt)
	equal(t, g.plays("ann", word("CAT")), []Event{WordFound{Player: "ann", Move: move("cat", 0, "rr")}, ClearLost{Word: "cat", Latest: true}})
	equal(t, g.plays("bob", path(1, 0, "rrr")), []Event{WordFound{Player: "bob", Move: dogs}, Stuck{}})
	_, err := g.Hint("ann", noon, unhurried{})
	equal[error](t, err, Refusal{Code: NoWordLeft})
}

func TestSeveralMovesStopAtTheFirstRefusal(t *testing.T) {
	g, missing := newTable(t, engine.Hunt), engine.Refusal{Code: engine.NotOnBoard, Word: "cow"}
	_, err := g.Play("ann", noon, []Entry{word("cow"), word("cats")}, unhurried{})
	equal[error](t, err, Stopped{Entry: "cow", Cause: missing})
	equal(t, g.plays("ann", word("cats"), word("cow"), word("dogs")), []Event{WordFound{Player: "ann", Move: cats}, Stopped{Entry: "cow", Played: 1, Cause: missing}})
	equal(t, g.plays("bob", word("dogs"), word("cow")), []Event{WordFound{Player: "bob", Move: dogs}})
	equal(t, g.Ended, true)
}

func TestAHintCostsOnlyThePlayerWhoAsked(t *testing.T) {
	for _, c := range []struct {
		asks   []HintCost
		finder chat.User
		credit int
	}{{[]HintCost{CostsHalf}, "ann", 8}, {[]HintCost{CostsHalf, CostsAll, CostsAll}, "ann", 0}, {[]HintCost{CostsHalf, CostsAll}, "bob", 16}} {
		g := newTable(t, engine.Hunt)
		for _, want := range c.asks {
			equal(t, g.hints("ann"), want)
		}
		equal(t, g.View().Hint.Move != nil, len(c.asks) > 1)
		g.plays(c.finder, word("cats"))
		equal(t, g.Moves[0].Credit, c.credit)
	}
}

func TestThreeBonusWordsPayForAHint(t *testing.T) {
	g := newTable(t, engine.Themed)
	equal(t, g.plays("ann", word("cat")), []Event{WordFound{Player: "ann", Move: move("cat", 0, "rr"), Bonus: true}})
	g.plays("ann", word("dog"), word("god"))
	equal(t, []HintCost{g.hints("bob"), g.hints("bob")}, []HintCost{Earned, CostsHalf})
	equal(t, g.View().Wanted, []Wanted{{Length: 4}, {Length: 4}})
	equal(t, g.points(), map[chat.User]int{})
}

func TestUndoingARivalsWordTakesNoPointsFromThem(t *testing.T) {
	for _, replayed := range []bool{true, false} {
		g := newTable(t, engine.Hunt)
		g.plays("bob", word("cats"))
		events, _ := g.Undo("ann", noon)
		equal(t, events, []Event{Undone{cats, "ann"}})
		if replayed {
			equal(t, g.plays("ann", word("cats")), []Event{WordFound{Player: "ann", Move: cats}, CreditKept{"bob", "cats"}})
		}
		g.Quit("ann", noon)
		equal(t, g.points(), map[chat.User]int{"bob": 16})
	}
}

func TestASharedGameIsUnrankedIfAnotherPlayedItsBoardFirst(t *testing.T) {
	g := newTable(t, engine.Hunt)
	g.BoardPlayed = true
	equal(t, g.plays("ann", word("cats")), []Event{WordFound{Player: "ann", Move: cats}, RankLost{}})
	equal(t, g.hints("ann"), CostsNothing)
}

func TestAnAttemptPaysForItsUndosAndLosesItsRankWhenSpoiled(t *testing.T) {
	g := newTable(t, engine.Hunt)
	g.Contest, g.BoardPlayed = 7, true
	g.plays("ann", word("cat"))
	_, _ = g.Undo("ann", noon)
	equal(t, g.Ranked, true)
	g.Spoiled = true
	g.plays("ann", word("dogs"))
	equal(t, []any{g.ContestPoints(), g.Ranked, g.Trail}, []any{16 - UndoCost, false, "wuw"})
}

func TestWhoMayDoWhatInASharedGame(t *testing.T) {
	for _, c := range []struct {
		hosted bool
		player chat.User
		act    Act
		idle   time.Duration
		want   error
	}{
		{false, "ann", Undoing, 0, nil},
		{false, "bob", Undoing, 0, nil},
		{false, "eve", Undoing, 0, Refusal{Code: MayNotUndo, Word: "cats"}},
		{false, "bob", Quitting, 0, nil},
		{false, "eve", Quitting, IdleTime - 1, Refusal{Code: MayNotQuit}},
		{true, "eve", Quitting, IdleTime, nil},
		{true, "bob", Quitting, 0, Refusal{Code: HostOnlyQuits}},
		{true, "bob", Hinting, IdleTime, Refusal{Code: HostOnly}},
	} {
		g := newTable(t, engine.Hunt)
		g.Hosted = c.hosted
		g.plays("bob", word("cats"))
		equal(t, g.Restrict(c.player, c.act, noon.Add(c.idle)), c.want)
	}
}

func TestAWordFindTakesALineInEveryForm(t *testing.T) {
	first, last, right := engine.Cell{Row: 1}, engine.Cell{Row: 1, Col: 2}, engine.Direction{Col: 1}
	for _, reading := range []Reading{
		{Start: &first, Way: &engine.Way{Direction: right, Length: 3}},
		{Start: &first, Way: &engine.Way{Direction: right}},
		{Start: &last, Way: &engine.Way{End: &first}},
		{Start: &last, Word: "dog"},
		path(1, 2, "ll").Straight,
	} {
		equal(t, newTable(t, engine.WordFind).plays("ann", NewEntry(reading)), []Event{WordFound{Player: "ann", Move: move("DOG", 1, "rr")}})
	}
	_, err := newTable(t, engine.WordFind).Play("ann", noon, []Entry{NewEntry(Reading{Start: &first, Word: "cats"})}, unhurried{})
	equal[error](t, err, Refusal{Code: NotThere, Word: "CATS", Cell: first})
}
