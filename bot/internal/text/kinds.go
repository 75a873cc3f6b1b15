package text

import (
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/leaderboard"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/play"
	"wordhunt/engine"
	"wordhunt/puzzles/locale"
)

// kind is the wording that differs between the kinds of game.
type kind struct {
	style
	// shape is the id of a message such as "3 × 4 hunt", and asDaily that of "a hunt", if the daily can be one.
	shape, asDaily string
	// openEnded is set if a board has many solutions, so that its best score is worth telling.
	openEnded bool
	// introduce says what a new game offers, and how to play it. The prefix goes before a command.
	introduce func(v *game.View, prefix locale.Value) []locale.Text
	// review goes through an ended game for those who shared it.
	review func(v play.View) []locale.Text
	// facts tells an admin about an uploaded puzzle. It is nil for a game that no file holds.
	facts func(p *library.PuzzleReport) []locale.Text
}

var kinds = map[engine.Rules]kind{
	engine.Hunt: {
		shape: "game.shape_hunt", asDaily: "set.kind_hunt", openEnded: true, style: fewWords{},
		introduce: func(v *game.View, prefix locale.Value) []locale.Text {
			if v.Proven && v.BestScore == 0 {
				return []locale.Text{locale.New("start.no_word")}
			}
			return []locale.Text{clearPossible(v.Clearable), locale.New("start.how_to_hunt", prefix), locale.New("start.no_diagonals")}
		},
		review: func(v play.View) []locale.Text {
			return append(finders(v.Game), when(!v.Game.Proven || v.Game.Score != v.Game.BestScore, "game.see_solution")...)
		},
		facts: func(p *library.PuzzleReport) []locale.Text {
			facts := []locale.Text{bestPossible(game.Points(p.Best), p.Proven), clearPossible(p.Clearable)}
			return append(facts, Warnings(when(p.Proven && len(p.Best) == 0, "upload.no_word")...)...)
		},
	},
	engine.Themed: {
		shape: "game.shape_themed", asDaily: "set.kind_themed", style: fewWords{},
		introduce: func(_ *game.View, prefix locale.Value) []locale.Text {
			return []locale.Text{locale.New("start.how_to_theme"), locale.New("start.how_to_hunt", prefix), locale.New("start.no_diagonals")}
		},
		review: func(v play.View) []locale.Text { return append(finders(v.Game), missed(v.Game)...) },
		facts: func(p *library.PuzzleReport) []locale.Text {
			return []locale.Text{wordList(p.Words), clearPossible(engine.Yes)}
		},
	},
	engine.AllWords: allWords,
	engine.WordFind: {
		shape: "game.shape_wordfind", style: fewWords{},
		introduce: func(_ *game.View, prefix locale.Value) []locale.Text {
			return []locale.Text{locale.New("start.how_to_find", prefix)}
		},
		review: reviewWordFind,
		facts: func(p *library.PuzzleReport) []locale.Text {
			return []locale.Text{wordList(p.Words), bestPossible(game.Points(p.Solved().Moves), true), locale.New("upload.all_on_board")}
		},
	},
}

func reviewWordFind(view play.View) (lines []locale.Text) {
	v, order := view.Game, collate.New(language.Und)
	for _, found := range slices.SortedStableFunc(slices.Values(v.Found), func(a, b game.Found) int { return order.CompareString(a.Word, b.Word) }) {
		lines = append(lines, locale.New("game.word_and_finder", written(v.Forms, found.Word), notation(v.Rules, found.Move), phrase.Player(found.Player)))
	}
	lines = append(lines, missed(v)...)
	for _, score := range v.Scores {
		lines = append(lines, rankLine(score, "unit.points"))
	}
	return append(lines, Winners(leaderboard.Winners(v.Scores))...)
}

// finders says who found which words.
func finders(v *game.View) (lines []locale.Text) {
	for _, score := range v.Scores {
		own := slices.DeleteFunc(slices.Concat(v.Found, v.Bonus), func(found game.Found) bool { return found.Player != score.Player })
		lines = append(lines, locale.New("game.finder", phrase.Player(score.Player), phrase.Words(wordsOf(v.Forms, own)), phrase.Points(score.Points)))
	}
	return lines
}

// wordsOf gives found words as written.
func wordsOf(forms engine.Forms, found []game.Found) []string {
	words := make([]string, len(found))
	for i, f := range found {
		words[i] = forms.Written(f.Word)
	}
	return words
}

func missed(v *game.View) []locale.Text {
	return when(len(v.Wanted) > 0, "game.missed", locale.Count(len(v.Wanted)))
}

// Best says what score is possible. It is empty where that is plain from the words.
func Best(v *game.View) []locale.Text {
	if !kinds[v.Rules].openEnded {
		return nil
	}
	return []locale.Text{bestPossible(v.BestScore, v.Proven)}
}

// bestPossible states a best score, as fact only if it is proven.
func bestPossible(score int, proven bool) locale.Text {
	if !proven {
		return locale.New("game.best_at_least", locale.Int("Score", score))
	}
	return locale.New("game.best", locale.Int("Score", score))
}

func clearPossible(verdict engine.Verdict) locale.Text {
	return locale.New(map[engine.Verdict]string{engine.Yes: "game.clear_exists", engine.No: "game.no_clear", engine.Unknown: "game.clear_unknown"}[verdict])
}

// Shape is such as "3 × 4 hunt".
func Shape(o game.Outline) locale.Text {
	return locale.New(kinds[o.Rules].shape, locale.Int("Rows", o.Rows), locale.Int("Cols", o.Cols))
}

// Winners names the winners, if there are any.
func Winners(first []chat.User) []locale.Text {
	if len(first) == 0 {
		return nil
	}
	return []locale.Text{locale.New("game.winners", locale.Count(len(first)), phrase.Players(first))}
}
