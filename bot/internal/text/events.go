package text

import (
	"slices"
	"strings"

	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/bot/internal/refusal"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

// story is an outcome's events, sorted by where they stand in a message.
type story struct {
	found []game.WordFound
	// happened goes above the board, and notices below it.
	happened, notices []locale.Text
	undone            bool
	// stopped is why some of several moves were not played, or nil.
	stopped *refusal.Error
}

// tell words what happened in a game.
func tell(o play.Outcome) (s story) {
	if o.Started != nil {
		return tellStart(o.View, o.Started)
	}
	f := formatOf(o.View)
	for _, event := range o.Events {
		switch e := event.(type) {
		case game.WordFound:
			s.found = append(s.found, e)
		case game.Hinted:
			s.happened = append(s.happened, locale.New(f.hinted, phrase.Player(e.Player), hintClause(o.View)), HintCost(o.View, e))
		case game.Undone:
			s.happened, s.undone = append(s.happened, Undone(o.View, e)), true
		case game.Ended:
			s.happened = append(s.happened, when(f.ended != "", f.ended, phrase.Player(e.Player))...)
		case game.Stopped:
			s.stopped = refusal.From(e)
		case game.Skipped:
			s.stopped = refusal.From(e)
		case game.KeyFound:
			s.happened = append(s.happened, Notice(o.View, e))
		default:
			if !o.Game.Ended {
				s.notices = append(s.notices, Notice(o.View, event))
			}
		}
	}
	return s
}

// Notice words an event that follows from a move. It offers an undo only where one would mend a setback.
func Notice(v play.View, event game.Event) locale.Text {
	switch e := event.(type) {
	case game.CreditKept:
		return locale.New("game.first_finder", phrase.Player(e.Player), written(v.Game.Forms, e.Word))
	case game.KeyFound:
		return locale.New("game.key_found", written(v.Game.Forms, e.Word))
	case game.RankLost:
		return locale.New("start.played_before")
	case game.ClearLost:
		if e.Word == "" {
			return locale.New("game.clear_lost_sometime")
		}
		return locale.New(either(e.Latest, "game.clear_lost", "game.clear_lost_earlier"), written(v.Game.Forms, e.Word), prefix(v))
	case game.BestLowered:
		return locale.New(either(e.Latest, "game.best_lowered", "game.best_lowered_earlier"),
			written(v.Game.Forms, e.Word), locale.Int("Now", e.Now), locale.Int("Before", e.Before), prefix(v))
	case game.Stuck:
		return locale.New(formatOf(v).stuck, prefix(v))
	}
	return locale.Verbatim("")
}

// HintCost says what a hint has cost the player who asked.
func HintCost(v play.View, hinted game.Hinted) locale.Text {
	f := formatOf(v)
	ids := map[game.HintCost]string{game.CostsNothing: "hint.costs_nothing", game.Earned: "hint.was_free", game.CostsHalf: f.costsHalf, game.CostsAll: f.costsAll}
	return locale.New(ids[hinted.Cost], phrase.Player(hinted.Player))
}

// Undone says which word was taken back, and what that cost.
func Undone(v play.View, e game.Undone) locale.Text {
	return locale.New(formatOf(v).undone, phrase.Player(e.Player), written(v.Game.Forms, e.Word), phrase.Points(e.Points()), locale.Int("Cost", game.UndoCost))
}

// hintClause is {{.Hint}}: the view's hint, for a player who types.
func hintClause(v play.View) locale.Value {
	hint, rules := v.Game.Hint, v.Game.Rules
	clause := locale.New("hint.start", locale.Count(hint.Length), locale.Int("Row", hint.Start.Row), locale.Int("Col", hint.Start.Col))
	switch move := hint.Move; {
	case move == nil:
	case rules.Straight():
		clause = locale.New("hint.line", written(v.Game.Forms, move.Word), notation(rules, *move))
	default:
		word := v.Game.Forms.Written(move.Word)
		if first, _, _ := strings.Cut(word, " "); puzzles.Reserved(strings.ToLower(first)) {
			word = "word " + word
		}
		// A path with diagonal steps cannot be typed.
		clause = locale.New(either(rules.Diagonal(), "hint.word", "hint.path"), prefix(v), phrase.Word(word), notation(rules, *move))
	}
	return locale.Nested("Hint", clause)
}

// tellStart introduces a game or a contest that has just begun.
func tellStart(v play.View, started *play.Started) (s story) {
	var board game.Outline
	if v.Game != nil {
		board, s.notices = v.Game.Outline, append(Best(v.Game), kinds[v.Game.Rules].introduce(v.Game, prefix(v))...)
	} else {
		board = v.Contest.Board
	}
	what := boardPhrase(board)
	if started.OtherDictionary != "" {
		what = locale.New("start.with_dictionary", locale.Nested("Board", what), locale.String("Dictionary", started.OtherDictionary))
	}
	s.happened = []locale.Text{locale.New("start.started", phrase.Player(started.Starter), locale.Nested("Board", what))}
	if v.Contest != nil {
		s.happened[0] = formatOf(v).channel.headline(v.Contest, what)
	}
	s.notices = append(s.notices, StartNotes(started)...)
	return s
}

// StartNotes says what is unusual about a game that has just begun, such as why it is not ranked.
func StartNotes(started *play.Started) []locale.Text {
	return slices.Concat(when(started.Hosted, "start.hosted"), started.Notes,
		when(len(started.Entries) > 0, "start.typed_words"),
		when(started.Replay != 0, "daily.replay", phrase.Date(started.Replay)),
		when(started.Clues && !started.HasClues, "start.no_clues"),
		when(started.PlayedBefore, "start.played_before"),
		when(started.Spoiled, "start.spoiled", phrase.Player(started.Starter)),
		when(started.Author != "", "start.author", phrase.Player(started.Author)))
}

// boardPhrase is such as "a new 5 × 5 hunt".
func boardPhrase(o game.Outline) locale.Text {
	return locale.New(either(o.Name == "", "start.new_board", "start.named_board"), phrase.Name(o.Name), locale.Nested("Shape", Shape(o)))
}

func currentScore(v *game.View) locale.Text {
	return locale.New("rule.current_score", locale.Int("Score", v.Score))
}

// Verdict is the rules' two lines for a game that has ended.
func Verdict(v *game.View) []locale.Text {
	return []locale.Text{locale.New(either(v.Solved, "rule.solved", "rule.not_solved")), locale.New("rule.final_score", locale.Int("Score", v.Score))}
}

// Ending closes a game. It is empty while the game runs.
func Ending(v play.View) []locale.Text {
	g := v.Game
	if !g.Ended {
		return nil
	}
	best := Best(g)
	if len(best) > 0 && g.Proven && g.Score > 0 && g.Score == g.BestScore {
		best = []locale.Text{locale.New("game.best_reached", locale.Int("Score", g.Score))}
	}
	return slices.Concat(Verdict(g), best, formatOf(v).ending(v))
}

// prefix is {{.Prefix}}: what goes before a command to aim it at this game.
func prefix(v play.View) locale.Value { return locale.String("Prefix", command.Prefix(v.Target())) }

// written is {{.Word}}: a word of the board, as its list has it.
func written(forms engine.Forms, word string) locale.Value { return phrase.Word(forms.Written(word)) }

// notation is {{.Move}}.
func notation(rules engine.Rules, move engine.Move) locale.Value {
	return locale.String("Move", command.Notation(rules, move))
}
