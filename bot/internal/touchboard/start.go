package touchboard

import (
	"context"
	"time"

	"wordhunt/bot/internal/access"
	"wordhunt/bot/internal/action"
	"wordhunt/bot/internal/contest"
	"wordhunt/bot/internal/typed"
	"wordhunt/bot/touch"
	"wordhunt/engine"
)

// start translates a request for a new board. It returns nil for unknown rules.
func start(wanted touch.NewGame) action.Action {
	side := max(1, wanted.Side)
	recipe := action.Recipe{Rules: engine.Rules(wanted.Kind), Size: action.Size{Rows: side, Cols: side}}
	if !recipe.Rules.Known() {
		return nil
	}
	if recipe.Rules != engine.Hunt {
		recipe.Theme = typed.Name(wanted.Theme)
		recipe.AnyTheme = recipe.Theme == "" && recipe.Rules == engine.Themed
	}
	if wanted.RaceSeconds != 0 {
		recipe.Contest, recipe.Length = contest.Race.Name, time.Duration(wanted.RaceSeconds)*time.Second
	}
	return action.Start{Recipes: []action.Recipe{recipe}}
}

func (s *session) themes(ctx context.Context, actor access.Actor) (result touch.Result, err error) {
	themes, err := s.Library.Themes(ctx, actor)
	for _, theme := range themes {
		result.Themes = append(result.Themes, touch.Theme{Name: theme.Name, Title: theme.Title})
	}
	return result, err
}
