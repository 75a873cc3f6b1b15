package text

import (
	"fmt"
	"slices"
	"strings"

	"wordhunt/bot/chat"
	"wordhunt/bot/internal/game"
	"wordhunt/bot/internal/library"
	"wordhunt/bot/internal/phrase"
	"wordhunt/bot/internal/store"
	"wordhunt/bot/internal/typed"
	"wordhunt/puzzles"
	"wordhunt/puzzles/locale"
)

const (
	itemsPerPage = 20
	phoneColumns = 13
	// A warning names mostNamed words, and a theme's report entriesShown entries, before it counts the rest.
	mostNamed    = 10
	entriesShown = 60
	// A theme's report shows rowsShown rows of its table, with cellsShown cells of each.
	rowsShown, cellsShown = 3, 6
)

// listPage words one page of a list under its heading. Command is what shows the list, without a page's number.
func listPage[T any](heading, command string, items []T, page int, line func(T) locale.Text) ([]locale.Text, error) {
	next, err := turnPage(command, page, max(1, (len(items)+itemsPerPage-1)/itemsPerPage))
	if err != nil {
		return nil, err
	}
	lines := []locale.Text{locale.New(heading)}
	for _, item := range items[(page-1)*itemsPerPage : min(len(items), page*itemsPerPage)] {
		lines = append(lines, line(item))
	}
	return append(lines, next...), nil
}

// Puzzles words a page of the puzzles that can be started by name.
func Puzzles(all []game.Outline, page int) ([]locale.Text, error) {
	return listPage("library.puzzles", "list", all, page, puzzleLine)
}

// Themes words a page of themes.
func Themes(all []puzzles.Theme, page int) ([]locale.Text, error) {
	return listPage("library.themes", "list themes", all, page, themeLine)
}

func puzzleLine(o game.Outline) locale.Text {
	return locale.New("library.item", phrase.Name(o.Name), locale.Nested("About", Shape(o)))
}

func themeLine(theme puzzles.Theme) locale.Text {
	if theme.Title == library.TitleFromName(theme.Name) {
		return locale.New("bot.heading", locale.String("Text", theme.Name))
	}
	return locale.New("library.item", phrase.Name(theme.Name), locale.String("About", theme.Title))
}

// Dictionaries lists them, and marks the one in use.
func Dictionaries(all []store.Dictionary, inUse string) []locale.Text {
	lines := []locale.Text{locale.New("library.dictionaries")}
	for _, d := range all {
		about := phrase.Amount("About", "unit.words", d.Size)
		if d.Digest == "" {
			about = locale.String("About", puzzles.LanguageOf(d.Language).NativeName)
		}
		lines = append(lines, locale.New(either(d.Name == inUse, "library.default_item", "library.item"), phrase.Name(d.Name), about))
	}
	return lines
}

// Rules lists a community's allowed words, or its banned ones.
func Rules(words []string, allowed bool) []locale.Text {
	if len(words) == 0 {
		return []locale.Text{locale.New(either(allowed, "library.no_allowed_words", "library.no_banned_words"))}
	}
	return []locale.Text{locale.New(either(allowed, "library.allowed_words", "library.banned_words"), phrase.Words(words)), locale.New("library.how_to_remove_rule")}
}

// RulesAdded confirms that words are now allowed, or banned.
func RulesAdded(words []string, allowed bool) []locale.Text {
	return []locale.Text{locale.New(either(allowed, "library.now_allowed", "library.now_banned"), phrase.Words(words))}
}

// Removed confirms a removal.
func Removed(r library.Removed) []locale.Text {
	return slices.Concat(
		when(r.Puzzle != "", either(r.Restored == "", "library.puzzle_removed", "library.shared_puzzle_back"), phrase.Name(r.Puzzle)),
		when(r.Theme != "", "library.theme_removed", phrase.Name(r.Theme)),
		when(r.Dictionary != "", "library.dictionary_removed", phrase.Name(r.Dictionary)),
		when(r.Dictionary != "" && r.Restored != "", "library.dictionary_reset", phrase.Name(r.Restored)),
		when(len(r.Words) > 0, "library.rules_removed", phrase.Words(r.Words)))
}

