package game

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

const (
	// fullHint is the level at which the word itself is given.
	fullHint = 2
	// bonusPerHint is how many bonus words earn a hint that costs nothing.
	bonusPerHint = 3
	// Everyone is the key in Hint.Costs for a hint of schema 1, which did not record who asked.
	Everyone = "*"
)

// Hint is how much of a word has been given away. It stays on record through undos.
type Hint struct {
	engine.Move
	// Level is 1 for the word's start and length, and 2 for the word. Free of those levels were earned by bonus words.
	Level, Free int
	// Turn is when it was last asked for.
	Turn int
	// Costs has, by each asker's token, how many times the word's credit is halved for that player.
	Costs map[string]int
}

// ShownHint is what a hint has given away.
type ShownHint struct {
	Start  engine.Cell
	Length int
	// Move is nil until the word itself is given.
	Move *engine.Move
	// Text says the same as a clause, for a player who types.
	Text locale.Text
}

// token stands for a player in a game's own columns, so that "forget me" has no id to look for in them.
func (g *Game) token(player chat.User, word string) string {
	return Digest([]string{strconv.FormatInt(g.ID, 10), string(player), word})[:6]
}

// hintCost counts a player's hints on a word, or on its cells under another spelling, or on part of them.
func (g *Game) hintCost(player chat.User, move engine.Move) (cost int) {
	for _, hint := range g.Hints {
		if hint.Word == move.Word || within(move, hint.Move) || within(hint.Move, move) {
			cost = max(cost, hint.Costs[Everyone], hint.Costs[g.token(player, hint.Word)])
		}
	}
	return cost
}

func (g *Game) freeHints() int {
	return (len(g.Moves)-len(g.Session().Moves()))/bonusPerHint - strings.Count(g.Trail, freeHintMark)
}

// Hint gives away the start of a word, and the word itself when asked again. It costs only the player who asks.
func (g *Game) Hint(actor Actor, searcher Searcher) (Outcome, error) {
	move, err := g.wordToHint(searcher)
	if err != nil {
		return Outcome{}, err
	}
	hint := g.hintOn(move.Word)
	hint.Move, hint.Turn = move, g.Turn
	isFree := hint.Level < fullHint && g.freeHints() > 0
	switch {
	case isFree:
		hint.Level, hint.Free, g.Trail = hint.Level+1, hint.Free+1, g.Trail+freeHintMark
	case hint.Level < fullHint:
		hint.Level, g.Trail = hint.Level+1, g.Trail+hintMark
	}
	if !isFree {
		costs := map[string]int{}
		maps.Copy(costs, hint.Costs)
		costs[g.token(actor.User, move.Word)] = hint.Level - hint.Free
		hint.Costs = costs
	}
	g.Hints = append(slices.DeleteFunc(g.Hints, func(old Hint) bool { return old.Word == move.Word }), hint)
	g.ActiveAt = actor.Now

	price, half, all := "hint.costs_nothing", "hint.costs_half", "hint.costs_all"
	if g.IsPrivate() {
		half, all = "hint.costs_you_half", "hint.costs_you_all"
	}
	switch cost := g.hintCost(actor.User, move); {
	case isFree:
		price = "hint.was_free"
	case !g.Mode.counts(g) || cost == 0:
	case cost < fullHint:
		price = half
	default:
		price = all
	}
	view := g.View(actor.Arrived())
	return Outcome{View: view, Events: []locale.Text{
		locale.New(g.Mode.info().hinted, Player(actor.User), locale.Nested("Hint", view.Hint.Text)), locale.New(price, Player(actor.User)),
	}}, nil
}

// hintOn has level 0 for a word that was never hinted at.
func (g *Game) hintOn(word string) Hint {
	if at := slices.IndexFunc(g.Hints, func(hint Hint) bool { return hint.Word == word }); at >= 0 {
		return g.Hints[at]
	}
	return Hint{}
}

// currentHint is nil if the board has changed since the last hint.
func (g *Game) currentHint() *Hint {
	if last := len(g.Hints) - 1; last >= 0 && g.Hints[last].Turn == g.Turn {
		return &g.Hints[last]
	}
	return nil
}

// wordToHint keeps to the same word while the board is the same, and otherwise prefers one hinted at before.
func (g *Game) wordToHint(searcher Searcher) (engine.Move, error) {
	if hint := g.currentHint(); hint != nil {
		return hint.Move, nil
	}
	moves := g.Kind.continuation(g, searcher)
	switch {
	case len(moves) > 0:
		return slices.MinFunc(moves, func(a, b engine.Move) int {
			return cmp.Or(g.hintOn(b.Word).Level-g.hintOn(a.Word).Level, a.Cells[0].Row-b.Cells[0].Row, a.Cells[0].Col-b.Cells[0].Col)
		}), nil
	case g.IsStuck(searcher):
		return engine.Move{}, Refuse(g.Mode.info().stuck)
	}
	return engine.Move{}, ErrBusy
}

func (g *Game) shownHint() *ShownHint {
	hint := g.currentHint()
	if hint == nil || g.Ended {
		return nil
	}
	shown := &ShownHint{Start: hint.Cells[0], Length: len(hint.Cells)}
	if hint.Level < fullHint {
		shown.Text = locale.New("hint.start", locale.Count(shown.Length), locale.Int("Row", shown.Start.Row), locale.Int("Col", shown.Start.Col))
		return shown
	}
	shown.Move = new(hint.Move)
	switch {
	case g.Kind.info().straight:
		shown.Text = locale.New("hint.line", word(hint.Word), g.notation(hint.Move))
	case puzzles.Reserved(hint.Word):
		shown.Text = locale.New("hint.path", g.prefix(), word("word "+hint.Word), g.notation(hint.Move))
	default:
		shown.Text = locale.New("hint.path", g.prefix(), word(hint.Word), g.notation(hint.Move))
	}
	return shown
}
