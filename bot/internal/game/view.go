package game

import (
	"cmp"
	"slices"
	"time"

	"wordhunt/bot/chat"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// View is a game as its players may know it. Until a race is over, no View has an answer that was not played or hinted at.
type View struct {
	// Target aims an action at this game and turn.
	Target Target
	// Version rises with every change to the game.
	Version int
	// Kind and Mode are their stored names.
	Kind, Mode string
	// Private is whether one player alone sees the game.
	Private bool
	// Straight is whether words run in straight lines, or else bend.
	Straight, CanUndo, CanPlayAgain bool
	// Language is the tag of the words' language.
	Language string

	// Title names the game in a sentence, and Heading above its board.
	Title, Heading locale.Text
	// Board is as it began, and Position as it stands. Both are nil for a race that is not over.
	Board, Position *engine.Board
	// Theme is the title of the words' theme, if they have one.
	Theme string
	// Wanted is what is shown of the words still to find. Goal says the same in lines.
	Wanted []Wanted
	Goal   []locale.Text

	Found []Found
	Bonus []string
	// LastWord has the rules' four lines for the last of Found.
	LastWord []locale.Text
	Score    int
	// Scores has each finder's points, highest first.
	Scores []Rank
	// Best says what score is possible. It is empty where that is plain from the words.
	Best []locale.Text
	// Hint is the hint for this turn, if there is one.
	Hint      *ShownHint
	FreeHints int

	// ClosesAt is zero where there is no deadline. It is in the community's time zone.
	ClosesAt      time.Time
	Ended, Solved bool
	// Ending closes a game that has Ended.
	Ending []locale.Text
	// Result is what the channel hears of a private game that has ended.
	Result []locale.Text
	// Race is set for the race itself, not for a racer's copy.
	Race *RaceView
}

// Wanted is a word still to find. Word is empty where the player must work it out.
type Wanted struct {
	Word, Clue string
	Length     int
}

// Found is a word that stands.
type Found struct {
	engine.Move
	Player chat.User
}

// Outcome is what an Action did.
type Outcome struct {
	View View
	// Played announces the words that were just played.
	Played []locale.Text
	// Events tells what else happened, and Notices what follows from it.
	Events, Notices []locale.Text
	// Refusal is set if some moves were played, and then one was refused.
	Refusal *Error
	// Replaced is the game with no word left that a Start has ended.
	Replaced *View

	// Started, Shown and Undone tell those actions from the rest. Only the sender sees what is Shown.
	Started, Shown, Undone bool
	// Secret is whether the request held answers, which the channel must not see.
	Secret bool
}

// Report is a board with lines above and below it: a solution, or what was read from a file.
type Report struct {
	Above, Below []locale.Text
	Board        *engine.Board
	// Moves are drawn in a picture of the board.
	Moves []engine.Move
}

// View describes the game as it is now.
func (g *Game) View(now time.Time) View {
	session, kind, mode := g.Session(), g.Kind.info(), g.Mode.info()
	v := View{
		Target: Target{Game: g.ID, Turn: g.Turn}, Version: g.Version, Kind: kind.name, Mode: mode.name,
		Private: mode.private, Straight: kind.straight, CanUndo: kind.canUndo, CanPlayAgain: !mode.private, Language: g.Lexicon.Language,
		Title: g.title(), Heading: g.title(), Board: g.Puzzle.Board, Position: session.Position(), Theme: g.Puzzle.Title,
		Score: session.Score(), Scores: g.scores(), Hint: g.shownHint(), FreeHints: g.freeHints(),
		Ended: g.IsOver(now), Solved: session.Solved(),
	}
	if g.Name == "" {
		v.Heading = g.Shape()
	}
	if !g.ClosesAt.IsZero() {
		v.ClosesAt = g.ClosesAt.In(Zone(g.Timezone))
	}
	for _, move := range g.Moves {
		if g.Puzzle.IsBonus(move.Word) {
			v.Bonus = append(v.Bonus, move.Word)
		} else {
			v.Found = append(v.Found, Found{move.Move, move.Player})
		}
	}
	if len(v.Found) > 0 {
		v.LastWord = g.announce(v.Found[len(v.Found)-1].Move)
	}
	if v.Theme != "" {
		v.Goal = []locale.Text{locale.New("game.theme", locale.String("Title", v.Theme))}
	}
	if v.Ended {
		v.Ending = g.finalLines()
	}
	g.Kind.describe(g, &v)
	g.Mode.describe(g, &v)
	return v
}

func (g *Game) title() locale.Text {
	if g.Name == "" {
		return locale.New("game.generated_board")
	}
	return locale.Verbatim(g.Name)
}

// CurrentScore is the last of the rules' four lines.
func CurrentScore(score int) locale.Text {
	return locale.New("rule.current_score", locale.Int("Score", score))
}

// announce gives the rules' four lines for a word.
func (g *Game) announce(move engine.Move) []locale.Text {
	return []locale.Text{
		locale.New("rule.word_found", word(move.Word)),
		locale.New("rule.word_length", locale.Int("Length", len(move.Cells))),
		locale.New("rule.points_gained", locale.Int("Points", move.Points())),
		CurrentScore(g.Session().Score()),
	}
}

func (g *Game) finalLines() []locale.Text {
	verdict := locale.New("rule.not_solved")
	if g.Session().Solved() {
		verdict = locale.New("rule.solved")
	}
	return []locale.Text{verdict, locale.New("rule.final_score", locale.Int("Score", g.Session().Score()))}
}

// scores has the finders in order of their points, and then of their first word.
func (g *Game) scores() []Rank {
	var scores []Rank
	for _, move := range g.Moves {
		at := slices.IndexFunc(scores, func(r Rank) bool { return r.Player == move.Player })
		if at < 0 {
			at, scores = len(scores), append(scores, Rank{Player: move.Player})
		}
		if g.Puzzle.IsBonus(move.Word) {
			scores[at].Points++
		} else {
			scores[at].Points += move.Points()
		}
	}
	slices.SortStableFunc(scores, func(a, b Rank) int { return cmp.Compare(b.Points, a.Points) })
	return givePlaces(scores)
}

// Moves are the words that were Found, without their finders.
func (v View) Moves() []engine.Move {
	moves := make([]engine.Move, len(v.Found))
	for i, found := range v.Found {
		moves[i] = found.Move
	}
	return moves
}