// Report words what was read from an upload. If it has just been saved, it also says how to use it.
func (w Writer) Report(r library.Report, saved bool) chat.Message {
	var blocks []chat.Block
	var next locale.Text
	switch {
	case r.Puzzle != nil:
		board := r.Puzzle.Puzzle.Board
		blocks = slices.Concat(w.Lines(puzzleLine(r.Puzzle.Outline())), []chat.Block{chat.PositionGrid(board, board)}, w.Lines(puzzleReport(r.Puzzle)...))
		next = locale.New("upload.play_puzzle", phrase.Name(r.Puzzle.Name))
	case r.Theme != nil:
		blocks, next = w.Lines(themeReport(r.Theme)...), locale.New("upload.play_theme", phrase.Name(r.Theme.Name))
	case r.Dictionary != nil:
		blocks, next = w.Lines(dictionaryReport(r.Dictionary)...), locale.New("upload.use_dictionary", phrase.Name(r.Dictionary.Name))
	}
	blocks = append(blocks, w.Lines(Warnings(when(len(r.Filtered) > 0, "upload.filtered", locale.List("Words", r.Filtered, entriesShown))...)...)...)
	blocks = append(blocks, w.Lines(when(r.HarmlessIn != "", "upload.harmless_in", locale.String("Code", r.HarmlessIn))...)...)
	how := either(r.Replaced, "upload.replaced", either(r.Hides, "upload.hides", "upload.saved"))
	return chat.Message{Blocks: append(blocks, w.Lines(when(saved, how, locale.Nested("Next", next))...)...)}
}

func puzzleReport(p *library.PuzzleReport) []locale.Text {
	return slices.Concat(kinds[p.Puzzle.Rules].facts(p),
		when(p.Puzzle.Title != "", "game.theme", locale.String("Title", p.Puzzle.Title)),
		when(len(p.Puzzle.Clues) > 0, "upload.has_clues", locale.Count(len(p.Puzzle.Clues))),
		Warnings(slices.Concat(p.Notes,
			when(len(p.Repeated) > 0, "upload.repeated", locale.List("Words", p.Repeated, mostNamed)),
			when(len(p.Unwanted) > 0, "upload.spells_blocked", locale.List("Words", p.Unwanted, mostNamed)),
			when(p.Puzzle.Board.Cols() > phoneColumns, "upload.too_wide", locale.Count(phoneColumns)))...))
}

func wordList(words []string) locale.Text {
	return locale.New("upload.words", locale.Count(len(words)), phrase.Words(words))
}

func themeReport(theme *store.Theme) []locale.Text {
	entries, clues := make([]string, len(theme.Entries)), 0
	for i, entry := range theme.Entries {
		if entries[i] = entry.Word; entry.Clue != "" {
			entries[i] += " (" + typed.Shorten(entry.Clue) + ")"
			clues++
		}
	}
	_, articles := puzzles.Forms(theme.Entries)
	return slices.Concat(
		[]locale.Text{themeLine(theme.Theme), locale.New("upload.words", locale.Count(len(entries)), locale.List("Words", entries, entriesShown))},
		when(clues > 0, "upload.has_clues", locale.Count(clues)),
		when(len(articles) > 0, "upload.articles", locale.List("Words", articles, mostNamed)),
		Warnings(theme.Notes...), columnsReport(theme.Name, theme.Table))
}

// columnsReport shows a table's first rows with their columns' numbers, says which were taken, and how to take others.
func columnsReport(name string, table *puzzles.Table) []locale.Text {
	if table == nil || table.Width() < 2 {
		return nil
	}
	lines := []locale.Text{locale.New("upload.first_rows")}
	for _, row := range table.Rows[:min(len(table.Rows), rowsShown)] {
		var cells []string
		for at, cell := range row {
			if cell != "" && (len(cells) < cellsShown || at == table.Word || at == table.Clue) {
				cells = append(cells, fmt.Sprintf("[%d] %s", at+1, typed.Shorten(cell)))
			}
		}
		lines = append(lines, locale.Verbatim(strings.Join(cells, " ")))
	}
	word, clue := locale.Int("Word", table.Word+1), locale.Int("Clue", table.Clue+1)
	return append(lines, locale.New(either(table.Clue < 0, "upload.word_column", "upload.columns"), phrase.Name(name), word, clue))
}

func dictionaryReport(d *library.DictionaryReport) []locale.Text {
	sample := phrase.Words(d.Sample)
	if more := d.Size - len(d.Sample); more > 0 {
		sample = locale.Nested("Words", locale.New("common.and_more", locale.String("Items", strings.Join(d.Sample, ", ")), locale.Count(more)))
	}
	return slices.Concat([]locale.Text{locale.New("upload.dictionary", phrase.Name(d.Name), locale.Count(d.Size), sample)},
		when(d.Skipped > 0, "upload.skipped", locale.Count(d.Skipped)), Warnings(d.Notes...))
}
