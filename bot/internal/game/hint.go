package game

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/engine"
)

const (
	// fullHint is the level at which the word itself is given.
	fullHint = 2
	// BonusPerHint is how many bonus words earn a hint that costs nothing.
	BonusPerHint = 3
)

// Hint is how much of a word has been given away. It stays on record through undos.
type Hint struct {
	engine.Move
	// Level is 1 for the word's start and length, and 2 for the word.
	Level int
	// FreeLevels counts the levels that were paid for with bonus words.
	FreeLevels int
	// Turn is when it was last asked for.
	Turn int
	// Halvings has, by each asker's HintToken, how many times the word's credit is halved for that player.
	Halvings map[string]int
}

// HintCost is what a hinted word has lost in the rankings, for the player who asked.
type HintCost int

// The costs. An Earned hint was paid for with bonus words.
const (
	CostsNothing HintCost = iota
	Earned
	CostsHalf
	CostsAll
)

// ShownHint is what a hint has given away.
type ShownHint struct {
	Start  engine.Cell
	Length int
	// Move is nil until the word itself is given.
	Move *engine.Move
}

// HintToken stands for a player in a game's hints, so that "forget me" has no id to look for in them.
func HintToken(gameID int64, player chat.User, word string) string {
	return Digest(strconv.FormatInt(gameID, 10), string(player), word)[:6]
}

// halvings counts a player's hints on a word. Where words use up their letters, hints on its cells or on part of them count too.
func (g *Game) halvings(player chat.User, move engine.Move) (count int) {
	for _, hint := range g.Hints {
		if hint.Word == move.Word || !g.Puzzle.Rules.WordsCross() && (within(move, hint.Move) || within(hint.Move, move)) {
			count = max(count, hint.Halvings[HintToken(g.ID, player, hint.Word)])
		}
	}
	return count
}

// freeHints counts the hints that bonus words have earned and nobody has used.
func (g *Game) freeHints() int {
	return (len(g.Moves)-len(g.Session().Moves()))/BonusPerHint - strings.Count(g.Trail, FreeHintMark)
}

// HintsGiven counts the hints that have told something new.
func (g *Game) HintsGiven() int {
	return strings.Count(g.Trail, HintMark) + strings.Count(g.Trail, FreeHintMark)
}

// nextHintCost returns what a hint would cost a player now. It supposes that a hint which stands is the one to be taken further.
func (g *Game) nextHintCost(player chat.User) HintCost {
	var hint Hint
	paid := 0
	if standing := g.standingHint(); standing != nil {
		hint, paid = *standing, g.halvings(player, standing.Move)
	}
	switch halvings := min(fullHint, hint.Level+1) - hint.FreeLevels; {
	case hint.Level < fullHint && g.freeHints() > 0:
		return Earned
	case !g.mode().earnsCredit(g) || halvings <= paid:
		return CostsNothing
	case halvings < fullHint:
		return CostsHalf
	}
	return CostsAll
}

// Hint gives away the start of a word, and the word itself when asked again. It costs only the player who asks.
func (g *Game) Hint(player chat.User, at time.Time, searcher Searcher) ([]Event, error) {
	move, err := g.wordToHint(searcher)
	if err != nil {
		return nil, err
	}
	hint := g.hintOn(move.Word)
	hint.Move, hint.Turn = move, g.Turn
	isFree := hint.Level < fullHint && g.freeHints() > 0
	switch {
	case isFree:
		hint.Level, hint.FreeLevels, g.Trail = hint.Level+1, hint.FreeLevels+1, g.Trail+FreeHintMark
	case hint.Level < fullHint:
		hint.Level, g.Trail = hint.Level+1, g.Trail+HintMark
	}
	if !isFree {
		halvings := map[string]int{}
		maps.Copy(halvings, hint.Halvings)
		halvings[HintToken(g.ID, player, move.Word)] = hint.Level - hint.FreeLevels
		hint.Halvings = halvings
	}
	g.Hints = append(slices.DeleteFunc(g.Hints, func(old Hint) bool { return old.Word == move.Word }), hint)
	g.ActiveAt, g.LastBy = at, player

	cost := CostsAll
	switch halvings := g.halvings(player, move); {
	case isFree:
		cost = Earned
	case !g.mode().earnsCredit(g) || halvings == 0:
		cost = CostsNothing
	case halvings < fullHint:
		cost = CostsHalf
	}
	return []Event{Hinted{player, move.Word, cost}}, nil
}

// hintOn returns the hint on a word. Its level is 0 if there has been none.
func (g *Game) hintOn(word string) Hint {
	if at := slices.IndexFunc(g.Hints, func(hint Hint) bool { return hint.Word == word }); at >= 0 {
		return g.Hints[at]
	}
	return Hint{}
}

// currentHint returns the last hint, or nil if the board has changed since.
func (g *Game) currentHint() *Hint {
	if last := len(g.Hints) - 1; last >= 0 && g.Hints[last].Turn == g.Turn {
		return &g.Hints[last]
	}
	return nil
}

// wordToHint chooses the word for a hint. It keeps to the same one while the board is the same, and otherwise prefers one hinted at before.
func (g *Game) wordToHint(searcher Searcher) (engine.Move, error) {
	if hint := g.currentHint(); hint != nil {
		return hint.Move, nil
	}
	moves := g.kind().continuation(g, searcher)
	switch {
	case len(moves) > 0:
		return slices.MinFunc(moves, func(a, b engine.Move) int {
			longer := 0
			if g.kind().traits().hintsLongest {
				longer = len(b.Cells) - len(a.Cells)
			}
			return cmp.Or(g.hintOn(b.Word).Level-g.hintOn(a.Word).Level, longer, a.Cells[0].Row-b.Cells[0].Row, a.Cells[0].Col-b.Cells[0].Col)
		}), nil
	case g.IsStuck(searcher):
		return engine.Move{}, Refusal{Code: NoWordLeft}
	}
	return engine.Move{}, ErrBusy
}

// standingHint returns the last hint while its word can still be played, and otherwise nil.
func (g *Game) standingHint() *Hint {
	if len(g.Hints) == 0 {
		return nil
	}
	hint, wordsCross := &g.Hints[len(g.Hints)-1], g.Puzzle.Rules.WordsCross()
	if slices.ContainsFunc(g.Session().Moves(), func(move engine.Move) bool {
		return wordsCross && move.Word == hint.Word || !wordsCross && overlap(move, hint.Move)
	}) {
		return nil
	}
	return hint
}

func (g *Game) shownHint() *ShownHint {
	hint := g.standingHint()
	if hint == nil || g.Ended {
		return nil
	}
	shown := &ShownHint{Start: hint.Cells[0], Length: len(hint.Cells)}
	if hint.Level == fullHint {
		shown.Move = new(hint.Move)
	}
	return shown
}
