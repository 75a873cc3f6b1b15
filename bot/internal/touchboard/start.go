package touchboard

import (
	"cmp"
	"context"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/command"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/dates"
	"wordhunt/bot/internal/refusal"
	"wordhunt/bot/internal/text"
	"wordhunt/bot/internal/typed"
	"wordhunt/bot/touch"
	"wordhunt/engine"
)

// start begins a game or a race. The result's lines are the notes on its board.
func (s *session) start(ctx context.Context, w wording, actor access.Actor, wanted touch.NewGame) (touch.Result, error) {
	recipe, err := recipeOf(wanted)
	if err != nil {
		return touch.Result{}, err
	}
	outcome, err := s.Games.Do(ctx, actor, action.Start{Recipes: []action.Recipe{recipe}})
	if err != nil {
		return touch.Result{}, err
	}
	return touch.Result{Lines: w.reword(text.StartNotes(outcome.Started)...)}, nil
}

// recipeOf translates the New game dialog's choices. The library checks the recipe, as it does chat's.
func recipeOf(wanted touch.NewGame) (action.Recipe, error) {
	if utf8.RuneCountInString(wanted.Words) > command.MaxLength {
		return action.Recipe{}, refusal.New("bot.too_long")
	}
	recipe := action.Recipe{Dictionary: typed.Name(wanted.Dictionary), Hosted: wanted.Hosted, Clues: wanted.Clues, Easy: wanted.Easy, Hard: wanted.Hard}
	if wanted.RaceSeconds != 0 {
		recipe.Contest, recipe.Length = contest.Race.Name, time.Duration(clamp(wanted.RaceSeconds))*time.Second
	}
	if recipe.Rounds, recipe.Teams = wanted.Rounds, wanted.Teams; recipe.Rounds != 0 {
		recipe.Contest, recipe.Length = contest.Match.Name, cmp.Or(recipe.Length, contest.Match.Usual)
		if recipe.Mixed = wanted.Kind+wanted.Puzzle+wanted.Replay == ""; recipe.Mixed {
			return recipe, nil
		}
	}
	recipe.Puzzle = typed.Name(wanted.Puzzle)
	if day, isDate := dates.ParseDay(wanted.Replay); isDate {
		recipe.Replay = day
	}
	if recipe.Puzzle != "" && engine.Rules(wanted.Kind) == engine.AllWords {
		recipe.Rules = engine.AllWords
	}
	if recipe.Puzzle != "" || recipe.Replay != 0 {
		return recipe, nil
	}

	recipe.Rules = engine.Rules(wanted.Kind)
	if wanted.Side != 0 || wanted.Cols != 0 {
		recipe.Size = action.Size{Rows: clamp(cmp.Or(wanted.Side, wanted.Cols)), Cols: clamp(cmp.Or(wanted.Cols, wanted.Side))}
	}
	takesWords := recipe.Rules == engine.WordFind || recipe.Rules == engine.Themed
	switch {
	case !recipe.Rules.Known() || wanted.Replay != "" || !takesWords && wanted.Words+wanted.Theme != "":
		return recipe, refusal.New("touch.not_understood")
	case wanted.Words != "":
		return command.WithEntries(recipe, tidyLines(wanted.Words))
	}
	recipe.Theme = typed.Name(wanted.Theme)
	recipe.AnyTheme = recipe.Theme == "" && recipe.Rules == engine.Themed
	return recipe, nil
}

// clamp keeps a number from overflowing later. One that it changes is still out of bounds, and is refused as such.
func clamp(number int) int { return min(max(number, 1), math.MaxInt16) }

// tidyLines tidies typed text and keeps its line breaks, which part a list's entries.
func tidyLines(list string) string {
	lines := strings.Split(list, "\n")
	for i, line := range lines {
		lines[i] = typed.Tidy(line)
	}
	return strings.Join(lines, "\n")
}

// themes lists the themes, puzzles and dictionaries that a game can be started with.
func (s *session) themes(ctx context.Context, actor access.Actor) (touch.Result, error) {
	var offered touch.Library
	sources, err := s.Library.Sources(ctx, actor)
	for _, source := range sources {
		offered.Sources = append(offered.Sources, touch.Source{
			Name: source.Name, Uploaded: source.Uploaded, Title: source.Title, Kind: string(source.Rules), Rows: source.Rows, Cols: source.Cols,
		})
	}
	dictionaries, inUse, dictionariesErr := s.Library.Dictionaries(ctx, actor)
	for _, dictionary := range dictionaries {
		if dictionary.Name != inUse {
			offered.Dictionaries = append(offered.Dictionaries, dictionary.Name)
		}
	}
	return touch.Result{Library: &offered}, cmp.Or(err, dictionariesErr)
}
