package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"wordhunt/bot/worksheet"
	"wordhunt/engine"
	"wordhunt/puzzles"
	"wordhunt/puzzles/generate"
	"wordhunt/puzzles/locale"
)

// themeFlags are the flags with which print generates its own puzzles.
type themeFlags struct {
	Theme    string    `placeholder:"FILE" help:"Make new puzzles from a list of words, or from a built-in theme. Name only the output."`
	Find     bool      `help:"With --theme, make word searches, each with the same words. By default they are themed hunts."`
	Versions *int      `placeholder:"N" help:"With --theme, how many different sheets to make, up to 40. Their keys follow at the end."`
	Size     boardSize `placeholder:"RxC" help:"With --theme, the largest board, as in 12x12."`
	Easy     bool      `help:"With --find, run the words only right and down; in Hebrew or Arabic, left and down."`
	Hard     bool      `help:"With --theme, hide the lengths of a themed hunt's words."`
	Seed     *uint64   `placeholder:"N" help:"With --theme, the same seed gives the same sheets. Picked at random if left out."`
}

func (f themeFlags) check() error {
	switch side := puzzles.ChatLimits().Side; {
	case f.Theme == "" && f != themeFlags{}:
		return errors.New("--find, --versions, --size, --easy, --hard and --seed are for --theme")
	case f.Versions != nil && (*f.Versions < 1 || *f.Versions > worksheet.MostVersions):
		return fmt.Errorf("--versions is from 1 to %d", worksheet.MostVersions)
	case max(f.Size.rows, f.Size.cols) > side:
		return fmt.Errorf("--size is at most %dx%[1]d on a worksheet", side)
	case f.Easy && !f.Find:
		return errors.New("--easy is for --find")
	case f.Hard && f.Find:
		return errors.New("--hard is not for --find")
	}
	return nil
}

// themeSheets generates the versions of a theme's worksheet, and warns of the entries that they lack.
func (p *printCommand) themeSheets(ctx context.Context, from *sources) ([]worksheet.Sheet, error) {
	theme, err := from.theme(p.Theme, p.Language)
	if err != nil {
		return nil, err
	}
	if p.Clues && !slices.ContainsFunc(theme.Entries, func(entry puzzles.Entry) bool { return entry.Clue != "" }) {
		return nil, errNoClues
	}
	if err := from.checkOutput(p.Output); err != nil {
		return nil, err
	}
	recipe := generate.Recipe{
		Rows: p.Size.rows, Cols: p.Size.cols, Locale: p.Language, Easy: p.Easy, Hard: p.Hard,
		Seed:  *cmp.Or(p.Seed, new(rand.Uint64N(1_000_000_000))),
		Theme: theme, WholeTheme: p.Theme == standardStream || isFile(p.Theme),
	}
	rules := engine.Themed
	if p.Find {
		rules = engine.WordFind
	}
	versions, err := generate.Versions(ctx, rules, recipe, *cmp.Or(p.Versions, new(1)))
	if err != nil {
		return nil, err
	}
	from.warnOf(versions[0].Notes)
	if leftOut := versions[0].LeftOut; len(leftOut) > 0 {
		from.warn(locale.New("generate.left_out", locale.List("Words", leftOut, len(leftOut))).String())
	}
	if p.Seed == nil {
		fmt.Fprintln(from.err, "Seed:", recipe.Seed)
	}
	title := theme.Title
	if title == nameOfFile(p.Theme) {
		title = titleOfFile(p.Theme)
	}
	var sheets []worksheet.Sheet
	for _, version := range versions {
		sheet := p.sheetOf(version.Puzzle, title)
		if !p.NoAnswers {
			sheet.Answers = worksheet.Answers(version.Puzzle)
		}
		sheets = append(sheets, sheet)
	}
	return sheets, nil
}
