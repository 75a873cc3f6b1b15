package game

import (
	"cmp"
	"slices"
	"time"
	"unicode/utf8"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/engine"
)

// View is a game as its players may know it. It has no answer that was not listed, played or hinted at.
type View struct {
	Outline
	ID      int64
	Turn    int
	Starter chat.User
	// Theme is the title of the words' theme, if they have one. Language is the tag of their language.
	Theme, Language                   string
	CanUndo, HasBonus, Ranked, Hosted bool

	// Board is as it began, and Position as it stands.
	Board, Position *engine.Board
	// Clearable is whether the board could be cleared at the start.
	Clearable engine.Verdict
	// BestScore is the best that is known to be possible, where the kind stores its solution. Proven is whether nothing beats it.
	BestScore int
	Proven    bool

	// Forms says how to show a word that the players know. It is for looking up: it has the words still hidden too.
	Forms engine.Forms
	// Wanted is what may be shown of the words that have not been found.
	Wanted []Wanted
	// Unfound is how many words are left. Where any words will do, it is how many more a best solution has, and at least 1 until the board is clear.
	Unfound int
	Guide   Guide
	// KeyWord is the theme's key word once it has been found.
	KeyWord    string
	HasKeyWord bool
	Found      []Found
	// Bonus and Found are each in the order of play.
	Bonus []Found
	Score int
	// Scores has each finder's points, highest first.
	Scores []leaderboard.Rank
	// Hint is the last hint, until its word is found or can no longer be.
	Hint                  *ShownHint
	FreeHints, HintsGiven int
	Trail                 string
	// LastBy is whoever has just hinted, undone or quit.
	LastBy chat.User
	// Setback is the latest ClearLost or BestLowered among the words that stand, or nil.
	Setback Event

	// ContestPoints and Time are what an attempt counts in its contest.
	ContestPoints int
	Time          time.Duration
	Ended, Solved bool

	game *Game
}

// Options is what one player may do in a running game without being a host, and what that would cost them.
type Options struct {
	MayHint, MayUndo, MayQuit bool
	HintCost                  HintCost
	UndoCost                  int
}

// OptionsOf returns a player's Options. It changes nothing, so it is safe for concurrent use.
func (v *View) OptionsOf(player chat.User, now time.Time) Options {
	if v.Ended {
		return Options{}
	}
	g := v.game
	hint := g.currentHint()
	return Options{
		MayHint:  g.Restrict(player, Hinting, now) == nil && (hint == nil || hint.Level < fullHint),
		MayUndo:  g.Restrict(player, Undoing, now) == nil && v.CanUndo && len(g.Moves) > 0,
		MayQuit:  g.Restrict(player, Quitting, now) == nil,
		HintCost: g.nextHintCost(player), UndoCost: g.mode().undoCost(),
	}
}

// Wanted is a word still to find. Word is as written, and empty where the player must work it out, and Length is 0 where the puzzle hides it.
type Wanted struct {
	Word, Clue string
	Length     int
	// Lengths goes with a Clue, as "5" or "3, 5". It is empty where Length is 0.
	Lengths string
}

// Found is a word that stands, and its finder.
type Found struct {
	engine.Move
	Player chat.User
	// Credit is what the word counts in the rankings, or in its contest.
	Credit int
	// Worth is what it adds to the score that its finder sees.
	Worth int
}

// View describes the game as it is now.
func (g *Game) View() *View {
	session := g.Session()
	v := &View{
		Outline: g.Outline(), ID: g.ID, Turn: g.Turn, Starter: g.Starter, Theme: g.Puzzle.Title, Language: g.Dictionary.Language,
		CanUndo: g.kind().traits().canUndo, Ranked: g.Ranked, Hosted: g.Hosted,
		Board: g.Puzzle.Board, Position: session.Position(), Clearable: g.Clearable, BestScore: Points(g.Best), Proven: g.Proven,
		Forms: g.Puzzle.Forms, Wanted: g.kind().wanted(g), Guide: g.guide(), HasKeyWord: g.Puzzle.KeyWord != "",
		Score: session.Score(), Scores: g.scores(), Hint: g.shownHint(), FreeHints: g.freeHints(), Trail: g.Trail,
		ContestPoints: g.ContestPoints(), Time: TimeTaken(g.StartedAt, g.ScoredAt), Ended: g.Ended, Solved: session.Solved(),
		HasBonus: g.Puzzle.Rules.HasBonus(), HintsGiven: g.HintsGiven(), LastBy: g.LastBy, Setback: g.lastSetback(len(g.Moves)), game: g,
	}
	if slices.ContainsFunc(session.Moves(), func(move engine.Move) bool { return move.Word == g.Puzzle.KeyWord }) {
		v.KeyWord = g.Puzzle.KeyWord
	}
	if !g.Proven {
		v.BestScore = max(v.BestScore, v.Score)
	}
	for _, move := range g.Moves {
		if found := (Found{move.Move, move.Player, move.Credit, g.mode().worth(move)}); g.Session().IsBonus(move.Word) {
			v.Bonus = append(v.Bonus, found)
		} else {
			v.Found = append(v.Found, found)
		}
	}
	if !v.Solved {
		v.Unfound = cmp.Or(len(v.Wanted), max(1, len(g.Best)-len(v.Found)))
	}
	return v
}

// describeWanted shows a word by its clue if the game has clues, and otherwise as shown, which may be empty.
func (s Setup) describeWanted(word, shown string) Wanted {
	if clue := s.Puzzle.Clues[word]; s.ShowClues && clue != "" {
		return Wanted{Clue: clue, Length: utf8.RuneCountInString(word), Lengths: s.Puzzle.Forms.Lengths(word)}
	}
	return Wanted{Word: shown, Length: utf8.RuneCountInString(word)}
}

// scores ranks the finders by their points, and then by their first word.
func (g *Game) scores() []leaderboard.Rank {
	var scores []leaderboard.Rank
	for _, move := range g.Moves {
		at := slices.IndexFunc(scores, func(r leaderboard.Rank) bool { return r.Player == move.Player })
		if at < 0 {
			at, scores = len(scores), append(scores, leaderboard.Rank{Player: move.Player})
		}
		if g.Session().IsBonus(move.Word) {
			scores[at].Points++
		} else {
			scores[at].Points += move.Points()
		}
	}
	slices.SortStableFunc(scores, func(a, b leaderboard.Rank) int { return cmp.Compare(b.Points, a.Points) })
	return leaderboard.NumberPlaces(scores)
}

// Fits says whether a word could be played beside those that were Found.
func (v *View) Fits(move engine.Move) bool {
	return v.Rules.WordsCross() || !slices.ContainsFunc(v.Found, func(found Found) bool { return overlap(found.Move, move) })
}

// HasFound says whether a typed word is among those that stand, bonus words included.
func (v *View) HasFound(typed string) bool {
	meant := v.game.Puzzle.Meant(typed)
	return slices.ContainsFunc(slices.Concat(v.Found, v.Bonus), func(found Found) bool {
		_, same := engine.Match(meant, []string{found.Word})
		return same
	})
}

// Moves returns the words that were Found, without their finders.
func (v *View) Moves() []engine.Move {
	moves := make([]engine.Move, len(v.Found))
	for i, found := range v.Found {
		moves[i] = found.Move
	}
	return moves
}
